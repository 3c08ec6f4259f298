// The header's tabs, one for each view.

import { html, nothing, type TemplateResult } from "lit";
import type { View } from "../api/scene.ts";
import type { Store } from "../state/store.ts";
import { goToPlace, placeOf } from "./place.ts";

/** Each with the views that are reached from it. */
const TABS: [View, string, ...View[]][] = [
  ["lookup", "Lookup", "explain", "basic"],
  ["formula", "Formula"],
  ["cost", "Cost", "lines"],
  ["level", "Level", "tiles"],
  ["world", "World"],
  ["play", "Game"],
  ["lesson", "Lessons"],
  ["examples", "Examples"],
];

export function tabs(store: Store): TemplateResult[] {
  const { view: current = "lookup" } = store.state.settings;
  return TABS.map(
    ([view, label, ...inner]) =>
      html`<button type="button" aria-current=${view === current || inner.includes(current) ? "page" : nothing} @click=${() => goToPlace(store, placeOf({ view }))}>${label}</button>`,
  );
}
