// Fields of forms. Each shows the value that it is given, and reports every change.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Store } from "../state/store.ts";
import { numberField } from "./controls.ts";

type SetText = (text: string, merge: boolean) => unknown;

/** Whether each field has been typed in since it took the focus. */
const typing = new WeakSet<EventTarget>();

/** A listener for `input` and `blur`. Each keystroke is kept, and a visit is one step of undo. */
export function typed(set: SetText): (event: Event) => void {
  return (event) => {
    const field = event.target as HTMLInputElement;
    if (event.type !== "input") {
      typing.delete(field);
      return;
    }
    set(field.value, typing.has(field));
    typing.add(field);
  };
}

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

export function checkbox(label: string, on: boolean, set: (on: boolean) => void): TemplateResult {
  return html`<label class="tick"><input type="checkbox" .checked=${live(on)} @change=${() => set(!on)}>${label}</label>`;
}

/** The options of a list: each value with its text. */
export type Options<Value> = (readonly [value: Value, text: string])[];

/** Without a `label`, it must stand inside one. */
export function select<Value>(
  options: Options<Value>,
  chosen: Value | undefined,
  choose: (value: Value) => unknown,
  label?: string,
): TemplateResult {
  const option = ([value, text]: Options<Value>[number]) =>
    html`<option value=${value ?? ""} .selected=${live(value === chosen)}>${text}</option>`;
  const onChange = ({ target }: Event) =>
    choose(options[(target as HTMLSelectElement).selectedIndex]?.[0] as Value);
  return html`<select aria-label=${label ?? nothing} @change=${onChange}>${options.map(option)}</select>`;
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
