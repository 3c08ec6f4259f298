// The level's tiles as the screen takes them: the pictures of every other view, at the size of its cells.

import { type LevelAndSettings, PROPERTY_BITS } from "../../api/level.ts";
import { levelArt } from "../../api/looks/glyphs.ts";
import { looks } from "../../api/looks/index.ts";
import { drawsLevel, hasGlyphs } from "../../api/looks/needs.ts";
import type { Layer, Picture } from "../../api/looks/picture.ts";
import { bitmapOf, resampled } from "../../api/looks/pixels.ts";
import type { Point } from "../../api/world-camera.ts";

/** The screen's own colours, as in the world crate. */
const [AMBER, DARK] = ["#ffb000", "#120e08"];
/** Across the glyph of a closed exit. */
const BARS = "M1 2h6v1H1zM1 4h6v1H1zM1 6h6v1H1zM3 2h2v4H3z";

/** Whether it is all glyphs, and so can be shown in one colour. */
export const isGlyphArt = ({ level, settings }: LevelAndSettings): boolean =>
  !drawsLevel(settings.sheet) &&
  level.legend.every((tile) => hasGlyphs(tile) || (tile.empty && !tile.picture));

/** For each tile, its variants. Glyph art glows on the dark glass. */
export function screenPictures(scene: LevelAndSettings, isInColour: boolean): Picture[][] {
  const [{ level, settings }, pictures, glows] = [scene, looks(scene), isGlyphArt(scene)];
  return level.legend.map((tile, id) => {
    const art = hasGlyphs(tile, settings.sheet) ? levelArt(scene)[id] : undefined;
    const length = art ? art.pixels.length / art.width / art.height : 1;
    const isShut = settings.closedExit && tile.property & PROPERTY_BITS.exit;
    return Array.from({ length }, (_, variant) => {
      const picture = pictures(id, undefined, variant) as Picture;
      if (!glows) return picture;
      const lit = ([ink, path]: Layer): Layer => [
        isInColour ? ink : AMBER,
        isShut ? path + BARS : path,
      ];
      return { ...picture, ground: DARK, layers: art ? picture.layers.map(lit) : [] };
    });
  });
}

/** How many variants each tile has, and the pixels of them all. */
export function tilesetOf(pictures: Picture[][], [width, height]: Point): [Uint8Array, Uint8Array] {
  const [all, size] = [pictures.flat(), 4 * width * height];
  const pixels = new Uint8Array(all.length * size);
  all.forEach((picture, at) => {
    pixels.set(resampled(bitmapOf(picture), width, height).data, at * size);
  });
  return [Uint8Array.from(pictures, ({ length }) => length), pixels];
}
