//! Games, with the routines on each CPU answering.

use game::{CELL, DOWN, Effect, JUMP, LEFT, RIGHT, UP};
use lab::{Play, Question};
use machine::MACHINES;
use scene::{Fault, Scene, Strategy, Value};
use tilemap::{Cell, Edges, Geometry, Level, PRESETS, Tile};

use crate::{build, called, in_layout, scene, sized};

const ROOM: [[u8; 5]; 4] = [[1, 1, 1, 1, 1], [0, 0, 0, 0, 3], [0, 1, 2, 2, 1], [0, 0, 2, 0, 0]];
const COIN: u8 = 4;

fn room(machine: &str, faults: &[Fault]) -> Scene {
    Scene { level: Level::new(5, 4, ROOM.concat()).unwrap(), ..scene(machine, faults) }
}

/// A press and a release. Gives the step's question, unless the game was over.
fn step(play: &mut Play, way: char) -> Option<Question> {
    let was_over = play.player.is_over();
    play.frame([LEFT, RIGHT, UP, DOWN]["WENS".find(way).unwrap()]);
    play.frame(0);
    play.questions()[0].filter(|_| !was_over)
}

fn effects(play: &mut Play, ways: &str) -> Vec<Effect> {
    let questions = ways.chars().filter_map(|way| step(play, way));
    questions.map(|question| question.seen.reading.effect()).collect()
}

fn cell_of(play: &Play) -> [i32; 2] {
    play.player.at.map(|at| at / CELL)
}

fn peek(play: &Play, address: u32) -> u8 {
    play.bench().unwrap().runner.computer.bus.peek(address)
}

#[test]
fn every_machine_and_strategy_walks_to_the_exit() {
    use Effect::*;
    for machine in &MACHINES {
        for strategy in Strategy::ALL {
            let mut play = Play::on_machine(&Scene { strategy, ..room(machine.id, &[]) }).unwrap();
            let expected = [Refused, Blocked, Moved, Moved, Hurt, Moved, Moved, Won];
            assert_eq!(effects(&mut play, "WNEESNEEW"), expected, "{}", machine.id);
            let player = play.player;
            assert_eq!((cell_of(&play), player.lives, player.steps), ([4, 1], 2, 6));
        }
    }
}

#[test]
fn a_closed_exit_blocks() {
    let mut play = Play::on_machine(&Scene { closed_exit: true, ..room("c64", &[]) }).unwrap();
    assert_eq!(effects(&mut play, "EEEE").last(), Some(&Effect::Shut));
    assert_eq!((cell_of(&play), play.player.has_won), ([3, 1], false));
}

#[test]
fn the_third_hazard_ends_the_walk() {
    let mut play = Play::by_reference(&room("c64", &[]));
    assert_eq!(effects(&mut play, "EESEWSN").len(), 5);
    assert_eq!(play.player.lives, 0);
}

#[test]
fn the_broken_stride_makes_phantom_walls_and_hides_real_ones() {
    for (_, machine) in crate::MACHINES {
        let spawns = vec![Cell::new(1, 1)];
        let broken = Scene { spawns, ..room(machine, &[Fault::WrongStride]) };
        let mut play = Play::on_machine(&broken).unwrap();
        // With rows of 4, column 0 of row 1 is byte 4: the last wall of row 0.
        let phantom = step(&mut play, 'W').unwrap();
        assert_eq!((phantom.seen.reading.tile, phantom.truth.tile), (Some(1), Some(0)));
        assert_eq!(
            phantom.seen.first.unwrap().did.unwrap().address,
            play.rig().unwrap().map.start + 4
        );
        assert_eq!(cell_of(&play), [1, 1]);
        // The wall at column 1 of row 2 is byte 9: the exit.
        assert_eq!(effects(&mut play, "S"), [Effect::Won]);
        assert_eq!(cell_of(&play), [1, 2]);
        play.survey(phantom.pixel);
        let named = play.judgement().diagnosis.map(|it| it.name());
        assert_eq!(named, Some("wrong-stride"));
    }
}

#[test]
fn an_unchecked_column_does_not_let_the_player_leave_the_map() {
    let spawns = vec![Cell::new(4, 1)];
    let scene = Scene { spawns, ..room("dragon-32", &[Fault::UncheckedColumn]) };
    let mut play = Play::on_machine(&scene).unwrap();
    assert_eq!(effects(&mut play, "E"), [Effect::Moved]);
    assert_eq!(cell_of(&play), [4, 1]);
}

