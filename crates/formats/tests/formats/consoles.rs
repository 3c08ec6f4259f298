//! The files and the colours of the NES, the Game Boy, the C64 and PICO-8.

use formats::{Console, ImportOptions};
use scene::Scene;

use crate::images::{encoded, pixels, played};
use crate::{assert_has, read, read_with, refusal, rows};

/// The NESdev wiki's example of a pattern, a half sign, and its shades.
const HALF: [u8; 16] = [
    0x41, 0xC2, 0x44, 0x48, 0x10, 0x20, 0x40, 0x80, 0x01, 0x02, 0x04, 0x08, 0x16, 0x21, 0x42, 0x87,
];
const HALF_SHADES: &str = "01000003 11000030 01000300 01003000 00030220 00300002 03000020 30000222";

/// The example in the Pan Docs, a Game Boy.
const HANDHELD: [u8; 16] = [
    0x3C, 0x7E, 0x42, 0x42, 0x42, 0x42, 0x42, 0x42, 0x7E, 0x5E, 0x7E, 0x0A, 0x7C, 0x56, 0x38, 0x7C,
];
const HANDHELD_SHADES: &str =
    "02333320 03000030 03000030 03000030 03133330 01113130 03131320 02333200";

pub const SESSION: &str = "NSTssTXT\r\n\r\nVarBankActive=4096\r\nVarPalBank=1\r\nVarNameW=4\r\nVarNameH=1\r\n\
    propertyCHRlabel0=solid\r\npropertyCHRlabel1=dangerous\r\nPalette=00[10]0f16[3]0f30[b]\r\n\
    CHRMain=00[1010]ff[8]00[fe8]\r\nCheckpoint_NameTable=07[4]\r\nNameTable=0100[2]01\r\nAttrTable=04\r\n\
    8_TileCollisionProperties=01[100]0002\r\n";

pub const CARTRIDGE: &str = "pico-8 cartridge // http://www.pico-8.com\nversion 41\n__lua__\n-- hop\n-- by ada\n\
    t={}\n__gfx__\n777777778c000000\n__label__\nvv\n__gff__\n000104\n__map__\n0100\n0002\n";

/// Each pixel's red, green and blue.
fn colours(scene: &Scene) -> Vec<Vec<u32>> {
    let line = |line: Vec<[u8; 4]>| line.iter().map(|&it| u32::from_be_bytes(it) >> 8).collect();
    pixels(scene).into_iter().map(line).collect()
}

#[test]
fn characters_have_the_shades_of_their_documentation() {
    for (console, bytes, expected) in
        [(Console::Nes, HALF, HALF_SHADES), (Console::GameBoy, HANDHELD, HANDHELD_SHADES)]
    {
        let options = ImportOptions {
            tileset: Some([[0; 16], bytes].concat()),
            console: Some(console),
            first_tile: Some(1),
            ..Default::default()
        };
        let found = colours(&read_with("csv", "0,", &options).0);
        let mut shades = found.concat();
        shades.sort_unstable();
        shades.dedup();
        // The NES's greys get lighter, and the Game Boy's shades darker.
        if console == Console::GameBoy {
            shades.reverse();
        }
        let digit = |colour| shades.iter().position(|it| it == colour).unwrap().to_string();
        let lines: Vec<String> =
            found.iter().map(|line| line.iter().map(digit).collect()).collect();
        assert_eq!(lines.join(" "), expected);
    }
}

#[test]
fn the_order_of_the_planes_is_told_from_the_picture() {
    let planes = [0, 1].map(|plane| HANDHELD.iter().skip(plane).step_by(2).copied());
    for (bytes, name) in
        [(HANDHELD.to_vec(), "Game Boy"), (planes.into_iter().flatten().collect(), "NES")]
    {
        let options = ImportOptions { tileset: Some(bytes), ..Default::default() };
        assert_has(&read_with("csv", "0,", &options).1, &[&format!("as {name} characters")]);
    }
}

#[test]
fn a_nametables_attributes_choose_among_its_palettes() {
    let mut screen = [0; 1024];
    // The second row of attributes, from cell (4, 4): palettes 0 and 1 over 2 and 3.
    screen[960 + 9] = 0b11_10_01_00;
    let options = ImportOptions {
        tileset: Some([[0xFF; 8], [0; 8]].concat()),
        palette: Some([0x0F, 0x30, 0x16, 0x12].map(|colour| [0x0F, colour, 0, 0]).concat()),
        ..Default::default()
    };
    let found = colours(&read_with("nam", screen, &options).0);
    let quarters = [(4, 4), (6, 5), (5, 6), (7, 7)].map(|(x, y)| found[8 * y][8 * x]);
    assert_eq!(quarters, [0x000000, 0xFFFFFF, 0xB53120, 0x4240FF]);
}

