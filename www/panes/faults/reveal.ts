// Finds a level on which a fault shows, by trying some.

import { TilescopeError } from "../../api/error.ts";
import { machines } from "../../api/machines.ts";
import { run } from "../../api/run.ts";
import type { Fault, Scene } from "../../api/scene.ts";
import { placementOf, withLevel } from "../../state/level-fields.ts";
import type { Store } from "../../state/store.ts";

/** The standard level, then one of more than 256 cells. */
const SIZES = [
  [7, 5],
  [19, 14],
] as const;

/** Cell 256 differs from cell 0, as it would not if the four tiles simply repeated. */
function pattern(width: number, height: number): number[][] {
  const tile = (index: number) => (index + (index >> 8)) % 4;
  return Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, column) => tile(row * width + column)),
  );
}

/** Whether the diagnostic fails with this fault alone. A scene that cannot run shows nothing. */
export async function shows(scene: Scene, fault: Fault, signal?: AbortSignal): Promise<boolean> {
  try {
    return !(await run({ ...scene, faults: [fault] }, { signal })).passed;
  } catch (error) {
    if (error instanceof TilescopeError) return false;
    throw error;
  }
}

/** Keeps the machine if it can, and else the CPU. */
export async function revealingScene(scene: Scene, fault: Fault): Promise<Scene | undefined> {
  const all = await machines();
  const own = all.find(({ id }) => id === (scene.machine ?? "dragon-32"));
  const cleared = { ...placementOf(scene), stride: undefined, mapAt: undefined };
  for (const machine of [own, ...all.filter(({ cpu }) => cpu === own?.cpu)]) {
    for (const [width, height] of SIZES) {
      const level = { ...cleared, machine: machine?.id, tiles: pattern(width, height) };
      const candidate = withLevel(scene, level);
      if (await shows(candidate, fault)) return candidate;
    }
  }
  return undefined;
}

export async function showFault(store: Store, fault: Fault): Promise<void> {
  const scene = await revealingScene(store.scene, fault);
  if (scene && store.replace(scene)) store.notify("This level shows it. Undo brings yours back.");
  else store.notify("No level shows this fault with your routines.");
}
