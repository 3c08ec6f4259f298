// The views that a scene's `view` can name.

import { nothing } from "lit";
import type { View as ViewName } from "../api/scene.ts";
import { loadDocuments } from "../engine/documents.ts";
import { type Loader, once } from "../engine/module.ts";
import type { View } from "../panes/pane.ts";
import { notLoaded } from "../state/attempt.ts";
import type { Store } from "../state/store.ts";

export const loadWithCpu = once(() => import("./with-cpu.ts"));

const loaded = new Map<ViewName, View>();
const waiting = new WeakSet<Store>();

/** The view that a figure's first drawing waits for. The others borrow from Lookup, and follow it. */
export const firstView = (name?: ViewName): ViewName =>
  name === "formula" || name === "play" ? name : "lookup";

export const hasView = (name: ViewName): boolean => loaded.has(name);

/** Of a view that has loaded. */
export const paneLoaders = (name: ViewName, panes: string[] = []): Loader<unknown>[] =>
  loaded.get(name)?.loadersOf?.(panes) ?? [];

async function fetchView(name: ViewName): Promise<View> {
  if (name === "lookup") return (await loadWithCpu()).lookupView;
  if (name === "formula") return (await import("../views/formula/index.ts")).formulaView;
  if (name === "play") return (await import("../views/play/index.ts")).playView;
  const own = import("./later-views.ts").then(({ LATER_VIEWS }) => LATER_VIEWS[name]());
  return (await Promise.all([own, loadView("lookup"), loadDocuments()]))[0];
}

export async function loadView(name: ViewName): Promise<void> {
  loaded.set(name, await fetchView(name));
}

export const currentView: View = (store, panes, controls) => {
  const { view: chosen = "lookup", world } = store.state.settings;
  const name = chosen === "world" && world?.walk ? "play" : chosen;
  const view = loaded.get(name);
  if (view) return view(store, panes, controls);
  if (!waiting.has(store)) {
    waiting.add(store);
    const retreat = () => store.update({ view: hasView("lookup") ? undefined : "formula" });
    loadView(name)
      .then(
        () => store.view({}),
        () => retreat() && notLoaded(store),
      )
      .finally(() => waiting.delete(store));
  }
  return nothing;
};
