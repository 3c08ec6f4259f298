// The document that files, links, embeds and the API all carry.

import { loadEngine, loadFor } from "../engine/engine.ts";
import { TilescopeError } from "./error.ts";
import type { Recipe } from "./world.ts";

export type Cpu = "6809" | "6502" | "z80" | "sm83" | "68000";

/** The assembler that a source was written for. `lenient` takes the habits of several at once. */
export type Dialect =
  | "acme"
  | "ca65"
  | "64tass"
  | "dasm"
  | "kick"
  | "nesasm"
  | "asm6"
  | "pasmo"
  | "sjasmplus"
  | "sdas"
  | "z88dk"
  | "rgbasm"
  | "lwasm"
  | "vasm"
  | "asm68k"
  | "lenient";

/** By name or path. A checked scene holds each file as its text, or else as its bytes in hex. */
export type SourceFiles = Record<string, string | { hex: string } | Uint8Array>;

export type Fault =
  | "wrong-stride"
  | "unguarded-write"
  | "swapped-axes"
  | "index-wrap"
  | "lost-carry"
  | "unchecked-column"
  | "off-by-one"
  | "pixels-as-cells"
  | "zero-as-failure";

export type Strategy = "add" | "multiply" | "shift" | "row-table" | "packed" | "overlay";

export type Edges = "refuse" | "wrap" | "clamp";

export type View = "lookup" | "cost" | "lines" | "level" | "tiles" | "world" | "basic" | "lesson";

/** What stays in place on resizing: 0 is the left or top, 1 the middle, 2 the right or bottom. */
export type Anchor = [across: 0 | 1 | 2, down: 0 | 1 | 2];

/** Every field is optional: an empty scene is the standard level on the Dragon 32. */
export interface Scene {
  /** 2 where the scene has anything that version 1 cannot hold. */
  version?: 1 | 2;
  name?: string;
  description?: string;
  author?: string;
  /** Rows of tile IDs from 0 to 255, all of one length, up to 4,096 a side and 1,048,576 in all. */
  tiles?: number[][];
  /** One entry per tile ID. Without it: floor, wall, hazard and exit, then plain tiles. */
  legend?: Tile[];
  spawns?: [column: number, row: number][];
  regions?: Region[];
  /** How the level was generated. Without `tiles`, it stands for them and for the legend, spawns and regions. */
  recipe?: Recipe;
  /** Tiles made of characters. */
  sheet?: Sheet;
  /** What the scene opens on. Without it, `lookup`. */
  view?: View;
  lesson?: Lesson;
  lines?: Lines;
  world?: WorldView;
  basic?: Basic;
  /** Where each cell is in memory: a preset's name, a formula for the offset, or the parts. */
  layout?: string | Layout;
  /** A cell in pixels, from 1 to 256. Without it, 8 × 8. */
  cellSize?: [width: number, height: number];
  /** The world position of the corner of cell (0, 0), within ±32,767. */
  origin?: [x: number, y: number];
  /** What a question about a cell outside the level gets. Without it, `refuse`. */
  edges?: Edges;
  /** Your own sum for a cell's offset in bytes, right or wrong. It takes the strategy's place. */
  formula?: string;
  /** A machine's ID, such as `dragon-32`. */
  machine?: string;
  /** Makes every exit tile blocking. */
  closedExit?: boolean;
  /** Mistakes to put into the routines. */
  faults?: Fault[];
  /** How the routines find a cell. */
  strategy?: Strategy;
  /** What `wrong-stride` takes a row to be, from 0 to 4,096. Without it, the width less one. */
  stride?: number;
  /** The map's address. */
  mapAt?: number;
  /** Your own assembly, up to 256 kB for each CPU. Other CPUs run the built-in routines. */
  sources?: Partial<Record<Cpu, string>>;
  /** For each source whose CPU it assembles for, or one for each CPU's. Without it, it is found. */
  dialect?: Dialect | Partial<Record<Cpu, Dialect>>;
  /** What `include` and `incbin` can read: up to 256 files and 1 MB. No other file is ever read. */
  files?: SourceFiles;
  patches?: Patch[];
  /** One for every source, or one for each CPU's. */
  convention?: Convention & Partial<Record<Cpu, Convention>>;
}

