//! Files whose exact bytes matter.

use formats::{Cure, ExportOptions, Format, ImportOptions};
use scene::Scene;
use tilemap::Level;

use crate::samples::furnished;
use crate::{assert_has, read, read_with, refusal, rows, write};

#[test]
fn a_map_has_the_documented_bytes() {
    let mut scene = Scene { level: Level::new(2, 1, vec![3, 0]).unwrap(), ..Scene::default() };
    let bare = write("map", &scene, &ExportOptions::default());
    assert_eq!(bare.bytes, [2, 1, 1, 0, 3, 0]);
    assert_has(&bare.notes.concat(), &["22–128 columns", "13–255 rows"]);
    scene.name = "Hi".into();
    let named = write("map", &scene, &ExportOptions::default()).bytes;
    assert_eq!(named[6..], *b"\x05\0\0\0\x01\xFC\x02Hi");
    assert_has(&refusal("map", [2, 1, 3, 0, 3, 0]).message, &["version is 3"]);
    let wide = Scene { level: Level::new(0x102, 1, vec![3; 0x102]).unwrap(), ..Scene::default() };
    let bytes = write("map", &wide, &ExportOptions::default()).bytes;
    assert_eq!((&bytes[..7], bytes.len()), (&[2, 1, 2, 0, 1, 0, 3][..], 6 + 0x102));
    assert_eq!(read("map", bytes).0, wide);
    assert_has(&refusal("map", [2, 1, 1, 1, 3, 0]).message, &["lacks the legend"]);
}

#[test]
fn a_region_moves_spawns_and_regions() {
    let bytes = write("map", &furnished(), &ExportOptions::default()).bytes;
    let options = ImportOptions { region: Some([1, 0, 1, 2]), ..Default::default() };
    let (scene, notes) = read_with("map", bytes, &options);
    assert_eq!((rows(&scene), scene.regions[0].column), (vec![&[1][..], &[2]], 0));
    assert_has(&notes, &["left out 1 of the spawns"]);
}

#[test]
fn mapmaker_has_five_colours_before_its_tiles() {
    let bytes = [2, 1, 40, 202, 148, 70, 0, 7, 9];
    assert_eq!(rows(&read("mapmaker", bytes).0), [[7, 9]]);
    assert_eq!(refusal("map", bytes).cure, Some(Cure::From));
    assert_has(&refusal("mapmaker", &bytes[..8]).message, &["ends too soon"]);
}

#[test]
fn a_nametable_is_32_by_30_with_or_without_attributes() {
    let screen: Vec<u8> = (0..960).map(|offset| (offset / 32) as u8).collect();
    let expected: Vec<[u8; 32]> = (0..30).map(|row| [row; 32]).collect();
    let coloured = [&screen[..], &[0xAA; 64]].concat();
    let wide = ImportOptions { width: Some(32), ..Default::default() };
    for options in [ImportOptions::default(), wide] {
        let (scene, notes) = read_with("nam", &coloured, &options);
        assert_eq!(rows(&scene), expected);
        assert_eq!(notes, "left out the 64 bytes of attributes");
        assert_eq!(read_with("nam", &screen, &options), (scene, String::new()));
    }

    let second = ImportOptions { level: Some("2".into()), ..Default::default() };
    let (scene, notes) = read_with("nam", [&[7; 1024][..], &coloured].concat(), &second);
    assert_eq!(rows(&scene), expected);
    assert_has(&notes, &["left out \"screen 1\""]);

    assert_eq!(refusal("nam", &screen[..64]).cure, Some(Cure::Width));
    let narrow = ImportOptions { width: Some(16), ..Default::default() };
    assert_eq!(rows(&read_with("nam", &screen[..32], &narrow).0), [[0; 16]; 2]);
}

#[test]
fn a_character_set_loses_only_its_load_address() {
    let (scene, notes) = read("charset", b"\x00\x3812345678");
    assert_has(&notes, &["$3800"]);
    assert_eq!(scene.view, "tiles");
    assert_eq!(write("charset", &scene, &ExportOptions::default()).bytes, b"12345678");
}

#[test]
fn codes_above_255_fit_in_no_byte() {
    let scene = Scene { level: Level::new(1, 1, vec![28]).unwrap(), ..Scene::default() };
    let options = ExportOptions { codes: true, ..Default::default() };
    assert_eq!(write("csv", &scene, &options).bytes, b"252,253,254\n273,274,275\n294,295,296\n");
    let refusal = formats::export(Format::find("bin", "").unwrap(), &scene, &options).unwrap_err();
    assert_has(&refusal.message, &["character 273"]);
}

/// The width, and the red, green and blue of each pixel.
pub fn decode_png(bytes: &[u8]) -> (usize, Vec<[u8; 3]>) {
    let mut reader = png::Decoder::new(std::io::Cursor::new(bytes)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut pixels).unwrap();
    let pixels =
        pixels.chunks(frame.color_type.samples()).map(|pixel| [pixel[0], pixel[1], pixel[2]]);
    (frame.width as usize, pixels.collect())
}

#[test]
fn a_picture_shows_the_legends_art_or_the_sheets_tiles() {
    let mut scene = furnished();
    scene.legend.tiles_mut()[1].art.glyphs.truncate(1);
    let (width, pixels) = decode_png(&write("png", &scene, &ExportOptions::default()).bytes);
    assert_eq!((width, pixels.len()), (24, 24 * 16));
    let (lit, unlit) = ([255, 0, 0], [51, 0, 0]);
    assert_eq!([pixels[0], pixels[1], pixels[8], pixels[9]], [lit, unlit, lit, unlit]);

    // Tile 1 starts at character 3, and its second row at 24.
    scene.sheet.characters = vec![0; 25 * 8];
    scene.sheet.characters[24 * 8] = 0x40;
    let options = ExportOptions { scale: Some(2), ..Default::default() };
    let (width, pixels) = decode_png(&write("png", &scene, &options).bytes);
    assert_eq!((width, pixels[16 * width + 1], pixels[17 * width + 3]), (144, unlit, lit));
}

#[test]
fn a_tiles_own_picture_comes_before_the_sheet_and_stays_clear() {
    let mut scene = furnished();
    let (clear, blue) = ([0; 4], [0, 0, 255, 255]);
    let picture = tilemap::Picture::new(2, vec![clear, blue], vec![0, 1]).unwrap();
    scene.legend.tiles_mut()[1].art.picture = Some(picture);
    scene.sheet.characters = vec![0; 25 * 8];
    let png = write("png", &scene, &ExportOptions::default()).bytes;
    let mut reader = png::Decoder::new(std::io::Cursor::new(png)).read_info().unwrap();
    let row = reader.next_row().unwrap().unwrap().data().to_vec();
    // The sheet's tiles are 24 pixels wide, and so each of the picture's two is 12.
    assert_eq!(row[..4 * 24], [[clear; 12], [blue; 12]].concat().concat());
}
