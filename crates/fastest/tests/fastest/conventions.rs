//! Every kind of argument and result, and what the search refuses.

use std::rc::Rc;

use fastest::{Request, Search};
use judge::Bench;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use scene::Scene;
use tilemap::{Legend, Query, Tile};

use crate::{
    MACHINES, asking, assert_proved, briefly, refusal, scattered, scene_of, search, text_of,
};

const CALLS: [(&str, &str); 26] = [
    ("c64", "column=SP+3 row=SP+4"),
    ("c64", "column=A[3:0] row=A[7:4]"),
    ("c64", "column=X[7:4] row=Y address=(ptr),Y"),
    ("c64", "x=xHi:xLo y=py blocked=flag.Z valid=X"),
    ("c64", "column=player+1 row=player+2 tile=player+3"),
    ("c64", "column=$FB row=$C000 address=$FD offset=X"),
    ("nes", "x=X y=A blocked=flag.N property=Y"),
    ("atari-2600", "tile=any valid=flag.Z"),
    ("msx", "column=SP+2 row=SP+3 tile=L"),
    ("msx", "x=IX y=IY blocked=flag.Z"),
    ("zx-spectrum", "column=A row=L address=DE valid=A"),
    ("zx-spectrum", "x=px.w y=py tile=result address=HL"),
    ("master-system", "column=H row=L blocked=!flag.C"),
    ("game-boy", "column=$FF80 row=SP+2 valid=!flag.Z"),
    ("game-boy", "x=DE y=A offset=BC"),
    ("game-boy", "column=E row=D property=B tile=C"),
    ("dragon-32", "x=X y=SP+2 tile=B valid=flag.Z"),
    ("dragon-32", "x=X y=Y blocked=flag.N"),
    ("dragon-32", "column=$10 row=$11 address=U"),
    ("dragon-32", "x=D y=py.w property=A"),
    ("amiga-500", "column=D0.b row=D1.b tile=D0.b"),
    ("amiga-500", "column=SP+5 row=SP+7"),
    ("amiga-500", "column=A0 row=D5.w tile=D7 valid=flag.Z"),
    ("amiga-500", "x=px.w y=py.w blocked=!flag.Z"),
    ("amiga-500", "x=D0 y=D1 address=A3 valid=D0"),
    ("amiga-500", "column=D2.w row=D3.w offset=D0.w"),
];

/// Sixteen tiles whose properties follow no rule.
fn irregular_legend() -> Legend {
    Legend::new((0..16).map(|id| Tile::new("tile", (runner::noise(id) >> 9) as u8)).collect())
        .unwrap()
}

/// The level is all floor, so only a routine that is right for every tile passes on the other one.
fn assert_right_for_other_tiles(scene: &Scene, request: &Request) {
    let size = [scene.level.width(), scene.level.height()];
    let legend = irregular_legend();
    let has_blocks = scene.layout.blocks.is_some();
    let level = if has_blocks { scene.level.clone() } else { scattered(size, 1, 0) };
    let found = search(&Scene { legend, level, ..scene.clone() }, request)[0].scene();
    let level = if has_blocks {
        scene.level.clone()
    } else {
        scattered(size, u32::from(scene.layout.highest_id().min(15)) + 1, 7)
    };
    assert_proved(&Scene { level, ..found });
}

#[test]
fn each_kind_of_place_is_kept_to() {
    for (machine, places) in CALLS {
        let (scene, request) = (scene_of(machine, [16, 15], ""), briefly(asking(places)));
        assert_right_for_other_tiles(&scene, &request);
        let found = search(&scene, &request)[0].scene().conventions.remove(0).1;
        for (told, found) in request.convention.texts().into_iter().zip(found.texts()) {
            assert!(told.is_none() || told.as_deref() == Some("any") || told == found, "{places}");
        }
    }
}

#[test]
fn a_cell_is_read_even_if_no_tile_blocks() {
    let legend = Legend::new(vec![Tile::new("floor", 0); 4]).unwrap();
    for (machine, _) in MACHINES {
        let scene = Scene { legend: legend.clone(), ..scene_of(machine, [20, 18], "") };
        assert_proved(&search(&scene, &briefly(asking("blocked=any")))[0].scene());
    }
}