/** Formulas may use `column`, `row`, `width` and `height`. */
export interface Layout {
  /** A cell's first byte, counted from the map's address. Without it, cells follow each other row by row. */
  offset?: string;
  /** For each cell. Without it, 8. Words are in the CPU's byte order. */
  bits?: 1 | 2 | 4 | 8 | 16 | 32;
  /** The lowest bit of a cell that is smaller than a byte. Without it, the first cell is highest. */
  shift?: string;
  /** The map holds the numbers of blocks of this many cells, and a table holds each block's cells. */
  blocks?: [width: number, height: number];
  /** Each room of this many cells is run-length packed, and is unpacked on entry. */
  rooms?: [width: number, height: number];
}

/** What the World view shows. */
export interface WorldView {
  /** Walks the level, in place of exploring it. */
  walk?: boolean;
  /** In cells. Without it, one that suits the level and the screen. */
  viewport?: "128x75" | "40x25" | "32x24" | "20x18";
  /** The legend's colours, in place of amber. */
  colour?: boolean;
  /** Outlines the regions. */
  regions?: boolean;
  /** Draws the cheapest route between two cells. */
  route?: Ends;
  /** Draws the line of sight between two cells. */
  sight?: Ends;
}

/** A column or row that is left out is 0. */
export interface Ends {
  from?: { column?: number; row?: number };
  to?: { column?: number; row?: number };
}

/** What the Lessons view shows, or the work that a pupil hands in. */
export interface Lesson {
  /** The lesson that is open, or `class` for the teacher's table. Without it, the list. */
  id?: string;
  /** A lesson file of your own. */
  text?: string;
  /** Gives everyone the same numbers. Without it, each browser has a seed of its own. */
  seed?: number;
  pupil?: string;
  work?: LessonWork[];
}

/** What the BASIC view runs. */
export interface Basic {
  /** A listing of your own. Without it, the built-in one is made from the level. */
  program?: string;
  expansion?: "none" | "3k" | "8k" | "16k";
  /** How the built-in listing keeps its map. Without it, as floats. */
  storage?: "floats" | "integers" | "bytes";
  /** Statements a second. Without it, as many as the page can run. */
  speed?: number;
  /** Shows the standard level where the sample room would stand in for it. */
  standardLevel?: boolean;
}

/** What the Lines view clears, and with what. */
export interface Lines {
  /** Up to 20 rows of 10 cells, ending at the floor. `.` is empty, and `IOTSZJL#` are blocks. */
  well?: string[];
  /** Takes a row to be 10 bytes, the well's width, in place of the screen's 40. */
  wrongStride?: boolean;
  /** Your own 6502 routines. */
  source?: string;
}

export interface LessonWork {
  id?: string;
  seed?: number;
  answers?: LessonAnswer[];
}

export interface LessonAnswer {
  /** Counted from 1. */
  step?: number;
  hints?: number;
  /** What was answered, in order. */
  tries?: string[];
}

export interface Tile {
  name: string;
  /** A byte of flags: 1 is blocking, 2 hazard and 4 exit. */
  property: number;
  /** `#rrggbb`. */
  colour?: string;
  /** Up to 16 variants of an 8 × 8 picture. Each is 16 hex digits: a byte a row, top bit leftmost. */
  glyphs?: string[];
  /** In place of the glyphs, a box-drawing line to each neighbour with the same one. */
  line?: "single" | "double";
  /** A neighbour's line of this kind runs up to this tile, as a road does to a town. */
  joins?: "single" | "double";
  /** Swaps the lit and the unlit pixels. */
  inverted?: boolean;
  /** How many quarters of the background are lit, from 0 to 4. */
  dither?: number;
  /** What a step onto this tile costs, from 1 (the default) to 255. */
  cost?: number;
  /** Whether it blocks sight. */
  cover?: boolean;
  /** Whether it stands for a cell with no tile. At most one entry does. */
  empty?: boolean;
}

/** A tagged rectangle of cells inside the level. */
export interface Region {
  tag: string;
  column: number;
  row: number;
  width: number;
  height: number;
}

