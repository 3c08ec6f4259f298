// Labelled fields that the view's panes share.

import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Store } from "../../state/store.ts";
import { numberField } from "../../ui/controls.ts";

export const entered = (event: Event): string => (event.target as HTMLInputElement).value;

export function numberBox(
  store: Store,
  label: string,
  [value, min, max]: [value: number, min: number, max: number],
  set: (value: number) => void,
): TemplateResult {
  return numberField(store, { label, text: `${value}`, min, max, set });
}

export function checkbox(label: string, on: boolean, set: (on: boolean) => void): TemplateResult {
  return html`<label><input type="checkbox" .checked=${live(on)} @change=${() => set(!on)}>${label}</label>`;
}
