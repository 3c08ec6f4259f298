//! A search that starts from the user's own lookup.

use std::rc::Rc;

use fastest::Request;
use judge::Bench;
use runner::Place;
use scene::{Scene, Source};
use tilemap::Query;

use crate::{asking, assert_proved, refusal, scene_of, search, text_of};

fn with_own(machine: &str, fields: &str, text: &str) -> Scene {
    let cpu = machine::find(machine).unwrap().cpu.id().into();
    Scene {
        sources: vec![Source { cpu, text: text.into() }],
        ..scene_of(machine, [20, 18], fields)
    }
}

const BY_ADDING: &str = "
room = $0400
col = $20
        * = $1000
peek:   lda #<room
        sta $FB
        lda #>room
        sta $FC
        ldy col+1
again:  dey
        bmi there
        clc
        lda $FB
        adc #20
        sta $FB
        bcc again
        inc $FC
        bcs again
there:  ldy col
        lda ($FB),y
        rts
        !byte 0
";

const CALL: &str = r#""convention": {"entry": "peek", "column": "col", "row": "col+1", "tile": "A", "map": "room"}"#;

#[test]
fn it_keeps_the_convention_the_names_the_dialect_and_the_maps_address() {
    let scene = with_own("c64", CALL, BY_ADDING);
    for found in search(&scene, &Request::default()).iter().map(|answer| answer.scene()) {
        assert_eq!(found.conventions[0].1, scene.conventions[0].1);
        assert_eq!((found.map_at, found.dialects[0].1), (Some(0x400), "acme"));
        assert!(text_of(&found).contains("col     = $20"), "{}", text_of(&found));
        assert!(
            !text_of(&found).contains("POINTER =") || text_of(&found).contains("POINTER = $FB")
        );
        assert_proved(&found);
    }
}

fn changes(scene: &Scene, register: &str) -> bool {
    let subject = program::Subject::new(scene).unwrap();
    let place = Place::register(subject.cpu(), register).unwrap();
    let mut bench =
        Bench::strict(Rc::new(subject.flat_own().unwrap()), subject.convention()).unwrap();
    (0..16).any(|junk| {
        let before = bench.replay_next(Query::get(19, 17 - junk as i32), junk);
        place.get(&before.computer) != place.get(&bench.runner.computer)
    })
}

#[test]
fn it_leaves_alone_the_registers_that_the_users_routine_does() {
    let answers = search(&with_own("c64", CALL, BY_ADDING), &Request::default());
    assert!(answers.iter().all(|answer| !changes(&answer.scene(), "X")));

    let call = r#""convention": {"entry": "peek", "column": "B", "row": "C", "tile": "A"}"#;
    let text = "peek: push de\n ld hl,MAP-20\n ld de,20\n ld a,c\nagain: add hl,de\n sub 1\n jr nc,again\n \
                ld e,b\n add hl,de\n ld a,(hl)\n pop de\n ret";
    for answer in search(&with_own("zx-spectrum", call, text), &Request::default()) {
        assert!(
            ["BC", "DE"].iter().all(|pair| !changes(&answer.scene(), pair)),
            "{}",
            text_of(&answer.scene())
        );
        assert!(answer.notes().is_empty());
    }
}

#[test]
fn it_saves_registers_where_none_is_free() {
    let call = r#""convention": {"entry": "peek", "column": "B", "row": "C", "tile": "A"}"#;
    let text = "peek: push hl\n push de\n ld hl,MAP-20\n ld de,20\n ld a,c\nagain: add hl,de\n sub 1\n jr nc,again\n \
                ld e,b\n add hl,de\n ld a,(hl)\n pop de\n pop hl\n ret";
    for answer in search(&with_own("zx-spectrum", call, text), &Request::default()) {
        assert!(
            ["BC", "DE", "HL"].iter().all(|pair| !changes(&answer.scene(), pair)),
            "{}",
            text_of(&answer.scene())
        );
        assert!(text_of(&answer.scene()).contains("It changes A and the flags."));
    }
}

#[test]
fn a_map_that_merely_follows_the_code_gets_a_page() {
    let call =
        r#""convention": {"entry": "peek", "column": "X", "row": "Y", "tile": "A", "map": "room"}"#;
    let answer = &search(
        &with_own("c64", call, "peek: lda room,x\n rts\nroom: !fill 360"),
        &Request::default(),
    )[0];
    assert_eq!(answer.scene().map_at.map(|at| at % 256), Some(0));
    assert!(answer.notes()[0].contains("start of a page"));
}

#[test]
fn what_is_asked_for_is_laid_over_its_convention() {
    let found = search(&with_own("c64", CALL, BY_ADDING), &asking("blocked=flag.C"))[0].scene();
    let convention = &found.conventions[0].1;
    assert_eq!(
        [&convention.column, &convention.tile, &convention.blocked].map(Option::as_deref),
        [Some("col"), None, Some("flag.C")]
    );
}

#[test]
fn a_routine_that_pops_its_arguments_has_no_stand_in() {
    let call = r#""convention": {"entry": "peek", "column": "SP+2", "row": "SP+3", "tile": "A"}"#;
    let scene = with_own("zx-spectrum", call, "peek: pop hl\n pop bc\n push hl\n ret");
    assert!(refusal(&scene, &Request::default()).contains("takes its arguments off the stack"));
}
