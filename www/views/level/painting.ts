// A tile's picture while it is edited: a colour for each pixel, as 8 hex digits.

import type { LevelAndSettings } from "../../api/level.ts";
import { looks } from "../../api/looks/index.ts";
import { hasGlyphs } from "../../api/looks/needs.ts";
import type { Picture } from "../../api/looks/picture.ts";
import { bitmapOf, coloursOf } from "../../api/looks/pixels.ts";
import { colourLooks } from "../../api/looks/rich.ts";
import type { Tile } from "../../api/scene.ts";
import { flood, placeOf, type Size, whole } from "../../ui/block.ts";

export const CLEAR = "00000000";
/** As `tilemap::MAX_PICTURE_SIDE`. */
export const LONGEST_SIDE = 64;

export interface Painting extends Size {
  colours: string[];
}

/** Without its ground. */
export function paintingOf(picture: Picture): Painting {
  const { width, height } = picture;
  return { width, height, colours: coloursOf(bitmapOf({ ...picture, ground: `#${CLEAR}` })) };
}

/** What a tile shows now, so that a first stroke changes nothing else about it. */
export function presentLook(scene: LevelAndSettings, id: number): Painting {
  if (!hasGlyphs(scene.level.legend[id] as Tile, scene.settings.sheet)) {
    return paintingOf(colourLooks(scene).alone(id));
  }
  const bitmap = bitmapOf(looks(scene)(id) as Picture);
  const [width, height] = [bitmap.width, bitmap.height];
  const size = { width: Math.min(width, LONGEST_SIDE), height: Math.min(height, LONGEST_SIDE) };
  return resized({ width, height, colours: coloursOf(bitmap) }, size);
}

/** Each new pixel takes the colour of the old one that `source` names. */
function remade(
  old: Painting,
  { width, height }: Size,
  source: (x: number, y: number) => [number, number],
): Painting {
  const colours = Array.from({ length: width * height }, (_, at) => {
    const [x, y] = source(...placeOf(at, width));
    return old.colours[y * old.width + x] as string;
  });
  return { width, height, colours };
}

/** A picture always fills its cell, so it is scaled and not cropped. */
export const resized = (old: Painting, size: Size): Painting =>
  remade(old, size, (x, y) => [
    Math.floor((x * old.width) / size.width),
    Math.floor((y * old.height) / size.height),
  ]);

export const CHANGES: Record<string, (old: Painting) => Painting> = {
  Mirror: (old) => remade(old, old, (x, y) => [old.width - 1 - x, y]),
  Flip: (old) => remade(old, old, (x, y) => [x, old.height - 1 - y]),
  Turn: (old) =>
    remade(old, { width: old.height, height: old.width }, (x, y) => [y, old.height - 1 - x]),
  Clear: (old) => ({ ...old, colours: old.colours.map(() => CLEAR) }),
};

export function drawn(old: Painting, pixels: number[], colour: string): Painting {
  const colours = [...old.colours];
  for (const at of pixels) colours[at] = colour;
  return { ...old, colours };
}

export function filled(old: Painting, from: number, colour: string): Painting {
  const [other, alike, reached] = [0, 1, 2];
  const cells = Uint8Array.from(old.colours, (it) => (it === old.colours[from] ? alike : other));
  flood({ ...old, cells }, placeOf(from, old.width), reached, whole(old));
  return { ...old, colours: old.colours.map((it, at) => (cells[at] === reached ? colour : it)) };
}
