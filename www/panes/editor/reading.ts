// How the assembler reads the user's source, and what it asks for.

import { conventionFor, type Dialect } from "../../api/scene.ts";
import { pause, type Work } from "../../engine/jobs.ts";
import type { Store } from "../../state/store.ts";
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
export function* reading(store: Store, spread = false): Work<Reading> {
  const { settings, machine } = store.state;
  const text = ownSource(store.state);
  if (text === undefined) return PLAIN_READING;
  if (spread) yield pause();
  const dialect = store.engine.dialectOf(store.scene) as Dialect;
  if (spread) yield pause();
  const { define } = conventionFor(settings, machine.cpu) ?? {};
  const { wanted } = store.engine.survey(text, machine.cpu, {
    dialect,
    files: settings.files,
    define,
  });
  return { dialect, missing: wanted.flatMap((paths) => paths.at(-1) ?? []) };
}