#[test]
fn a_refusal_says_why() {
    let cases = [
        ("", "column=HL row=Y", r#"column: unknown register or symbol "HL" (known: A, X, Y)"#),
        ("", "column=X row=X", "one would overwrite the other"),
        (
            r#""cellSize": [32, 8]"#,
            "x=X y=Y",
            "x: on this level it runs from 0 to 511, but X has 8 bits",
        ),
        ("", "tile=X[3:0]", "tile: the search answers in whole bytes."),
        ("", "blocked=flag.V", "the carry, the zero flag or the sign flag"),
        ("", "tile=SP+3", "cannot answer on the stack"),
        (r#""layout": "rooms""#, "address=any", "has no address until the room is unpacked"),
        (r#""layout": {"rooms": [20, 20]}"#, "", "rooms of up to 256 bytes"),
        (r#""edges": "clamp""#, "x=px.w y=py.w", "needs arguments of one byte"),
        ("", "tile=A valid=A", "valid and tile cannot both be in one place"),
    ];
    for (fields, places, expected) in cases {
        let message = refusal(&scene_of("c64", [16, 15], fields), &briefly(asking(places)));
        assert!(message.contains(expected), "{places}: {message}");
    }
    let scene = scene_of("c64", [16, 15], "");
    assert!(
        refusal(&scene, &Request { bytes: Some(3), ..Request::default() })
            .contains("at most 3 bytes")
    );
    assert!(
        refusal(&scene, &Request { code_at: Some(0xC001), ..Request::default() })
            .contains("start of a page")
    );
    assert!(
        refusal(&scene_of("c64", [300, 255], ""), &Request::default())
            .contains("does not fit in memory")
    );
}

#[test]
fn edges_wrap_and_clamp_with_no_table() {
    for ((machine, _), edges) in
        MACHINES.into_iter().flat_map(|it| ["wrap", "clamp"].map(|edges| (it, edges)))
    {
        let scene = scene_of(machine, [20, 18], &format!(r#""edges": "{edges}""#));
        assert_right_for_other_tiles(
            &scene,
            &Request { bytes: Some(100), ..briefly(Request::default()) },
        );
    }
    let scene = scene_of("amiga-500", [20, 18], r#""edges": "clamp", "origin": [8, 16]"#);
    assert_right_for_other_tiles(&scene, &briefly(asking("x=D0 y=D1.w")));
}

#[test]
fn a_cell_of_two_bytes_comes_back_whole() {
    for (machine, place) in
        [("c64", "X:A"), ("master-system", "DE"), ("dragon-32", "D"), ("amiga-500", "D0.w")]
    {
        let scene = scene_of(machine, [32, 28], r#""layout": {"bits": 16}"#);
        let found = search(&scene, &briefly(asking(&format!("tile={place}"))))[0].scene();
        let subject = program::Subject::new(&found).unwrap();
        let mut bench =
            Bench::strict(Rc::new(subject.flat_own().unwrap()), subject.convention()).unwrap();
        let last = found.map_at.unwrap() + 2 * (32 * 28 - 1);
        [last, last + 1].into_iter().for_each(|at| bench.runner.poke(at, 0x5A));
        bench.ask(Query::get(31, 27), 0);
        assert_eq!(
            bench.runner.get(&bench.callings[0].results[0].1),
            0x5A5A,
            "{}",
            text_of(&found)
        );
    }
}

#[test]
fn a_computer_gets_its_routine_in_ram_and_a_console_in_its_cartridge() {
    for (machine, usable) in [
        ("vic-20", 0x1000..0x2000),
        ("msx", 0xC000..0xF000),
        ("nes", 0xC000..0xFFFA),
        ("colecovision", 0x8000..0xFFFF),
    ] {
        let answer = &search(&scene_of(machine, [20, 12], ""), &briefly(Request::default()))[0];
        let program = asm::assemble(
            text_of(&answer.export()),
            &asm::Options::new(answer.check.subject.cpu(), 0),
        )
        .unwrap();
        assert!(
            usable.contains(&program.origin)
                && usable.contains(&(program.origin + program.bytes.len() as u32)),
            "{machine}"
        );
    }
}

#[test]
fn the_code_goes_where_it_is_told() {
    let request = Request { code_at: Some(0xC000), ..briefly(Request::default()) };
    let found = search(&scene_of("zx-spectrum", [40, 25], ""), &request)[0].scene();
    assert!(text_of(&found).contains("ORIGIN  equ $C000"));
}

#[test]
fn a_first_answer_comes_before_the_search_is_half_done() {
    let mut search = Search::new(scene_of("game-boy", [20, 18], ""), asking("x=any y=any"));
    let mut seen = Vec::new();
    while !search.advance().unwrap() {
        let progress = search.progress();
        seen.push((progress.percent, !progress.answers.is_empty()));
    }
    assert!(seen.is_sorted_by_key(|seen| seen.0));
    assert!(seen.iter().any(|&(percent, has_answer)| has_answer && percent < 50));
}

fn layouts() -> impl Strategy<Value = String> {
    let formulas = [
        "(height - 1 - row)*width + column",
        "row*width + (column + row)%width",
        "row*70 + column*2 + 3",
    ];
    let presets = tilemap::PRESETS
        .iter()
        .map(|preset| preset.name)
        .chain(formulas)
        .map(|name| format!("{name:?}"));
    let others = [r#"{"bits": 2}"#, r#"{"bits": 4}"#, r#"{"bits": 16}"#, r#"{"blocks": [3, 2]}"#];
    prop::sample::select(Vec::from_iter(presets.chain(others.map(String::from))))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, rng_seed: RngSeed::Fixed(20), max_shrink_iters: 0, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_level_and_call_has_a_right_answer(
        (machine, _) in prop::sample::select(&MACHINES[..]),
        size in [1..=16u16, 1..=15u16],
        layout in layouts(),
        cell in prop::sample::select(&[1, 5, 6, 8][..]),
        origin in prop::sample::select(&[0, 0, 3, -8][..]),
        edges in prop::sample::select(&["refuse", "refuse", "wrap", "clamp"][..]),
        takes in prop::sample::select(&["", "x=any y=any"][..]),
        gives in prop::sample::select(&["tile=any", "property=any", "blocked=any", "offset=any", "tile=any valid=any"][..]),
    ) {
        let fields = format!(r#""layout": {layout}, "cellSize": [{cell}, 8], "origin": [{origin}, 0], "edges": "{edges}""#);
        assert_right_for_other_tiles(&scene_of(machine, size, &fields), &briefly(asking(&format!("{takes} {gives}"))));
    }
}
