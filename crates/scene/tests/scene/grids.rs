//! Grids as people save, type and paste them.

use scene::{read_grid, write_grid};
use tilemap::Level;

const ROOM: &[&[u8]] = &[&[1, 1, 1], &[0, 2, 3]];

/// Each of `notes` is a part of one note.
#[track_caller]
fn check(text: &str, rows: &[&[u8]], notes: &[&str]) {
    let grid = read_grid(text).unwrap_or_else(|error| panic!("{text:?}: {error}"));
    assert_eq!(grid.level.rows().collect::<Vec<_>>(), rows, "{text:?}");
    assert_eq!(grid.notes.len(), notes.len(), "{text:?}: {:?}", grid.notes);
    for (note, part) in grid.notes.iter().zip(notes) {
        assert!(note.contains(part), "{text:?}: {note}");
    }
}

#[test]
fn every_spelling_gives_the_same_level() {
    for text in [
        "1,1,1\n0,2,3",
        "\u{FEFF}1;1;1\r\n0;2;3\r\n;;\r\n",
        "1\t1\t1\r0\t2\t3\r",
        "\t\t1\t1\t1\n\t0\t2\t3",
        "1 1   1\n    0\u{A0}2 \t3\n\n",
        "1,1,1,\n0,2,3\n",
        "1, 1, 1;\n0, 2, 3;\n",
        "| 1 | 1 | 1 |\n| 0 | 2 | 3 |",
        "\"1\",\"1\",\"1\"\n\"0\", \"2\", “3”",
        "sep=;\n1;1;1\n0;2;3",
        "$01 0x1 0X01\n&H0 +2 03",
        "1.0,1.0,1.00\n0.0,2.0,3.0",
        "1E+00,1.000000,0.1e+01\n0.000e+00,2E+00,3.000000000000000000e+00",
        "111\n023\n",
        "  111\r\n  023",
    ] {
        assert_eq!(
            read_grid(text).map(|grid| grid.level.cells().to_vec()),
            Ok(ROOM.concat()),
            "{text:?}"
        );
        assert_eq!(read_grid(text).unwrap().level.width(), 3, "{text:?}");
    }
    check("1,1,1\n0,2,3\n\n", ROOM, &[]);
}

#[test]
fn what_is_skipped_is_noted() {
    check("Level 1,,\n\n1, 1, 1\n0, 2, 3\n\n", ROOM, &["line 1 is not a row of tiles"]);
    check("Cave; second, try\n1 1 1\n0 2 3\nby me", ROOM, &["line 1", "line 4"]);
    check("Level 1,,\n111,,\n023,,", ROOM, &["line 1"]);
    check("Level 1\n1 2\n3 4", &[&[1, 2], &[3, 4]], &["\"Level 1\""]);
    check("A,B,C\n1,1,1\n0,2,3", ROOM, &["\"A B C\""]);
    check("1,1,1\n# 9,9,9\n\n0,2,3", ROOM, &["line 2", "skipped 2 lines"]);
    check(",1,,1,1\n,0,,2,3", ROOM, &["2 empty columns"]);
    check("1,0;1,0;1,0\n0,0;2,0;3,0", ROOM, &["decimal point"]);
}

#[test]
fn indices_go_only_where_a_corner_marks_them() {
    for text in [
        ",0,1,2\n0,1,1,1\n1,0,2,3",
        "y/x;1;2;3\n1;1;1;1\n2;0;2;3",
        ",a,b,c\n0,1,1,1\n1,0,2,3",
        "  0 1 2\n0 1 1 1\n1 0 2 3",
        "\t0\t1\t2\n0\t1\t1\t1\n1\t0\t2\t3",
    ] {
        check(text, ROOM, &["line 1 and the first column are headings"]);
    }
    check("0,1,2\n3,0,1", &[&[0, 1, 2], &[3, 0, 1]], &[]);
    check("0,1,2,3\n1,1,1,1", &[&[0, 1, 2, 3], &[1; 4]], &["first row counts up"]);
    check("1,7\n2,7\n3,7\n4,7", &[&[1, 7], &[2, 7], &[3, 7], &[4, 7]], &["first column counts up"]);
}

