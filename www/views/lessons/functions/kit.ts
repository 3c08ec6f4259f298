// What the functions of each view are built from.

import { TilescopeError } from "../../../api/error.ts";
import type { Scene } from "../../../api/scene.ts";
import type { Engine } from "../../../engine/engine.ts";
import type { Functions } from "../expression.ts";

/** Puts off making a handle until it is used, and frees it when the work is over. */
export type Lazily = <Handle extends Disposable>(make: () => Handle) => () => Handle;

export type Kit = (engine: Engine, scene: Scene, lazily: Lazily) => Functions;

export function within(low: number, high: number, value: number | undefined): number {
  if (value === undefined) throw new TilescopeError("a function was given too few numbers");
  if (value >= low && value <= high) return value;
  throw new TilescopeError(`a function cannot be given ${value}: the range is ${low} to ${high}`);
}

export function sizeOf({ tiles }: Scene): { width: number; height: number } {
  return { width: tiles?.[0]?.length ?? 7, height: tiles?.length ?? 5 };
}
