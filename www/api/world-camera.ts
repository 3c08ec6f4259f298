// The camera's numbers, and the viewport that suits a level and a width.

import type { WorldView } from "./scene.ts";

/** A cell's side in the camera's pixels. */
export const CELL = 8;

export interface Axis {
  /** In cells. */
  coarse: number;
  /** In pixels, as are the next two. */
  fine: number;
  /** The last position. */
  limit: number;
  /** The blank space before a small map. */
  margin: number;
  /** The strips that were last loaded. */
  firstLoaded: number;
  loaded: number;
}

export interface Camera {
  across: Axis;
  down: Axis;
  cellsLoaded: number;
}

export type Point = [x: number, y: number];

export interface Cell {
  column: number;
  row: number;
}

export const positionOf = ({ coarse, fine }: Axis): number => coarse * CELL + fine;

export const middleOf = ({ column, row }: Cell): Point => [
  (column + 0.5) * CELL,
  (row + 0.5) * CELL,
];

export const cellAt = (offset: number, width: number): Cell => ({
  column: offset % width,
  row: Math.floor(offset / width),
});

export const clamp = (value: number, highest: number): number =>
  Math.min(Math.max(value, 0), highest);

export type Viewport = NonNullable<WorldView["viewport"]>;

/** From the largest to the smallest. */
export const VIEWPORTS: Viewport[] = ["128x75", "40x25", "32x24", "20x18"];

/** In cells, with the status line and the action line. */
export const sizeOf = (viewport: Viewport): Point => viewport.split("x").map(Number) as Point;

/** The smallest that holds the whole level, or else the largest whose cells stay readable. */
export function suitableViewport(
  level: { width: number; height: number },
  room: number,
  isGlyphArt: boolean,
): Viewport {
  const readable = VIEWPORTS.filter((viewport) => {
    const width = sizeOf(viewport)[0] * CELL;
    // The deck has too few pixels to a cell for anything finer than a glyph.
    return viewport === "128x75" ? isGlyphArt && width <= room : width * 2 <= room;
  });
  const holdsLevel = (viewport: Viewport) => {
    const [columns, rows] = sizeOf(viewport);
    return level.width <= columns && level.height <= rows - 2;
  };
  return readable.findLast(holdsLevel) ?? readable[0] ?? "20x18";
}

export interface Fit {
  /** On the page, in CSS pixels. */
  width: number;
  /** In the canvas's pixels. */
  cell: Point;
}

/**
 * Gives each of the canvas's pixels a whole number of the device's, if there is room for one. `shape` is
 * a cell's height over its width, and `detail` the width of the finest picture.
 */
export function fitted(viewport: Viewport, room: number, shape: number, detail: number): Fit {
  const [columns, rows] = sizeOf(viewport);
  const wide = Math.round(CELL / Math.min(shape, 1));
  const tall = Math.round(CELL * Math.max(shape, 1));
  const tallest = Math.max(600, room * 0.6) * Math.sqrt(tall / CELL);
  const fit = Math.min(room / (columns * wide), tallest / (rows * tall));
  const density = globalThis.devicePixelRatio ?? 1;
  const dots = Math.floor(fit * density);
  let zoom = 1;
  while (zoom < dots && (zoom * wide < detail || dots % zoom > 0)) zoom++;
  const width = dots > 0 ? (columns * wide * dots) / density : Math.min(room, columns * wide);
  return { width, cell: [wide * zoom, tall * zoom] };
}
