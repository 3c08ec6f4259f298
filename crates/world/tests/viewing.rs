//! The camera, the frame, routes and sight.

use proptest::prelude::*;
use scene::Scene;
use tilemap::{Cell, Legend, Level, Line, Region};
use world::deck::{AMBER, DARK, Deck, Display, Dressing, Figure, Pixels, Sprite, Tileset};
use world::{route, sight};

const SMALL: Display = Display { columns: 20, rows: 18, colour: false };

/// Floor, wall, hazard and exit, then a solid tile, a road, and a swamp that costs 9 and gives cover.
fn legend() -> Legend {
    let mut legend = Legend::default();
    legend.extend_to(6);
    let tiles = legend.tiles_mut();
    tiles[4].art.dither = 4;
    tiles[5].art.line = Some(Line::Single);
    (tiles[6].cost, tiles[6].cover) = (9, true);
    tiles[6].art.glyphs = vec![[0x81; 8], [0x18; 8], [0x3C; 8]];
    legend
}

fn level(width: u8, height: u8, id: impl Fn(usize) -> u8) -> Scene {
    let cells = (0..usize::from(width) * usize::from(height)).map(id).collect();
    Scene {
        level: Level::new(width.into(), height.into(), cells).unwrap(),
        legend: legend(),
        ..Scene::default()
    }
}

fn jumbled(width: u8, height: u8) -> Scene {
    level(width, height, |at| (at * at / 11 % 7) as u8)
}

fn drawn(rows: &[&str]) -> Scene {
    let digits = rows.concat().into_bytes();
    level(rows[0].len() as u8, rows.len() as u8, |at| digits[at] - b'0')
}

/// With the legend's glyphs in amber, each of whose pixels is drawn `wide` by `tall`.
fn enlarged(scene: Scene, (wide, tall): (u16, u16), display: Display, x: i32, y: i32) -> Deck {
    let tiles = scene.legend.tiles().iter().zip(0..);
    let glyphs: Vec<_> = tiles.map(|(tile, id)| tile.pictures(id)).collect();
    let variants: Vec<_> = glyphs.iter().map(|all| all.len() as u8).collect();
    let rows = glyphs.iter().flatten().flatten().flat_map(|row| vec![row; tall.into()]);
    let dots = rows.flat_map(|row| (0..8 * wide).map(move |x| row << (x / wide) & 0x80 != 0));
    let pixels: Vec<_> = dots.map(|is_lit| if is_lit { AMBER } else { DARK }).collect();
    let tileset = Tileset::new((8 * wide, 8 * tall), &variants, &pixels).unwrap();
    Deck::new(scene, tileset, display, x, y)
}

fn deck_of(scene: Scene, display: Display, x: i32, y: i32) -> Deck {
    enlarged(scene, (1, 1), display, x, y)
}

fn frame(deck: &mut Deck) -> Pixels {
    deck.draw(Dressing::default()).clone()
}

fn place(deck: &Deck) -> [(i32, i32); 2] {
    [deck.camera().across, deck.camera().down].map(|axis| (axis.coarse(), axis.fine()))
}

#[test]
fn the_deck_is_1024_by_600_in_one_colour() {
    let mut deck = deck_of(jumbled(200, 100), Display::DECK, 3, 5);
    deck.overlay.route(&[Cell::new(1, 1), Cell::new(9, 1)]);
    let sprites = Figure::ALL.map(|figure| Sprite { figure, x: 40 * figure as i32, y: 80 });
    let frame = deck.draw(Dressing { status: "Status", sprites: &sprites, ..Dressing::default() });
    assert_eq!((frame.width, frame.height), (1024, 600));
    assert!(frame.bytes().chunks(4).all(|pixel| pixel == AMBER || pixel == DARK));
}

