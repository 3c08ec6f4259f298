//! Images and pictures as rows of letters, a letter to a colour.

use scene::Scene;
use tilemap::Paint;

const PAINTS: [(char, Paint); 8] = [
    ('.', [0, 0, 0, 0]),
    ('k', [0, 0, 0, 255]),
    ('w', [255, 255, 255, 255]),
    ('r', [255, 0, 0, 255]),
    ('g', [0, 255, 0, 255]),
    ('b', [0, 0, 255, 255]),
    ('m', [255, 0, 255, 255]),
    ('y', [255, 255, 0, 255]),
];

pub fn encoded(width: usize, pixels: &[Paint]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width as u32, (pixels.len() / width) as u32);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header().unwrap().write_image_data(pixels.as_flattened()).unwrap();
    bytes
}

/// The rows are separated by spaces.
pub fn png(rows: &str) -> Vec<u8> {
    let paint = |letter| PAINTS.iter().find(|(known, _)| *known == letter).map(|it| it.1);
    let width = rows.split(' ').next().unwrap().len();
    encoded(width, &rows.chars().filter_map(paint).collect::<Vec<_>>())
}

/// The level's pixels, row by row. A tile with no picture is clear.
pub fn pixels(scene: &Scene) -> Vec<Vec<Paint>> {
    let [across, down] = scene.geometry.cell_size.map(usize::from);
    let paint = |id: u8, x: usize, y: usize| {
        scene.legend.tiles()[usize::from(id)].art.picture.as_ref().map_or([0; 4], |it| {
            let at = y * it.height() / down * it.width() + x * it.width() / across;
            it.palette()[usize::from(it.pixels()[at])]
        })
    };
    let line = |ids: &[u8], y| {
        (0..ids.len() * across).map(|x| paint(ids[x / across], x % across, y)).collect()
    };
    scene.level.rows().flat_map(|ids| (0..down).map(move |y| line(ids, y))).collect()
}

/// As `png` takes them. A colour with no letter is `?`.
pub fn drawn(scene: &Scene) -> String {
    let letter = |paint: &Paint| PAINTS.iter().find(|it| it.1 == *paint).map_or('?', |it| it.0);
    let lines: Vec<String> =
        pixels(scene).iter().map(|it| it.iter().map(letter).collect()).collect();
    lines.join(" ")
}

/// What each cell does: `#` blocks, `^` hurts, `E` is an exit, `o` a coin and `@` a spawn.
pub fn played(scene: &Scene) -> String {
    let sign = |column: usize, row: usize, id: u8| {
        let tile = &scene.legend.tiles()[usize::from(id)];
        match (tile.property, tile.coin) {
            _ if scene.spawns.contains(&tilemap::Cell::new(column as u16, row as u16)) => '@',
            (0, true) => 'o',
            (bits @ 0..=4, false) => ['.', '#', '^', '?', 'E'][usize::from(bits)],
            _ => '?',
        }
    };
    let line = |(row, ids): (usize, &[u8])| {
        ids.iter().enumerate().map(|(column, &id)| sign(column, row, id)).collect::<String>()
    };
    scene.level.rows().enumerate().map(line).collect::<Vec<_>>().join(" ")
}
