// Where each field is in the context.

import type { Cpu } from "../../api/scene.ts";

/** Offset and size: on the 8-bit CPUs, on the 68000, and then the same in the wide context. */
const FIELDS = {
  map: [0, 2, 0, 4, 0, 2, 0, 4],
  width: [2, 1, 4, 1, 2, 2, 4, 2],
  height: [3, 1, 5, 1, 4, 2, 6, 2],
  column: [4, 1, 6, 1, 6, 2, 8, 2],
  row: [5, 1, 7, 1, 8, 2, 10, 2],
  tile: [6, 1, 8, 1, 10, 1, 12, 1],
  valid: [7, 1, 9, 1, 11, 1, 13, 1],
  scratch: [8, 3, 16, 4, 20, 12, 24, 8],
  property: [11, 1, 10, 1, 12, 1, 14, 1],
  table: [12, 2, 12, 4, 14, 2, 16, 4],
  highest: [14, 1, 11, 1, 13, 1, 15, 1],
  "world X": [16, 2, 20, 2, 16, 2, 20, 2],
  "world Y": [18, 2, 22, 2, 18, 2, 22, 2],
};

export const WIDE_CONTEXT_BYTES = 32;

type Fields = Record<keyof typeof FIELDS, [offset: number, size: number]>;

export function contextFields(cpu: Cpu, isWide: boolean): Fields {
  const first = (isWide ? 4 : 0) + (cpu === "68000" ? 2 : 0);
  const entries = Object.entries(FIELDS).map(([name, all]) => [name, all.slice(first, first + 2)]);
  return Object.fromEntries(entries);
}
