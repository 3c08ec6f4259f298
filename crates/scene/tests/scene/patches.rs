//! Patches against a listing.

use scene::{Patch, Scene, Source};

const LISTING: &str = "get:\tldb\t#7\r\n\tmul\r\n\taddb  column ; é\r\n\trts\r\n\trts\r\n";

/// Each patch is (find, replace, on), and is named by its index.
fn patched(patches: &[(&str, &str, bool)]) -> Result<String, String> {
    let patch = |(index, &(find, replace, on)): (usize, &(&str, &str, bool))| Patch {
        name: index.to_string(),
        find: find.into(),
        replace: replace.into(),
        on,
    };
    let scene = Scene {
        sources: vec![Source { cpu: "6809".into(), text: LISTING.into() }],
        patches: patches.iter().enumerate().map(patch).collect(),
        ..Scene::default()
    };
    assert_eq!(scene.patched_source("z80"), Ok(None));
    scene.patched_source("6809").map(Option::unwrap).map_err(|error| error.to_string())
}

#[test]
fn spacing_need_not_match() {
    assert_eq!(patched(&[("ldb #7", "ldb #6", true)]), Ok(LISTING.replace("ldb\t#7", "ldb #6")));
    assert_eq!(
        patched(&[("  mul\n  addb column ; é\n", "  nop\n", true)]).unwrap(),
        "get:\tldb\t#7\r\n  nop\r\n\trts\r\n\trts\r\n"
    );
}

#[test]
fn only_patches_that_are_on_apply_and_none_sees_anothers_work() {
    assert_eq!(
        patched(&[("addb", "mul", true), ("#7", "#8", false), ("mul", "abx", true)]).unwrap(),
        "get:\tldb\t#7\r\n\tabx\r\n\tmul  column ; é\r\n\trts\r\n\trts\r\n"
    );
}

#[test]
fn a_patch_must_match_once_even_when_off() {
    let refusal = |find| patched(&[(find, "", false)]).unwrap_err();
    assert_eq!(refusal("ldb#7"), "patch \"0\" finds no \"ldb#7\" in the source");
    assert!(refusal("rts").starts_with("patch \"0\" finds \"rts\" on line 4 and again on line 5"));
    assert_eq!(refusal(" \n"), "patch \"0\" has nothing to find");
}

#[test]
fn overlapping_patches_cannot_both_be_on() {
    assert!(patched(&[("ldb #7", "a", true), ("#7", "b", false)]).is_ok());
    let error = patched(&[("ldb #7", "a", true), ("#7", "b", true)]).unwrap_err();
    assert!(error.starts_with("patch \"1\" changes the same text as \"0\""), "{error}");
}
