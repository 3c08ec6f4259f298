// The world that stands in for the untouched standard level.

import type { Scene } from "./scene.ts";
import type { Recipe } from "./world.ts";

/** It scrolls both ways on the deck, and the default machine holds it. Links that show it rely on it. */
export const SAMPLE: Recipe = { generator: "terrain", version: 1, seed: 1, width: 152, height: 96 };

export function showsSample({ tiles, legend, spawns, regions, recipe }: Scene): boolean {
  return !(tiles || legend || spawns || regions || recipe);
}
