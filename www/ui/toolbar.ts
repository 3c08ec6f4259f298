// The row of controls above a view's panes.

import { html, nothing, type TemplateResult } from "lit";
import type { Store } from "../state/store.ts";

/** Each control by the name that an element's `controls` has for it, in the row's order. */
export type Parts = Partial<Record<string, () => unknown>>;

/** A row with no more controls than this has room for them all on a phone. */
const FEW = 3;

const icon = (path: string) =>
  html`<svg viewBox="0 0 16 16" aria-hidden="true"><path d=${path}/></svg>`;

export function history(store: Store, reset: () => unknown = () => store.reset()): TemplateResult {
  const step = (label: string, can: boolean, act: () => unknown, path: string) =>
    html`<button type="button" part="button" class="icon" aria-label=${label} title=${label} aria-disabled=${!can} @click=${() => can && act()}>${icon(path)}</button>`;
  return html`
    <div class="group history">
      ${step("Undo", store.state.canUndo, () => store.undo(), "M5.5 2 2 5.5 5.5 9M2 5.5h8a4 4 0 0 1 0 8H7")}
      ${step("Redo", store.state.canRedo, () => store.redo(), "M10.5 2 14 5.5 10.5 9M14 5.5H6a4 4 0 0 0 0 8h3")}
      <button type="button" part="button" class="reset" @click=${reset}>Reset</button>
    </div>`;
}

function unfold({ currentTarget }: Event): void {
  const button = currentTarget as Element;
  button.setAttribute("aria-expanded", `${button.matches("[aria-expanded=false]")}`);
}

/** The `parts` that `controls` names. Where the row is narrow, those in `minor` wait behind a button. */
export function rowOf(parts: Parts, controls: string[], minor: string[] = []): unknown {
  const names = Object.keys(parts);
  const shown = names.filter((name) => controls.includes(name));
  const folded = shown.length > FEW ? shown.filter((name) => minor.includes(name)) : [];
  const first = shown.filter((name) => name !== "history" && !folded.includes(name));
  // Every part keeps its place in the list, and so its focus, as others come and go.
  const draw = (some: string[]) =>
    names.map((name) => (some.includes(name) ? parts[name]?.() : nothing));
  const fold = html`
    <button type="button" part="button" class="icon fold" aria-label="More controls" aria-expanded="false" @click=${unfold}>${icon("M2.5 8h.6M7.7 8h.6M12.9 8h.6")}</button>
    <div class="folded">${draw(folded)}</div>`;
  const last = shown.includes("history") ? parts.history?.() : nothing;
  return [draw(first), folded.length > 0 ? fold : nothing, last];
}

export function toolbarOf(parts: Parts, controls: string[], minor?: string[]): unknown {
  if (!controls.some((name) => name in parts)) return nothing;
  return html`<div class="toolbar" part="toolbar">${rowOf(parts, controls, minor)}</div>`;
}
