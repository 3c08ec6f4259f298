// How the assembler reads the user's source, and what it asks for.

import { conventionFor, type Dialect } from "../../api/scene.ts";
import type { General } from "../../engine/engine.ts";
import { pause, type Work } from "../../engine/jobs.ts";
import { type State, sceneOf } from "../../state/state.ts";
import { ownSource } from "./ownership.ts";

export interface Reading {
  dialect: Dialect;
  /** The files that the source asks for and does not have. */
  missing: string[];
}

/** Of the built-in routines. */
export const PLAIN_READING: Reading = { dialect: "lenient", missing: [] };

/**
 * Each answer takes a pass over the whole source. `spread` gives each pass a task of its own, for
 * an edit whose task has already made the run's.
 */
export function* reading(engine: General, state: State, spread = false): Work<Reading> {
  const { settings, machine } = state;
  const text = ownSource(state);
  if (text === undefined) return PLAIN_READING;
  if (spread) yield pause();
  const dialect = engine.dialectOf(sceneOf(state)) as Dialect;
  if (spread) yield pause();
  const { define } = conventionFor(settings, machine.cpu) ?? {};
  const { wanted } = engine.survey(text, machine.cpu, {
    dialect,
    files: settings.files,
    define,
  });
  return { dialect, missing: wanted.flatMap((paths) => paths.at(-1) ?? []) };
}
