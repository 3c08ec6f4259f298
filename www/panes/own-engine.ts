// For a pane that needs more of an engine than the scene's run does.

import { type EngineOf, engineFor, loadEngineFor, type Size } from "../engine/engine.ts";
import type { Work } from "../engine/jobs.ts";
import { notLoaded } from "../state/attempt.ts";
import { PaneJob } from "../ui/lifetime.ts";
import type { StorePaneOf } from "./pane.ts";

/**
 * Gives the function that finds the engine for the scene's CPU. Until that has loaded the pane is
 * inert, and should go on showing what it last drew. If it cannot be loaded, the pane is closed.
 */
export function ownEngine<Least extends Size>(
  pane: StorePaneOf<"machine" | "settings">,
  name: string,
  size: Least,
): () => EngineOf<Least> | undefined {
  const job = new PaneJob(pane);
  function* loaded(): Work {
    try {
      yield loadEngineFor(pane.state.machine.cpu, size);
    } catch {
      pane.store.open(name, false);
      notLoaded(pane.store);
    }
  }
  return () => {
    const { machine, settings } = pane.state;
    const engine = engineFor(machine.cpu, size);
    if (!engine) job.follow([machine, settings], loaded);
    pane.inert = !engine;
    return engine;
  };
}
