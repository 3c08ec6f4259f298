// Glyphs and characters as pixels. The engine decides, so the page and a PNG agree.
// Await `loadArt` first.

import { loadArt } from "../engine/libraries.ts";
import type { Sheet, Tile } from "./scene.ts";

export { drawsLevel, hasGlyphs } from "./looks/needs.ts";
export { cssColour } from "./looks/picture.ts";

export interface Art {
  width: number;
  height: number;
  /** As 0xRRGGBB. */
  ink: number;
  ground: number;
  /** Each variant in turn, row by row: 1 for a lit pixel, and 0 for the ground. */
  pixels: Uint8Array;
}

export function loadedArt(): NonNullable<typeof loadArt.loaded> {
  if (!loadArt.loaded) throw new Error("tile art was drawn before loadArt had finished");
  return loadArt.loaded;
}

/** For each ID. */
export const artOf = (legend: Tile[], sheet?: Sheet): Art[] => loadedArt().tileLooks(legend, sheet);

/** The variant that each cell shows, in the rows from `first` up to `end`. */
export function variantsOf(
  level: { legend: Tile[]; cells: Uint8Array; width: number; height: number },
  first = 0,
  end = level.height,
): Uint8Array {
  return loadedArt().cellVariants(level.legend, level.cells, level.width, first, end);
}

/** The pixels of one variant. A sheet's tiles have only one, whatever the legend has. */
export function pixelsOf({ width, height, pixels }: Art, variant = 0): Uint8Array {
  const start = (variant * width * height) % pixels.length;
  return pixels.subarray(start, start + width * height);
}
