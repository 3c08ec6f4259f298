//! A level on a canvas, and the questions that can be asked of it.

use boundary::to_js;
use scene::{Scene, Value};
use tilemap::Cell;
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, ImageData};
use world::deck::{Axis, Deck, Display, Dressing, Figure, Pixels, Sprite, Tileset};

use boundary::TilescopeError;

#[wasm_bindgen]
pub struct ScreenTiles(Tileset);

#[wasm_bindgen]
impl ScreenTiles {
    /// `variants` counts each tile's pictures in `pixels`, which are as a canvas takes them.
    #[wasm_bindgen(constructor)]
    pub fn new(
        width: u16,
        height: u16,
        variants: &[u8],
        pixels: &[u8],
    ) -> Result<ScreenTiles, TilescopeError> {
        let tileset = Tileset::new((width, height), variants, pixels.as_chunks().0);
        tileset
            .map(ScreenTiles)
            .ok_or_else(|| TilescopeError::new("the pictures do not fill their cells"))
    }
}

#[wasm_bindgen]
pub struct Screen {
    deck: Deck,
    sprites: Vec<Sprite>,
}

fn number(value: i32) -> Value {
    Value::Number(value.unsigned_abs())
}

fn offset(scene: &Scene, cell: Cell) -> u32 {
    u32::from(cell.row) * u32::from(scene.level.width()) + u32::from(cell.column)
}

fn put(context: &CanvasRenderingContext2d, pixels: &Pixels) -> Result<(), JsValue> {
    let (width, height) = (pixels.width as u32, pixels.height as u32);
    if let Some(canvas) =
        context.canvas().filter(|old| (old.width(), old.height()) != (width, height))
    {
        canvas.set_width(width);
        canvas.set_height(height);
    }
    let image = ImageData::new_with_u8_clamped_array(Clamped(pixels.bytes()), width)?;
    context.put_image_data(&image, 0.0, 0.0)
}

#[wasm_bindgen]
impl Screen {
    /// `scene` is packed as in a link. The camera starts at the map's pixel `x`, `y`.
    /// It takes `tiles` over. Without them, the map is blank.
    #[wasm_bindgen(constructor)]
    pub fn new(
        scene: &[u8],
        columns: u8,
        rows: u8,
        colour: bool,
        x: i32,
        y: i32,
        tiles: Option<ScreenTiles>,
    ) -> Result<Screen, TilescopeError> {
        let tileset = tiles.map(|tiles| tiles.0).unwrap_or_default();
        let deck =
            Deck::new(Scene::unpack(scene)?, tileset, Display { columns, rows, colour }, x, y);
        Ok(Screen { deck, sprites: Vec::new() })
    }

    #[wasm_bindgen(js_name = scrollTo)]
    pub fn scroll_to(&mut self, x: i32, y: i32) {
        self.deck.scroll_to(x, y);
    }

    #[wasm_bindgen(unchecked_return_type = "import('../../api/world-camera.ts').Camera")]
    pub fn camera(&self) -> JsValue {
        let (camera, strips) = (self.deck.camera(), self.deck.strips());
        let axis = |axis: Axis, strip: &std::ops::Range<i32>| {
            Value::object(vec![
                ("coarse", number(axis.coarse())),
                ("fine", number(axis.fine())),
                ("limit", number(axis.limit())),
                ("margin", number(axis.origin().min(0))),
                ("firstLoaded", number(strip.start)),
                ("loaded", number(strip.len() as i32)),
            ])
        };
        to_js(&Value::object(vec![
            ("across", axis(camera.across, &strips.columns)),
            ("down", axis(camera.down, &strips.rows)),
            ("cellsLoaded", Value::Number(strips.cells)),
        ]))
    }

    /// Three numbers for each: its place in the list of figures, and the map's pixel at its top left.
    #[wasm_bindgen(js_name = setSprites)]
    pub fn set_sprites(&mut self, numbers: &[i32]) {
        let sprite = |&[figure, x, y]: &[i32; 3]| {
            Some(Sprite { figure: *Figure::ALL.get(figure as usize)?, x, y })
        };
        self.sprites = numbers.as_chunks().0.iter().filter_map(sprite).collect();
    }

    /// Leaves nothing on the overlay but, if asked for, the regions' borders.
    #[wasm_bindgen(js_name = resetOverlay)]
    pub fn reset_overlay(&mut self, borders: bool) {
        self.deck.overlay.clear();
        for region in self.deck.scene().regions.clone().iter().filter(|_| borders) {
            self.deck.overlay.border(region);
        }
    }

    /// Draws the cheapest route. Returns its cost, then the offset in the map of each of its cells.
    pub fn route(
        &mut self,
        column: u16,
        row: u16,
        to_column: u16,
        to_row: u16,
    ) -> Option<Vec<u32>> {
        let route =
            world::route(self.deck.scene(), Cell::new(column, row), Cell::new(to_column, to_row))?;
        self.deck.overlay.route(&route.cells);
        let offsets = route.cells.iter().map(|&cell| offset(self.deck.scene(), cell));
        Some(std::iter::once(route.cost).chain(offsets).collect())
    }

    /// Draws the line of sight. Returns the offset in the map of the cover that blocks it.
    pub fn sight(&mut self, column: u16, row: u16, to_column: u16, to_row: u16) -> Option<u32> {
        let (from, to) = (Cell::new(column, row), Cell::new(to_column, to_row));
        let sight = world::sight(self.deck.scene(), from, to);
        self.deck.overlay.sight(from, to, &sight);
        sight.cover.map(|cell| offset(self.deck.scene(), cell))
    }

    /// Gives the canvas the frame's size, too.
    pub fn draw(
        &mut self,
        context: &CanvasRenderingContext2d,
        status: &str,
        action: &str,
        marks_strips: bool,
    ) -> Result<(), JsValue> {
        put(
            context,
            self.deck.draw(Dressing { status, action, sprites: &self.sprites, marks_strips }),
        )
    }

    #[wasm_bindgen(js_name = drawMinimap)]
    pub fn draw_minimap(&self, context: &CanvasRenderingContext2d) -> Result<(), JsValue> {
        put(context, &self.deck.minimap(&self.sprites))
    }
}
