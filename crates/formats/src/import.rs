//! What every reader is given, and what it reports.

use std::collections::BTreeMap;

use scene::{Error, Scene, Value, quoted};
use serde::Serialize;
use tilemap::Layout;

use crate::canvas::set_cell_size;
use crate::json::value_of;
use crate::stacks::ALL_LAYERS;
use crate::{Format, ImportOptions, Report, tileset};

/// For a file, and for what it expands to.
pub(crate) const MAX_BYTES: usize = 32 * 1024 * 1024;

/// The option that would make a refused file readable.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Cure {
    From,
    Width,
    Layout,
    Layer,
    Level,
    Region,
    Files,
    CellSize,
}

#[derive(Debug, Serialize)]
pub struct Refusal {
    pub message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cure: Option<Cure>,
}

impl Cure {
    pub(crate) fn of(self, message: impl Into<String>) -> Refusal {
        Refusal { message: message.into(), cure: Some(self) }
    }
}

impl From<String> for Refusal {
    fn from(message: String) -> Refusal {
        Refusal { message, cure: None }
    }
}

impl From<&str> for Refusal {
    fn from(message: &str) -> Refusal {
        String::from(message).into()
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Refusal {
        Refusal {
            cure: (error == scene::too_big()).then_some(Cure::Region),
            message: error.to_string(),
        }
    }
}

pub fn import(
    format: &Format,
    bytes: &[u8],
    options: &ImportOptions,
) -> (Result<Scene, Refusal>, Report) {
    let layout = options.layout.clone().map_or(Value::Null, value_of);
    let laid_out = match Scene::from_value(&Value::object(vec![("layout", layout)])) {
        Ok(scene) => scene,
        Err(error) => return (Err(Cure::Layout.of(error.to_string())), Report::default()),
    };
    let mut reading = Reading {
        options,
        layout: &laid_out.layout,
        tileset: options.tileset.as_deref(),
        old_numbers: None,
        report: Report::default(),
    };
    let mut scene = match format.read {
        _ if bytes.len() > MAX_BYTES => Err("this file is too big: the limit is 32 MB".into()),
        _ if options
            .cell_size
            .is_some_and(|size| size.iter().any(|side| !(1..=256).contains(side))) =>
        {
            Err(Cure::CellSize.of("--cell-size takes whole numbers from 1 to 256"))
        }
        _ if options.bits.is_some_and(|bits| ![1, 2, 4, 8, 16].contains(&bits)) => {
            Err("--bits must be 1, 2, 4, 8 or 16".into())
        }
        Some(read) => read(bytes, &mut reading).and_then(|scene| dressed(scene, &mut reading)),
        None => Err(Cure::From.of(format!("{} files can be written, but not read", format.id))),
    };
    if let (Ok(scene), Some(_)) = (&mut scene, &options.layout) {
        scene.layout = laid_out.layout.clone();
        scene.layout_is_object = laid_out.layout_is_object;
    }
    let given = [
        ("width", options.width.is_some()),
        ("height", options.height.is_some()),
        ("skip", options.skip.is_some()),
        ("bits", options.bits.is_some()),
        ("layer", options.layer.is_some()),
        ("level", options.level.is_some()),
        ("empty", options.empty.is_some()),
    ];
    for (option, _) in given.iter().filter(|(name, given)| *given && !format.takes.contains(name)) {
        reading.note(format!("--{option} does not apply to {}, and was ignored", format.id));
    }
    (scene, reading.report)
}

/// With the tileset and the cell size that were given. A reader that cut by that size has set it.
fn dressed(mut scene: Scene, reading: &mut Reading) -> Result<Scene, Refusal> {
    if let Some(bytes) = reading.tileset.take() {
        tileset::apply(bytes, &mut scene, reading)?;
    }
    if let (Some(size), None) = (reading.options.cell_size, reading.report.cell_size) {
        set_cell_size(&mut scene, size.map(usize::from), reading);
    }
    Ok(scene)
}

pub(crate) struct Reading<'a> {
    pub options: &'a ImportOptions,
    pub layout: &'a Layout,
    /// That of the options, until it has been used.
    pub tileset: Option<&'a [u8]>,
    /// The number that each tile ID had in the file, if they were renumbered.
    pub old_numbers: Option<Vec<u32>>,
    pub report: Report,
}

impl<'a> Reading<'a> {
    /// Whether a run of numbers is bytes of memory, rather than rows of cells.
    pub fn is_of_memory(&self) -> bool {
        !self.layout.is_plain() || self.options.height.is_some()
    }

