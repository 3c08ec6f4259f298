// Starts the engine's line clearing from a scene's `lines`.

import type { Engine } from "../../engine/engine.ts";
import type { Clearing } from "../../generated/engine.js";
import { unlessRefused } from "../error.ts";
import type { Lines } from "../scene.ts";
import { screenOf } from "./screen.ts";

export function sourceOf(engine: Engine, { source }: Lines): string {
  return source?.replace(/\r\n?/g, "\n") ?? engine.linesSource();
}

/** The caller frees it. */
export function runClearing(engine: Engine, lines: Lines, screen: Uint8Array): Clearing {
  return new engine.Clearing(sourceOf(engine, lines), lines.wrongStride ?? false, screen);
}

export function reportOn(engine: Engine, lines: Lines, screen: Uint8Array) {
  using clearing = runClearing(engine, lines, screen);
  return clearing.report();
}

/** With the wrong stride if that is on. A source that cannot run is given as it was typed. */
export function sourceAsRun(engine: Engine, lines: Lines): string {
  const report = unlessRefused(() => reportOn(engine, lines, screenOf(lines.well)));
  return report?.source ?? sourceOf(engine, lines);
}
