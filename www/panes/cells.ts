// What the map and the results have in common, so that their grids line up.

import type { State } from "../state/state.ts";

/** Whether the cells are too small for a picture or a second number. */
export function isDense({ level }: State): boolean {
  return level.width > 14 || level.height > 12;
}

/** "Column 0, row 1". */
export function cellName(index: number, width: number): string {
  return `Column ${index % width}, row ${Math.floor(index / width)}`;
}

/** Keeps cells wide enough for the digits of an ID. */
export function smallestCell({ level }: State): string {
  return `--smallest:${level.legend.length > 100 ? 22 : 15}px`;
}
