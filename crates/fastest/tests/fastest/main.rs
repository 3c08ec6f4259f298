//! The search, tested through whole searches. One binary, so that it links once.

mod conventions;
mod dialects;
mod figures;
#[path = "../../../asm/tests/outside/mod.rs"]
mod outside;
mod own;
mod second_opinion;

use std::rc::Rc;

use fastest::{Answer, Request, Search};
use judge::{Check, Depth};
use scene::{Convention, Scene};
use tilemap::Level;

/// A machine for each CPU, with the places of the two arguments and of the tile in the tuned routines.
const MACHINES: [(&str, [&str; 3]); 5] = [
    ("c64", ["X", "Y", "A"]),
    ("zx-spectrum", ["B", "C", "A"]),
    ("game-boy", ["B", "C", "A"]),
    ("dragon-32", ["B", "A", "A"]),
    ("amiga-500", ["D0", "D1", "D0"]),
];

fn value_of(json: &str) -> scene::Value {
    formats::value_of(serde_json::from_str(json).expect(json))
}

/// `fields` are as in a scene's JSON file, without the braces.
fn scene_of(machine: &str, [width, height]: [u16; 2], fields: &str) -> Scene {
    let scene = Scene::from_value(&value_of(&format!("{{{fields}}}"))).expect(fields);
    let count = scene.layout.highest_id().min(3) + 1;
    Scene { machine: machine.into(), level: scattered([width, height], count.into(), 0), ..scene }
}

fn scattered([width, height]: [u16; 2], count: u32, seed: u32) -> Level {
    let tile = |cell: u32| (runner::noise(cell + (seed << 20)) % count) as u8;
    Level::new(width, height, (0..u32::from(width) * u32::from(height)).map(tile).collect())
        .unwrap()
}

/// As in `column=X row=Y tile=A`.
fn asking(places: &str) -> Request {
    let pairs = places.split_whitespace().filter_map(|pair| pair.split_once('='));
    let fields = Vec::from_iter(pairs.map(|(field, place)| format!("{field:?}: {place:?}")));
    let convention = Convention::partial(&value_of(&format!("{{{}}}", fields.join(", ")))).unwrap();
    Request { convention, ..Request::default() }
}

fn briefly(request: Request) -> Request {
    Request { quickest_only: true, ..request }
}

fn search(scene: &Scene, request: &Request) -> Vec<Rc<Answer>> {
    let (machine, size) = (&scene.machine, [scene.level.width(), scene.level.height()]);
    let found = Search::new(scene.clone(), request.clone()).finish();
    let (offset, places) =
        (scene.layout.offset.as_ref().map(|it| &it.text), request.convention.texts());
    found.unwrap_or_else(|it| panic!("{machine} {size:?} {offset:.60?} {places:?}: {}", it.message))
}

fn refusal(scene: &Scene, request: &Request) -> String {
    Search::new(scene.clone(), request.clone()).finish().err().expect("a refusal").message
}

fn text_of(scene: &Scene) -> &str {
    &scene.sources[0].text
}

fn assert_proved(scene: &Scene) {
    let check =
        Check::run(scene, Depth::Usual).unwrap_or_else(|it| panic!("{it:?}\n{}", text_of(scene)));
    assert!(!check.has_failed() && check.coverage.is_exhaustive(), "{}", text_of(scene));
}
