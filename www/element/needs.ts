// What must have loaded before a figure is first drawn, so that nothing jumps afterwards.

import { hasLooks, type LegendAndSettings, prepareLooks } from "../api/looks/needs.ts";
import { words } from "../api/markup/names.ts";
import { runsCpu } from "../api/opening.ts";
import type { Cpu, Scene, View } from "../api/scene.ts";
import type { Documents } from "../engine/documents.ts";
import type { Size } from "../engine/engine.ts";
import { firstView, hasView, loadView, loadWithCpu, paneLoaders } from "./views.ts";

export interface Need {
  view: View;
  panes?: string[];
  engine?: [Cpu, Size];
  looks?: LegendAndSettings;
}

export function needOf(documents: Documents, scene: Scene, host: Element): Need {
  const view = firstView(scene.view);
  using editor = new documents.Editor(scene);
  const looks = { level: { legend: editor.legend() }, settings: scene };
  if (!runsCpu(scene)) return { view, looks, panes: words(host.getAttribute("panes")) };
  return { view, looks, engine: [editor.machine().cpu, editor.engineSize()] };
}

/** This fails only for want of a script. The store reports an engine that did not load. */
export async function prepare({ view, panes, engine, looks }: Need): Promise<void> {
  // Without its pictures, a level still shows its properties.
  const pictures = looks && prepareLooks(looks).catch(() => {});
  await loadView(view);
  await Promise.all(paneLoaders(view, panes).map((load) => load()));
  if (engine) await (await loadWithCpu()).prepareEngine(...engine);
  await pictures;
}

export function isPrepared({ view, panes, engine, looks }: Need): boolean {
  const hasPanes = paneLoaders(view, panes).every(({ loaded }) => loaded);
  return (
    hasView(view) &&
    hasPanes &&
    (!looks || hasLooks(looks)) &&
    (!engine || Boolean(loadWithCpu.loaded?.hasEngine(...engine)))
  );
}
