// The built-in pictures that a tile's name can choose. fixtures/tiles/README.md describes the files.

import common from "../../../fixtures/tiles/common.txt?raw";
import { PROPERTY_BITS } from "../level.ts";
import type { Tile } from "../scene.ts";
import { loadGameSet } from "./needs.ts";
import { type Layer, readSet } from "./picture.ts";
import { plainLayers } from "./plain.ts";

/** What a tile does to a player. */
export type Role = "open" | "blocks" | "hurts" | "coin";

export interface Named {
  name: string;
  aliases: string[];
  /** What the picture can stand for, seen from the side and from above. The first is its usual role. */
  side: Role[];
  above: Role[];
  /** Whether a tile with another role gets it too. */
  isForAny: boolean;
  /** Equal for names that share their pixels. */
  kind: string;
  layers(): Layer[];
}

/** These names stand for plain pictures. A gem keeps its own kind, since `other` is always tinted. */
const PLAIN: Record<string, string> = { stone: "wall", fire: "hazard", gem: "other" };

function described([heading, own]: [string, () => Layer[]]): Named {
  const [names = "", roles = ""] = heading.split(": ");
  const [name = "", ...aliases] = names.split(", ");
  const [side = [], above = side] = roles
    .replace(" or any", "")
    .split(" / ")
    .map((list) => list.split(", ") as Role[]);
  const plain = PLAIN[name];
  const layers = plain ? () => plainLayers(plain) : own;
  const kind = plain && plain !== "other" ? plain : name;
  return { name, aliases, side, above, isForAny: roles.endsWith(" or any"), kind, layers };
}

const COMMON = [...readSet(common)].map(described);
let all: Named[] | undefined;

/** Those that have loaded. */
export function namedPictures(): Named[] {
  const games = loadGameSet.loaded?.drawings;
  if (games) all ??= [...COMMON, ...[...readSet(games)].map(described)];
  return all ?? COMMON;
}

export function pictureNamed(text: string): Named | undefined {
  const wanted = text.trim().toLowerCase();
  return namedPictures().find(({ name, aliases }) => name === wanted || aliases.includes(wanted));
}

export function roleOf({ property, coin }: Tile): Role {
  if (property & PROPERTY_BITS.hazard) return "hurts";
  if (property & PROPERTY_BITS.blocking) return "blocks";
  return coin ? "coin" : "open";
}

/** A name never hides an exit or a coin, nor makes a wall look like a path. */
export function chosenBy(tile: Tile, isFromSide: boolean): Named | undefined {
  if (tile.property & PROPERTY_BITS.exit) return undefined;
  const [named, role] = [pictureNamed(tile.name), roleOf(tile)];
  if ((isFromSide ? named?.side : named?.above)?.includes(role)) return named;
  if (role === "coin") return pictureNamed("coin");
  return named?.isForAny ? named : undefined;
}
