// Generated worlds. The module that makes them loads on the first call.

import { onDemand } from "../engine/module.ts";
import type { GeneratorName, Recipe, Scene } from "../generated/document/document.js";

export type { Edits, GeneratorName, Recipe, Stamp } from "../generated/document/document.js";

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