#[test]
fn walking_needs_no_room_for_results() {
    assert!(build(&sized("atari-2600", 7, 6)).unwrap().diagnostic.is_err());
    let mut play = Play::on_machine(&sized("atari-2600", 7, 6)).unwrap();
    assert!(play.rig().is_some_and(|rig| !rig.is_flat && !rig.is_in_rom));
    let asked = step(&mut play, 'S').unwrap();
    assert!(asked.seen.first.is_some() && asked.seen.reading == asked.truth);
}

fn with_source(text: &str) -> Scene {
    crate::with_source(room("dragon-32", &[]), text)
}

#[test]
fn the_users_routine_answers() {
    let all_floor = "tile_get: clr TM+6\n lda #1\n sta TM+7\n rts\n";
    let mut play = Play::on_machine(&with_source(all_floor)).unwrap();
    assert_eq!(effects(&mut play, "N"), [Effect::Moved]);
}

#[test]
fn a_routine_that_never_returns_moves_nobody() {
    let mut play = Play::on_machine(&with_source("tile_get: bra tile_get\n")).unwrap();
    assert!(step(&mut play, 'E').unwrap().seen.stop.is_some());
    assert_eq!(play.player.steps, 0);
}

#[test]
fn a_lookup_with_its_own_convention_answers() {
    let all_hazard =
        called("entry=find column=B row=A tile=A", with_source("find: lda #2\n rts\n"));
    let mut play = Play::on_machine(&all_hazard).unwrap();
    assert_eq!(effects(&mut play, "WN"), [Effect::Refused, Effect::Hurt]);
}

/// Leaves the cell's offset in B. The column is in B, and the row in A.
const OFFSET: &str = " pshs b\n ldb #WIDTH\n mul\n addb ,s+\n ldx #MAP\n";

#[test]
fn each_kind_of_convention_walks_to_the_exit() {
    use Effect::*;
    let pixels = " lsra\n lsra\n lsra\n lsrb\n lsrb\n lsrb\n";
    let bounds = " cmpa #HEIGHT\n bhs out\n cmpb #WIDTH\n bhs out\n";
    let property = " ldb b,x\n ldx #kinds\n lda b,x\n";
    for (fields, before, after) in [
        ("column=B row=A tile=A", "", " lda b,x\n"),
        ("x=B y=A tile=A", pixels, " lda b,x\n"),
        ("column=B row=A address=X", "", " abx\n"),
        ("x=B y=A offset=B", pixels, ""),
        ("column=B row=A property=A", "", property),
        ("column=B row=A blocked=flag.C", "", &[property, " lsra\n"].concat()),
        ("column=B row=A tile=A valid=flag.C", bounds, " lda b,x\n coma\n coma\n"),
    ] {
        let text = ["find:\n", before, OFFSET, after, "out: rts\nkinds: fcb 0,1,2,4"].concat();
        let scene = called(&["entry=find ", fields].concat(), with_source(&text));
        let mut play = Play::on_machine(&scene).unwrap();
        let expected = [Refused, Blocked, Moved, Moved, Hurt, Moved, Moved, Won];
        assert_eq!(effects(&mut play, "WNEESNEEW"), expected, "{fields}");
        play.survey([20, 12]);
        assert!(play.judgement().diagnosis.is_none(), "{fields}");
    }
}

#[test]
fn a_lookup_is_not_asked_what_its_arguments_cannot_hold() {
    // Every X is inside a level of 256 pixels.
    let text =
        "find: cmpa #8\n bhs out\n lsrb\n lsrb\n lsrb\n ldx #MAP\n lda b,x\n orcc #1\nout: rts";
    let scene = crate::with_source(sized("dragon-32", 32, 1), text);
    let mut play =
        Play::on_machine(&called("entry=find x=B y=A tile=A valid=flag.C", scene)).unwrap();
    play.survey([0, 0]);
    play.survey([255, 0]);
    assert!(play.judgement().diagnosis.is_none());
}

