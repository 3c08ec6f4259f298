// Copied cells. They stand for tiles, so they outlast a change of IDs, and empty ones stay empty.

import { emptyTile, type Tile } from "../../api/scene.ts";
import { type Block, textOf } from "../../ui/block.ts";

/** As Tiled writes a cell with no tile. */
const EMPTY = -1;

export interface Stamp {
  block: Block;
  /** The level's ID for each number in the block. Any below zero is an empty cell. */
  ids: number[];
}

/** `legend` is the one that the block was made with. */
export function stampOf(block: Block, legend: Tile[] = []): Stamp {
  return { block, ids: Array.from({ length: 256 }, (_, id) => (legend[id]?.empty ? EMPTY : id)) };
}

/** What the stamp paints in a level with this legend. */
export function printOf({ block, ids }: Stamp, legend: Tile[]): Block {
  const empty = emptyTile({ legend });
  const painted = ids.map((id) => (id < 0 ? empty : id));
  return { ...block, cells: block.cells.map((number) => painted[number] as number) };
}

export function stampText({ block, ids }: Stamp): string {
  return textOf(block, (number) => Math.max(EMPTY, ids[number] as number));
}
