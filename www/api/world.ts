// Generated worlds. The module that makes them loads on the first call.

import { onDemand } from "../engine/module.ts";
import type { Region, Scene, Tile } from "./scene.ts";

export type GeneratorName = "caves" | "terrain" | "rooms" | "walk" | "network";

/** It gives one world, on every platform and in every later release. */
export interface Recipe {
  generator: GeneratorName;
  /** The generator's. Without it, 1. */
  version?: number;
  /** From 0 to 4,294,967,295. Without it, 1. */
  seed?: number;
  /** From 22 × 13 to 255 × 255. Without them, 128 × 73. */
  width?: number;
  height?: number;
  /** Whole numbers, by the names that `generators()` gives. */
  settings?: Record<string, number>;
  stamps?: Stamp[];
  /** Only in a scene without `tiles`. */
  edits?: Edits;
}

/** A piece to put into the world, with its top left cell at `column` and `row`. */
export interface Stamp {
  column?: number;
  row?: number;
  piece?: "ruin" | "keep" | "circle" | "shrine" | "vault" | "maze";
  /** In place of `piece`, rows of tile IDs. 255 leaves the cell under it as it is. */
  tiles?: number[][];
}

/** What was changed after generating. A list replaces the generated one. */
export interface Edits {
  cells?: [column: number, row: number, ...ids: number[]][];
  legend?: (Tile | Kept)[];
  spawns?: ([column: number, row: number] | Kept)[];
  regions?: (Region | Kept)[];
}

/** Stands for `count` items of the generated list. */
interface Kept {
  from: number;
  count: number;
}

export interface Generator {
  name: GeneratorName;
  version: number;
  description: string;
  settings: Setting[];
}

/** A whole number. */
export interface Setting {
  name: string;
  label: string;
  min: number;
  max: number;
  default: number;
}

/** @internal Its type names the canvas, which a program for Node does not have. */
export const loadWorld = onDemand(
  () => import("../generated/world/world.js"),
  new URL("../generated/world/world_bg.wasm?no-inline", import.meta.url),
);

export async function generators(): Promise<Generator[]> {
  return (await loadWorld()).generators();
}

/** A scene with the world's `tiles`, `legend`, `spawns`, `regions` and `recipe`. */
export async function generate(recipe: Recipe): Promise<Scene> {
  return (await loadWorld()).expandScene({ recipe });
}
