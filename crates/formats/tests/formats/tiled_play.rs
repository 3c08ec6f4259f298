//! The ways in which people mark a Tiled map for a game.

use formats::ImportOptions;
use scene::Value;

use crate::images::{drawn, played, png};
use crate::{assert_has, read, read_with};

fn properties(pairs: &str) -> String {
    let property = |pair: &str| {
        let (name, value) = pair.split_once('=')?;
        Some(format!(r#"<property name="{name}" value="{value}"/>"#))
    };
    format!(
        "<properties>{}</properties>",
        pairs.split(',').filter_map(property).collect::<String>()
    )
}

/// 4 × 1 cells of one pixel, whose tiles are blue, yellow, red and green.
fn map(about: &str, tiles: &str, layers: &str) -> String {
    format!(
        r#"<map orientation="orthogonal" tilewidth="1" tileheight="1">{}
        <tileset firstgid="1" tilewidth="1" tileheight="1"><image source="a.png"/>{tiles}</tileset>{layers}</map>"#,
        properties(about)
    )
}

fn layer(attributes: &str, cells: &str) -> String {
    format!(
        r#"<layer {attributes} width="4" height="1"><data encoding="csv">{cells}</data></layer>"#
    )
}

fn with_art(map: &str) -> scene::Scene {
    let files = [("a.png".into(), png("byrg"))].into();
    read_with("tmx", map, &ImportOptions { files, ..Default::default() }).0
}

#[test]
fn a_tile_is_marked_by_its_class_or_a_property() {
    let shape = "<objectgroup><object width='1' height='1'/></objectgroup>";
    for (class, inside, expected) in [
        ("Coin", String::new(), 'o'),
        ("gold_coin_2", shape.into(), 'o'),
        ("Spikes", shape.into(), '^'),
        ("exit door", String::new(), 'E'),
        ("PlayerStart", String::new(), '@'),
        ("", properties("isCollectible=true"), 'o'),
        ("", properties("type=goal"), 'E'),
        ("", properties("deadly=1"), '^'),
        ("coin", properties("coin=false"), '.'),
        ("coin block", String::new(), '.'),
        ("enemy spawn", String::new(), '.'),
        ("ground", String::new(), '.'),
    ] {
        let tile = format!("<tile id='1' type='{class}'>{inside}</tile>");
        let scene = read("tmx", map("", &tile, &layer("", "1,2,0,0"))).0;
        assert_eq!(played(&scene), format!(".{expected}.."), "{tile}");
    }
}

#[test]
fn a_layer_is_marked_by_its_name() {
    let layers = [
        layer("name='Sky'", "1,1,1,1"),
        layer("name='Ground'", "4,0,0,0"),
        layer("name='Coins'", "0,2,0,0"),
        layer("name='Collision' visible='0'", "0,0,0,3"),
    ];
    let [falling, walking] =
        ["gravity=true", ""].map(|it| with_art(&map(it, "", &layers.concat())));
    assert_eq!([played(&falling), played(&walking), drawn(&falling)], ["#o.#", ".o.#", "gybb"]);

    let solid = format!("<tile id='0'>{}</tile>", properties("solid=true"));
    assert_eq!(played(&with_art(&map("", &solid, &layer("name='Walls'", "1,2,0,0")))), "#...");
    let unmarked = map("gravity=9.8", "<tile id='1' type='coin'/>", &layer("", "1,2,0,3"));
    assert_eq!(played(&with_art(&unmarked)), "#o.#");
    let layers = [("Layer 1", "1,1,1,1"), ("Clouds", "0,2,0,0"), ("Layer 3", "4,0,0,4")];
    let layers = layers.map(|(name, cells)| layer(&format!("name='{name}'"), cells));
    assert_eq!(played(&with_art(&map("gravity=1", "", &layers.concat()))), "#..#");
}

#[test]
fn objects_go_into_the_cells() {
    for (group, objects, expected) in [
        (
            "",
            "<object name='player' x='1.5'/><object type='Coin' gid='2' x='2.2' y='1'/>",
            (".@o.", "bbyb"),
        ),
        ("", "<object name='lava' x='0.9' width='2.2' height='1'/>", (".^^.", "bbbb")),
        ("", "<object name='exit' gid='4' x='2' y='1' width='2' height='1'/>", ("..EE", "bbgg")),
        // With no art of their own, they would not show.
        ("", "<object name='coin' x='0.5'/><object name='goal' x='3.5'/>", ("o..E", ".bb.")),
        ("Collisions", "<object width='2' height='1'/>", ("##..", "bbbb")),
        ("Spawns", "<object x='1'/><object name='bat' x='2'/>", (".@..", "bbbb")),
    ] {
        let layers =
            layer("", "1,1,1,1") + &format!("<objectgroup name='{group}'>{objects}</objectgroup>");
        let scene = with_art(&map("", "", &layers));
        assert_eq!((&*played(&scene), &*drawn(&scene)), expected, "{objects}");
    }
}

#[test]
fn the_maps_properties_describe_the_game() {
    let about = |pairs| read("tmx", map(pairs, "", &layer("", "1,1,1,1")));
    let (scene, _) = about("Title=&lt;b>Cave,author=Ada,description=Run");
    assert_eq!([scene.name, scene.author, scene.description], ["<b>Cave", "Ada", "Run"]);
    for (pairs, movement) in [
        ("movement=Platformer", Value::text("platform")),
        ("gravity=300", Value::text("platform")),
        ("gravity=false", Value::text("free")),
        ("gravity=true,movement=cells", Value::text("cells")),
        ("movement=fly", Value::Null),
    ] {
        assert_eq!(*about(pairs).0.to_value().get("play").get("movement"), movement, "{pairs}");
    }
    assert_has(&about("movement=fly").1, &["\"fly\" is not cells, free or platform"]);
}
