//! Layouts, geometries and formulas, for which the routines and the diagnostic are generated.

use cpu::Cpu;
use formula::{Formula, Name};
use program::{Field, Subject, export, starter_source};
use scene::{Fault, Scene, Strategy};
use tilemap::{Cell, Edges, Geometry, Layout, PRESETS, Preset, Query, Routine};

use crate::{MACHINES, ask, assert_right, call, lookup, refusal, sized, with_source};

pub fn laid_out(scene: Scene, preset: &str) -> Scene {
    let (layout, old) = (Preset::find(preset).unwrap().layout(), &scene.level);
    let cells = old.cells().iter().map(|tile| tile & layout.highest_id()).collect();
    let level = tilemap::Level::new(old.width(), old.height(), cells).unwrap();
    Scene { layout, level, ..scene }
}

pub fn wide(scene: Scene, edges: Edges) -> Scene {
    Scene { geometry: Geometry { cell_size: [16, 12], origin: [-40, 7], edges }, ..scene }
}

#[test]
fn each_cpus_rom_leaves_the_expected_bytes_in_every_preset_narrow_and_wide() {
    for (_, machine) in MACHINES {
        for (preset, edges) in PRESETS.iter().zip(Edges::ALL.into_iter().cycle()) {
            let height = if preset.name == "cpc-screen" { 2 } else { 7 };
            let width = if preset.name == "nes-attributes" { 16 } else { 19 };
            let narrow = laid_out(sized(machine, width, height), preset.name);
            for scene in [wide(narrow.clone(), edges), narrow] {
                let rig = lookup(&scene);
                assert!(rig.image().is_ok(), "{machine} {}: {:?}", preset.name, rig.notes);
                assert_right(rig);
            }
        }
    }
}

#[test]
fn the_scripted_diagnostic_sees_a_changed_map_and_a_changed_guard() {
    for (cpu, machine) in MACHINES {
        for target in ["MAP+34", "MAP+35"] {
            let store = match cpu {
                Cpu::M6809 | Cpu::Mos6502 => "lda #9\n sta @\n rts",
                Cpu::Z80 | Cpu::Sm83 => "ld a,9\n ld [@],a\n ret",
                Cpu::M68000 => "move.b #9,@\n rts",
            };
            let scene = laid_out(sized(machine, 7, 5), "column-major");
            let mut rig =
                lookup(&with_source(scene, &format!("tile_set {}", store.replace('@', target))));
            let diagnostic = rig.diagnostic.clone().unwrap();
            crate::run_to(&mut rig.computer, diagnostic.finished);
            assert_eq!(rig.computer.bus.peek(diagnostic.results + 37), 0, "{machine} {target}");
        }
    }
}

#[test]
fn a_long_level_with_big_cells_runs_on_every_machine_that_has_the_rom() {
    let geometry = Geometry { cell_size: [16, 16], ..Geometry::default() };
    for machine in &machine::MACHINES {
        let scene = Scene { geometry, ..sized(machine.id, 512, 15) };
        let rig = Subject::new(&scene).unwrap().for_lookup().ok();
        assert!(rig.is_some() || machine.rom.len() <= 0x1000, "{}", machine.id);
        rig.into_iter().for_each(assert_right);
    }
    assert_right(lookup(&wide(sized("game-boy", 3, 300), Edges::Refuse)));
}

#[test]
fn screens_run_at_their_own_addresses() {
    for (machine, preset, [width, height], address) in [
        ("zx-spectrum", "zx-bitmap", [32, 192], 0x4000),
        ("amstrad-cpc", "cpc-screen", [80, 200], 0xC000),
        ("game-boy", "game-boy-map", [20, 18], 0x9800),
        ("nes", "nes-nametables", [64, 30], 0x2000),
        ("nes", "nes-attributes", [16, 15], 0x23C0),
    ] {
        let scene = laid_out(sized(machine, width, height), preset);
        let rig = lookup(&Scene { map_at: Some(address), ..scene });
        assert_eq!(rig.map.start, address);
        assert_right(rig);
    }
}