/** By default, 7 × 6 tiles of 3 × 3 characters of 8 × 8 pixels, drawn from pixel (10, 10). */
export interface Sheet {
  /** In tiles, from 1 to 255. */
  columns?: number;
  rows?: number;
  /** In characters, from 1 to 16. */
  tileWidth?: number;
  tileHeight?: number;
  /** In pixels, from 1 to 16. */
  characterWidth?: number;
  characterHeight?: number;
  /** The pixel that the sheet is drawn from, from 0 to 255. */
  left?: number;
  top?: number;
  /** Steps one character too far for each row of tiles: 64 for 63 on the standard sheet. */
  published64?: boolean;
  /** The character set's bytes in hex. Characters past its end are blank. */
  characters?: string;
  /** Each tile's character numbers, row by row, where tiles are not laid out as a sheet. */
  definitions?: number[][];
  /** The level keeps its legend's art, although there are characters. */
  keepGlyphs?: boolean;
}

/** A named replacement in your source, shown as a switch. */
export interface Patch {
  name: string;
  /** Must occur exactly once. Spacing and indentation need not match. */
  find: string;
  replace: string;
  on?: boolean;
}

/**
 * How to call a routine of your own. A place is a register, a variable or a flag, or part of one.
 * Without an `entry` it has only `map`, `setup`, `given` and `define`, for the four context routines.
 */
export interface Convention {
  /** A label or an address. */
  entry?: string;
  /** The places of the arguments: `column` and `row` in cells, or `x` and `y` in pixels. */
  column?: string;
  row?: string;
  x?: string;
  y?: string;
  /** The places of the results. An `entry` needs at least one. */
  tile?: string;
  address?: string;
  offset?: string;
  property?: string;
  blocked?: string;
  /** Where the routine says that the cell exists. With it, cells outside the level are tried too. */
  valid?: string;
  /** The label or address at which the level is put. */
  map?: string;
  /** Routines to call first, once. */
  setup?: string[];
  /** Places and their values, set before `setup` and each call. A value may use the source's symbols. */
  given?: Record<string, string | number>;
  /** Numbers for names that the source uses and does not define. */
  define?: Record<string, string | number>;
}

/** The most columns or rows that a level has. */
export const MAX_SIDE = 4096;
/** The most cells that it has in all. */
export const MAX_CELLS = 1024 * 1024;

/** The most `files` that a scene has, and the most bytes in all of them. */
export const MOST_FILES = 256;
export const MOST_FILE_BYTES = 1024 * 1024;

/** @internal How a checked scene calls its source for a CPU. */
export function conventionFor(
  { convention }: Pick<Scene, "convention">,
  cpu: Cpu,
): Convention | undefined {
  // Every CPU's name has a digit, and no field's does.
  const isByCpu = Object.keys(convention ?? {}).some((key) => /\d/.test(key));
  return isByCpu ? convention?.[cpu] : convention;
}

/** @internal A layout as a flag, an attribute or a form gives it, where an object is JSON. */
export async function layoutFromText(text: string): Promise<string | Layout> {
  if (!text.trimStart().startsWith("{")) return text;
  const { parseJson } = await import("./json.ts");
  try {
    return parseJson(text) as Layout;
  } catch (error) {
    throw new TilescopeError(`layout: ${(error as Error).message}`);
  }
}

/** Checks a scene, and returns it with its version, without its defaults, and with a recipe's tiles. */
export async function normalizeScene(scene: unknown): Promise<Scene> {
  const whole = await expanded(scene);
  return (await loadFor(whole)).normalizeScene(whole);
}

/** What an erased cell holds: the legend's empty tile, or else tile 0. */
export function emptyTile({ legend = [] }: Pick<Scene, "legend">): number {
  return Math.max(
    0,
    legend.findIndex((tile) => tile.empty),
  );
}

/** Whether a scene, which may be unchecked, has a recipe in place of tiles. */
export function isRecipeOnly(scene: unknown): boolean {
  const has = (field: string) =>
    Object.entries(scene ?? {}).some(
      ([key, value]) => key.toLowerCase() === field && value != null,
    );
  return typeof scene === "object" && has("recipe") && !has("tiles");
}

/** The engine refuses a recipe without tiles, so every scene from outside passes through here. */
export async function expanded<T>(scene: T): Promise<T | Scene> {
  if (!isRecipeOnly(scene)) return scene;
  const world = await loadGenerators().catch(() => {
    throw new TilescopeError("the world could not be generated. Check the connection and reload");
  });
  return world.expandScene(scene);
}

/** @internal */
export async function loadGenerators() {
  return (await import("./world.ts")).loadWorld();
}

/** A scene's tiles as aligned text, which `readScene` reads back. */
export async function writeGrid(scene: Scene): Promise<string> {
  return (await loadEngine()).writeGrid(await expanded(scene));
}
