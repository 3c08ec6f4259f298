// Finds a level on which a fault shows, by trying some.

import { TilescopeError } from "../../api/error.ts";
import { run } from "../../api/run.ts";
import type { Fault, Scene } from "../../api/scene.ts";
import { placementOf, withLevel } from "../../state/level-fields.ts";

/** The standard level, one of more than 256 cells, and one of more than 256 blocks. */
const SIZES = [
  [7, 5],
  [19, 14],
  [40, 28],
] as const;

/** Four kinds of tile, and two for a layout whose cells are one bit. */
const KINDS = [4, 2];

/** Cell 256 differs from cell 0, as it would not if the tiles simply repeated. */
function pattern(width: number, height: number, kinds: number): number[][] {
  const tile = (index: number) => (index + (index >> 8)) % kinds;
  return Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, column) => tile(row * width + column)),
  );
}

/** Whether the run fails, and otherwise than with this fault off: another may be all that shows. */
export async function shows(scene: Scene, fault: Fault, signal?: AbortSignal): Promise<boolean> {
  const faulty = await run(scene, { signal });
  if (faulty.passed) return false;
  const faults = scene.faults?.filter((each) => each !== fault);
  const { results, verdicts } = await run({ ...scene, faults }, { signal });
  return `${[results, verdicts]}` !== `${[faulty.results, faulty.verdicts]}`;
}

/** A scene that cannot run shows nothing. */
async function showsEach(scene: Scene, faults: Fault[], signal?: AbortSignal): Promise<boolean> {
  try {
    for (const fault of faults) if (!(await shows(scene, fault, signal))) return false;
    return true;
  } catch (error) {
    if (error instanceof TilescopeError) return false;
    throw error;
  }
}

/** Keeps the machine, the code, the layout and the switches. Where faults hide each other, it leaves only the first on. */
export async function revealingScene(
  scene: Scene,
  faults: Fault[],
  signal?: AbortSignal,
): Promise<Scene | undefined> {
  const kept = { ...placementOf(scene), stride: undefined, mapAt: undefined };
  const first = faults.slice(0, 1);
  const tries = [{ on: scene.faults, shown: faults }];
  if (scene.faults?.length !== 1) tries.push({ on: first, shown: first });
  for (const { on, shown } of tries)
    for (const kinds of KINDS)
      for (const [width, height] of SIZES) {
        const level = { ...kept, faults: on, tiles: pattern(width, height, kinds) };
        const found = withLevel(scene, level);
        if (await showsEach(found, shown, signal)) return found;
      }
  return undefined;
}
