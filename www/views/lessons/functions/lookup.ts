// Calls the four routines on an emulated CPU.

import { STEPS_PER_ADVANCE } from "../../../engine/jobs.ts";
import { type Kit, sizeOf, within } from "./kit.ts";

export const lookupKit: Kit = (engine, scene, lazily) => {
  const { width, height } = sizeOf(scene);
  const probe = lazily(() => new engine.Probe(scene));
  const costing = lazily(() => new engine.Costing(scene, scene.strategy ?? "add"));
  let measured: Uint32Array | undefined;
  const cycles = () => {
    if (measured) return measured;
    while (!costing().advance(STEPS_PER_ADVANCE));
    costing().finish();
    measured = costing().cycles();
    return measured;
  };
  const cell = (column?: number, row?: number) =>
    probe().cell(within(0, 255, column), within(0, 255, row));
  const pixel = (x?: number, y?: number) =>
    probe().pixel(within(0, 0xffff, x), within(0, 0xffff, y));
  const everyCell = () =>
    Array.from({ length: width * height }, (_, at) => cell(at % width, Math.floor(at / width)));
  return {
    offset: (column, row) => cell(column, row).offset ?? -1,
    tile: (column, row) => cell(column, row).value,
    valid: (column, row) => cell(column, row).valid,
    property: (tile) => probe().property(within(0, 255, tile)).value,
    offset_at: (x, y) => pixel(x, y).offset ?? -1,
    tile_at: (x, y) => pixel(x, y).value,
    column_at: (x, y) => pixel(x, y).column,
    row_at: (x, y) => pixel(x, y).row,
    count: (tile) => everyCell().filter(({ valid, value }) => valid && value === tile).length,
    refused: () => everyCell().filter(({ valid }) => !valid).length,
    cycles: (column, row) =>
      cycles()[within(0, height - 1, row) * width + within(0, width - 1, column)] ?? 0,
    worst_cycles: () => cycles().reduce((one, other) => Math.max(one, other)),
  };
};
