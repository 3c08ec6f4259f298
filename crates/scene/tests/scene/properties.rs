//! Round trips of random scenes, and damaged input.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use proptest::{option, sample};
use scene::{CPUS, Convention, Fault, Patch, Scene, Source, implied_legend, read_grid, write_grid};
use tilemap::{Art, Cell, Level, Region};

fn level() -> impl Strategy<Value = Level> {
    let highest = sample::select(vec![1u8, 3, 12, 255]);
    (1..7u8, 1..7u8, highest).prop_flat_map(|(width, height, highest)| {
        vec(0..=highest, usize::from(width * height))
            .prop_map(move |cells| Level::new(width.into(), height.into(), cells).unwrap())
    })
}

prop_compose! {
    fn scene()(
        level in level(),
        texts in vec("(wall|\\PC{0,9}|[ab \t\né]{0,9})", 12),
        faults in sample::subsequence(Fault::ALL.to_vec(), 0..=3),
        cpus in sample::subsequence(CPUS.to_vec(), 0..=5),
        (closed_exit, on, extras) in any::<(bool, bool, bool)>(),
        glyphs in vec(any::<[u8; 8]>(), 0..3),
        colour in any::<Option<[u8; 3]>>(),
        stride in any::<Option<u8>>(),
        map_at in option::of(0..=0xFF_FFFFu32),
    ) -> Scene {
        let text = |index: usize| texts[index].clone();
        let source = |cpu: &str| Source { cpu: cpu.into(), text: text(3) };
        let mut scene = Scene {
            name: text(0),
            description: text(1),
            author: text(2),
            faults: faults.into_iter().collect(),
            sources: cpus.into_iter().map(source).collect(),
            level, closed_exit, stride: stride.map(u16::from), map_at,
            ..Scene::default()
        };
        scene.legend.extend_to(scene.level.highest_id());
        if extras {
            scene.machine = "c64".into();
            scene.legend.tiles_mut()[1].name = text(4);
            scene.legend.tiles_mut()[2].empty = on;
            scene.sheet.characters = glyphs.concat();
            scene.sheet.definitions = vec![vec![300; 9]; glyphs.len()];
            scene.legend.tiles_mut()[1].art = Art { colour, glyphs, inverted: on, dither: 2, line: on.then_some(tilemap::Line::Double), joins: Some(tilemap::Line::Single), picture: None };
            scene.regions.push(Region { tag: text(4), column: 0, row: 0, width: 1, height: 1 });
            scene.view = "lesson";
            scene.dialects = vec![(on.then_some("6502"), "ca65")];
            let file = |name: &str, bytes: &[u8]| scene::File { name: name.into(), bytes: bytes.into() };
            scene.files = vec![file("hex", text(6).as_bytes()), file("gfx/a.chr", &scene.sheet.characters)];
            scene.spawns.push(Cell::new(scene.level.width() - 1, 0));
            scene.patches.push(Patch { name: text(5), find: text(6), replace: text(7), on });
            let [entry, column, row, tile] = [8, 9, 10, 11].map(|index| Some(text(index)));
            scene.conventions = vec![(None, Convention { entry, column, row, tile, ..Convention::default() })];
        }
        scene
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 500,
        rng_seed: RngSeed::Fixed(6809),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_legend_is_its_own_when_the_cells_imply_another(level in level(), highest in 0..16u8) {
        let mut scene = Scene { legend: implied_legend(&level), level, ..Scene::default() };
        scene.legend.extend_to(highest);
        prop_assert_eq!(scene.has_own_legend(), scene.legend != implied_legend(&scene.level));
    }

    #[test]
    fn a_scene_survives_both_forms(scene in scene()) {
        prop_assert_eq!(&Scene::from_value(&scene.to_value())?, &scene);
        prop_assert_eq!(&Scene::unpack(&scene.pack())?, &scene);
    }

    #[test]
    fn damaged_bytes_are_refused_or_give_a_sound_scene(
        scene in scene(),
        damage in vec(any::<(sample::Index, u8)>(), 1..4),
    ) {
        let mut bytes = scene.pack();
        for (index, byte) in damage {
            *index.get_mut(&mut bytes) = byte;
        }
        if let Ok(scene) = Scene::unpack(&bytes) {
            prop_assert!(scene.level.highest_id() <= scene.legend.highest_id());
            prop_assert_eq!(&Scene::unpack(&scene.pack())?, &scene);
        }
    }

    #[test]
    fn a_written_grid_reads_back(level in level()) {
        prop_assert_eq!(read_grid(&write_grid(&level))?.level, level);
    }

    #[test]
    fn any_text_is_a_level_or_a_refusal(text in "([0-2]|[0-2]|-1|300|\\$|é|x|\"|#|[,;\t ]|,|\n|\r){0,24}") {
        match read_grid(&text) {
            Ok(grid) => prop_assert_eq!(read_grid(&write_grid(&grid.level))?.level, grid.level),
            Err(error) => prop_assert!(["line", "found no"].iter().any(|s| error.message.starts_with(s))),
        }
    }

    #[test]
    fn replacing_text_with_itself_keeps_every_word(text in "[abé \t\n]{1,12}", find in "[abé \n]{1,3}") {
        let patch = Patch { name: "p".into(), replace: find.trim().into(), find, on: true };
        let sources = vec![Source { cpu: "z80".into(), text: text.clone() }];
        let scene = Scene { sources, patches: vec![patch], ..Scene::default() };
        if let Ok(Some(patched)) = scene.patched_source("z80") {
            prop_assert!(patched.split_whitespace().eq(text.split_whitespace()));
        }
    }
}
