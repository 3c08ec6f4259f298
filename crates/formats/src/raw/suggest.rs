//! Guesses how raw bytes are a level. At the right width, each row resembles the one above it.

use serde::Serialize;
use tilemap::{Level, MAX_CELLS, MAX_SIDE};

use super::cells::variety_of_halves;

const MOST: usize = 6;

/// This many cells are compared, from the end: the start of a level is often only sky.
const SAMPLE: usize = 4096;

/// What does not fill a row is taken as a header, up to this many bytes.
const MAX_HEADER: usize = 16;
const LOAD_ADDRESS: usize = 2;

/// Options with which the bytes can be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Suggestion {
    pub width: usize,
    pub height: usize,
    pub bits: usize,
    pub skip: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub layout: Option<&'static str>,
}

impl Suggestion {
    pub fn flags(self) -> String {
        let Suggestion { width, bits, skip, layout, .. } = self;
        let flags = [
            Some(format!("--width {width}")),
            (bits != 8).then(|| format!("--bits {bits}")),
            (skip > 0).then(|| format!("--skip {skip}")),
            layout.map(|layout| format!("--layout {layout}")),
        ];
        flags.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }
}

/// The likeliest first.
pub fn suggest(bytes: &[u8]) -> Vec<Suggestion> {
    if bytes.len() > 2 * MAX_CELLS + MAX_HEADER {
        return Vec::new();
    }
    let mut found = by_header(bytes);
    let usual = if are_words(bytes) {
        16
    } else if are_bits(bytes) {
        1
    } else {
        8
    };
    found.extend(by_rows(bytes, usual).take(MOST - usize::from(usual != 8)));
    found.extend(by_rows(bytes, 8).take(if usual == 8 { 0 } else { MOST }));
    found.retain(|it| Level::can_be(it.width, it.height));
    let mut different = Vec::new();
    for suggestion in found {
        if different.len() < MOST && !different.contains(&suggestion) {
            different.push(suggestion);
        }
    }
    different
}

/// A width and a height, as bytes or as words, that account for the rest. Bytes may count from 0.
fn by_header(bytes: &[u8]) -> Vec<Suggestion> {
    let mut headers = Vec::new();
    if let [width, height, ..] = *bytes {
        headers.push((2, [width, height].map(usize::from)));
    }
    if let [first, second, third, fourth, ..] = *bytes {
        for word in [u16::from_le_bytes, u16::from_be_bytes] {
            headers.push((4, [[first, second], [third, fourth]].map(|pair| word(pair).into())));
        }
    }
    let mut found = Vec::new();
    for (skip, size) in headers {
        for (extra, bits) in [(0, 8), (0, 16), (usize::from(skip == 2), 8)] {
            let [width, height] = size.map(|side: usize| side + extra);
            if width as u64 * height as u64 * bits as u64 / 8 == (bytes.len() - skip) as u64 {
                found.push(Suggestion { width, height, bits, skip, layout: None });
            }
        }
    }
    found
}

/// One half of a word varies far less than the other, so a byte is seldom like the next.
fn are_words(bytes: &[u8]) -> bool {
    let [first, second] = variety_of_halves(bytes);
    2 * first.min(second) <= first.max(second)
        && 2.0 * agreement(bytes, 1, 1) < agreement(bytes, 1, 2)
}

/// Long walls make bytes of all ones, and their ends make other high bytes, which few tiles have.
fn are_bits(bytes: &[u8]) -> bool {
    let count = |test: fn(u8) -> bool| bytes.iter().filter(|&&byte| test(byte)).count();
    let is_a_run = |byte: u8| ((byte ^ byte >> 1) & 0x7F).count_ones() <= 2;
    20 * count(|byte| byte == 0xFF) >= bytes.len()
        && count(|byte| (0x3F..0xFF).contains(&byte)) > 0
        && 4 * count(is_a_run) >= 3 * bytes.len()
}

/// The share of cells, of `unit` bytes, that equal the one `distance` cells before.
fn agreement(bytes: &[u8], unit: usize, distance: usize) -> f64 {
    let Some(later) = bytes.get(distance * unit..) else { return 0.0 };
    let earlier = &bytes[..later.len()];
    let pairs = later.rchunks_exact(unit).zip(earlier.rchunks_exact(unit)).take(SAMPLE);
    let count = pairs.len().max(1);
    pairs.filter(|(one, other)| one[0] == other[0] && one[unit - 1] == other[unit - 1]).count()
        as f64
        / count as f64
}

/// The share of the changes along a row that also come `distance` cells before, as a wall's edge does.
fn edges_met(bytes: &[u8], unit: usize, distance: usize) -> f64 {
    let cell = |back: usize| &bytes[bytes.len() - (back + 1) * unit..][..unit];
    let count = (bytes.len() / unit).saturating_sub(distance + 1).min(SAMPLE);
    let (mut edges, mut met) = (1, 0);
    for at in (0..count).filter(|&at| cell(at) != cell(at + 1)) {
        edges += 1;
        met += i32::from([at, at + 1].iter().all(|&at| cell(at) == cell(at + distance)));
    }
    f64::from(met) / f64::from(edges)
}

fn by_rows(bytes: &[u8], bits: usize) -> impl Iterator<Item = Suggestion> {
    let unit = bits.div_ceil(8);
    let mut scored = Vec::new();
    for length in 1..=(bytes.len() / unit).min(MAX_SIDE) {
        let (height, skip) = (bytes.len() / (length * unit), bytes.len() % (length * unit));
        if skip > MAX_HEADER.min(bytes.len() / 16) || height > MAX_SIDE {
            continue;
        }
        let width = length * unit * 8 / bits;
        let like = |distance| agreement(bytes, unit, distance);
        // Runs along a row make every short distance agree, so what counts is to stand out.
        let peak =
            if length < 3 { 0.0 } else { like(length) - like(length - 1).max(like(length + 1)) };
        let is_likely = peak > 0.0 && height >= 3;
        let likeness =
            if is_likely { peak + like(length) + edges_met(bytes, unit, length) } else { 0.0 };
        // A pattern repeats at short distances, and few rows agree by chance.
        let trust = (width.min(height).min(12) as f64 / 12.0).powi(2);
        let oddness = (width as f64 / height as f64 / 1.6).ln().abs();
        let doubt = match skip {
            0 => 0.0,
            LOAD_ADDRESS => 0.02,
            _ => 0.1,
        };
        let score = likeness * trust - 0.05 * oddness - doubt;
        scored.push((score, Suggestion { width, height, bits, skip, layout: None }));
    }
    scored.sort_by(|one, other| other.0.total_cmp(&one.0));
    let mut found: Vec<Suggestion> = scored.into_iter().map(|(_, it)| it).collect();
    // A game that scrolls sideways keeps columns, which read as a thin, tall level.
    if let Some(&rows) = found.first().filter(|it| bits >= 8 && it.height >= 3 * it.width) {
        let layout = Some("column-major");
        found.insert(0, Suggestion { width: rows.height, height: rows.width, layout, ..rows });
    }
    found.into_iter()
}
