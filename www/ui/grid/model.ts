// What a grid is told to draw. Cells are counted in row order.

import type { Box, Cell } from "../block.ts";
import type { Picture } from "../pictures.ts";
import type { Theme } from "./faces.ts";

export interface Face {
  picture?: Picture;
  /** In a corner of the picture, under it in a tall cell, or in the middle where there is none. */
  text?: string | number;
  /** Any of `wrong`, `lucky`, `changed`, `stray`, `padding`, `page` and `leads`; `minor` for text that may be left out. */
  signs?: string;
  /** For a face that its owner paints, in CSS pixels. Faces with one key look alike. */
  key?: string;
  paint?(context: OffscreenCanvasRenderingContext2D, size: [number, number], theme: Theme): void;
}

/** An outline round a cell. Its kind is a class, such as `should` or `did`. */
export interface Mark {
  index: number | undefined;
  kind: string;
  /** In cells along the row. */
  length?: number;
  /** A tag above it. */
  text?: string;
}

export interface GridModel {
  label: string;
  columns: number;
  rows: number;
  /** How many cells there are, if the last row is short. */
  count?: number;
  /** The cell that holds the tab stop. */
  cursor: number;
  /** By default, the cursor's. */
  selected?: number;
  /** Cells to keep in view in place of the cursor. The first matters most. */
  follow?: (number | undefined)[];
  /** Without it, the grid lies unseen over a picture of its owner's. New faces need a new function. */
  face?(index: number): Face;
  /** For a screen reader. */
  describe(index: number): string;
  marks?: Mark[];
  hasRulers?: boolean;
  /** More to draw, for the cells that are in view. */
  extra?(view: Box): unknown;
  /** A key or a press reached a cell. */
  move(index: number): void;
  /** A press, Enter or Space. A drag goes on with the cells that it crosses. */
  use?(indices: number[], goesOn: boolean): void;
  /** A finger that drags uses cells, in place of scrolling. */
  drawsByTouch?: boolean;
  /** For a single line: each cell holds a text field, and up and down move by `stride`. */
  line?: { stride: number; field(index: number): unknown };
}

export const countOf = ({
  columns,
  rows,
  count,
}: Pick<GridModel, "columns" | "rows" | "count">): number => count ?? columns * rows;

export function cellOf({ columns }: GridModel, index: number): Cell {
  return [index % columns, Math.floor(index / columns)];
}
