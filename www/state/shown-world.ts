// The level that the view shows, and how the scene says to show it.

import type { Level } from "../api/level.ts";
import { PROPERTY_BITS } from "../api/level.ts";
import { SAMPLE, showsSample } from "../api/sample-world.ts";
import type { Scene, WorldView } from "../api/scene.ts";
import type { loadWorld } from "../api/world.ts";
import { type Cell, cellAt } from "../api/world-camera.ts";
import { placementOf, withLevel } from "./level-fields.ts";
import type { Store } from "./store.ts";

export type WorldModule = Awaited<ReturnType<typeof loadWorld>>;

export interface Shown {
  scene: Scene;
  level: Level;
  /** It stands in for the untouched standard level, and is not in the store. */
  isSample: boolean;
}

export function shownBy(store: Store, module: WorldModule): Shown {
  const { scene } = store;
  if (!showsSample(scene)) return { scene, level: store.state.level, isSample: false };
  const world = module.expandScene({ recipe: SAMPLE });
  return {
    scene: withLevel(scene, { ...world, ...placementOf(scene), world: scene.world }),
    level: levelOf(world),
    isSample: true,
  };
}

export function levelOf({ tiles = [], legend = [] }: Scene): Level {
  const cells = Uint8Array.from(tiles.flat());
  return { width: cells.length / tiles.length, height: tiles.length, cells, legend };
}

/** From the spawn point to the exit or, for want of them, the first and last cells that do not block. */
export function usualEnds(
  { spawns }: Scene,
  { cells, legend, width }: Level,
): { from: Cell; to: Cell } {
  const { blocking, exit } = PROPERTY_BITS;
  const bits = (id: number) => legend[id]?.property ?? 0;
  const isOpen = (id: number) => !(bits(id) & blocking);
  const found = (...offsets: number[]) => cellAt(offsets.find((at) => at >= 0) ?? 0, width);
  const [spawn] = spawns ?? [];
  return {
    from: spawn ? { column: spawn[0], row: spawn[1] } : found(cells.findIndex(isOpen)),
    to: found(
      cells.findIndex((id) => (bits(id) & exit) !== 0),
      cells.findLastIndex(isOpen),
    ),
  };
}

export function setWorldView(store: Store, changes: WorldView, merge = false): void {
  store.update({ world: { ...store.state.settings.world, ...changes } }, { merge });
}
