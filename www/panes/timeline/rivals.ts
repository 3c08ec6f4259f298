// The other versions of a scene that can stand beside its run.

import { TilescopeError } from "../../api/error.ts";
import { capitalized } from "../../api/explain/words.ts";
import { hasOwnLookup, STEPS_PER_ADVANCE } from "../../api/run.ts";
import type { Scene } from "../../api/scene.ts";
import { workInSlices } from "../../engine/slices.ts";
import type { State } from "../../state/state.ts";
import type { Store } from "../../state/store.ts";
import { Tape } from "./tape.ts";

export interface Rival {
  /** Stays the same through edits. */
  key: string;
  name: string;
  changes: Scene;
}

export function rivals({ visit, settings, machine, outcome }: State): Rival[] {
  if (visit || hasOwnLookup(settings, machine)) return [];
  const { faults = [], patches = [], sources, formula } = settings;
  const flipped = patches.map((patch) => ({
    key: `patch ${patch.name}`,
    name: `“${patch.name}” ${patch.on ? "off" : "on"}`,
    changes: {
      patches: patches.map((each) => (each === patch ? { ...each, on: !each.on } : each)),
    },
  }));
  const own = { faults: [], patches: [], sources: {}, formula: undefined, convention: undefined };
  const changes = { ...own, dialect: undefined, strategy: outcome?.report.strategy };
  const correct = { key: "correct", name: "the correct run", changes };
  return faults.length > 0 || formula || sources?.[machine.cpu] ? [correct, ...flipped] : flipped;
}

/** Runs a rival. The caller frees the tape's timeline. */
export async function record(
  store: Store,
  { name, changes }: Rival,
  signal: AbortSignal,
): Promise<Tape> {
  const run = new store.engine.Run({ ...store.scene, ...changes });
  try {
    await workInSlices(() => run.advance(STEPS_PER_ADVANCE), signal);
    signal.throwIfAborted();
    const timeline = run.timeline(store.state.selected);
    if (timeline && run.report().mode === store.state.outcome?.report.mode)
      return new Tape(timeline);
    timeline?.free();
    throw new TilescopeError(
      `${capitalized(name)} makes other calls, so it cannot be lined up with this one.`,
    );
  } finally {
    run.free();
  }
}
