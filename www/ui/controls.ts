// The small controls that several panes share.

import { html, type TemplateResult } from "lit";
import { parseNumber } from "../api/number.ts";
import type { View } from "../api/scene.ts";
import type { Store } from "../state/store.ts";

export { parseNumber };

export function toggle(
  label: string,
  on: boolean,
  set: (on: boolean) => void,
  isFault = false,
): TemplateResult {
  return html`
    <button type="button" role="switch" part="switch" class=${isFault ? "fault" : ""} aria-checked=${on} @click=${() => set(!on)}>${label}</button>`;
}

/** A button that stays focusable while it has nothing to do. */
export function action(label: string, enabled: boolean, act: () => unknown): TemplateResult {
  return html`<button type="button" part="button" aria-disabled=${!enabled} @click=${() => enabled && act()}>${label}</button>`;
}

export function button(label: string, act: (event: Event) => unknown): TemplateResult {
  return html`<button type="button" part="button" @click=${act}>${label}</button>`;
}

export function link(label: string, act: () => unknown): TemplateResult {
  return html`<button type="button" class="link" @click=${act}>${label}</button>`;
}

/** Opens and closes a pane that is not always shown. */
export function opener(label: string, store: Store, pane: string): TemplateResult {
  const isOpen = store.state.opened.includes(pane);
  return html`<button type="button" part="button" aria-expanded=${isOpen} @click=${() => store.open(pane, !isOpen)}>${label}</button>`;
}

export function backTo(name: string, store: Store, view: View): TemplateResult {
  return html`<button type="button" part="button" @click=${() => store.update({ view })}><span aria-hidden="true">← </span>Back to ${name}</button>`;
}

/** A list whose options say more than there is room for while it is closed. */
export function picker(
  label: string,
  face: unknown,
  options: unknown,
  choose: (value: string) => unknown,
): TemplateResult {
  const onChange = ({ target }: Event) => choose((target as HTMLSelectElement).value);
  return html`
    <span class="picker">
      <span aria-hidden="true">${face}</span>
      <select aria-label=${label} @change=${onChange}>${options}</select>
    </span>`;
}

export interface NumberField {
  label: string;
  /** What it shows. */
  text: string;
  min: number;
  max: number;
  hex?: boolean;
  set(value: number): void;
  /** What emptying it does. Without this, it may not be empty. */
  clear?(): void;
}

/** A typed number. A bad one is explained and changes nothing. The arrow keys step it. */
export function numberField(store: Pick<Store, "notify">, field: NumberField): TemplateResult {
  const { label, text, min, max, hex, set, clear } = field;
  const commit = (input: HTMLInputElement, step = 0) => {
    const typed = input.value;
    // A browser reports a change even where undo has put the text back.
    if (typed === text && !step) return;
    const digits = typed.replace(/^\s*[-−]/, "");
    const size = parseNumber(digits, hex);
    const value = size && digits !== typed ? -size : size;
    // The field shows the state again, and the next render has any change to that.
    input.value = text;
    if (clear && !typed.trim()) clear();
    else if (value !== undefined && value >= min && value <= max) {
      set(Math.min(Math.max(value + step, min), max));
    } else {
      const show = (limit: number) => (hex ? `$${limit.toString(16).toUpperCase()}` : limit);
      const rule = `a whole number from ${show(min)} to ${show(max)}`;
      store.notify(`${label} must be ${rule}, not “${typed}”.`, true);
    }
  };
  const onKey = (event: KeyboardEvent) => {
    const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    commit(event.target as HTMLInputElement, step);
  };
  return html`<input class="number" aria-label=${label} inputmode=${hex || min < 0 ? "text" : "numeric"} autocomplete="off" spellcheck="false" size=${Math.max(3, text.length)} data-scene-text=${text} .value=${text} @change=${(event: Event) => commit(event.target as HTMLInputElement)} @keydown=${onKey}>`;
}