#[test]
fn one_column_is_told_from_rows_of_digits() {
    check("1\n0\n3", &[&[1], &[0], &[3]], &[]);
    check("10,\n12,", &[&[10], &[12]], &[]);
    check("$0A\n12", &[&[10], &[12]], &[]);
    check("10\n12", &[&[1, 0], &[1, 2]], &["each digit was read as a cell"]);
    check(
        "1111111111111\n1000000000003",
        &[&[1; 13], &[1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 3]],
        &[],
    );
}

#[test]
fn tiled_exports_lose_only_what_is_noted() {
    let notes = ["empty cells became tile 5", "flip of 1 tile"];
    check("-1,0,1\n-2147483644,4,-1\n", &[&[5, 0, 1], &[4, 4, 5]], &notes);
    check("1073741826,536870913", &[&[2, 1]], &["flip of 2 tiles"]);
    check("-1,-1", &[&[0, 0]], &["became tile 0"]);
    check("700,0,300,-1", &[&[2, 0, 1, 3]], &["300 → 1, 700 → 2", "became tile 3"]);
    check("255,-1", &[&[0, 1]], &["255 → 0", "became tile 1"]);
}

#[test]
fn a_refusal_names_line_and_cause() {
    let distinct: String = (0..258).map(|id| format!("{id}{}", [",", "\n"][id % 2])).collect();
    for (text, message) in [
        ("1,1,1\n0,2\n1,1,1\n", "line 2 has 2 cells where line 1 has 3"),
        ("111\r\n\r\n02\r\n", "line 3 has 2 cells where line 1 has 3"),
        ("5\n12", "for a level one cell wide, end each line with a comma"),
        ("1,1,1\n0,,3", "line 2: cell 2 is empty"),
        ("1\t\t1\n0\t2\t3", "line 1: cell 2 is empty"),
        ("1,O,1\n0,2,3", "line 1, cell 2: \"O\" is not a tile ID"),
        ("x,1,1\n0,2,3", "line 1, cell 1: \"x\""),
        ("1,1,1\n0,2,x", "line 2, cell 3: \"x\""),
        ("111\n0O3\n111", "line 2, cell 1: \"0O3\""),
        ("FF FF\n00 01", "line 1, cell 1: \"FF\""),
        ("1,1\nLevel 2\n0,0", "line 2, cell 1: \"Level 2\""),
        ("1.5,1\n1,1", "\"1.5\" is not a tile ID"),
        ("1.000;1\n1;1", "\"1.000\" is not a tile ID"),
        ("#N/A,1,1\n0,2,3", "line 1, cell 1: \"#N/A\""),
        ("1,1\n#REF!,#REF!\n0,2", "line 2, cell 1: \"#REF!\""),
        ("1.25E+01,1", "\"1.25E+01\" is not a tile ID"),
        ("1,-2", "\"-2\" is not a tile ID"),
        ("1,1,1\n0 2 3", "line 2, cell 1: \"0 2 3\" is not a tile ID; use the same separator"),
        ("", "found no tiles"),
        ("hello", "found no tiles"),
        (&"1,".repeat(4097), "4,096 cells a side"),
        (&"1\n".repeat(4097), "4,096 cells a side"),
        (&"1".repeat(4097), "4,096 cells a side"),
        (&distinct, "the limit is 256"),
    ] {
        let error = read_grid(text).expect_err(text).to_string();
        assert!(error.contains(message), "{text:?}: {error}");
    }
}

#[test]
fn written_columns_line_up() {
    assert_eq!(write_grid(&Level::new(2, 2, vec![1, 200, 30, 4]).unwrap()), "  1 200\n 30   4\n");
    assert_eq!(write_grid(&Level::new(1, 2, vec![12, 3]).unwrap()), "12,\n 3,\n");
}
