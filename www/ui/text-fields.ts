// Text fields whose every keystroke goes into the scene.

import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";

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