#[test]
fn every_layout_is_walked_alike() {
    for preset in PRESETS.iter().filter(|preset| preset.name != "bit-mask") {
        let mut play = Play::on_machine(&in_layout(preset.name, room("game-boy", &[]))).unwrap();
        assert_eq!(effects(&mut play, "NEESNEE").last(), Some(&Effect::Won), "{}", preset.name);
        assert_eq!((play.player.lives, play.player.steps), (2, 6), "{}", preset.name);
    }
}

#[test]
fn a_wide_level_wraps() {
    let geometry = Geometry { cell_size: [16, 16], origin: [-40, 0], edges: Edges::Wrap };
    let scene = Scene { geometry, spawns: vec![Cell::new(299, 1)], ..sized("c64", 300, 3) };
    let mut play = Play::on_machine(&scene).unwrap();
    let asked = step(&mut play, 'E').unwrap();
    assert_eq!((asked.pixel, asked.seen.reading.tile), ([300 * 16 - 40 + 8, 24], Some(0)));
    assert_eq!(cell_of(&play), [0, 1]);
}

/// The way from the start leads past the exit, over two coins and back.
fn with_coins(scene: Scene) -> Scene {
    let level = Level::new(4, 2, vec![0, 0, COIN, COIN, 1, 3, 1, 1]).unwrap();
    let mut scene = Scene { level, ..scene };
    scene.legend.set(COIN, Tile { coin: true, ..Tile::new("coin", 0) });
    scene
}

fn assert_coins_open_the_exit(play: &mut Play, case: &str) {
    use Effect::*;
    assert_eq!(effects(play, "ESEWS"), [Moved, Shut, Moved, Moved, Shut], "{case}");
    assert_eq!(effects(play, "EEWWS"), [Moved, Moved, Moved, Moved, Won], "{case}");
    assert_eq!((play.taken(), play.mistake()), (&[2, 3][..], None), "{case}");
}

#[test]
fn a_coin_leaves_the_map_and_the_last_changes_the_exits_property_in_ram() {
    for machine in &MACHINES {
        let mut play = Play::on_machine(&with_coins(scene(machine.id, &[]))).unwrap();
        let (map, exit) = play.rig().map(|it| (it.map.start, it.properties.start + 3)).unwrap();
        assert!(machine.ram.iter().any(|ram| ram.contains(&exit)), "{}", machine.id);
        assert_eq!([peek(&play, map + 2), peek(&play, exit)], [COIN, 5], "{}", machine.id);
        assert_coins_open_the_exit(&mut play, machine.id);
        assert_eq!([map + 2, map + 3, exit].map(|at| peek(&play, at)), [0, 0, 4], "{}", machine.id);
    }
}

#[test]
fn coins_work_in_every_layout_and_strategy_in_rom_and_with_a_lookup() {
    let plain = with_coins(scene("dragon-32", &[]));
    let mut cases =
        vec![("rom", Scene { map_at: Some(MACHINES[0].entry + 0x800), ..plain.clone() })];
    let presets = PRESETS.iter().filter(|preset| preset.layout().highest_id() >= COIN);
    cases.extend(presets.map(|preset| (preset.name, in_layout(preset.name, plain.clone()))));
    cases.extend(Strategy::ALL.map(|it| (it.name(), Scene { strategy: it, ..plain.clone() })));
    let own_table = " ldb b,x\n ldx #kinds\n lda b,x\n rts\nkinds: fcb 0,1,2,4,0";
    for (fields, end) in [("tile=A", " lda b,x\n rts"), ("property=A", own_table)] {
        let source = crate::with_source(plain.clone(), &["find:\n", OFFSET, end].concat());
        cases.push((fields, called(&["entry=find column=B row=A ", fields].concat(), source)));
    }
    for (name, scene) in cases {
        assert_coins_open_the_exit(&mut Play::on_machine(&scene).unwrap(), name);
    }
}

#[test]
fn a_coin_in_one_block_leaves_those_of_its_twins() {
    let level = Level::new(6, 2, vec![0, COIN, 0, COIN, 0, 3, 1, 1, 1, 1, 1, 1]).unwrap();
    let scene = Scene { level, ..in_layout("metatiles", with_coins(scene("c64", &[]))) };
    let mut play = Play::on_machine(&scene).unwrap();
    assert_eq!(effects(&mut play, "EEEEE").last(), Some(&Effect::Won));
    assert_eq!(play.taken(), [1, 3]);
}

