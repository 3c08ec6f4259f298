//! A run, a walk and a check name the same mistake.

use judge::{Addition, Mistake, StrideRule};
use lab::{Play, Run};
use scene::Fault::*;
use scene::{Scene, Source, Strategy};

use crate::{scene, striped};

fn finished(scene: &Scene) -> Run {
    let mut run = Run::new(scene).unwrap();
    while !run.advance(u32::MAX) {}
    run
}

fn mistakes(scene: &Scene) -> Vec<Mistake> {
    finished(scene).judgement().mistakes.iter().map(|shown| shown.mistake).collect()
}

fn stride(found: i32) -> Mistake {
    Mistake::Stride { index: 0, found, rule: StrideRule::Other }
}

fn own(machine: &str, cpu: &str, text: &str) -> Scene {
    Scene { sources: vec![Source { cpu: cpu.into(), text: text.into() }], ..scene(machine, &[]) }
}

#[test]
fn the_sum_is_recovered_from_the_addresses() {
    let wrap = Mistake::Addition(Addition::ByteOffset);
    for (faults, given, expected) in [
        (&[][..], None, &[][..]),
        (&[WrongStride], Some(0), &[stride(0)]),
        (&[WrongStride], Some(255), &[stride(255)]),
        (&[SwappedAxes], None, &[Mistake::Swapped]),
        (&[LostCarry], None, &[Mistake::Addition(Addition::InPage)]),
        (&[IndexWrap, WrongStride], None, &[stride(20), wrap]),
    ] {
        let scene = Scene { level: striped(21, 15), stride: given, ..scene("dragon-32", faults) };
        assert_eq!(mistakes(&scene), expected, "{faults:?}");
    }
}

#[test]
fn a_wrong_stride_is_recovered_from_every_strategy() {
    for strategy in Strategy::ALL {
        let scene = Scene { strategy, stride: Some(9), ..scene("c64", &[WrongStride]) };
        assert_eq!(mistakes(&scene), [stride(9)], "{strategy:?}");
    }
}

#[test]
fn a_game_far_from_row_0_names_the_stride() {
    let scene = Scene { level: striped(40, 25), ..scene("c64", &[WrongStride]) };
    let mut play = Play::on_machine(&scene).unwrap();
    play.survey([20 * 8, 14 * 8]);
    assert_eq!(play.judgement().mistakes[0].mistake, stride(39));
}

#[test]
fn a_run_asks_for_more_positions_before_it_names_a_mistake_in_pixels() {
    let text = "tile_pixel8 ldd TM+16\n addd #2\n bsr cell\n stb TM+4\n ldd TM+18\n bsr cell\n stb TM+5\n jmp tile_get\n\
                cell lsra\n rorb\n lsra\n rorb\n lsra\n rorb\n tsta\n beq fits\n ldb #255\nfits rts";
    assert_eq!(mistakes(&own("dragon-32", "6809", text)), [Mistake::MovedArguments([2, 0])]);
}

#[test]
fn a_missing_hash_is_unknown_state_even_where_the_machine_has_no_memory_there() {
    let text = "tile_property lda 0\n sta TM+7\n rts";
    let run = finished(&own("c64", "6502", text));
    let unknown = run.judgement().unknown;
    assert_eq!((&unknown[0].name[..], unknown[0].kind), ("$00", judge::UnknownKind::Direct));
}