#[test]
fn the_68000_keeps_words_at_even_addresses() {
    let scene = laid_out(sized("amiga-500", 7, 5), "c-int-array");
    let subject = Subject::new(&scene).unwrap();
    assert_right(subject.flat(&subject.level, 0x4001).unwrap().unwrap());
    assert!(refusal(&Scene { map_at: Some(0x4001), ..scene }).contains("even"));
}

#[test]
fn a_formula_takes_the_strategys_place_and_may_be_wrong() {
    let formula = Formula::parse("row*width + column + 1", Name::ALL).ok();
    let scene = Scene { formula, strategy: Strategy::Packed, ..sized("c64", 7, 5) };
    let mut rig = Subject::new(&scene).unwrap().for_calls().unwrap();
    assert_eq!(rig.notes, ["The strategy packed does not apply: the formula takes its place."]);
    for column in 0..6 {
        let next = rig.level.get(Cell::new(column + 1, 2));
        assert_eq!(Some(ask(&mut rig, Query::get(column.into(), 2)).value), next);
    }
    let faulty = lookup(&Scene { faults: [Fault::WrongStride].into_iter().collect(), ..scene });
    assert!(faulty.notes[0].starts_with("The fault wrong-stride does not apply: "));
}

#[test]
fn a_layout_that_cannot_hold_the_level_is_refused() {
    assert!(refusal(&laid_out(sized("c64", 40, 5), "game-boy-map")).contains("(32, 0) and (0, 1)"));
}

#[test]
fn the_starter_works_as_a_source_of_ones_own() {
    for (cpu, machine) in MACHINES {
        for preset in ["morton", "metatiles", "rooms", "bit-mask"] {
            let scene = wide(laid_out(sized(machine, 19, 17), preset), Edges::Wrap);
            let scene = with_source(scene.clone(), &starter_source(cpu, &scene).unwrap());
            let subject = Subject::new(&scene).unwrap();
            assert_eq!(subject.supplied(), Routine::ALL);
            for rig in [subject.for_lookup(), subject.flat_own()].map(Result::unwrap) {
                assert_eq!(rig.user().unwrap().program.notes, [], "{machine} {preset}");
                assert_right(rig);
            }
        }
    }
}

#[test]
fn an_export_sets_itself_up_on_a_bare_machine() {
    let mut scenes = vec![sized("nes", 100, 60), wide(sized("sg-1000", 512, 15), Edges::Clamp)];
    for (_, machine) in MACHINES {
        let (plain, rom) = (sized(machine, 19, 17), machine::find(machine).unwrap().entry);
        scenes.extend([
            laid_out(plain.clone(), "rooms"),
            wide(laid_out(plain.clone(), "metatiles"), Edges::Wrap),
            Scene { layout: Layout::of_bits(16), map_at: Some(rom + 0x1000), ..plain.clone() },
            Scene { strategy: Strategy::Shift, map_at: Some(rom), ..plain.clone() },
            plain,
        ]);
    }
    for scene in scenes {
        let (unit, machine) = (export(&scene).unwrap(), machine::find(&scene.machine).unwrap());
        let symbol = |name| unit.program.symbol(name).unwrap();
        let mut rig = Subject::new(&scene).unwrap().for_calls().unwrap();
        rig.computer = machine.boot(&machine.rom_with(&[]));
        rig.computer.bus.load(unit.program.origin, &unit.program.bytes);
        (rig.entries, rig.return_to) = (Routine::ALL.map(|it| symbol(it.label())), 0x0102);
        rig.first_calls.clear();
        call(&mut rig, symbol("tile_init"));
        assert_eq!(rig.context.unwrap().get(&rig.computer.bus, Field::Map), symbol("MAP"));
        assert_right(rig);
    }
}
