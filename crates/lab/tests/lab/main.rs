//! The lab, tested through whole runs. One binary, so that it links once.

mod agreement;
mod boundary;
mod cost;
mod diagnoses;
mod faults;
mod fit;
mod layouts;
mod line_costs;
mod lines;
mod lookup;
mod play;
mod published;
mod strategies;
mod timeline;
mod user_source;
mod verdicts;

use std::rc::Rc;

use cpu::Cpu;
use judge::{Bench, Check, Depth, Diagnosis};
use lab::{Report, Run};
use program::{Problem, Rig, Subject};
use scene::{Convention, Fault, Scene, Source, Strategy};
use tilemap::{Legend, Level, Map, Preset, Tile};

/// Of a cell, from its column and its row.
type Offset = fn(u32, u32) -> u32;

/// A roomy machine for each CPU.
const MACHINES: [(Cpu, &str); 5] = [
    (Cpu::M6809, "dragon-32"),
    (Cpu::Mos6502, "bbc-micro"),
    (Cpu::Z80, "zx-spectrum"),
    (Cpu::Sm83, "game-boy"),
    (Cpu::M68000, "amiga-500"),
];

/// Every strategy on a roomy machine of every CPU.
fn each_strategy() -> impl Iterator<Item = (&'static str, Strategy)> {
    MACHINES.into_iter().flat_map(|(_, machine)| Strategy::ALL.map(|strategy| (machine, strategy)))
}

fn scene(machine: &str, faults: &[Fault]) -> Scene {
    Scene { machine: machine.into(), faults: faults.iter().copied().collect(), ..Scene::default() }
}

fn sized(machine: &str, width: u16, height: u16) -> Scene {
    Scene { level: striped(width, height), ..scene(machine, &[]) }
}

fn in_layout(preset: &str, scene: Scene) -> Scene {
    Scene { layout: Preset::find(preset).unwrap().layout(), ..scene }
}

fn with_source(scene: Scene, text: &str) -> Scene {
    let cpu = machine::find(&scene.machine).unwrap().cpu.id().into();
    Scene { sources: vec![Source { cpu, text: text.into() }], ..scene }
}

/// `fields` is such as `entry=peek column=X row=Y tile=A`. Any other name is a given place.
fn called(fields: &str, scene: Scene) -> Scene {
    let mut names = Convention::default();
    for (field, text) in fields.split(' ').map(|field| field.split_once('=').unwrap()) {
        let place = Some(text.to_owned());
        match field {
            "entry" => names.entry = place,
            "column" => names.column = place,
            "row" => names.row = place,
            "x" => names.x = place,
            "y" => names.y = place,
            "tile" => names.tile = place,
            "address" => names.address = place,
            "offset" => names.offset = place,
            "property" => names.property = place,
            "blocked" => names.blocked = place,
            "valid" => names.valid = place,
            "setup" => names.setup.extend(place),
            _ => names.given.push((field.into(), text.into())),
        }
    }
    Scene { conventions: vec![(None, names)], ..scene }
}

/// A level with `i mod 4` in cell `i`.
fn striped(width: u16, height: u16) -> Level {
    let cells = (0..usize::from(width) * usize::from(height)).map(|index| (index % 4) as u8);
    Level::new(width, height, cells.collect()).unwrap()
}

/// No two rows, and no two pages, are alike.
fn scattered(width: u16, height: u16, tiles: usize) -> Level {
    let cells = 0..u32::from(width) * u32::from(height);
    let tile = |index: u32| ((index + 1).wrapping_mul(2_654_435_761) >> 13) as usize % tiles;
    Level::new(width, height, cells.map(|index| tile(index) as u8).collect()).unwrap()
}

fn legend(tiles: usize) -> Legend {
    Legend::new((0..tiles).map(|id| Tile::new("tile", id as u8 ^ 0x50)).collect()).unwrap()
}

fn finished(scene: &Scene) -> Run {
    Run::to_end(scene).unwrap_or_else(|problem| panic!("{}: {problem:?}", scene.machine))
}

fn run(scene: &Scene) -> Report {
    finished(scene).report()
}

/// The machine as a run finds it.
fn build(scene: &Scene) -> Result<Rig, Problem> {
    Subject::new(scene)?.for_lookup()
}

/// Ready for single calls on the scene's machine.
fn on_machine(scene: &Scene) -> Bench {
    Bench::plain(Rc::new(Subject::new(scene).unwrap().for_calls().unwrap())).unwrap()
}

/// Ready for single calls on any map.
fn in_flat_ram(scene: &Scene, map: &Map, map_at: u32) -> Bench {
    let rig = Subject::new(scene).unwrap().flat(map, map_at).unwrap().unwrap();
    assert_eq!(rig.map.start, map_at);
    Bench::plain(Rc::new(rig)).unwrap()
}

/// Whether the latest call, made with this junk, kept the registers that the contract names.
fn keeps_registers(bench: &Bench, junk: u32) -> bool {
    let names = match bench.rig.cpu() {
        Cpu::M6809 => "Y U DP",
        Cpu::Z80 => "IX IY I AF' BC' DE' HL'",
        Cpu::M68000 => "D3 D4 D5 D6 D7 A2 A3 A4 A5 A6",
        Cpu::Mos6502 | Cpu::Sm83 => "",
    };
    let (before, after) = (bench.runner.prepared_core(junk), &bench.runner.computer.core);
    let mut kept = names.split_whitespace().map(|name| after.register_index(name).unwrap());
    kept.all(|index| before.register(index) == after.register(index))
}

/// The diagnosis after the chosen maps, the scene's own level and the first few widths.
fn checked(scene: &Scene) -> &'static str {
    let mut check = Check::new(scene, Depth::Usual).unwrap();
    while check.coverage.maps < 24 && !check.advance(u32::MAX) {}
    assert!(check.unassembled.is_none(), "{:?}", check.unassembled);
    check.judgement().diagnosis.map_or("passes", Diagnosis::name)
}

fn seeded(cases: u32) -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        cases,
        rng_seed: proptest::test_runner::RngSeed::Fixed(6809),
        failure_persistence: None,
        ..Default::default()
    }
}
