//! How tiles look, for the page to draw. www/api/art.ts has the types.

use boundary::{TilescopeError, from_js, to_js};
use js_sys::{Array, Reflect, Uint8Array};
use scene::{Value, read_legend};
use tilemap::Level;
use wasm_bindgen::prelude::*;

use crate::sheet::sheet_from_js;

#[wasm_bindgen(js_name = tileLooks)]
pub fn tile_looks(legend: &JsValue, sheet: &JsValue) -> Result<JsValue, TilescopeError> {
    let (legend, sheet) = (read_legend(from_js(legend)?)?, sheet_from_js(sheet)?);
    let sheet = sheet.draws_level().then_some(&sheet);
    let colour = |[red, green, blue]: [u8; 3]| u32::from_be_bytes([0, red, green, blue]);
    let looks = Array::new();
    for (id, tile) in legend.tiles().iter().enumerate() {
        let look = tile.look(id as u8, sheet);
        let object = to_js(&Value::object(vec![
            ("width", Value::Number(look.width as u32)),
            ("height", Value::Number(look.height as u32)),
            ("ink", Value::Number(colour(look.ink))),
            ("ground", Value::Number(colour(look.ground))),
        ]));
        let pixels = Uint8Array::from(look.pixels.as_slice());
        // A new plain object refuses no property.
        let _ = Reflect::set(&object, &"pixels".into(), &pixels);
        looks.push(&object);
    }
    Ok(looks.into())
}

/// The variant that each cell shows, in the rows from `first` up to `end`.
#[wasm_bindgen(js_name = cellVariants)]
pub fn cell_variants(
    legend: &JsValue,
    cells: Vec<u8>,
    width: u16,
    first: u16,
    end: u16,
) -> Result<Vec<u8>, TilescopeError> {
    let legend = read_legend(from_js(legend)?)?;
    let level = Level::new(width, (cells.len() / usize::from(width.max(1))) as u16, cells)
        .ok_or_else(|| TilescopeError::new("the cells do not fill their rows"))?;
    let mut variants = Vec::new();
    for row in first..end {
        variants.extend((0..width).map(|column| legend.variant(&level, column, row) as u8));
    }
    Ok(variants)
}
