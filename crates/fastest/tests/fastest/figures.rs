//! How quick the answers are, against routines that were tuned for one case and against our own.

use fastest::Request;
use lab::Costing;
use scene::{Scene, Strategy};
use tilemap::{Form, PRESETS};

use crate::{MACHINES, asking, assert_proved, briefly, scattered, scene_of, search, text_of};

/// The worst cycles of the tuned routines, in the order of [`MACHINES`]: for 40 × 25 by cells, 20 × 18
/// by pixels, and 16 × 15 by pixels in cells of 16 × 16.
const TUNED: [[u32; 3]; 5] = [[23, 25, 24], [61, 72, 60], [68, 84, 64], [21, 27, 25], [46, 62, 56]];

fn by_cells([column, row, tile]: [&str; 3]) -> Request {
    Request { bytes: Some(256), ..asking(&format!("column={column} row={row} tile={tile}")) }
}

#[test]
fn every_tuned_routine_is_equalled_within_256_bytes() {
    for ((machine, places @ [x, y, tile]), tuned) in MACHINES.into_iter().zip(TUNED) {
        let by_pixels = Request { bytes: Some(256), ..asking(&format!("x={x} y={y} tile={tile}")) };
        let cases = [
            (scene_of(machine, [40, 25], ""), by_cells(places)),
            (scene_of(machine, [20, 18], ""), by_pixels.clone()),
            (scene_of(machine, [16, 15], r#""cellSize": [16, 16]"#), by_pixels),
        ];
        for ((scene, request), tuned) in cases.into_iter().zip(tuned) {
            let answers = search(&scene, &request);
            let best = answers[0].scene();
            assert!(
                answers[0].worst_cycles() <= tuned && answers[0].bytes() <= 256,
                "{}",
                text_of(&best)
            );
            for pair in answers.windows(2) {
                assert!(
                    pair[0].worst_cycles() < pair[1].worst_cycles()
                        && pair[0].bytes() > pair[1].bytes()
                );
            }
            let cost = Costing::new(&best).and_then(|mut it| it.finish()).unwrap();
            assert_eq!(cost.cycles.iter().max(), Some(&answers[0].worst_cycles()));

            // It is right for any tiles, and not only for those that it was proved on.
            let level = scattered([scene.level.width(), scene.level.height()], 256, 1);
            assert_proved(&Scene { legend: scene::implied_legend(&level), level, ..best });
        }
    }
}

fn assert_near_the_tuned_figure(
    widths: impl Iterator<Item = u16> + Clone,
    request: fn(Request) -> Request,
) {
    for ((machine, places), [tuned, ..]) in MACHINES.into_iter().zip(TUNED) {
        for width in widths.clone() {
            let found = search(&scene_of(machine, [width, 25], ""), &request(by_cells(places)))[0]
                .worst_cycles();
            assert!(found * 4 <= tuned * 5, "{machine}, {width} wide: {found}");
        }
    }
}

#[test]
fn some_widths_are_within_a_quarter_of_the_tuned_figure() {
    assert_near_the_tuned_figure([17, 31, 32, 47, 64].into_iter(), briefly);
}

#[test]
#[ignore = "takes a minute"]
fn every_width_from_17_to_64_is_within_a_quarter_of_the_tuned_figure() {
    assert_near_the_tuned_figure(17..=64, |request| request);
}

/// Of the built-in routines that read the same bytes. With rooms, that includes entering one.
fn least_built_in(scene: &Scene) -> u32 {
    let is_plain = scene.layout.is_plain();
    let strategies = Strategy::ALL.into_iter().filter(|it| it.has_plain_map() && is_plain);
    let costings = strategies
        .map(|it| Costing::of_strategy(scene, it))
        .chain((!is_plain).then(|| Costing::new(scene)));
    let worst = costings.map(|costing| {
        let cost = costing.and_then(|mut it| it.finish()).unwrap();
        cost.cycles.iter().max().unwrap() + cost.room_cycles.unwrap_or(0)
    });
    worst.min().unwrap()
}

fn assert_never_slower(scene: &Scene, quickest_only: bool) {
    let request = Request { through_context: true, quickest_only, ..Request::default() };
    let (best, built_in) = (&search(scene, &request)[0], least_built_in(scene));
    assert!(best.worst_cycles() <= built_in, "{built_in}\n{}", text_of(&best.scene()));
}

#[test]
fn some_widths_are_no_slower_than_the_built_in_routines() {
    for (machine, _) in MACHINES {
        [1, 2, 7, 40, 128, 255]
            .into_iter()
            .for_each(|width| assert_never_slower(&scene_of(machine, [width, 25], ""), true));
    }
}

#[test]
#[ignore = "takes ten minutes"]
fn no_width_is_slower_than_the_built_in_routines() {
    std::thread::scope(|scope| {
        for (machine, _) in MACHINES {
            scope.spawn(move || {
                (1..=255).for_each(|width| {
                    assert_never_slower(&scene_of(machine, [width, 25], ""), false)
                })
            });
        }
    });
}

#[test]
fn no_preset_is_slower_than_the_routines_that_are_made_for_it() {
    for ((machine, _), preset) in
        MACHINES.into_iter().flat_map(|it| PRESETS.iter().map(move |preset| (it, preset)))
    {
        let layout = format!(r#""layout": "{}""#, preset.name);
        let scene = scene_of(machine, preset.example_size.unwrap_or([40, 25]), &layout);
        assert_never_slower(&scene, true);
    }
}

#[test]
fn packed_rooms_are_read_with_no_buffer() {
    let scene = scene_of("c64", [32, 30], r#""layout": "rooms""#);
    let answer = &search(&scene, &briefly(Request::default()))[0];
    let rig = answer.check.own.as_ref().unwrap();
    assert!(matches!(rig.stored.form, Form::Rooms { .. }) && !answer.check.coverage.keeps_state);
    assert!(answer.check.cells.iter().all(|cell| rig.map.contains(&cell.address.unwrap())));
}

#[test]
fn any_layout_pads_the_stride_and_says_what_that_takes() {
    let (scene, request) = (scene_of("zx-spectrum", [40, 25], ""), by_cells(MACHINES[1].1));
    let answers = search(&scene, &Request { any_layout: true, ..request });
    // With a page for each column: ld a,b / add a,page / ld b,a / ld a,(bc) / ret, by the data sheet.
    assert_eq!(answers[0].worst_cycles(), 4 + 7 + 4 + 7 + 10);
    assert_eq!((answers[0].map_bytes(), answers[0].own_map_bytes), (39 * 256 + 25, 1000));
    assert!(answers.iter().any(|answer| answer.map_bytes() == 1000 && answer.worst_cycles() == 61));
    answers.iter().for_each(|answer| assert_proved(&answer.scene()));
}

#[test]
fn a_row_of_32_is_turned_into_both_bytes_of_the_address() {
    let request = Request { bytes: Some(20), ..asking("column=C row=B tile=A") };
    // Three turns, two masks and the moves between them, by the data sheet.
    assert!(search(&scene_of("zx-spectrum", [32, 24], ""), &request)[0].worst_cycles() <= 74);
}

#[test]
fn the_map_stays_where_the_scene_has_it() {
    for (machine, places) in MACHINES {
        let scene = scene_of(machine, [40, 25], r#""mapAt": 20722"#);
        let answers = search(&scene, &briefly(by_cells(places)));
        assert_eq!(answers[0].scene().map_at, Some(20722));
    }
}
