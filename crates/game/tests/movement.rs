//! The rules, in levels drawn as text: `#` blocks, `^` hurts, `X` does both, `o` is a coin, `E` the
//! exit and `@` the start.

use game::{CELL, DOWN, JUMP, LEFT, Movement, Player, Point, RIGHT, Rules, UP, World};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use tilemap::Edges;

struct Drawn {
    rows: Vec<Vec<u8>>,
    edges: Edges,
    felt: Option<[usize; 2]>,
}

impl Drawn {
    fn cell(&self, at: Point) -> Option<[usize; 2]> {
        let settle = |at: i32, size: usize| self.edges.settle(at.div_euclid(CELL), size as u16);
        Some([settle(at[0], self.rows[0].len())?.into(), settle(at[1], self.rows.len())?.into()])
    }
}

impl World for Drawn {
    fn feel(&mut self, _: usize, at: Point) -> Option<u8> {
        self.felt = self.cell(at);
        let letter = self.felt.map(|[column, row]| self.rows[row][column])?;
        Some(b" #^XE".iter().position(|&each| each == letter).unwrap_or(0) as u8)
    }

    fn collect(&mut self) -> bool {
        let coin = self.felt.filter(|&[column, row]| self.rows[row][column] == b'o');
        coin.map(|[column, row]| self.rows[row][column] = b'.').is_some()
    }
}

struct Game {
    rules: Rules,
    player: Player,
    world: Drawn,
}

impl Game {
    fn new(movement: Movement, edges: Edges, text: &str) -> Game {
        let rows: Vec<Vec<u8>> = text.split_whitespace().map(Vec::from).collect();
        let (width, start) = (rows[0].len(), rows.concat().iter().position(|&it| it == b'@'));
        let rules = Rules { movement, size: [width as u16, rows.len() as u16], edges };
        let player =
            rules.start_in(start.map(|at| [at % width, at / width]).unwrap().map(|it| it as u16));
        Game { rules, player, world: Drawn { rows, edges, felt: None } }
    }

    fn hold(&mut self, buttons: u8, frames: u32) -> &mut Game {
        (0..frames).for_each(|_| self.rules.frame(&mut self.player, buttons, &mut self.world));
        self
    }

    /// That under the middle of the hitbox.
    fn cell(&self) -> Point {
        let size = self.rules.movement.hitbox();
        [0, 1].map(|axis| (self.player.at[axis] + size[axis] / 2).div_euclid(CELL))
    }
}

fn platform(text: &str) -> Game {
    Game::new(Movement::Platform, Edges::Refuse, text)
}

fn free(text: &str) -> Game {
    Game::new(Movement::Free, Edges::Refuse, text)
}

#[test]
fn a_held_jump_climbs_three_cells_and_not_four() {
    for (text, row) in [(".. .. .# .# @# ##", 1), (".. .# .# .# @# ##", 4)] {
        assert_eq!(platform(text).hold(0, 1).hold(RIGHT | JUMP, 90).cell()[1], row, "{text}");
    }
}

#[test]
fn a_tap_climbs_one_cell_and_not_two() {
    for (text, row) in [(".. .. @# ##", 1), (".. .# @# ##", 2)] {
        assert_eq!(platform(text).hold(0, 1).hold(RIGHT | JUMP, 1).hold(RIGHT, 60).cell()[1], row);
    }
}

#[test]
fn a_running_jump_crosses_a_gap_of_five_and_not_of_seven() {
    let crosses = |gap: usize| {
        let text = format!("@..{}.E ###{}##", ".".repeat(gap), ".".repeat(gap));
        (1..50).any(|run| platform(&text).hold(RIGHT, run).hold(RIGHT | JUMP, 90).player.has_won)
    };
    assert_eq!([crosses(5), crosses(7)], [true, false]);
}

