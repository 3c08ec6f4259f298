//! The sessions of NEXXT and NES Screen Tool: lines of `Name=value`.

use scene::{Scene, counted};

use super::{Screen, characters_from, palettes};
use crate::art::CHARACTER_BYTES;
use crate::canvas::plain_scene;
use crate::import::{Cure, Reading, Refusal};
use crate::marks::Marks;

/// The tools' largest nametable, 4,096 cells a side.
const MAX_BYTES: usize = 1 << 24;

struct Session<'a>(&'a str);

pub fn read(bytes: &[u8], reading: &mut Reading) -> Result<Scene, Refusal> {
    // The names of its files are in the code page of its maker's Windows.
    let text = String::from_utf8_lossy(bytes);
    let session = Session(text.trim_start_matches('\u{FEFF}').trim_ascii_start());
    if !session.0.starts_with("NSTssTXT") {
        let advice = "If it is an old one, save it again with NEXXT";
        return Err(
            Cure::From.of(format!("this is not a session, which starts with NSTssTXT. {advice}"))
        );
    }
    let (width, height) = (session.number("VarNameW", 32)?, session.number("VarNameH", 30)?);
    let names = session.bytes("NameTable")?;
    if names.is_empty() || width.checked_mul(height) != Some(names.len()) {
        let found = counted(names.len(), "cell");
        return Err(damaged(&format!("it says {width} × {height}, and its NameTable has {found}")));
    }
    let all = if reading.options.bare { Vec::new() } else { session.bytes("CHRMain")? };
    if all.is_empty() {
        return plain_scene(width, height, &|offset| names[offset].into(), reading);
    }
    let active = session.number("VarBankActive", 0)? / CHARACTER_BYTES;
    let first = reading.options.first_tile.unwrap_or(active as u32);
    reading.report.first_tile = Some(first);
    let (sets, set) = (session.bytes("Palette")?, session.number("VarPalBank", 0)?);
    let screen = Screen {
        width,
        names: &names,
        attributes: &session.bytes("AttrTable")?,
        characters: characters_from(&all, first)?,
        palettes: palettes(sets.chunks_exact(16).nth(set))?,
        marks: &session.marks(first as usize)?,
    };
    screen.into_scene(reading)
}

fn damaged(cause: &str) -> Refusal {
    format!("this session is damaged: {cause}").into()
}

impl Session<'_> {
    fn field(&self, name: &str) -> Option<&str> {
        let mut fields = self.0.split(['\n', '\r']).filter_map(|line| line.split_once('='));
        Some(fields.find(|(key, _)| key.trim_ascii() == name)?.1.trim_ascii())
    }

    fn number(&self, name: &str, default: usize) -> Result<usize, Refusal> {
        let parsed = self.field(name).map_or(Ok(default), str::parse);
        parsed.map_err(|_| damaged(&format!("{name} is not a whole number")))
    }

    /// Two hex digits are a byte, and `[n]` after one makes it `n` bytes, also in hex.
    fn bytes(&self, name: &str) -> Result<Vec<u8>, Refusal> {
        let (mut rest, mut bytes) = (self.field(name).unwrap_or_default(), Vec::new());
        while !rest.is_empty() {
            let (byte, count, after) = first_run(rest).ok_or_else(|| {
                damaged(&format!(
                    "{name} is not hexadecimal after {}",
                    counted(bytes.len(), "byte")
                ))
            })?;
            if count > MAX_BYTES - bytes.len() {
                return Err(damaged(&format!("{name} expands past the limit of 16 MB")));
            }
            bytes.resize(bytes.len() + count, byte);
            rest = after;
        }
        Ok(bytes)
    }

    /// NEXXT gives each character eight bits, and each bit a label such as `solid`.
    fn marks(&self, first: usize) -> Result<Vec<Marks>, Refusal> {
        let label = |bit| self.field(&format!("propertyCHRlabel{bit}")).unwrap_or_default();
        let labels: [Marks; 8] = std::array::from_fn(|bit| Marks::named(label(bit), true));
        let marks = |&byte: &u8| {
            let set = (0..8).filter(|bit| byte >> bit & 1 == 1);
            set.fold(Marks::NONE, |marks, bit| marks | labels[bit]).without(Marks::SPAWN)
        };
        Ok(self
            .bytes("8_TileCollisionProperties")?
            .iter()
            .skip(first)
            .take(256)
            .map(marks)
            .collect())
    }
}

/// A byte, how many there are of it, and the text after them.
fn first_run(text: &str) -> Option<(u8, usize, &str)> {
    let (digits, rest) = text.split_at_checked(2)?;
    let (count, rest) =
        rest.strip_prefix('[').map_or(Some(("1", rest)), |it| it.split_once(']'))?;
    Some((u8::from_str_radix(digits, 16).ok()?, usize::from_str_radix(count, 16).ok()?, rest))
}