#[test]
fn rows_0_and_74_get_nothing_from_the_map_or_what_is_over_it() {
    let lines = |frame: &Pixels| -> Vec<_> {
        (0..8).chain(592..600).map(|y| frame.row(y).to_vec()).collect()
    };
    let text = Dressing { status: "Row 0", action: "Row 74", ..Dressing::default() };
    let expected = lines(deck_of(level(1, 1, |_| 0), Display::DECK, 0, 0).draw(text));
    let mut deck = deck_of(jumbled(255, 255), Display::DECK, 0, 0);
    deck.overlay.route(&[Cell::new(50, 0), Cell::new(50, 254)]);
    deck.overlay.border(&Region { tag: "all".into(), column: 0, row: 0, width: 255, height: 255 });
    for y in (0..17).chain(1449..1458) {
        deck.scroll_to(y, y);
        let edges =
            [y - 4, y + 580].map(|y| Figure::ALL.map(|figure| Sprite { figure, x: 400, y }));
        let frame =
            deck.draw(Dressing { sprites: edges.as_flattened(), marks_strips: true, ..text });
        assert!(lines(frame) == expected, "at {y}");
    }
}

#[test]
fn the_map_fills_rows_1_to_73() {
    let frame = frame(&mut deck_of(level(255, 255, |_| 4), Display::DECK, 5, 5));
    assert!((8..592).all(|y| frame.row(y).iter().all(|&pixel| pixel == AMBER)));
}

#[test]
fn larger_cells_enlarge_the_map_and_all_that_is_over_it_alike() {
    let [small, large] = [(1, 1), (2, 3)].map(|zoom| {
        let mut deck = enlarged(jumbled(40, 40), zoom, SMALL, 3, 5);
        deck.scroll_to(13, 5);
        deck.overlay.route(&[Cell::new(1, 1), Cell::new(9, 1)]);
        let sprites = &Figure::ALL.map(|figure| Sprite { figure, x: 40 * figure as i32, y: 80 });
        deck.draw(Dressing { status: "Up", action: "Down", sprites, marks_strips: true }).clone()
    });
    assert_eq!((large.width, large.height), (320, 432));
    for y in 0..432 {
        let doubled: Vec<_> = small.row(y / 3).iter().flat_map(|&pixel| [pixel; 2]).collect();
        assert!(large.row(y) == doubled, "row {y}");
    }
}

#[test]
fn pictures_that_do_not_fill_their_cells_are_refused() {
    let accepted = [127, 128, 129].map(|count| Tileset::new((8, 8), &[2], &vec![DARK; count]));
    assert_eq!(accepted.map(|tileset| tileset.is_some()), [false, true, false]);
}

#[test]
fn the_camera_stops_at_the_edges() {
    let mut deck = deck_of(jumbled(200, 100), Display::DECK, -9, -9);
    assert_eq!(place(&deck), [(0, 0), (0, 0)]);
    deck.scroll_to(i32::MAX, 21);
    assert_eq!(place(&deck), [(200 - 128, 0), (2, 5)]);
    deck.scroll_to(i32::MIN, 9999);
    assert_eq!(place(&deck), [(0, 0), (100 - 73, 0)]);
}

#[test]
fn a_small_map_is_centred_and_does_not_scroll() {
    let mut deck = deck_of(level(2, 2, |_| 4), SMALL, 0, 0);
    deck.scroll_to(30, 30);
    assert_eq!((place(&deck), deck.strips().cells), ([(0, 0), (0, 0)], 0));
    let frame = frame(&mut deck);
    for (x, y) in (8..136).flat_map(|y| (0..160).map(move |x| (x, y))) {
        let is_map = (72..88).contains(&x) && (64..80).contains(&y);
        assert_eq!(frame.row(y)[x] == AMBER, is_map, "{x}, {y}");
    }
}

#[test]
fn one_strip_is_loaded_when_the_fine_offset_wraps() {
    let mut deck = deck_of(jumbled(200, 100), Display::DECK, 0, 0);
    deck.scroll_to(7, 7);
    assert_eq!(deck.strips().cells, 0);
    deck.scroll_to(8, 7);
    assert_eq!((deck.strips().columns.clone(), deck.strips().cells), (129..130, 74));
    deck.scroll_to(8, 8);
    assert_eq!((deck.strips().rows.clone(), deck.strips().cells), (74..75, 129));
    deck.scroll_to(7, 7);
    let strips = deck.strips().clone();
    assert_eq!((strips.columns, strips.rows, strips.cells), (0..1, 0..1, 74 + 128));
}

#[test]
fn a_route_is_drawn_in_half_blocks() {
    let mut deck = deck_of(level(20, 16, |_| 0), SMALL, 0, 0);
    deck.overlay.route(&[Cell::new(1, 1), Cell::new(2, 1)]);
    let frame = frame(&mut deck);
    let is_solid = |y| frame.row(y)[8..24].iter().all(|&pixel| pixel == AMBER);
    assert_eq!((8..136).filter(|&y| is_solid(y)).collect::<Vec<_>>(), [20, 21, 22, 23]);
}