#[test]
fn a_jump_counts_just_after_a_ledge_and_just_before_landing() {
    for (late, rises) in [(3, true), (9, false)] {
        let mut game = platform("@..... #..... ...... ...... ......");
        while game.hold(RIGHT, 1).player.speed[1] == 0 {}
        assert_eq!(game.hold(0, late).hold(JUMP, 1).player.speed[1] < 0, rises, "{late} late");
    }
    let mut falling = platform("@ . . . #");
    while falling.hold(0, 1).player.speed[1] != 0 {}
    for (early, rises) in [(3, true), (9, false)] {
        let mut game = platform("@ . . . #");
        game.hold(0, falling.player.frames - early).hold(JUMP, early + 2);
        assert_eq!(game.player.speed[1] < 0, rises, "{early} early");
    }
}

#[test]
fn holding_jump_jumps_once() {
    let mut game = platform(". . . . @ #");
    let floor = game.player.at;
    assert_eq!(game.hold(0, 1).hold(JUMP, 70).player.at, floor);
}

#[test]
fn a_pit_spikes_and_a_wall_that_stings_send_the_player_back_to_firm_ground() {
    for text in ["@..... ###...", "@..^^. ######", "@..X.. ######", "@..... ###XXX"] {
        let mut game = platform(text);
        while game.hold(RIGHT, 1).player.hurts == 0 {
            assert!(game.player.frames < 200, "{text}");
        }
        assert_eq!((game.hold(0, 100).cell(), game.player.hurts), ([2, 0], 1), "{text}");
    }
}

#[test]
fn a_doorway_one_cell_wide_takes_a_player_who_is_a_little_out() {
    let mut game = free("..#. @..E ..#.");
    assert!(game.hold(DOWN, 4).hold(0, 9).player.at[1] > CELL + CELL / 4);
    assert!(game.hold(RIGHT, 60).player.has_won);
}

#[test]
fn from_above_a_hazard_sends_the_player_back_to_the_last_coin() {
    let mut game = free("@.o..^^");
    while game.hold(RIGHT, 1).player.hurts == 0 {}
    assert_eq!(game.cell(), [2, 0]);
}

#[test]
fn a_diagonal_is_no_faster() {
    let field = format!("@{} {}", ".".repeat(11), "............ ".repeat(11));
    let [straight, diagonal] = [RIGHT, RIGHT | DOWN].map(|buttons| {
        let [across, down] = free(&field).hold(buttons, 30).player.speed.map(f64::from);
        across.hypot(down)
    });
    assert!((diagonal / straight - 1.0).abs() < 0.01);
}

#[test]
fn each_press_is_one_step_and_holding_repeats() {
    let mut game = Game::new(Movement::Cells, Edges::Refuse, "@......... ..........");
    assert_eq!(game.hold(RIGHT, 1).hold(0, 1).hold(RIGHT, 10).cell(), [2, 0]);
    assert_eq!(game.hold(RIGHT | DOWN, 1).cell(), [2, 1]);
    assert_eq!(game.hold(RIGHT, 20).cell(), [4, 1]);
}

#[test]
fn a_level_that_wraps_is_left_on_one_side_and_entered_on_the_other() {
    for movement in [Movement::Cells, Movement::Free, Movement::Platform] {
        assert!(Game::new(movement, Edges::Wrap, "@#E. ####").hold(LEFT, 60).player.has_won);
    }
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn no_buttons_put_the_hitbox_into_a_wall_or_beside_the_level(
        rows in "([.#.^.o]{7} ){6}",
        presses in prop::collection::vec((0..=LEFT | RIGHT | UP | DOWN | JUMP, 1..30u32), 40),
        movement in prop::sample::select(&[Movement::Free, Movement::Platform][..]),
        edges in prop::sample::select(&Edges::ALL[..]),
    ) {
        let mut game = Game::new(movement, edges, &format!("...@... {rows}"));
        let [width, height] = movement.hitbox();
        for buttons in presses.into_iter().flat_map(|(buttons, frames)| vec![buttons; frames as usize]) {
            let [x, y] = game.hold(buttons, 1).player.at;
            prop_assert!(edges == Edges::Wrap || (0..=7 * CELL - width).contains(&x));
            for at in [[x, y], [x + width - 1, y], [x, y + height - 1], [x + width - 1, y + height - 1]] {
                let is_inside = edges == Edges::Wrap || (0..7 * CELL).contains(&at[1]);
                prop_assert!(!is_inside || game.world.feel(0, at) != Some(1));
            }
        }
    }
}
