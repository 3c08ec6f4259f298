// Which level is played.

import { awaited, type Work } from "../../engine/jobs.ts";
import { once } from "../../engine/module.ts";
import { sceneOf } from "../../state/state.ts";
import type { Store } from "../../state/store.ts";
import type { Staged } from "./session.ts";

/** The usual controls. They need no toolbar. */
export const BARE_CONTROLS = ["x-ray", "views", "share"];

export const loadExtras = once(() => import("./extras.ts"));

/** The store's level or, for a walk in World, any sample that stands in for it. */
export function* staging(store: Store, panes: string[], controls: string[]): Work<Staged> {
  const isWalk = store.state.settings.view === "world";
  const isBare = controls.every((name) => BARE_CONTROLS.includes(name));
  if (isWalk || panes.includes("minimap") || !isBare) {
    const isNew = !loadExtras.loaded;
    const { sampleOf } = loadExtras.loaded ?? (yield* awaited(loadExtras()));
    if (isNew) store.view({});
    const sample = isWalk && (yield* awaited(sampleOf(store)));
    if (sample) return sample;
  }
  const { level, settings, machine } = store.state;
  const scene = () => sceneOf({ level, settings });
  return { level, settings, cpu: machine.cpu, brief: store.gameBrief, scene };
}
