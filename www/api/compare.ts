// One scene on every machine.

import { pacer } from "../engine/pacer.ts";
import { asRefusal } from "./error.ts";
import { type Machine, machines } from "./machines.ts";
import { type RunOptions, type RunResult, run } from "./run.ts";
import { normalizeScene, type Scene } from "./scene.ts";

export interface MachineResult {
  machine: Machine;
  result?: RunResult;
  /** Why the scene cannot run on this machine. */
  problem?: string;
}

export async function compareMachines(
  scene: Scene = {},
  options: RunOptions = {},
): Promise<MachineResult[]> {
  const valid = await normalizeScene(scene);
  const pause = pacer(options.signal);
  const rows: MachineResult[] = [];
  for (const machine of await machines()) {
    await pause();
    try {
      rows.push({ machine, result: await run({ ...valid, machine: machine.id }, options) });
    } catch (error) {
      rows.push({ machine, problem: asRefusal(error).message });
    }
  }
  return rows;
}