#[test]
fn a_session_gives_its_cells_with_the_banks_that_were_in_view() {
    let bare = "NSTssTXT\n\nVarNameW=4\nVarNameH=2\nNameTable=01[4]02030405\n";
    assert_eq!(rows(&read("nss", bare).0), [[1, 1, 1, 1], [2, 3, 4, 5]]);
    let (scene, _) = read("nss", SESSION);
    let line = &colours(&scene)[0];
    assert_eq!(([line[0], line[8], line[24]], &*played(&scene)), ([0xB53120, 0, 0xFFFFFF], "^..^"));
    for (damaged, cause) in [
        (bare.replace("[4]", "[3]"), "it says 4 × 2, and its NameTable has 7 cells"),
        (bare.replace("[4]", "[ffffffff]"), "past the limit"),
        (bare.replace("03", "0x"), "not hexadecimal after 5 bytes"),
    ] {
        assert_has(&refusal("nss", damaged).message, &[cause]);
    }
}

#[test]
fn a_cartridge_gives_its_map_sprites_flags_and_title() {
    let (scene, _) = read("p8", CARTRIDGE.replace('\n', "\r\n"));
    let starts: Vec<_> = rows(&scene).iter().map(|row| (row.len(), &row[..2])).collect();
    assert_eq!(starts, [(128, &[1, 0][..]), (128, &[0, 2])]);
    assert_eq!((scene.legend.properties(false), scene.legend.empty()), (vec![0, 1, 4], Some(0)));
    assert_eq!(colours(&scene)[0][..9], [0xFF004D, 0x29ADFF, 0, 0, 0, 0, 0, 0, 0]);
    assert_eq!([&scene.name, &scene.author], ["hop", "ada"]);
    assert_has(
        &refusal("p8", CARTRIDGE.replace("0002\n", "00g2\n")).message,
        &["line 15", "\"g\""],
    );

    let mut memory = vec![0u8; 160 * 205];
    for (address, byte) in [(4, 0xC8), (0x2000, 1), (0x2081, 2), (0x3001, 1), (0x3002, 4)] {
        memory[address] = byte;
    }
    let hidden: Vec<_> =
        memory.iter().map(|byte| [4, 2, 0, 6].map(|at| 0xF0 | byte >> at & 3)).collect();
    let (same, _) = read("p8png", encoded(160, &hidden));
    assert_eq!((same.level, same.legend), (scene.level, scene.legend));
}

#[test]
fn the_lower_sprites_are_more_map_if_none_of_them_is_in_use() {
    let with = |map| format!("__gfx__\n{}21\n__map__\n{map}\n", "0\n".repeat(64));
    let (scene, _) = read("p8", with("01"));
    assert_eq!((scene.level.height(), rows(&scene)[32][0]), (33, 0x12));
    assert_eq!(read("p8", with("80")).0.level.height(), 1);
}

#[test]
fn charpad_shows_each_mode_in_the_colours_that_the_vic_would() {
    let [black, white, red, cyan, green, blue] =
        [0, 0xFFFFFF, 0x813338, 0x75CEC8, 0x56AC4D, 0x2E2C9B];
    // One character, whose top row has the bit pairs 0 to 3, over the backgrounds blue, red and cyan.
    let character = [0b00_01_10_11, 0, 0, 0, 0, 0, 0, 0];
    let late = |mode: u8, colouring: u8, own: &[u8]| {
        let header = [b'C', b'T', b'M', 82, mode, colouring, 0, 6, 2, 3, 0, 1, 0, 0];
        let own = if own.is_empty() { Vec::new() } else { [b"\xDA\xB2", own].concat() };
        [&header[..], b"\xDA\xB0\0\0", &character, b"\xDA\xB1\0", &own, b"\xDA\xB3\x01\0\x01\0\0\0"]
            .concat()
    };
    let early = |colouring: u8, of_tile: &[u8]| {
        let header = [b'C', b'T', b'M', 5, 6, 2, 3, 1, colouring, 5, 0, 0, 0, 0, 1, 1, 1, 0, 1, 0];
        [&header[..], &character, &[0x3D, 0, 0], of_tile, &[0, 0]].concat()
    };
    let hires = |off, on| [off, off, off, on, on, off, on, on];
    let multi = |pairs: [u32; 4]| std::array::from_fn(|x| pairs[x / 2]);
    for (file, expected) in [
        (late(0, 0, &[]), hires(blue, white)),
        (late(1, 2, &[5]), hires(blue, green)),
        (late(1, 2, &[13]), multi([blue, red, cyan, green])),
        (late(3, 2, &[2, 5]), hires(red, green)),
        (late(4, 2, &[1, 0, 5]), multi([blue, green, black, white])),
        (early(2, &[]), multi([blue, red, cyan, green])),
        (early(1, &[8]), multi([blue, red, cyan, black])),
    ] {
        assert_eq!(colours(&read("ctm", &file).0)[0], expected, "{file:?}");
    }
}
