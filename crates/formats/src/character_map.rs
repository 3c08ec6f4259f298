//! Levels that are drawn with characters, as for Sokoban or a roguelike.

use std::collections::{BTreeMap, BTreeSet};

use scene::{MAX_SPAWNS, Scene, counted};
use tilemap::{Cell, Tile};

use crate::canvas::{Canvas, Rectangle};
use crate::import::{Reading, Refusal, listed, text_of};
use crate::marks::Marks;

/// What characters usually stand for.
const SIGNS: [(&str, Marks); 5] = [
    ("#XW=█", Marks::WALL),
    ("^!", Marks::HAZARD),
    ("E>", Marks::EXIT),
    ("$*oC", Marks::COIN),
    ("@PS", Marks::SPAWN),
];

/// These come first, so that tile 0 is the floor.
const FLOORS: &str = " .-_";

const MAX_BYTES: usize = 4 * 1024 * 1024;
const MAX_LINES: usize = 200_000;
const TAB_STOP: usize = 8;

pub fn read(bytes: &[u8], reading: &mut Reading) -> Result<Scene, Refusal> {
    if bytes.len() > MAX_BYTES {
        return Err("this character map is too big: the limit is 4 MB".into());
    }
    let text = text_of(bytes)?.replace("\r\n", "\n").replace('\u{A0}', " ");
    let mut levels = levels_in(&text, reading)?;
    let names = (1..=levels.len()).map(|number| format!("level {number}")).collect();
    let rows: Vec<Vec<char>> =
        levels.swap_remove(reading.choose_level(names)?).into_iter().map(expanded).collect();
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    let map = Rectangle::sized(width, rows.len());
    let mut canvas = Canvas::new(map, reading)?;
    let short = rows.iter().filter(|row| row.len() < width).count();
    if short > 0 {
        reading.note(format!("filled {} with spaces", counted(short, "short row")));
    }
    let window = canvas.window;
    let sign_at = |x: usize, y: usize| rows[y].get(x).copied().unwrap_or(' ');
    let signs = || window.cells().map(|(x, y)| sign_at(x as usize, y as usize));
    let mut used: Vec<char> = signs().collect::<BTreeSet<_>>().into_iter().collect();
    if used.len() > 256 {
        return Err("this map has too many different characters: the limit is 256".into());
    }
    used.sort_by_key(|&sign| {
        (FLOORS.find(sign).unwrap_or(FLOORS.len()), marks_of(sign) != Marks::WALL)
    });
    let id = |sign| used.iter().position(|&other| other == sign).unwrap_or(0) as u32;
    canvas.paint(map, &|offset| id(sign_at(offset % width, offset / width)));
    let described: BTreeMap<u32, Tile> =
        (0..).zip(used.iter().map(|&sign| tile_of(sign))).collect();
    let (mut scene, _) = canvas.with_own_tiles(&described, reading)?;
    let spawns = (0..).zip(signs()).filter(|&(_, sign)| marks_of(sign) == Marks::SPAWN);
    let cell =
        |(at, _): (i64, char)| Cell::new((at % window.width) as u16, (at / window.width) as u16);
    scene.spawns = spawns.map(cell).take(MAX_SPAWNS).collect();
    for (_, marks) in SIGNS {
        let found = used.iter().filter(|&&sign| marks_of(sign) == marks).map(char::to_string);
        let found: Vec<String> = found.collect();
        if !found.is_empty() {
            reading.note(format!("took {} as the {}", listed(&found), marks.name()));
        }
    }
    Ok(scene)
}

fn marks_of(sign: char) -> Marks {
    SIGNS.iter().find(|(signs, _)| signs.contains(sign)).map_or(Marks::NONE, |&(_, marks)| marks)
}

fn tile_of(sign: char) -> Tile {
    let mut tile = Tile::new(&if sign == ' ' { "space".into() } else { sign.to_string() }, 0);
    marks_of(sign).apply(&mut tile);
    tile
}

/// The rows of each level. Empty lines and remarks come between levels.
fn levels_in<'a>(text: &'a str, reading: &mut Reading) -> Result<Vec<Vec<&'a str>>, Refusal> {
    let lines: Vec<&str> =
        text.trim_end_matches('\u{1A}').split(['\n', '\r']).take(MAX_LINES + 1).collect();
    if lines.len() > MAX_LINES {
        return Err("this file has too many lines: the limit is 200,000".into());
    }
    // In a program, the rows are strings.
    let are_quoted = lines.iter().filter_map(|line| unquoted(line)).nth(1).is_some();
    let rows = lines.iter().filter(|line| !is_remark(line));
    let widest = rows.map(|row| row.trim_ascii_end().chars().count()).max().unwrap_or(0);
    let (mut levels, mut skipped) = (vec![Vec::new()], Vec::new());
    for (number, &line) in (1..).zip(&lines) {
        let row = match line.trim_ascii_end() {
            _ if are_quoted => unquoted(line),
            // Spaces at the end of a line do not show, unless they make a whole row of air.
            "" if line.len() >= widest => line.get(..1),
            row => Some(row).filter(|row| !is_remark(row)),
        };
        match (row.filter(|row| !row.is_empty()), levels.last_mut()) {
            (Some(row), Some(rows)) => rows.push(row),
            _ => levels.push(Vec::new()),
        }
        skipped.extend((row.is_none() && !line.trim_ascii().is_empty()).then_some(number));
    }
    if let Some(first) = skipped.first() {
        reading
            .note(format!("skipped {}, from line {first}", counted(skipped.len(), "other line")));
    }
    levels.retain(|rows| rows.iter().any(|row| !row.trim_ascii().is_empty()));
    Ok(levels)
}

fn unquoted(line: &str) -> Option<&str> {
    let line = line.trim_ascii().trim_end_matches([',', ';', ' ']);
    ['"', '\''].into_iter().find_map(|quote| line.strip_prefix(quote)?.strip_suffix(quote))
}

/// A comment, a fence round pasted code, or a heading such as `Level 2` or `Title: Crates`.
fn is_remark(line: &str) -> bool {
    let line = line.trim_ascii();
    let word = line.split([' ', ':']).next().unwrap_or_default().as_bytes();
    let is_word = word.len() > 2
        && word.iter().all(u8::is_ascii_alphabetic)
        && word[1..].iter().all(u8::is_ascii_lowercase)
        && word.windows(3).all(|three| three[0] != three[1] || three[1] != three[2]);
    let is_heading = is_word && (word.len() < line.len() || word[0].is_ascii_uppercase());
    is_heading || [";", "// ", "```"].iter().any(|start| line.starts_with(start))
}

/// With its tabs as spaces. A row that is too long is cut short, but is still too long.
fn expanded(row: &str) -> Vec<char> {
    let mut signs = Vec::new();
    for sign in row.chars().take(1 << 16) {
        match sign {
            '\t' => signs.resize((signs.len() + 1).next_multiple_of(TAB_STOP), ' '),
            sign => signs.push(sign),
        }
    }
    signs
}
