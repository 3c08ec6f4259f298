//! Validation: the one way in for a scene from a file, a link or the API.

use tilemap::{Cell, Legend, Level, MAX_CELLS, MAX_SIDE, Region, Sheet, Tile};

use crate::document::DEFAULT_MACHINE;
use crate::error::{counted, quoted};
use crate::field::Field;
use crate::legend::read_tile;
use crate::schema::{PATCH, REGION, SCENE};
use crate::views::VIEW_FIELDS;
use crate::{CPUS, Error, Fault, Faults, Patch, Scene, Source, Strategy, Value};
use crate::{
    MAX_REGIONS, MAX_SPAWNS, SIZE_LIMIT, VIEWS, assembly, convention, layout, recipe, sheet,
    version,
};

/// Most scenes have no others, and the rest take as much code again to read and write.
#[rustfmt::skip]
const USUAL_FIELDS: [&str; 13] = [
    "version", "name", "description", "author", "tiles", "legend", "view", "machine", "closedExit",
    "faults", "strategy", "stride", "mapAt",
];

/// What a game adds to them.
const GAME_FIELDS: [&str; 4] = ["spawns", "regions", "cellSize", "play"];

/// Whether this module takes a scene that gives the field, or else knows why not.
pub fn reads_field(name: &str) -> bool {
    let is_among = |names: &[&str]| names.iter().any(|known| known.eq_ignore_ascii_case(name));
    extent::is_general() || is_among(&USUAL_FIELDS) || extent::plays() && is_among(&GAME_FIELDS)
}

const MAX_PATCHES: usize = 64;

/// The 68000 has the widest address bus.
const MAX_ADDRESS: u32 = 0xFF_FFFF;

impl Scene {
    pub fn from_value(value: &Value) -> Result<Scene, Error> {
        let scene = Field::root(value);
        // A later version explains unknown fields, so it is checked first.
        version::check(&scene.get("version"), version::LATEST)?;
        scene.check_keys("field", &SCENE)?;
        let level = level(&scene.get("tiles"))?;
        let mut read = Scene {
            name: scene.get("name").text_or("")?,
            description: scene.get("description").text_or("")?,
            author: scene.get("author").text_or("")?,
            legend: legend(&scene.get("legend"), level.highest_id())?,
            view: view(&scene.get("view"))?,
            level,
            machine: scene
                .get("machine")
                .text_or(DEFAULT_MACHINE)?
                .trim_ascii()
                .to_ascii_lowercase(),
            closed_exit: scene.get("closedExit").flag()?,
            faults: faults(&scene.get("faults"))?,
            strategy: strategy(&scene.get("strategy"))?,
            stride: scene
                .get("stride")
                .optional_number(MAX_SIDE as u32)?
                .map(|stride| stride as u16),
            map_at: scene.get("mapAt").optional_number(MAX_ADDRESS)?,
            ..Scene::default()
        };
        if extent::plays() {
            read.spawns = spawns(&scene.get("spawns"), &read.level)?;
            read.regions = regions(&scene.get("regions"), &read.level)?;
            read.view_fields = view_fields(&scene)?;
            read.geometry.cell_size = layout::cell_size(&scene)?;
        }
        if !extent::is_general() {
            let unread = SCENE.iter().find(|name| !reads_field(name) && scene.get(name).is_given());
            return unread
                .map_or(Ok(read), |name| Err(Error::new(&[name, ": this needs a larger module"])));
        }
        read.recipe = recipe::read_beside_tiles(&scene)?;
        read.sheet = sheet::read(&scene.get("sheet"))?;
        read.sources = sources(&scene.get("sources"))?;
        read.patches = patches(&scene.get("patches"))?;
        read.dialects = assembly::read_dialects(&scene.get("dialect"))?;
        read.files = assembly::read_files(&scene.get("files"))?;
        layout::read(&scene, &mut read)?;
        let conventions = scene.get("convention");
        if conventions.is_given() {
            read.conventions = convention::read(&conventions)?;
        }
        Ok(read)
    }
}

/// A scene's `sheet`, on its own.
pub fn read_sheet(sheet: Value) -> Result<Sheet, Error> {
    sheet::read(&Field::root(&Value::object(vec![("sheet", sheet)])).get("sheet"))
}

/// A scene's `legend`, on its own.
pub fn read_legend(tiles: Value) -> Result<Legend, Error> {
    legend(&Field::root(&Value::object(vec![("legend", tiles)])).get("legend"), 0)
}

fn level(field: &Field) -> Result<Level, Error> {
    if !field.is_given() {
        return Ok(Level::default());
    }
    let rows = field.items("row", 1, MAX_SIDE)?;
    let mut first_width = None;
    let mut cells = Vec::new();
    for row in &rows {
        let ids = row.bytes("cell", MAX_SIDE)?;
        let width = *first_width.get_or_insert(ids.len());
        if ids.len() != width {
            let found = counted(ids.len(), "cell");
            return Err(row.error(&[" has ", &found, " where row 1 has ", &width.to_string()]));
        }
        if width * rows.len() > MAX_CELLS {
            return Err(field.error(&[" has too many cells: ", SIZE_LIMIT]));
        }
        cells.extend_from_slice(&ids);
    }
    Level::new(first_width.unwrap_or(0) as u16, rows.len() as u16, cells)
        .ok_or_else(|| field.error(&[" is empty: a level needs at least one cell"]))
}