#[test]
fn a_coin_leaves_the_plain_tile_that_is_around_it() {
    // Tile 5 is a cave's backdrop. The last coin has only a hazard and an exit beside it.
    let level = Level::new(11, 1, vec![0, 0, 0, 0, 0, 5, COIN, 5, 2, COIN, 3]).unwrap();
    let mut scene = Scene { level, ..with_coins(scene("c64", &[])) };
    scene.legend.extend_to(5);
    let mut play = Play::on_machine(&scene).unwrap();
    effects(&mut play, "EEEEEEEEE");
    let map = play.rig().unwrap().map.start;
    assert_eq!([play.cells()[6], peek(&play, map + 6), peek(&play, map + 9)], [5, 5, 0]);
}

#[test]
fn a_wrong_stride_takes_the_coin_whose_byte_it_read() {
    // With rows of 3, column 0 of row 1 is byte 3.
    let mut play = Play::on_machine(&with_coins(scene("c64", &[Fault::WrongStride]))).unwrap();
    assert_eq!(effects(&mut play, "S"), [Effect::Moved]);
    assert_eq!((play.taken(), peek(&play, play.rig().unwrap().map.start + 3)), (&[3][..], 0));
}

#[test]
fn a_hitbox_starts_above_the_wall_that_its_spawn_point_is_in() {
    for (movement, row) in [("cells", 2), ("free", 1), ("platform", 1)] {
        let play = Value::object(vec![("movement", Value::text(movement))]);
        let scene = Scene { spawns: vec![Cell::new(1, 2)], ..room("c64", &[]) };
        let scene = scene.updated(Value::object(vec![("play", play)])).unwrap();
        assert_eq!(cell_of(&Play::by_reference(&scene)), [1, row], "{movement}");
    }
}

#[test]
fn a_routine_that_finds_no_cell_is_not_blamed_for_its_pixels() {
    let geometry = Geometry { cell_size: [16, 16], ..Geometry::default() };
    let scene = crate::with_source(Scene { geometry, ..room("c64", &[]) }, "tile_get: rts\n");
    let mut play = Play::on_machine(&scene).unwrap();
    play.survey([24, 24]);
    assert_ne!(play.judgement().diagnosis.map(|it| it.name()), Some("pixels-as-cells"));
}

#[test]
fn a_game_goes_on_with_other_switches() {
    let mut first = Play::by_reference(&with_coins(scene("c64", &[])));
    effects(&mut first, "EEE");
    for (closed_exit, end) in [(false, Effect::Won), (true, Effect::Shut)] {
        let scene = Scene { closed_exit, ..with_coins(scene("nes", &[])) };
        let mut next = Play::on_machine(&scene).unwrap();
        next.resume(first.player, first.taken());
        assert_eq!(effects(&mut next, "WWS").last(), Some(&end));
    }
}

#[test]
fn each_cpu_plays_a_platform_level_as_the_reference_does() {
    let rows = [[0, 0, 0, COIN, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 3], [1, 1, 2, 1, 1, 1, 1, 1]];
    let play = Value::object(vec![("movement", Value::text("platform"))]);
    let level = Level::new(8, 3, rows.concat()).unwrap();
    let scene = Scene { level, ..with_coins(Scene::default()) };
    let scene = scene.updated(Value::object(vec![("play", play)])).unwrap();
    let run = |mut play: Play| {
        let path = (0..200).map(|frame| {
            play.frame(if (20..26).contains(&frame) { RIGHT | JUMP } else { RIGHT });
            (play.player, play.taken().len())
        });
        Vec::from_iter(path)
    };
    let expected = run(Play::by_reference(&scene));
    assert!(expected.last().is_some_and(|&(player, coins)| player.has_won && coins == 1));
    for (_, machine) in crate::MACHINES {
        for cell_size in [[8, 8], [16, 16], [5, 12]] {
            let geometry = Geometry { cell_size, ..Geometry::default() };
            let scene = Scene { machine: machine.into(), geometry, ..scene.clone() };
            let simple =
                Play::simple(Scene::from_game_brief(&scene.game_brief()).unwrap()).unwrap();
            assert!(run(Play::on_machine(&scene).unwrap()) == expected, "{machine} {cell_size:?}");
            assert!(run(simple) == expected, "{machine} {cell_size:?}");
        }
    }
}
