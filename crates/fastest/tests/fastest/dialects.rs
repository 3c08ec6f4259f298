//! The sources and the exports, in each assembler's dialect.

use std::rc::Rc;

use asm::{Dialect, Options};
use fastest::{Answer, Request};
use scene::Scene;

use crate::outside::Outside;
use crate::{MACHINES, asking, assert_proved, scene_of, search, text_of};

/// Between them, their answers use tables of each kind, forks, checks, variables and loops.
const CASES: [([u16; 2], &str, &str); 5] = [
    ([40, 25], "", ""),
    ([20, 18], "", "x=any y=any"),
    ([16, 15], r#""cellSize": [16, 16]"#, "x=any y=any"),
    ([41, 9], r#""layout": {"bits": 2}"#, "x=px.w y=py blocked=any valid=any"),
    ([32, 30], r#""layout": "rooms""#, "column=SP+5 row=py"),
];

fn answers(machine: &str, dialect: &str, quickest_only: bool) -> Vec<Rc<Answer>> {
    let found = CASES.into_iter().flat_map(|(size, fields, places)| {
        let request = Request {
            dialect: Some(dialect.into()),
            quickest_only,
            bytes: Some(400),
            ..asking(places)
        };
        search(&scene_of(machine, size, fields), &request)
    });
    found.collect()
}

fn assembled(scene: &Scene, dialect: Option<&'static Dialect>) -> asm::Program {
    let cpu = machine::find(&scene.machine).unwrap().cpu;
    let program = asm::assemble(text_of(scene), &Options { dialect, ..Options::new(cpu, 0) });
    program.unwrap_or_else(|errors| panic!("{}\n{errors:?}", text_of(scene)))
}

#[test]
fn each_dialect_is_found_from_its_text_and_an_export_holds_the_level() {
    for (machine, _) in MACHINES {
        for dialect in Dialect::all_for(machine::find(machine).unwrap().cpu) {
            for answer in answers(machine, dialect.name, true) {
                assert_proved(&Scene { dialects: Vec::new(), ..answer.scene() });
                assert_proved(&answer.loadable());
                let export = answer.export();
                let program = assembled(&export, None);
                assert!(
                    program.dialect.name == dialect.name && program.notes.is_empty(),
                    "{:?}\n{}",
                    program.notes,
                    text_of(&export)
                );
                let level = &answer.check.own.as_ref().unwrap().stored.bytes;
                let start = (export.map_at.unwrap() - program.origin) as usize;
                assert_eq!(
                    program.bytes.get(start..start + level.len()),
                    Some(&level[..]),
                    "{}",
                    text_of(&export)
                );
                assert_proved(&export);
            }
        }
    }
}

#[test]
fn a_cartridge_holds_a_level_for_ram_under_a_label_of_its_own() {
    let scene = scene_of("game-boy", [20, 18], r#""mapAt": 49152"#);
    let export = search(&scene, &Request::default())[0].export();
    let program = assembled(&export, None);
    let start = (program.symbol("level_data").unwrap() - program.origin) as usize;
    assert_eq!(&program.bytes[start..], scene.level.cells());
    assert!(text_of(&export).contains("Copy these 360 bytes to MAP"));
}

const LINKER_SCRIPT: &str =
    "MEMORY { ROM: start = 0, size = $10000, file = %O; } SEGMENTS { CODE: load = ROM; }";
const FROM_HEX: &str = "sdobjcopy -I ihex -O binary out.ihx out.bin";

const ASSEMBLERS: [(&str, &str, Outside); 10] = [
    ("c64", "acme", Outside(&["acme -f plain -o out.bin in.asm"])),
    ("c64", "ca65", Outside(&["ca65 -o in.o in.asm", "ld65 -C in.cfg -o out.bin in.o"])),
    ("c64", "64tass", Outside(&["64tass -q -b -o out.bin in.asm"])),
    ("c64", "dasm", Outside(&["dasm in.asm -f3 -oout.bin"])),
    ("zx-spectrum", "pasmo", Outside(&["pasmo in.asm out.bin"])),
    (
        "zx-spectrum",
        "sdas",
        Outside(&["sdasz80 -o in.rel in.asm", "sdldz80 -i out.ihx in.rel", FROM_HEX]),
    ),
    (
        "game-boy",
        "sdas",
        Outside(&["sdasgb -o in.rel in.asm", "sdldgb -i out.ihx in.rel", FROM_HEX]),
    ),
    ("game-boy", "rgbasm", Outside(&["asm198x --dialect rgbasm in.asm -o out.bin"])),
    ("dragon-32", "lwasm", Outside(&["asm198x --dialect lwasm in.asm -o out.bin"])),
    ("amiga-500", "vasm", Outside(&["asm198x --dialect vasm in.asm -o out.bin"])),
];

/// asm198x has no `org` in vasm's dialect, so everything moves down to follow a page of zeros.
/// The map must not move to 0: vasm turns `lea 0,a0` into `suba`, and asm198x does not.
fn from_address_0(mut scene: Scene) -> Scene {
    let drop = assembled(&scene, None).origin - 256;
    let moved = |line: &str| match line.split_whitespace().collect::<Vec<_>>()[..] {
        ["org", _] => " dcb.b 256,0".into(),
        [name @ ("MAP" | "ORIGIN"), "equ", value, ..] => format!("{name} equ {value}-{drop}"),
        _ => line.into(),
    };
    scene.sources[0].text = Vec::from_iter(text_of(&scene).lines().map(moved)).join("\n") + "\n";
    scene
}

#[test]
#[ignore = "needs the outside assemblers"]
fn outside_assemblers_give_the_same_bytes() {
    let mut differences = Vec::new();
    for (machine, name, assembler) in ASSEMBLERS {
        let (answers, cpu) = (answers(machine, name, false), machine::find(machine).unwrap().cpu);
        println!(
            "{name} on the {}: {} routines, with and without the level",
            cpu.id(),
            answers.len()
        );
        for scene in answers.iter().flat_map(|answer| [answer.scene(), answer.export()]) {
            let scene = if name == "vasm" { from_address_0(scene) } else { scene };
            let ours = assembled(&scene, Dialect::named(name, cpu));
            // A Game Boy assembler writes the whole ROM bank.
            let start = if name == "rgbasm" { ours.origin as usize } else { 0 };
            let theirs = assembler.run(text_of(&scene), &[("in.cfg", LINKER_SCRIPT)]);
            if theirs.as_ref().ok().and_then(|it| it.get(start..start + ours.bytes.len()))
                != Some(&ours.bytes[..])
            {
                differences.push(format!("{name}: {:?}\n{}", theirs.err(), text_of(&scene)));
                break;
            }
        }
    }
    assert!(differences.is_empty(), "{}", differences.join("\n"));
}
