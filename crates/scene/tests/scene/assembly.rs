//! A source's dialect, files and defined names.

use scene::{Scene, Value};

fn object(name: &str, value: Value) -> Value {
    Value::object(vec![(name, value)])
}

fn read(name: &str, value: Value) -> Result<Scene, String> {
    Scene::from_value(&object(name, value)).map_err(|error| error.to_string())
}

#[test]
fn a_dialect_serves_all_sources_or_one() {
    let lone = read("dialect", Value::text(" CA65 ")).unwrap();
    assert_eq!((lone.dialect("6502"), lone.version()), (Some("ca65"), 2));
    let one = read("dialect", object("Z80", Value::text("sdas"))).unwrap();
    assert_eq!([one.dialect("z80"), one.dialect("sm83")], [Some("sdas"), None]);
    assert_eq!(read("dialect", Value::text("")), Ok(Scene::default()));
    assert!(read("dialect", Value::text("masm")).unwrap_err().contains("\"masm\" (known: acme,"));
}

#[test]
fn a_file_is_text_or_bytes_within_a_limit() {
    let bytes = |value| read("files", object("a.bin", value)).map(|it| it.files[0].bytes.clone());
    assert_eq!(bytes(Value::text("é")), Ok(vec![0xC3, 0xA9]));
    assert_eq!(bytes(Value::bytes(&[0, 255])), Ok(vec![0, 255]));
    assert_eq!(bytes(object("hex", Value::text("00 fF"))), Ok(vec![0, 255]));
    assert!(bytes(object("hex", Value::text("0"))).unwrap_err().contains("a.bin must be text"));
    assert!(bytes(Value::text(&"a".repeat(1 << 20))).is_ok());
    let refusal = bytes(Value::text(&"a".repeat((1 << 20) + 1))).unwrap_err();
    assert_eq!(refusal, "files: a.bin takes the files past their limit of 1 MB in all");
}

#[test]
fn a_defined_name_is_a_number_in_any_spelling() {
    let define = |text| read("convention", object("define", Value::text(text)));
    for text in ["W=40", "W = $28", "W=0x28", "W=%101000", "W=28h"] {
        let scene = define(text).unwrap();
        assert!(scene.convention("z80").unwrap().defined_values().eq([("W", 40)]), "{text}");
        assert_eq!(Scene::unpack(&scene.pack()), Ok(scene));
    }
    assert!(define("W=wide").unwrap_err().contains("\"W\" must be a number"));
}
