//! What a scene gives its source, and source that is for another CPU.

use cpu::Cpu;
use program::{Assembly, Problem, Subject, starter_source};
use scene::{File, Scene};

use crate::{MACHINES, lookup, sized, with_source};

/// A short lookup for each CPU, in the order of [`MACHINES`].
const LOOKUPS: [&str; 5] = [
    "tile_get: lda row\n ldb #40\n mul\n addd #MAP\n tfr d,x\n ldb column\n lda b,x\n rts",
    "tile_get: ldx row\n lda low,x\n sta ptr\n lda high,x\n sta ptr+1\n ldy column\n lda (ptr),y\n rts",
    "tile_get: ld hl,(row)\n ld de,40\n add hl,de\n ex de,hl\n ld a,(de)\n djnz tile_get\n ret",
    "tile_get: ld a,b\n swap a\n ld l,a\n ld h,$98\n ld a,[hl+]\n ldh [$FF80],a\n ret",
    "tile_get: mulu #40,d1\n add.w d0,d1\n lea MAP,a0\n move.b (a0,d1.w),d0\n rts",
];

fn problem(machine: &str, text: &str) -> Problem {
    Subject::new(&with_source(sized(machine, 4, 4), text)).err().expect(text)
}

#[test]
fn source_for_another_cpu_is_recognised() {
    for ((cpu, right), short) in MACHINES.into_iter().zip(LOOKUPS) {
        let long = starter_source(cpu, &Scene::default()).unwrap();
        for (other, machine) in MACHINES.into_iter().filter(|it| it.0 != cpu) {
            // Our own routines for the SM83 may be Z80 code too.
            let texts =
                if (cpu, other) == (Cpu::Sm83, Cpu::Z80) { &[short][..] } else { &[short, &long] };
            for text in texts {
                let problem = problem(machine, text);
                assert_eq!(problem.other_machine, Some(right), "on the {machine}: {problem:?}");
                let [error] = &problem.errors[..] else { panic!("{problem:?}") };
                assert!(error.message.contains(&cpu.id().to_uppercase()), "{error:?}");
            }
        }
    }
}

#[test]
fn directives_tell_the_cpu_where_the_instructions_do_not() {
    let text =
        ".label row = $fb\ntile_get: {\n lda row\n bmi !+\n.const last = 3\n lda #last\n!: rts\n}";
    assert_eq!(problem("dragon-32", text).other_machine, Some("c64"));
}

#[test]
fn one_slip_is_not_another_cpu() {
    let slips = ["inx", "lda (p),y", "mul", "ex de,hl", "swap a", "ret", "moveq #0,d0", "lad #1"];
    for ((cpu, machine), text) in MACHINES.into_iter().zip(LOOKUPS) {
        let assembly = Assembly::of(&sized(machine, 4, 4), cpu).unwrap();
        for slip in slips {
            if let Err(problem) =
                assembly.assemble(&text.replacen('\n', &format!("\n {slip}\n"), 1))
            {
                assert_eq!(problem.other_machine, None, "{slip} on the {machine}");
            }
        }
    }
}

fn file(name: &str, text: &str) -> File {
    File { name: name.into(), bytes: text.into() }
}

#[test]
fn wanted_files_are_looked_for_beside_the_file_that_names_them() {
    let files = vec![file("lib/all.asm", " include \"..\\gfx\\a.asm\"\n incbin \"b.bin\"")];
    let assembly = Assembly::of(&Scene { files, ..Scene::default() }, Cpu::Z80).unwrap();
    let text = " nonsense 1\n".repeat(60) + " include \"./lib/all.asm\"\n incbin \"/b.bin\"";
    assert_eq!(
        assembly.outline(&text).wanted,
        [&["gfx/a.asm", "../gfx/a.asm"][..], &["lib/b.bin", "b.bin"], &["/b.bin"]]
    );
}

#[test]
fn a_file_that_stands_for_another_is_told() {
    let scene = Scene { files: vec![file("a.bin", "x")], ..Scene::default() };
    let outline = Assembly::of(&scene, Cpu::Z80).unwrap().outline(" incbin \"gfx/a.bin\"");
    assert!(outline.wanted.is_empty());
    assert_eq!(outline.substituted, [["gfx/a.bin"]]);
}

#[test]
fn a_run_reads_the_files_in_the_dialect_of_its_scene() {
    let scene = Scene {
        files: vec![file("get.s", "tile_get: rts")],
        dialects: vec![(None, "lenient")],
        ..with_source(sized("c64", 4, 4), ".include \"get.s\"")
    };
    let rig = lookup(&scene);
    let program = &rig.user().unwrap().program;
    assert_eq!((program.dialect.name, &program.bytes[..]), ("lenient", &[0x60][..]));
}

#[test]
fn a_dialect_for_all_sources_must_serve_one() {
    let mut scene = with_source(sized("zx-spectrum", 4, 4), "tile_get: ret");
    scene.dialects = vec![(None, "ca65")];
    let refusal = Subject::new(&scene).err().unwrap().message;
    assert!(refusal.starts_with("The dialect ca65 is for the 6502. The z80 has "), "{refusal}");
    scene.sources.push(scene::Source { cpu: "6502".into(), text: String::new() });
    assert!(Subject::new(&scene).is_ok());
}

#[test]
fn a_scene_knows_the_dialects_of_each_cpu_as_the_assembler_does() {
    for cpu in cpu::Cpu::ALL {
        let rows = asm::Dialect::all_for(cpu).chain([asm::Dialect::lenient(cpu)]);
        assert_eq!(scene::dialects_of(cpu.id()), rows.map(|row| row.name).collect::<Vec<_>>());
    }
}
