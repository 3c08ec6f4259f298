// The fields that take a text, a number or files. No first load has them.

import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Store } from "../state/store.ts";
import { numberField } from "./controls.ts";
import { type SetText, typed } from "./fields.ts";

export function textBox(label: string, text: string, set: SetText): TemplateResult {
  const listener = typed(set);
  return html`<input aria-label=${label} autocomplete="off" data-scene-text=${text} .value=${live(text)} @input=${listener} @blur=${listener}>`;
}

export function textArea(text: string, set: SetText): TemplateResult {
  const listener = typed(set);
  return html`<textarea rows="3" data-scene-text=${text} .value=${live(text)} @input=${listener} @blur=${listener}></textarea>`;
}

export function numberBox(
  store: Store,
  label: string,
  [value, min, max]: [value: number, min: number, max: number],
  set: (value: number) => void,
): TemplateResult {
  return numberField(store, { label, text: `${value}`, min, max, set });
}

export function fileButton(
  label: string,
  open: (files: [File, ...File[]]) => unknown,
  { className = "link", accept = "", multiple = false } = {},
): TemplateResult {
  const ask = ({ target }: Event) =>
    ((target as Element).nextElementSibling as HTMLElement).click();
  const onChange = ({ target }: Event) => {
    const input = target as HTMLInputElement;
    const [first, ...others] = input.files ?? [];
    if (first) open([first, ...others]);
    input.value = "";
  };
  return html`<button type="button" class=${className} @click=${ask}>${label}</button><input type="file" hidden accept=${accept} ?multiple=${multiple} @change=${onChange}>`;
}
