#![cfg_attr(target_family = "wasm", no_main)]

wasm_engine::module!(Mos6502);
