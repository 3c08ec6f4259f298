// What can be asked of an import, and what it tells.

import { TilescopeError } from "./error.ts";
import type { FormatId } from "./recognise.ts";
import type { Scene } from "./scene.ts";
import type { Content, Files, Found } from "./side-files.ts";

/** One number stands for both. */
export type Pixels = number | [across: number, down: number];

export interface Suggestion {
  width: number;
  height: number;
  bits: number;
  skip: number;
  layout?: string;
}

export interface ImportOptions {
  /** The file's name, which helps to tell its format. */
  name?: string;
  from?: FormatId;
  /** The cells in a row, for files that do not say. */
  width?: number;
  /** The rows, where a layout hides them. Without it, as many as the bytes hold. */
  height?: number;
  /** The bytes before the cells, in raw bytes or a listing. */
  skip?: number;
  /** The bits in one of their cells: 1, 2, 4, 8 or 16. */
  bits?: number;
  /** Raw bytes and listings are read as lying in it. Whatever the format, the scene gets it. */
  layout?: Scene["layout"];
  /** Whose byte order the layout's words are in. The scene gets it too. */
  machine?: string;
  /** Each is a name from the report, or a place in its list, from 1. */
  layer?: string | number;
  level?: string | number;
  /** The ID for empty cells. Without it, one above the highest in use. */
  empty?: number;
  /** The part to keep, counted from the map's top left cell. */
  region?: [column: number, row: number, width: number, height: number];
  /** Reads one layer's numbers as they are: no pictures, and no objects among the cells. */
  bare?: boolean;
  /** In pixels. A screenshot or a `tileset` is cut by it, and the scene gets it. */
  cellSize?: Pixels;
  /** Where the first cell of a screenshot or a `tileset` starts. */
  margin?: Pixels;
  /** The pixels between the tiles of a `tileset`. */
  spacing?: number;
  /** Pictures for the tiles, by ID: a PNG, or the characters of the NES or the Game Boy. */
  tileset?: Uint8Array;
  /** Whose characters those are. Without it, the likelier. */
  console?: "nes" | "game-boy";
  /** The NES's colour numbers, as in a `.pal` file. */
  palette?: Uint8Array;
  /** The tile of a `tileset` or a NEXXT session that ID 0 shows. */
  firstTile?: number;
  /** Also takes the tiles of a `tileset` that the level does not use. */
  everyTile?: boolean;
  /** Tilesets, images, templates and level files, by their paths from the main file. In a record, the last part will do. */
  files?: Files;
  /** A `.tiled-project`, whose classes give tiles their default properties. */
  project?: Content | (() => Found);
}

/** What was learnt about a file. */
export interface ImportReport {
  format: FormatId;
  /** What was changed, assumed or left out. */
  notes: string[];
  /** The choices on offer, and those that were made. */
  layers: string[];
  levels: string[];
  layer?: string;
  level?: string;
  /** Other files that were wanted and not given. */
  missing: string[];
  /** Before any region is cut. */
  size?: [columns: number, rows: number];
  /** Options with which raw bytes can be read, the likeliest first. */
  suggestions?: Suggestion[];
  /** What these options came to, where they applied. */
  cellSize?: [across: number, down: number];
  margin?: [across: number, down: number];
  spacing?: number;
  console?: ImportOptions["console"];
  firstTile?: number;
}

export const pairOf = (pixels?: Pixels) => (typeof pixels === "number" ? [pixels, pixels] : pixels);

/** From such as `16`, `8x16` or `0,4`. What is no size gives NaN, which an import refuses. */
export function pixelsFromText(text: string): Pixels {
  const [, across, down = across] =
    /^\s*(\d+)\s*(?:[x×*, ]\s*(\d+)?)?\s*(?:px)?\s*$/i.exec(text) ?? [];
  return [Number(across), Number(down)];
}

export function checkNumbers(options: ImportOptions): void {
  const { width, height, empty, region, skip, bits, spacing, firstTile } = options;
  const most = 2 ** 31 - 1;
  checkNumber("width", width, 1, most);
  checkNumber("height", height, 1, most);
  checkNumber("empty", empty, 0, 255);
  checkNumber("skip", skip, 0, most);
  checkNumber("spacing", spacing, 0, 255);
  checkNumber("first-tile", firstTile, 0, most);
  for (const side of pairOf(options.cellSize) ?? []) checkNumber("cell-size", side, 1, 256);
  for (const side of pairOf(options.margin) ?? []) checkNumber("margin", side, 0, 4096);
  if (bits !== undefined && ![1, 2, 4, 8, 16].includes(bits)) {
    throw new TilescopeError("--bits must be 1, 2, 4, 8 or 16");
  }
  if (options.console && !["nes", "game-boy"].includes(options.console)) {
    throw new TilescopeError("--console must be nes or game-boy");
  }
  if (region && region.length !== 4) {
    throw new TilescopeError("--region must be four numbers: X,Y,W,H", { cure: "region" });
  }
  for (const number of region ?? []) checkNumber("region", number, 0, most);
}

export function checkNumber(
  name: string,
  value: number | undefined,
  least: number,
  most: number,
): void {
  if (value === undefined || (Number.isInteger(value) && value >= least && value <= most)) return;
  const range = most > 4096 ? `from ${least}` : `from ${least} to ${most}`;
  throw new TilescopeError(`--${name} takes whole numbers ${range}`);
}
