//! What a tile, an object or a layer does, by the words that people mark it with.

use std::ops::{BitOr, BitOrAssign};

use tilemap::{BLOCKING, EXIT, HAZARD, Tile};

/// A set of the constants below. The low byte is a tile's property bits.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Marks(u16);

/// Each mark with its name, its words, and those that are plain only where there is gravity.
const WORDS: [(Marks, &str, &str, &str); 5] = [
    (Marks::SPAWN, "spawn", "spawn spawnpoint start player playerstart hero", ""),
    (Marks::COIN, "coin", "coin gem gold collectible collectable pickup", ""),
    (Marks::EXIT, "exit", "exit goal finish", "door flag end"),
    (Marks::HAZARD, "hazard", "hazard spike lava danger dangerous deadly death kill hurt trap", ""),
    (
        Marks::WALL,
        "wall",
        "wall solid blocking blocked collide collidable collision collider obstacle",
        "platform ground terrain floor block brick dirt stone",
    ),
];

/// They may stand beside those, as in `isSolid` or `exit door`.
const FILLERS: &str =
    "is point position zone area layer tile level door flag red green blue yellow";

impl Marks {
    pub const NONE: Marks = Marks(0);
    pub const WALL: Marks = Marks(BLOCKING as u16);
    pub const HAZARD: Marks = Marks(HAZARD as u16);
    pub const EXIT: Marks = Marks(EXIT as u16);
    pub const COIN: Marks = Marks(0x100);
    pub const SPAWN: Marks = Marks(0x200);

    /// All of a name's words must agree, so `enemy spawn` and `coin block` mean nothing.
    pub fn named(name: &str, has_gravity: bool) -> Marks {
        let mut found = Marks::NONE;
        for word in words_of(name) {
            let is_in = |list: &str| {
                list.split(' ').any(|known| known == word || Some(known) == word.strip_suffix('s'))
            };
            match WORDS
                .iter()
                .find(|(.., any, falling)| is_in(any) || has_gravity && is_in(falling))
            {
                Some(&(mark, ..)) if found.is_empty() || found == mark => found = mark,
                _ if is_in(FILLERS) => {}
                _ => return Marks::NONE,
            }
        }
        found
    }

    /// The mark that a property speaks of, and whether it is on: `solid = true` or `type = coin`.
    pub fn stated(name: &str, value: &str, has_gravity: bool) -> Option<(Marks, bool)> {
        let is_kind = ["type", "kind", "class"].iter().any(|it| it.eq_ignore_ascii_case(name));
        let (word, is_on) = if is_kind { (value, true) } else { (name, truth_of(value)?) };
        let mark = Marks::named(word, has_gravity);
        (!mark.is_empty()).then_some((mark, is_on))
    }

    pub fn of(tile: &Tile) -> Marks {
        let coin = if tile.coin { Marks::COIN } else { Marks::NONE };
        Marks((tile.property & (BLOCKING | HAZARD | EXIT)).into()) | coin
    }

    pub fn is_empty(self) -> bool {
        self == Marks::NONE
    }

    pub fn has(self, marks: Marks) -> bool {
        self.0 & marks.0 == marks.0
    }

    pub fn without(self, marks: Marks) -> Marks {
        Marks(self.0 & !marks.0)
    }

    /// That of the first that it has.
    pub fn name(self) -> &'static str {
        WORDS.iter().find(|(mark, ..)| self.has(*mark)).map_or("", |(_, name, ..)| name)
    }

    pub fn apply(self, tile: &mut Tile) {
        tile.property |= self.0 as u8;
        tile.coin |= self.has(Marks::COIN);
    }
}

impl BitOr for Marks {
    type Output = Marks;

    fn bitor(self, other: Marks) -> Marks {
        Marks(self.0 | other.0)
    }
}

impl BitOrAssign for Marks {
    fn bitor_assign(&mut self, other: Marks) {
        self.0 |= other.0;
    }
}

pub fn truth_of(value: &str) -> Option<bool> {
    match value.trim_ascii().to_ascii_lowercase().as_str() {
        "true" | "1" | "yes" => Some(true),
        "false" | "0" | "no" => Some(false),
        _ => None,
    }
}

/// In small letters, from such as `PlayerStart` or `coin_2`.
fn words_of(name: &str) -> Vec<String> {
    let (mut spaced, mut follows_small) = (String::new(), false);
    for letter in name.chars().take(100) {
        if follows_small && letter.is_ascii_uppercase() {
            spaced.push(' ');
        }
        follows_small = letter.is_ascii_lowercase();
        let is_letter = letter.is_ascii_alphabetic() || !letter.is_ascii();
        spaced.push(if is_letter { letter.to_ascii_lowercase() } else { ' ' });
    }
    spaced.split_ascii_whitespace().map(String::from).collect()
}
