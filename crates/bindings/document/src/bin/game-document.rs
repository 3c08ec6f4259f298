#![cfg_attr(target_family = "wasm", no_main)]

use wasm_document as _;

extent::program!(extent::Extent { scenes: extent::Scenes::Games, ..extent::EVERYTHING });
