// Rectangles of cells: a level, a stamp or a glyph. Whatever falls outside one is left out.

import { floodFill } from "@thi.ng/grid-iterators/flood-fill";
import { line } from "@thi.ng/grid-iterators/line";

export type Cell = [column: number, row: number];

export interface Size {
  width: number;
  height: number;
}

export interface Box extends Size {
  column: number;
  row: number;
}

export interface Block extends Size {
  cells: Uint8Array;
}

export const clamp = (value: number, min: number, max: number): number =>
  Math.min(Math.max(value, min), max);

/** Cells are counted in row order. */
export const placeOf = (index: number, width: number): Cell => [
  index % width,
  Math.floor(index / width),
];

export const whole = ({ width, height }: Size): Box => ({ column: 0, row: 0, width, height });

export const isSame = (a?: Cell, b?: Cell): boolean => a?.[0] === b?.[0] && a?.[1] === b?.[1];

export function holds({ column, row, width, height }: Box, [x, y]: Cell): boolean {
  return x >= column && x < column + width && y >= row && y < row + height;
}

export function nearest({ width, height }: Size, [column, row]: Cell): Cell {
  return [clamp(column, 0, width - 1), clamp(row, 0, height - 1)];
}

export function boxBetween([x0, y0]: Cell, [x1, y1]: Cell): Box {
  const [width, height] = [Math.abs(x1 - x0) + 1, Math.abs(y1 - y0) + 1];
  return { column: Math.min(x0, x1), row: Math.min(y0, y1), width, height };
}

export function lineBetween(from: Cell, to: Cell): Cell[] {
  return [...line(...from, ...to)] as Cell[];
}

export function idAt({ cells, width }: Block, [column, row]: Cell): number {
  return cells[row * width + column] ?? 0;
}

function made(width: number, height: number, cell: (x: number, y: number) => number): Block {
  const cells = new Uint8Array(width * height).map((_, at) =>
    cell(at % width, Math.floor(at / width)),
  );
  return { width, height, cells };
}

export function solid({ width, height }: Size, id: number): Block {
  return { width, height, cells: new Uint8Array(width * height).fill(id) };
}

export function copyOf(block: Block, { column, row, width, height }: Box): Block {
  return made(width, height, (x, y) => idAt(block, [column + x, row + y]));
}

export function put(target: Block, { cells, width, height }: Block, [column, row]: Cell): void {
  const [first, end] = [Math.max(0, -column), Math.min(width, target.width - column)];
  if (first >= end) return;
  for (let y = Math.max(0, -row); y < Math.min(height, target.height - row); y++) {
    const ids = cells.subarray(y * width + first, y * width + end);
    target.cells.set(ids, (row + y) * target.width + column + first);
  }
}

export function fillBox(target: Block, box: Box, id: number): void {
  put(target, solid(box, id), [box.column, box.row]);
}

export function outlineBox(target: Block, box: Box, id: number): void {
  const { column, row, width, height } = box;
  for (const x of [column, column + width - 1])
    fillBox(target, { ...box, column: x, width: 1 }, id);
  for (const y of [row, row + height - 1]) fillBox(target, { ...box, row: y, height: 1 }, id);
}

/** Fills the like cells that a four-way walk reaches without leaving `bounds`. */
export function flood(target: Block, from: Cell, id: number, bounds: Box): void {
  const { width, height } = target;
  const [before, old] = [target.cells.slice(), idAt(target, from)];
  const isLike = (x: number, y: number) => before[y * width + x] === old && holds(bounds, [x, y]);
  for (const cell of floodFill(isLike, ...from, width, height)) {
    target.cells[(cell[1] as number) * width + (cell[0] as number)] = id;
  }
}

/** Where two lists of cells of one length differ: from `first` up to `end`, in `count` cells. */
export function difference(one: Uint8Array, other: Uint8Array) {
  const [these, those] = [one, other].map((it) => new DataView(it.buffer, it.byteOffset));
  const found = { first: 0, end: 0, count: 0 };
  const length = one === other ? 0 : one.length;
  for (let word = 0; word < length; word += 4) {
    // A stroke changes few of a million cells, so they are passed over four at a time.
    if (word + 4 <= length && these?.getInt32(word, true) === those?.getInt32(word, true)) continue;
    for (let at = word; at < word + 4; at++) {
      if (one[at] === other[at]) continue;
      if (found.count++ === 0) found.first = at;
      found.end = at + 1;
    }
  }
  return found;
}

export const TURNS = {
  mirror: (old: Block) => made(old.width, old.height, (x, y) => idAt(old, [old.width - 1 - x, y])),
  flip: (old: Block) => made(old.width, old.height, (x, y) => idAt(old, [x, old.height - 1 - y])),
  right: (old: Block) => made(old.height, old.width, (x, y) => idAt(old, [y, old.height - 1 - x])),
  left: (old: Block) => made(old.height, old.width, (x, y) => idAt(old, [old.width - 1 - y, x])),
};

export function blockOf(rows: number[][]): Block {
  return { width: rows[0]?.length ?? 0, height: rows.length, cells: new Uint8Array(rows.flat()) };
}

export function rowsOf({ cells, width, height }: Block): number[][] {
  return Array.from({ length: height }, (_, y) => [...cells.subarray(y * width, (y + 1) * width)]);
}

/** As CSV. A single column ends each line with a comma, so that `12` is not read as two cells. */
export function textOf(block: Block, numberFor = (id: number) => id): string {
  const end = block.width === 1 ? ",\n" : "\n";
  return rowsOf(block)
    .map((row) => row.map(numberFor).join() + end)
    .join("");
}
