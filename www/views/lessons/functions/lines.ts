// Watches the built-in `scan` go down an empty screen.

import { COLUMNS, ROWS, SCREEN_AT, SPACE, WELL } from "../../../api/lines/screen.ts";
import type { Engine } from "../../../engine/engine.ts";
import { type Kit, within } from "./kit.ts";

/** By stride. */
const known = new Map<number, number[]>();

/** Where the pointer at $FB stands as each row is read. */
function rowStarts(engine: Engine, stride: number): number[] {
  const source = engine.linesSource().replace(/^STRIDE\s*=\s*\d+/m, `STRIDE = ${stride}`);
  using clearing = new engine.Clearing(source, false, new Uint8Array(COLUMNS * ROWS).fill(SPACE));
  const starts = new Set<number>();
  for (let step = 0; starts.size < WELL.height; step++) {
    const { from, touched } = clearing.seek(step);
    if (touched !== undefined) starts.add(from - SCREEN_AT);
  }
  return [...starts];
}

export const linesKit: Kit = (engine) => ({
  row_start(row, stride = COLUMNS) {
    const starts = known.get(stride) ?? rowStarts(engine, within(1, COLUMNS, stride));
    known.set(stride, starts);
    return starts[within(0, WELL.height - 1, row)] ?? -1;
  },
});
