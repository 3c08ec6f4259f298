// The built-in pictures that a tile's name can choose. fixtures/tiles/README.md describes the files.

import common from "../../../fixtures/tiles/common.txt?raw";
import { PROPERTY_BITS } from "../level.ts";
import type { Tile } from "../scene.ts";
import { loadGameSet } from "./needs.ts";
import { type Layer, readSet } from "./picture.ts";
import { plainLayers } from "./plain.ts";

export interface Named {
  name: string;
  aliases: string[];
  /** What the picture can stand for, as its heading says. */
  roles: string;
  /** Equal for names that share their pixels. */
  kind: string;
  layers(): Layer[];
}

function described([heading, own]: [string, () => Layer[]]): Named {
  const [names = "", roles = "", plain] = heading.split(/: | = /);
  const [name = "", ...aliases] = names.split(", ");
  // `other` is always tinted, which a picture that was asked for must not be.
  const kind = plain && plain !== "other" ? plain : name;
  return { name, aliases, roles, kind, layers: plain ? () => plainLayers(plain) : own };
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

/** A name never hides an exit. The common pictures suit any tile that is not a coin. */
export function chosenBy(tile: Tile, isFromSide: boolean): Named | undefined {
  if (tile.property & PROPERTY_BITS.exit) return undefined;
  const name = loadGameSet.loaded?.fittingName(tile, pictureNamed(tile.name), isFromSide);
  return pictureNamed(name ?? tile.name);
}
