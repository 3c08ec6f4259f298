// The table of a layout with `blocks`. A level keeps only its cells, so the table is read from them,
// and an edit of the table is made to every place that has the block.

import { type Block, type Cell, idAt, placeOf, put, type Size } from "../../ui/block.ts";

export interface Metatile extends Block {
  /** The top left cell of each place that has it. */
  corners: Cell[];
}

/** Numbered as in memory: in the order in which the level first has them, with tile 0 past its edge. */
export function metatilesOf(level: Block, { width, height }: Size): Metatile[] {
  const found = new Map<string, Metatile>();
  const cells = new Uint8Array(width * height);
  for (let row = 0; row < level.height; row += height) {
    for (let column = 0; column < level.width; column += width) {
      for (let at = 0; at < cells.length; at++) {
        const x = column + (at % width);
        cells[at] = x < level.width ? idAt(level, [x, row + Math.floor(at / width)]) : 0;
      }
      const key = cells.join();
      if (!found.has(key)) found.set(key, { width, height, cells: cells.slice(), corners: [] });
      found.get(key)?.corners.push([column, row]);
    }
  }
  return [...found.values()];
}

/** The level's cells, with a tile in these entries of the metatile at each of its places. */
export function withEntries(
  level: Block,
  { width, corners }: Metatile,
  entries: number[],
  id: number,
): Uint8Array {
  const changed = { ...level, cells: level.cells.slice() };
  const tile = { width: 1, height: 1, cells: Uint8Array.of(id) };
  for (const [x, y] of entries.map((entry) => placeOf(entry, width))) {
    for (const [column, row] of corners) put(changed, tile, [column + x, row + y]);
  }
  return changed.cells;
}
