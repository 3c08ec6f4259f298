//! Level files as JavaScript sees them. All but a file's bytes crosses as JSON.
//!
//! Invariant: this crate only converts. www/api/formats.ts has the types.

use formats::{ExportOptions, FORMATS, Format, ImportOptions, Refusal};
use scene::Scene;
use serde::Serialize;
use wasm_bindgen::prelude::*;

extent::declare!(extent::EVERYTHING);

#[wasm_bindgen(getter_with_clone)]
pub struct Outcome {
    /// The file that was written or, from an import, the scene as JSON.
    pub bytes: Vec<u8>,
    pub report: String,
    pub refusal: Option<String>,
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_throw()
}

fn outcome(work: impl FnOnce(&mut String) -> Result<Vec<u8>, Refusal>) -> Outcome {
    let mut report = "{}".into();
    match work(&mut report) {
        Ok(bytes) => Outcome { bytes, report, refusal: None },
        Err(refusal) => Outcome { bytes: Vec::new(), report, refusal: Some(json(&refusal)) },
    }
}

fn bad_option(error: serde_json::Error) -> String {
    format!("an option is not valid: {error}")
}

#[wasm_bindgen]
pub fn formats() -> String {
    json(&FORMATS)
}

/// The choices for one file, and the other files that have been found for it so far.
#[wasm_bindgen]
pub struct Importer(Result<ImportOptions, String>);

#[wasm_bindgen]
impl Importer {
    #[wasm_bindgen(constructor)]
    pub fn new(options: &str, tileset: Option<Vec<u8>>, palette: Option<Vec<u8>>) -> Importer {
        let options = serde_json::from_str(options).map_err(bad_option);
        Importer(options.map(|options| ImportOptions { tileset, palette, ..options }))
    }

    pub fn add(&mut self, path: String, bytes: Vec<u8>) {
        if let Ok(options) = &mut self.0 {
            options.files.insert(path, bytes);
        }
    }

    pub fn read(&self, format: &str, bytes: &[u8]) -> Outcome {
        outcome(|report| {
            let options = self.0.as_ref().map_err(String::clone)?;
            let (scene, learnt) = formats::import(Format::find(format, "--from")?, bytes, options);
            *report = json(&learnt);
            let as_json = Format::find("json", "")?;
            Ok(formats::export(as_json, &scene?, &ExportOptions::default())?.bytes)
        })
    }
}

/// `scene` is packed as in a link.
#[wasm_bindgen(js_name = exportLevel)]
pub fn export_level(format: &str, scene: &[u8], options: &str) -> Outcome {
    outcome(|report| {
        let options = serde_json::from_str(options).map_err(bad_option)?;
        let export =
            formats::export(Format::find(format, "--to")?, &Scene::unpack(scene)?, &options)?;
        *report = json(&export);
        Ok(export.bytes)
    })
}
