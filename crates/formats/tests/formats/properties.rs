//! Round trips of random levels, and damaged files.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use cpu::Cpu;
use formats::{ExportOptions, FORMATS, ImportOptions};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use scene::{Scene, implied_legend};
use tilemap::Level;

use crate::consoles::{CARTRIDGE, SESSION};
use crate::images::png;
use crate::pictures_in::LDTK_GAME;
use crate::samples::{INFINITE_TMJ, LDTK, ctm, furnished, packed, tmx};
use crate::tiled_art::{drawn_maps, files};
use crate::{read_with, try_read, write};

const WRITTEN: [&str; 9] = ["json", "csv", "asm", "basic", "c", "bin", "map", "tmx", "tmj"];

fn scene() -> impl Strategy<Value = Scene> {
    let size =
        prop_oneof![(1..4u8, 1..6u8), (1..=255u8, 1..3u8), (1..3u8, 1..=255u8), Just((255, 1))];
    (size, select(vec![1u8, 12, 255])).prop_flat_map(|((width, height), highest)| {
        vec(0..=highest, usize::from(width) * usize::from(height)).prop_map(move |cells| {
            let level = Level::new(width.into(), height.into(), cells).unwrap();
            Scene { legend: implied_legend(&level), level, ..Scene::default() }
        })
    })
}

static SAMPLES: LazyLock<Vec<(&str, Vec<u8>)>> = LazyLock::new(|| {
    let written = |format| (format, write(format, &furnished(), &ExportOptions::default()).bytes);
    let mut samples = WRITTEN.map(written).to_vec();
    samples.extend((5..=9).map(|version| ("ctm", ctm(version))));
    let compressed = |method| ("tmx", tmx(2, 2, &packed(&[1, 2, 0, 300], method)).into());
    samples.extend(["", "zlib", "gzip", "zstd"].map(compressed));
    samples.extend([("tmj", INFINITE_TMJ.into()), ("ldtk", LDTK.into())]);
    samples.extend([("mapmaker", vec![2, 1, 0, 0, 0, 0, 0, 7, 9]), ("charset", vec![1; 10])]);
    samples.extend([("nss", SESSION.into()), ("p8", CARTRIDGE.into()), ("ldtk", LDTK_GAME.into())]);
    samples.extend([("text", "; 1\n###\n#@$\n".into()), ("png", png(&["rrggbbkk"; 8].join(" ")))]);
    samples.extend(drawn_maps().into_iter().map(|(map, _)| ("tmx", map.into())));
    samples.push(("asm", ".dw $0001 $0002\n.dw 3,-1".into()));
    samples.push(("nam", vec![1; 1024]));
    samples.push(("tmx", crate::tiled_objects::drawn_spawns()[0].0.clone().into()));
    samples.push((
        "c",
        crate::gbmb::Export { planes: 2, block: Some(8), ..Default::default() }.c().into(),
    ));
    samples.push(("asm", "A equ 1Fh\nm fcb A,-1 top row\n db &2,%1".into()));
    samples.push(("c", "#define N 2\nenum {A=1,B};int m[N][N]={{A,B},/* é */{07,1u}};".into()));
    samples
});

static FILES: LazyLock<BTreeMap<String, Vec<u8>>> = LazyLock::new(|| {
    let all = files().into_iter().chain([("art/a.png", png("rg..y. kwww.."))]);
    all.map(|(path, bytes)| (path.into(), bytes)).collect()
});

fn config(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(255);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

#[test]
fn every_reader_has_a_sample_to_damage() {
    // Damage to a cartridge's PNG would only reach the decoder, as that to any other does.
    for format in FORMATS.iter().filter(|format| format.id != "p8png") {
        assert!(SAMPLES.iter().any(|(id, _)| *id == format.id), "{}", format.id);
    }
}

proptest! {
    #![proptest_config(config(64))]

    #[test]
    fn what_we_write_reads_back(scene in scene()) {
        for format in WRITTEN {
            let bytes = write(format, &scene, &ExportOptions::default()).bytes;
            if format == "basic" {
                prop_assert!(bytes.split(|&byte| byte == b'\n').all(|line| line.len() < 80));
            }
            let width = (format == "bin").then_some(scene.level.width().into());
            let back = read_with(format, bytes, &ImportOptions { width, ..Default::default() }).0;
            prop_assert_eq!(&back, &scene, "{}", format);
        }
    }

    #[test]
    fn asm_assembles_to_bin(scene in scene()) {
        for cpu in Cpu::ALL {
            let options = ExportOptions { cpu: Some(cpu.id().into()), ..Default::default() };
            let source = String::from_utf8(write("asm", &scene, &options).bytes)?;
            let setup = asm::Options::new(cpu, 0);
            prop_assert_eq!(asm::assemble(&source, &setup).unwrap().bytes, write("bin", &scene, &options).bytes);
        }
    }
}

fn damage() -> impl Strategy<Value = Vec<u8>> {
    let words = ["", "0", "-", "4294967295", "2147483647", "1e308", "é", "{", "}", "\n", ",", "\""];
    prop_oneof![vec(any::<u8>(), 1), select(words.to_vec()).prop_map(Vec::from)]
}

proptest! {
    #![proptest_config(config(20_000))]

    #[test]
    fn a_damaged_file_is_refused_or_gives_a_sound_scene(
        sample in any::<Index>(),
        edits in vec((any::<Index>(), damage()), 0..4),
        end in prop::option::weighted(0.2, any::<Index>()),
        region in prop::option::of(prop::array::uniform4(0..3u32)),
        layer in prop::option::weighted(0.3, Just(String::from("1"))),
    ) {
        let (format, mut bytes) = sample.get(&SAMPLES).clone();
        for (place, replacement) in edits {
            let at = place.index(bytes.len());
            bytes.splice(at..=at, replacement);
        }
        bytes.truncate(end.map_or(usize::MAX, |end| end.index(bytes.len())));
        let width = (format == "bin").then_some(3);
        let files = FILES.clone();
        match try_read(format, &bytes, &ImportOptions { width, region, layer, files, ..Default::default() }).0 {
            Ok(scene) => prop_assert_eq!(&Scene::from_value(&scene.to_value())?, &scene),
            Err(refusal) => prop_assert!(!refusal.message.is_empty()),
        }
    }
}