/// With an entry for each ID up to `highest`.
fn legend(field: &Field, highest: u8) -> Result<Legend, Error> {
    let mut legend = if field.is_given() { given_legend(field)? } else { Legend::default() };
    legend.extend_to(highest);
    Ok(legend)
}

fn given_legend(field: &Field) -> Result<Legend, Error> {
    let mut tiles: Vec<Tile> = Vec::new();
    for entry in field.items("tile", 0, 256)? {
        let tile = read_tile(&entry, tiles.len() as u8)?;
        if tile.empty && tiles.iter().any(|earlier| earlier.empty) {
            return Err(entry.error(&[" is a second empty tile: a legend has at most one"]));
        }
        tiles.push(tile);
    }
    Legend::new(tiles)
        .ok_or_else(|| field.error(&[" is empty: leave it out to get the standard tiles"]))
}

fn spawns(field: &Field, level: &Level) -> Result<Vec<Cell>, Error> {
    let mut spawns = Vec::new();
    for spawn in field.items("spawn", 1, MAX_SPAWNS)? {
        let pair = spawn.items("number", 1, 2);
        let Ok([column, row]) = pair.as_deref() else {
            return Err(spawn.expected("[column, row]"));
        };
        let cell = Cell::new(column.cells_in(0, u16::MAX)?, row.cells_in(0, u16::MAX)?);
        if cell.column >= level.width() || cell.row >= level.height() {
            let columns = counted(level.width().into(), "column");
            let rows = counted(level.height().into(), "row");
            return Err(spawn.error(&[
                " is outside the level, which has ",
                &columns,
                " and ",
                &rows,
                ", counted from 0",
            ]));
        }
        spawns.push(cell);
    }
    Ok(spawns)
}

fn regions(field: &Field, level: &Level) -> Result<Vec<Region>, Error> {
    let mut regions = Vec::new();
    for region in field.items("region", 1, MAX_REGIONS)? {
        region.check_keys("field", &REGION)?;
        let column = region.get("column").cells_in(0, level.width() - 1)?;
        let row = region.get("row").cells_in(0, level.height() - 1)?;
        regions.push(Region {
            tag: region.get("tag").text()?,
            column,
            row,
            width: region.get("width").cells_in(1, level.width() - column)?,
            height: region.get("height").cells_in(1, level.height() - row)?,
        });
    }
    Ok(regions)
}

fn view(field: &Field) -> Result<&'static str, Error> {
    Ok(VIEWS[if field.is_given() { field.choice(&VIEWS)? } else { 0 }])
}

fn view_fields(scene: &Field) -> Result<[Value; VIEW_FIELDS.len()], Error> {
    let mut values = [const { Value::Null }; VIEW_FIELDS.len()];
    for (value, (name, shape)) in values.iter_mut().zip(&VIEW_FIELDS) {
        *value = shape.read(&scene.get(name))?;
    }
    Ok(values)
}

fn faults(field: &Field) -> Result<Faults, Error> {
    let mut faults = Faults::default();
    for fault in field.items("fault", 1, 256)? {
        faults = faults.with(Fault::ALL[fault.choice(&Fault::ALL.map(Fault::name))?], true);
    }
    Ok(faults)
}

fn strategy(field: &Field) -> Result<Strategy, Error> {
    if !field.is_given() {
        return Ok(Strategy::default());
    }
    Ok(Strategy::ALL[field.choice(&Strategy::ALL.map(Strategy::name))?])
}

fn sources(field: &Field) -> Result<Vec<Source>, Error> {
    if field.is_given() {
        field.check_keys("CPU", &CPUS)?;
    }
    let mut sources = Vec::new();
    for cpu in CPUS {
        let source = field.get(cpu);
        if source.is_given() {
            sources.push(Source { cpu: cpu.into(), text: source.text()? });
        }
    }
    Ok(sources)
}

fn patches(field: &Field) -> Result<Vec<Patch>, Error> {
    let mut patches: Vec<Patch> = Vec::new();
    for patch in field.items("item", 1, MAX_PATCHES)? {
        patch.check_keys("field", &PATCH)?;
        let name = patch.get("name").text()?;
        if patches.iter().any(|earlier| earlier.name == name) {
            return Err(patch.error(&[" has the name of an earlier patch, ", &quoted(&name)]));
        }
        patches.push(Patch {
            name,
            find: patch.get("find").text()?,
            replace: patch.get("replace").text()?,
            on: patch.get("on").flag()?,
        });
    }
    Ok(patches)
}