#[test]
fn the_minimap_is_as_bright_as_the_map_and_follows_the_camera() {
    let mut deck = deck_of(level(224, 128, |at| if at % 224 < 112 { 4 } else { 0 }), SMALL, 0, 0);
    let minimap = deck.minimap(&[]);
    assert_eq!((minimap.width, minimap.height), (224, 128));
    assert_eq!(minimap.row(64), [[AMBER; 112], [DARK; 112]].concat());
    deck.scroll_to(160 * 8, 56 * 8);
    let lit: Vec<_> = (112..224).filter(|&x| deck.minimap(&[]).row(64)[x] == AMBER).collect();
    assert_eq!(lit, [160, 161, 178, 179]);
}

#[test]
fn a_route_goes_round_what_is_dear_or_blocks() {
    let scene = drawn(&["06600", "01110", "00003"]);
    let ask = |scene: &Scene, column, row| route(scene, Cell::new(0, 0), Cell::new(column, row));
    let steps_and_cost =
        |column, row| ask(&scene, column, row).map(|r| (r.cells.len() - 1, r.cost));
    assert_eq!(steps_and_cost(3, 0), Some((9, 9)));
    assert_eq!(steps_and_cost(1, 0), Some((1, 9)));
    assert_eq!(steps_and_cost(0, 0), Some((0, 0)));
    assert_eq!([steps_and_cost(1, 1), steps_and_cost(5, 0)], [None, None]);
    let closed = Scene { closed_exit: true, ..scene.clone() };
    assert_eq!(ask(&closed, 3, 0).unwrap().cost, 19);
    assert_eq!(ask(&drawn(&["01", "10"]), 1, 1), None);
}

#[test]
fn the_nearest_cover_between_the_ends_blocks_sight() {
    let scene = drawn(&["616066"]);
    let cover =
        |from, to| sight(&scene, Cell::new(from, 0), Cell::new(to, 0)).cover.map(|c| c.column);
    assert_eq!(
        [cover(0, 2), cover(0, 5), cover(5, 0), cover(3, 3)],
        [None, Some(2), Some(4), None]
    );
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn scrolling_step_by_step_equals_drawing_afresh(
        (width, height, colour) in (1..=255_u8, 1..=255_u8, any::<bool>()),
        moves in prop::collection::vec(prop_oneof![4 => (-9..=12, -9..=12), 1 => (-300..400, -300..400)], 12),
    ) {
        let (scene, display) = (jumbled(width, height), Display { colour, ..SMALL });
        let mut deck = deck_of(scene.clone(), display, 0, 0);
        for (across, down) in moves {
            let [x, y] = place(&deck).map(|(coarse, fine)| coarse * 8 + fine);
            deck.scroll_to(x + across, y + down);
            prop_assert!(frame(&mut deck) == frame(&mut deck_of(scene.clone(), display, x + across, y + down)));
        }
    }

    #[test]
    fn each_pixel_is_that_of_its_cell(x in 0..=320_usize, y in 0..=272_usize) {
        let scene = jumbled(60, 50);
        let frame = frame(&mut deck_of(scene.clone(), SMALL, x as i32, y as i32));
        for (across, down) in (0..128).step_by(3).flat_map(|down| (0..160).step_by(3).map(move |across| (across, down))) {
            let (column, row) = ((x + across) / 8, (y + down) / 8);
            let id = scene.level.cells()[row * 60 + column];
            let variant = scene.legend.variant(&scene.level, column as u16, row as u16);
            let bits = scene.legend.tiles()[usize::from(id)].pictures(id)[variant][(y + down) % 8];
            prop_assert_eq!(frame.row(down as i32 + 8)[across] == AMBER, bits << ((x + across) % 8) & 0x80 != 0);
        }
    }

    #[test]
    fn sight_is_mutual([a, b, c, d] in prop::array::uniform4(0..12_u8)) {
        let (scene, one, other) = (jumbled(12, 12), Cell::new(a.into(), b.into()), Cell::new(c.into(), d.into()));
        prop_assert_eq!(sight(&scene, one, other).cover.is_some(), sight(&scene, other, one).cover.is_some());
    }
}
