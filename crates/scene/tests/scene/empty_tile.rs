//! The legend entry that stands for cells with no tile.

use scene::{Scene, read_grid};
use tilemap::{Anchor, Tile};

#[test]
fn a_grids_empty_cells_take_no_standard_meaning() {
    for (text, id, properties) in
        [("0,-1", 1, [0, 0, 2, 4]), ("1,-1", 2, [0, 1, 0, 4]), ("2,-1", 3, [0, 1, 2, 0])]
    {
        let legend = read_grid(text).unwrap().legend.unwrap();
        assert_eq!((legend.empty(), legend.properties(true)[usize::from(id)]), (Some(id), 0));
        assert_eq!(legend.properties(false), properties);
    }
    assert_eq!(read_grid("0,1").unwrap().legend, None);
}

#[test]
fn resizing_adds_empty_cells() {
    let grid = read_grid("0,-1").unwrap();
    let mut scene = Scene { level: grid.level, legend: grid.legend.unwrap(), ..Scene::default() };
    scene.resize(3, 2, Anchor::default()).unwrap();
    assert_eq!(scene.level.cells(), [0, 1, 1, 1, 1, 1]);
}

#[test]
fn it_is_blank_until_it_has_art() {
    let mut tile = Tile::empty();
    assert_eq!([tile.pictures(0), tile.pictures(5)], [[[0; 8]]; 2]);
    tile.art.glyphs.push([1; 8]);
    assert_eq!(tile.pictures(5), [[1; 8]]);
}

#[test]
fn a_second_one_is_refused() {
    let mut scene = Scene::default();
    scene.legend.set(1, Tile::empty());
    scene.legend.set(3, Tile::empty());
    let message = Scene::from_value(&scene.to_value()).unwrap_err().to_string();
    assert_eq!(message, "legend: tile 3 is a second empty tile: a legend has at most one");
}
