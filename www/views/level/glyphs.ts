// A legend's glyphs: as pixels, and as a claim on the display's redefinable slots.

import { hex } from "@scure/base";
import { type Art, artOf, pixelsOf } from "../../api/art.ts";
import type { Tile } from "../../api/scene.ts";
import type { Block } from "../../ui/block.ts";

export const SIDE = 8;

/** The glyphs that the deck's display holds at once. It is also the most variants of one tile. */
export const SLOTS = 16;

export const BLANK = "0".repeat(2 * SIDE);

export function pixelsOfGlyph(glyph: string): Block {
  const bits = [...hex.decode(glyph)].flatMap((row) => [...row.toString(2).padStart(SIDE, "0")]);
  return { width: SIDE, height: SIDE, cells: Uint8Array.from(bits, Number) };
}

export function glyphOf(pixels: Uint8Array): string {
  const row = (_: unknown, y: number) =>
    Number.parseInt(pixels.subarray(y * SIDE, (y + 1) * SIDE).join(""), 2);
  return hex.encode(Uint8Array.from({ length: SIDE }, row));
}

const known = new WeakMap<Tile[], string[][]>();

/**
 * Each tile's glyphs, before dither and inversion. A tile without art has its stand-in. A line, a
 * bare shade or an empty tile has none, since it comes from the display's fixed page. Nor has a picture.
 */
export function glyphsOf(legend: Tile[]): string[][] {
  const read = () => {
    const standIns = artOf(legend.map(({ name, property, empty }) => ({ name, property, empty })));
    return legend.map(({ glyphs, line, dither, picture }, id) => {
      const standIn = glyphOf(pixelsOf(standIns[id] as Art));
      return line || picture ? [] : (glyphs ?? (dither || standIn === BLANK ? [] : [standIn]));
    });
  };
  const glyphs = known.get(legend) ?? read();
  known.set(legend, glyphs);
  return glyphs;
}

/** Tiles with the same glyph share its slot. */
export function slotsUsed(legend: Tile[]): number {
  return new Set(glyphsOf(legend).flat()).size;
}
