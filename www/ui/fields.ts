// Fields of forms. Each shows the value that it is given, and reports every change.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";

export type SetText = (text: string, merge: boolean) => unknown;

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
