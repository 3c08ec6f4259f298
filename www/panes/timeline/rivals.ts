// The other versions of a scene that can stand beside its run.

import { TilescopeError } from "../../api/error.ts";
import { hasOwnLookup } from "../../api/own-lookup.ts";
import type { Scene } from "../../api/scene.ts";
import { capitalized } from "../../api/sentences/words.ts";
import { advanced, type Work } from "../../engine/jobs.ts";
import type { Timeline } from "../../generated/engine.js";
import type { State } from "../../state/state.ts";
import type { Store } from "../../state/store.ts";

export interface Rival {
  /** Stays the same through edits. */
  key: string;
  name: string;
  /** Without any, it is the built-in routine's call beside that of a lookup with a convention. */
  changes?: Scene;
}

export function rivals(state: Pick<State, "visit" | "settings" | "machine" | "outcome">): Rival[] {
  const { visit, settings, machine, outcome } = state;
  if (visit) return [];
  const { faults = [], patches = [], sources, formula } = settings;
  const flipped = patches.map((patch) => ({
    key: `patch ${patch.name}`,
    name: `“${patch.name}” ${patch.on ? "off" : "on"}`,
    changes: {
      patches: patches.map((each) => (each === patch ? { ...each, on: !each.on } : each)),
    },
  }));
  const own = {
    faults: [],
    patches: undefined,
    sources: undefined,
    formula: undefined,
    convention: undefined,
  };
  const changes = { ...own, dialect: undefined, strategy: outcome?.report.strategy };
  const correct = { key: "correct", name: "the correct run" };
  if (hasOwnLookup(settings, machine)) return [correct, ...flipped];
  return faults.length > 0 || formula || sources?.[machine.cpu]
    ? [{ ...correct, changes }, ...flipped]
    : flipped;
}

/** Runs a rival. The caller frees the timeline. */
export function* record(store: Store, { name, changes }: Rival): Work<Timeline> {
  using run = changes && store.runner?.runWith(changes);
  if (run) yield* advanced(run);
  const { outcome, selected } = store.state;
  const isLike = run?.report().mode === outcome?.report.mode;
  const timeline = changes ? isLike && run?.timeline(selected) : store.runner?.correctTimeline();
  if (timeline) return timeline;
  throw new TilescopeError(
    `${capitalized(name)} makes other calls, so it cannot be lined up with this one.`,
  );
}