    /// What follows the numbers that are to be skipped.
    pub fn skipped<'b, T>(&mut self, numbers: &'b [T]) -> Result<&'b [T], Refusal> {
        let skip = self.options.skip.unwrap_or(0) as usize;
        if skip > 0 {
            self.note(format!("skipped {} at the start", scene::counted(skip, "byte")));
        }
        let rest = numbers.get(skip..).filter(|rest| skip == 0 || !rest.is_empty());
        rest.ok_or_else(|| {
            format!("--skip leaves none of the {}", scene::counted(numbers.len(), "byte")).into()
        })
    }

    pub fn note(&mut self, note: impl Into<String>) {
        self.report.notes.push(note.into());
    }

    pub fn note_once(&mut self, note: &str) {
        if !self.report.notes.iter().any(|other| other == note) {
            self.note(note);
        }
    }

    /// Such as `left out 2 layers: "Sky", "Trees"`.
    pub fn leave_out<T: AsRef<str>>(&mut self, noun: &str, names: &[T]) {
        if !names.is_empty() {
            self.note(format!("left out {}: {}", scene::counted(names.len(), noun), listed(names)));
        }
    }

    /// Another file, which is asked for if it was not given.
    pub fn bytes(&mut self, path: &str) -> Option<&'a [u8]> {
        let bytes = self.options.files.get(path).map(Vec::as_slice);
        if bytes.is_none() && !self.report.missing.iter().any(|other| other == path) {
            self.report.missing.push(path.into());
        }
        bytes
    }

    /// What is not text is taken as empty.
    pub fn file(&mut self, path: &str) -> Option<&'a str> {
        self.bytes(path).map(|bytes| text_of(bytes).unwrap_or_default())
    }

    pub fn choose_layer(&mut self, names: Vec<String>, default: usize) -> Result<usize, Refusal> {
        Ok(self.choose_layers(names, default, false)?.unwrap_or(default))
    }

    /// Where layers may be stacked, that is the last choice and the default, and gives `None`.
    pub fn choose_layers(
        &mut self,
        mut names: Vec<String>,
        default: usize,
        may_stack: bool,
    ) -> Result<Option<usize>, Refusal> {
        let count = names.len();
        names.extend(may_stack.then(|| ALL_LAYERS.into()));
        self.report.layers = distinguished(names);
        let default = if may_stack { count } else { default };
        let index = choose(&self.report.layers, &self.options.layer, default, Cure::Layer)?;
        self.report.layer = Some(self.report.layers[index].clone());
        if index == count {
            return Ok(None);
        }
        self.note_others("layer", self.report.layers[..count].to_vec(), index);
        Ok(Some(index))
    }

    pub fn choose_level(&mut self, names: Vec<String>) -> Result<usize, Refusal> {
        self.report.levels = distinguished(names);
        let index = choose(&self.report.levels, &self.options.level, 0, Cure::Level)?;
        self.report.level = Some(self.report.levels[index].clone());
        self.note_others("level", self.report.levels.clone(), index);
        Ok(index)
    }

    fn note_others(&mut self, noun: &str, mut names: Vec<String>, chosen: usize) {
        let chosen = quoted(&names.remove(chosen));
        if !names.is_empty() {
            let others = listed(&names);
            self.note(format!("read {noun} {chosen} and left out {others}; --{noun} chooses"));
        }
    }
}

fn choose(
    names: &[String],
    wanted: &Option<String>,
    default: usize,
    cure: Cure,
) -> Result<usize, Refusal> {
    let noun = if cure == Cure::Layer { "layer" } else { "level" };
    if names.is_empty() {
        return Err(format!("found no {noun} with tiles").into());
    }
    let Some(wanted) = wanted else { return Ok(default) };
    (names.iter().position(|name| name == wanted))
        .or_else(|| names.iter().position(|name| name.eq_ignore_ascii_case(wanted)))
        .or_else(|| wanted.parse::<usize>().ok()?.checked_sub(1).filter(|&at| at < names.len()))
        .ok_or_else(|| {
            let (wanted, known) = (quoted(wanted), listed(names));
            cure.of(format!("--{noun}: no {noun} with tiles is called {wanted} (known: {known})"))
        })
}

/// A repeated name gets a number, so that a name is enough to choose by.
fn distinguished(mut names: Vec<String>) -> Vec<String> {
    let mut counts = BTreeMap::new();
    for name in &mut names {
        let count = counts.entry(name.clone()).or_insert(0);
        *count += 1;
        if *count > 1 {
            *name = format!("{name} ({count})");
        }
    }
    names
}

pub(crate) fn listed<T: AsRef<str>>(names: &[T]) -> String {
    const SHOWN: usize = 12;
    let shown: Vec<String> = names.iter().take(SHOWN).map(|name| quoted(name.as_ref())).collect();
    match names.len().saturating_sub(SHOWN) {
        0 => shown.join(", "),
        more => format!("{} and {more} more", shown.join(", ")),
    }
}

pub(crate) fn text_of(bytes: &[u8]) -> Result<&str, Refusal> {
    let text = str::from_utf8(bytes).map_err(|_| Cure::From.of("this is not text in UTF-8"))?;
    Ok(text.trim_start_matches('\u{FEFF}'))
}
