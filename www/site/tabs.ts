// The header's tabs, one for each view.

import { html, nothing, type TemplateResult } from "lit";
import type { View } from "../api/scene.ts";
import type { Store } from "../state/store.ts";

/** Each with any view that is reached from it. */
const TABS: [View, string, View?][] = [
  ["lookup", "Lookup"],
  ["cost", "Cost", "lines"],
  ["level", "Level", "tiles"],
  ["world", "World"],
  ["basic", "BASIC"],
  ["lesson", "Lessons"],
];

export function tabs(store: Store): TemplateResult[] {
  const { view: current = "lookup", lesson } = store.state.settings;
  // A lesson's own tab leads back to the list. A teacher's own lesson stays in the scene.
  const kept =
    lesson?.text || lesson?.seed !== undefined
      ? { text: lesson.text, seed: lesson.seed }
      : undefined;
  return TABS.map(
    ([view, label, inner]) =>
      html`<button type="button" aria-current=${view === current || inner === current ? "page" : nothing} @click=${() => store.update({ view, lesson: kept })}>${label}</button>`,
  );
}
