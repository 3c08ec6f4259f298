// The world that stands in for the untouched standard level, or house.

import house from "../../fixtures/levels/house.json" with { type: "json" };
import type { Scene } from "./scene.ts";
import type { Recipe } from "./world.ts";

/** It scrolls both ways on the deck, and the default machine holds it. Links that show it rely on it. */
export const SAMPLE: Recipe = { generator: "terrain", version: 1, seed: 1, width: 152, height: 96 };

export function showsSample({ tiles, legend, spawns, regions, recipe }: Scene): boolean {
  const isHouse = () =>
    tiles?.length === house.tiles.length &&
    JSON.stringify([tiles, legend]) === JSON.stringify([house.tiles, house.legend]);
  return !(spawns || regions || recipe) && (!(tiles || legend) || isHouse());
}
