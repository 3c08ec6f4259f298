//! Where a level goes on a machine, and what runs when the diagnostic cannot.

use cpu::Region;
use program::Subject;
use scene::{Convention, Scene, Strategy};

use crate::{MACHINES, assert_right, lookup, refusal, sized, with_source};

fn at(scene: Scene, address: u32) -> Scene {
    Scene { map_at: Some(address), ..scene }
}

#[test]
fn every_machine_has_a_diagnostic_for_the_standard_level() {
    for machine in &machine::MACHINES {
        let rig = lookup(&sized(machine.id, 7, 5));
        assert!(rig.image().is_ok() && rig.notes.is_empty(), "{}", machine.id);
        assert_right(rig);
    }
}

#[test]
fn every_strategy_runs_from_reset_and_call_by_call() {
    for ((_, machine), strategy) in MACHINES.iter().flat_map(|m| Strategy::ALL.map(|s| (m, s))) {
        let subject = Subject::new(&Scene { strategy, ..sized(machine, 11, 6) }).unwrap();
        for rig in [subject.for_lookup(), subject.for_calls()].map(Result::unwrap) {
            assert_eq!(rig.strategy, Some(strategy));
            assert_right(rig);
        }
    }
}

#[test]
fn results_that_do_not_fit_lead_to_single_calls() {
    let rig = lookup(&sized("nes", 32, 30));
    let reason = rig.image().unwrap_err().message;
    assert!(reason.contains("needs 1930 bytes of RAM") && rig.notes == [reason], "{:?}", rig.notes);
    assert!(!rig.is_flat && !rig.is_in_rom && rig.map.end <= 0x800);
    assert_right(rig);
}

#[test]
fn a_level_that_fits_only_in_rom_goes_there() {
    let rig = lookup(&sized("nes", 100, 60));
    assert!(rig.is_in_rom && rig.notes[0].contains("in ROM"), "{:?}", rig.notes);
    assert_eq!(rig.computer.bus.region(rig.map.start), Region::Rom);
    assert_right(rig);
}

#[test]
fn a_map_address_in_rom_is_kept_and_the_code_goes_round_it() {
    for (_, id) in MACHINES {
        let entry = machine::find(id).unwrap().entry;
        for (offset, has_image) in [(0, false), (0x0610, true), (0x1000, true)] {
            let rig = lookup(&at(sized(id, 9, 4), entry + offset));
            assert_eq!((rig.map.start, rig.is_in_rom), (entry + offset, true));
            assert_eq!(rig.image().is_ok(), has_image, "{id} {offset:X}");
            assert_right(rig);
        }
    }
}

#[test]
fn video_memory_is_there_only_for_a_map_that_asks() {
    for (machine, address) in [
        ("game-boy", 0x9800),
        ("amstrad-cpc", 0xC000),
        ("pet", 0x8000),
        ("acorn-atom", 0x8000),
        ("jupiter-ace", 0x2400),
        ("mattel-aquarius", 0x3000),
    ] {
        assert_eq!(lookup(&sized(machine, 7, 5)).computer.bus.region(address), Region::Unmapped);
        let rig = lookup(&at(sized(machine, 16, 12), address));
        assert!(rig.map.start == address && rig.image().is_ok(), "{machine}");
        assert_right(rig);
    }
    // The second tile map ends with video RAM, which leaves no byte for a guard.
    assert_right(lookup(&at(sized("game-boy", 32, 32), 0x9C00)));
    assert!(refusal(&at(sized("game-boy", 32, 33), 0x9C00)).contains("memory at $8000–$9FFF"));
}

#[test]
fn an_address_of_the_ppu_runs_in_flat_ram_and_says_so() {
    let subject = Subject::new(&at(sized("nes", 32, 30), 0x2000)).unwrap();
    for rig in [subject.for_lookup(), subject.for_calls()].map(Result::unwrap) {
        assert!(rig.is_flat && rig.map.start == 0x2000 && rig.short_of.is_none());
        assert!(matches!(&rig.notes[..], [note] if note.contains("PPU")), "{:?}", rig.notes);
        assert_right(rig);
    }
}

#[test]
fn a_level_that_fits_nowhere_names_a_machine_that_holds_it() {
    let subject = Subject::new(&sized("atari-2600", 80, 80)).unwrap();
    assert!(Subject::ordinary(subject.scene.clone()).is_none());
    let problem = subject.for_lookup().err().unwrap();
    assert!(problem.message.contains("needs 6400 bytes of RAM"), "{}", problem.message);
    assert_eq!(problem.roomier_machine, Some("acorn-atom"));

    let rig = subject.for_calls().unwrap();
    assert_eq!((rig.is_flat, rig.short_of), (true, Some("RAM")));
    assert_right(rig);
}

#[test]
fn flat_ram_holds_nearly_64_kb_of_level() {
    let scene = Scene { strategy: Strategy::Multiply, ..sized("zx81", 250, 252) };
    assert_right(Subject::new(&scene).unwrap().for_calls().unwrap());
    let too_big = Subject::new(&sized("zx81", 255, 255)).unwrap().for_calls();
    assert!(too_big.err().unwrap().message.contains("too big"));
}

#[test]
fn setup_and_given_rule_the_diagnostic_out() {
    let convention = Convention { setup: vec!["start".into()], ..Convention::default() };
    let scene = with_source(sized("c64", 7, 5), "start\ntile_set rts");
    let rig = lookup(&Scene { conventions: vec![(None, convention)], ..scene });
    assert!(!rig.is_flat && rig.image().unwrap_err().message.contains("setup"));
}
