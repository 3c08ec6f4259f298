// Which fields of a scene are a level's own. The others say what is done with it.

import type { Scene } from "../api/scene.ts";

const NO_LEVEL: Scene = {
  name: undefined,
  description: undefined,
  author: undefined,
  tiles: undefined,
  legend: undefined,
  spawns: undefined,
  regions: undefined,
  sheet: undefined,
  recipe: undefined,
  play: undefined,
};

/** Where a level's cells are, in memory and in the world. */
export function placementOf({ layout, cellSize, origin, edges }: Scene): Scene {
  return { layout, cellSize, origin, edges };
}

/** Such code was written for the placement, and would be called wrong without it. */
export const hasOwnCode = ({ sources, formula }: Scene): boolean => Boolean(sources || formula);

/** A scene's machine, code and switches around another level. Any field that `level` has wins. */
export function withLevel(scene: Scene, level: Scene): Scene {
  // The ends of a route are cells of the old level.
  const world = scene.world && { ...scene.world, route: undefined, sight: undefined };
  const placement = placementOf(hasOwnCode(scene) ? scene : {});
  return { ...scene, ...NO_LEVEL, ...placement, world, ...level };
}
