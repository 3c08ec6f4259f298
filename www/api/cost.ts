// What each way of finding a cell costs, measured by running it on the scene's level and machine.

import { type Engine, loadEngine } from "../engine/engine.ts";
import { finished, type OnProgress, STEPS_PER_ADVANCE, type Work } from "../engine/jobs.ts";
import { asRefusal } from "./error.ts";
import { builtIn } from "./rom.ts";
import type { RunOptions } from "./run.ts";
import { normalizeScene, type Scene, type Strategy } from "./scene.ts";

export const STRATEGIES: readonly Strategy[] = [
  "add",
  "multiply",
  "shift",
  "row-table",
  "packed",
  "overlay",
];

/**
 * `layout` is the routines made for a scene that no strategy serves. `own` is the scene's source for
 * this CPU, with the built-in routines that it leaves out.
 */
export type CostName = Strategy | "layout" | "own";

export interface MeasuredCost {
  strategy: CostName;
  reason?: undefined;
  /** The instructions of all four routines. */
  codeBytes: number;
  /** The instructions that `tile_get` runs and the tables that it reads, to set beside a single lookup. */
  lookupBytes: number;
  /** `tableBytes` and `mapBytes` together. */
  dataBytes: number;
  /** The property table, and any tables of the routines' own. */
  tableBytes: number;
  /** The map as it is stored: in RAM, or in ROM for `overlay` and with `isInRom`. */
  mapBytes: number;
  /** The context, the stack, any variables, and the list of changes or a map that is not in ROM. */
  ramBytes: number;
  /** The deepest call of any routine, with its return address. */
  stackBytes: number;
  /** Of `tile_get` over the cells, from entry through return, in ticks of the machine's clock. */
  bestCycles: number;
  worstCycles: number;
  meanCycles: number;
  /** For `overlay`, whose other figures are with no changes listed: the worst with a full list. */
  fullListCycles?: number;
  /** For a layout with `rooms`, whose other figures are within one: the most that entering a room adds. */
  roomCycles?: number;
  /** What the machine's wait states add to the slowest lookup. */
  waitCycles: number;
  /** Worst cases that one frame holds, with their wait states. This ignores what video takes. */
  lookupsPerFrame: number;
  /** Frames a second. */
  frameRate: number;
  /** Whether the machine holds it. If not, it was measured on the bare CPU. */
  fits: boolean;
  /** What the machine has too little of. */
  shortOf?: "RAM" | "ROM";
  /** The map is in ROM. With `shortOf: "RAM"`, the machine would hold it if nothing wrote to the map. */
  isInRom?: true;
  /** How many cells were answered wrongly or by luck, as a routine of your own may. */
  wrongCells: number;
  /** Of each cell, in row order. For a lookup that takes pixels, of its slowest pixel. */
  cycles: number[];
}

/** A strategy that is not offered for this level, or a source that cannot run. */
export interface MissingCost {
  strategy: CostName;
  /** A sentence. */
  reason: string;
}

export type Cost = MeasuredCost | MissingCost;

export interface CostOptions extends RunOptions {
  onProgress?: OnProgress;
}

export function isMeasured(cost: Cost): cost is MeasuredCost {
  return cost.reason === undefined;
}

/**
 * A row for each strategy, then `layout` if none of them serves the scene, then one for the scene's
 * own source if it has any. Faults are left out.
 */
export async function cost(scene: Scene = {}, options: CostOptions = {}): Promise<Cost[]> {
  const [engine, valid] = await Promise.all([loadEngine(), normalizeScene(scene)]);
  return finished(costing(engine, valid), options);
}

/** @internal The work of `cost`, for a checked scene. */
export function* costing(engine: Engine, valid: Scene): Work<Cost[]> {
  const { cpu, clockHz } = engine.machineOf(valid);
  const hasOwn = valid.sources?.[cpu] !== undefined;
  const isMade = needsMadeRoutines(valid);
  const names: CostName[] = isMade ? ["layout"] : [...STRATEGIES];
  if (hasOwn) names.push("own");
  const reason = valid.formula ? "The scene’s formula takes the strategy’s place." : NOT_SERVED;
  const rows: Cost[] = isMade ? STRATEGIES.map((strategy) => ({ strategy, reason })) : [];
  for (const [done, strategy] of names.entries()) {
    const overall = (percent: number) => (done * 100 + percent) / names.length;
    yield overall(0);
    try {
      const subject = strategy === "own" ? valid : builtIn(valid);
      rows.push(yield* measuring(engine, subject, strategy, clockHz, overall));
    } catch (error) {
      rows.push({ strategy, reason: asRefusal(error).message });
    }
  }
  return rows;
}

const NOT_SERVED =
  "The six strategies are written for the 20-byte context and a byte for each cell, row by row.";

/** A checked scene has none of its defaults. */
function needsMadeRoutines({ layout, formula, cellSize, origin, edges, tiles = [] }: Scene) {
  const longestSide = Math.max(tiles.length, tiles[0]?.length ?? 0);
  return Boolean(layout ?? formula ?? cellSize ?? origin ?? edges) || longestSide > 255;
}

function* measuring(
  engine: Engine,
  scene: Scene,
  strategy: CostName,
  clockHz: number,
  overall: (percent: number) => number,
): Work<MeasuredCost> {
  using handle = new engine.Costing(scene, strategy);
  while (!handle.advance(STEPS_PER_ADVANCE)) yield overall(handle.progress());
  const { cyclesPerFrame, worstWithWaits, ...found } = handle.finish();
  const { codeBytes, fullListCycles, roomCycles, shortOf, isInRom, ...figures } = found;
  const cycles = Array.from(handle.cycles());
  const worstCycles = cycles.reduce((a, b) => Math.max(a, b));
  return {
    strategy,
    codeBytes,
    dataBytes: figures.tableBytes + figures.mapBytes,
    worstCycles,
    meanCycles: cycles.reduce((a, b) => a + b) / cycles.length,
    ...(fullListCycles && { fullListCycles }),
    ...(roomCycles && { roomCycles }),
    waitCycles: worstWithWaits - worstCycles,
    ...figures,
    lookupsPerFrame: Math.floor(cyclesPerFrame / worstWithWaits),
    frameRate: Math.round((clockHz / cyclesPerFrame) * 100) / 100,
    fits: !shortOf,
    ...(shortOf && { shortOf }),
    ...(isInRom && { isInRom }),
    cycles,
  };
}
