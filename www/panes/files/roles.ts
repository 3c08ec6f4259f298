// What each of the user's files is for: the level, its art, or something that it refers to.

import type { FormatId } from "../../api/recognise.ts";
import { mapsAmong } from "../../ui/bundle.ts";

/** What a file of art does, when it comes with no level. */
export type Use = "tileset" | "screenshot" | "charset";

export const isImage = ({ name }: File) => /\.png$/i.test(name) && !/\.p8\.png$/i.test(name);
export const isArt = (file: File) => isImage(file) || /\.(chr|2bpp)$/i.test(file.name);
export const isPalette = ({ name }: File) => /\.pal$/i.test(name);

const WITHOUT_ART: FormatId[] = ["csv", "asm", "basic", "c", "bin", "mapmaker", "nam", "text"];

/** Whether a format holds only numbers, which a tileset beside it gives pictures to. */
export const takesTileset = (format?: FormatId) => WITHOUT_ART.some((id) => id === format);

/** The files that may be the level or, if none may, the art. */
export function mainsAmong(files: File[]): File[] {
  const levels = mapsAmong(files.filter((file) => !isArt(file) && !isPalette(file)));
  return [levels, files.filter(isArt)].find((found) => found.length > 0) ?? files;
}

/** The choices for a file, of which the first is the usual one. A level has none. */
export function usesOf(file: File | string): Use[] {
  if (typeof file === "string" || !isArt(file)) return [];
  if (isImage(file)) return ["screenshot", "tileset"];
  // The NES's pattern tables are 4 kB each, and a C64's character set is half of that.
  const hasPlanes = /\.2bpp$/i.test(file.name) || file.size % 4096 === 0;
  return hasPlanes ? ["tileset", "charset"] : ["charset", "tileset"];
}

/** A Game Boy's, in cells of 16 pixels. */
const SMALLEST_SCREEN = 10 * 9;

/** A level uses its tiles again and again, where a tileset has each once, apart from blanks. */
export function looksLikeALevel(tiles: number[][]): boolean {
  const cells = tiles.flat();
  const painted = cells.filter((id) => id !== 0);
  return cells.length >= SMALLEST_SCREEN && painted.length >= 3 * new Set(painted).size;
}
