//! Cells that are not bytes, headers, character maps, and guesses at what raw bytes hold.

use formats::{ImportOptions, Suggestion};

use crate::images::played;
use crate::{assert_has, read, read_with, rows, try_read};

fn raw(width: u32, bits: u8) -> ImportOptions {
    ImportOptions { width: Some(width), bits: Some(bits), ..Default::default() }
}

const WORDS: [u8; 16] = [1, 0, 2, 0, 3, 0, 4, 0x10, 5, 0, 6, 0, 7, 0, 8, 0];

#[test]
fn words_lose_their_attributes_in_either_byte_order() {
    let swapped: Vec<u8> = WORDS.chunks(2).flat_map(|word| [word[1], word[0]]).collect();
    for (bytes, order) in [(WORDS.to_vec(), "low byte first"), (swapped, "high byte first")] {
        let (scene, notes) = read_with("bin", bytes, &raw(4, 16));
        assert_eq!(rows(&scene), [[1, 2, 3, 4], [5, 6, 7, 8]]);
        assert_has(&notes, &[order, "attributes of 1 cell"]);
    }
    let advice = try_read("bin", WORDS, &ImportOptions::default()).0.unwrap_err().message;
    assert!(advice.ends_with("The likeliest is --width 4 --bits 16"), "{advice}");
    let by_columns = ImportOptions { layout: Some("column-major".into()), ..raw(4, 16) };
    assert_eq!(rows(&read_with("bin", WORDS, &by_columns).0), [[1, 3, 5, 7], [2, 4, 6, 8]]);
    assert_has(&read_with("bin", [0x2C, 1, 0x2D, 1], &raw(2, 16)).1, &["300 → 0, 301 → 1"]);
}

#[test]
fn small_cells_start_at_the_top_of_a_byte_and_each_row_on_a_new_one() {
    let cells = |width, bits| read_with("bin", [0b1011_0001, 0b0100_0000], &raw(width, bits)).0;
    assert_eq!(rows(&cells(3, 1)), [[1, 0, 1], [0, 1, 0]]);
    assert_eq!(rows(&cells(5, 2)), [[2, 3, 0, 1, 1]]);
    assert_eq!(rows(&cells(2, 4)), [[11, 1], [4, 0]]);
    assert_has(&try_read("bin", [0; 3], &raw(9, 1)).0.unwrap_err().message, &["take 2 bytes each"]);
}

#[test]
fn assembly_may_hold_words_or_bits() {
    for text in ["room:\n.dw $0001 $0002 $0003\n.dw $0004 $0005 $4006", " dc.w 1,2,3\n dc.w 4,5,6"]
    {
        assert_eq!(rows(&read("asm", text).0), [[1, 2, 3], [4, 5, 6]]);
    }
    assert_eq!(rows(&read("asm", "rows: dw 1,2,3,4\nmap: db 1,2").0), [[1, 2]]);

    let walls = "walls:\n .byte %11111111,%11111111\n .byte %10000000,%00000001";
    let masked = ImportOptions { layout: Some("bit-mask".into()), ..Default::default() };
    for options in [ImportOptions::default(), masked] {
        assert_eq!(
            played(&read_with("asm", walls, &options).0),
            "################ #..............#"
        );
    }
    assert_eq!(rows(&read_with("asm", walls, &raw(2, 8)).0), [[255, 255], [128, 1]]);
}

#[test]
fn a_header_is_skipped() {
    let skip = |count| ImportOptions { skip: Some(count), ..Default::default() };
    assert_eq!(rows(&read_with("basic", "10 DATA 3,1\n20 DATA 7,8,9", &skip(2)).0), [[7, 8, 9]]);
    let bytes = [3, 1, 1, 2, 3, 4, 5, 6, 7, 8];
    let options = ImportOptions { width: Some(4), ..skip(2) };
    assert_eq!(rows(&read_with("bin", bytes, &options).0), [[1, 2, 3, 4], [5, 6, 7, 8]]);
    assert_has(&try_read("bin", bytes, &skip(10)).0.unwrap_err().message, &["none of the 10"]);
    let advice = try_read("bin", bytes, &ImportOptions::default()).0.unwrap_err().message;
    assert_has(&advice, &["The likeliest is --width 4 --skip 2"]);
}

#[test]
fn the_likeliest_reading_of_raw_bytes_is_the_true_one() {
    // Hills with a crust, pillars, and a few things in the air.
    let cell = |x: usize, y: usize, height: usize| match height - 3 - (x / 5).pow(3) % 43 % 6 {
        ground if y > ground => 1,
        ground if y == ground => 2,
        _ if x % 13 == 4 && y > 2 => 3,
        _ => u8::from((x * 31 + y * y * 17).is_multiple_of(23)) * 4,
    };
    for (width, height) in [(40, 25), (64, 15), (24, 36), (200, 14)] {
        let bytes: Vec<u8> =
            (0..width * height).map(|at| cell(at % width, at / width, height)).collect();
        let plain = Suggestion { width, height, bits: 8, skip: 0, layout: None };
        let bit = |cells: &[u8]| cells.iter().fold(0, |byte, &it| byte << 1 | u8::from(it == 1));
        let mut files = vec![
            (bytes.clone(), plain),
            ([&[0x00, 0x40][..], &bytes].concat(), Suggestion { skip: 2, ..plain }),
            (bytes.iter().flat_map(|&it| [0x20, it]).collect(), Suggestion { bits: 16, ..plain }),
            (bytes.chunks(8).map(bit).collect(), Suggestion { bits: 1, ..plain }),
        ];
        if width > 3 * height {
            let columns = (0..width * height).map(|at| cell(at / height, at % height, height));
            files.push((columns.collect(), Suggestion { layout: Some("column-major"), ..plain }));
        }
        for (bytes, expected) in files {
            assert_eq!(
                try_read("bin", bytes, &ImportOptions::default()).1.suggestions[0],
                expected
            );
        }
    }
}

#[test]
fn a_character_map_has_a_tile_for_each_character() {
    let (scene, notes) = read("text", "#####\r\n#@$.#\r\n#####\r\n");
    let names: Vec<&str> =
        rows(&scene)[1].iter().map(|&id| &*scene.legend.tiles()[usize::from(id)].name).collect();
    assert_eq!((&*names.concat(), &*played(&scene)), ("#@$.#", "##### #@o.# #####"));
    assert_has(&notes, &["took \"#\" as the wall"]);

    assert_eq!(played(&read("text", "   \n#E# \n###\n ").0), "... #E# ###");

    let collection = "; 1\n\n###\n\nLevel 2\n  ###\n###E\nTitle: Two";
    let second = ImportOptions { level: Some("2".into()), ..Default::default() };
    let (scene, notes) = read_with("text", collection, &second);
    assert_eq!(played(&scene), "..### ###E.");
    assert_has(&notes, &["filled 1 short row", "skipped 3 other lines"]);
    assert_eq!(played(&read("text", "level = [\n  \"W P\",\n  'WWW'\n]").0), "#.@ ###");
}
