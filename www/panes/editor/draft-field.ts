// A text field that edits the scene with each key. Text that the scene refuses stays in the field,
// with the reason beside it.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Store } from "../../state/store.ts";
import { Component, define } from "../../ui/component.ts";
import { type Options, select } from "../../ui/fields.ts";
import { withCode } from "../../ui/with-code.ts";
import css from "./draft-field.css?inline";
import { Typist } from "./typist.ts";

export interface FieldModel {
  label: string;
  /** As the scene has it at the moment. */
  text(): string;
  /** Makes the edit, and passes on any refusal. */
  enter(text: string, options: { merge: boolean; refused(message: string): void }): unknown;
  /** What an empty field stands for. */
  placeholder?: string;
  suggestions?: string[];
  /** For the box of its label and text. */
  className?: string;
  /** What is wrong with text that the scene has taken. */
  problem?: string;
}

let fields = 0;

class DraftField extends Component {
  static override css = [css];
  static override properties = { model: { attribute: false } };
  declare model: FieldModel;
  declare store: Store;

  readonly #id = `field-${fields++}`;
  #typist?: Typist;
  /** `over` is the scene's text once it had answered. Any change to that, such as undo, ends the draft. */
  #draft?: { text: string; refusal?: string; over?: string };

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#typist?.flush();
  }

  protected override willUpdate(): void {
    const over = this.#draft?.over;
    if (over !== undefined && over !== this.model.text()) this.#draft = undefined;
  }

  protected override render(): TemplateResult {
    const text = this.model.text();
    const { label, placeholder, suggestions, problem } = this.model;
    const [id, draft] = [this.#id, this.#draft];
    const error = draft?.refusal ?? problem;
    const shown = draft?.text ?? text;
    return html`
      <div class="field-box ${this.model.className ?? ""}">
        <label for=${id}>${label}</label>
        <input id=${id} list=${suggestions ? `${id}-list` : nothing} placeholder=${placeholder ?? nothing} aria-invalid=${Boolean(error)} aria-describedby="${id}-error" autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false" data-scene-text=${draft?.refusal ? text : shown} .value=${live(shown)} @input=${this.#onInput} @blur=${this.#onLeave} @keydown=${this.#onKey} @revert=${this.#onRevert}>
      </div>
      ${suggestions ? html`<datalist id="${id}-list">${suggestions.map((each) => html`<option value=${each}></option>`)}</datalist>` : nothing}
      <p id="${id}-error" aria-live="polite">${error ? withCode(error) : nothing}</p>`;
  }

  #onInput({ target }: Event): void {
    this.#draft = { text: (target as HTMLInputElement).value };
    this.#typist ??= new Typist(
      this.store,
      () => this.#draft?.text ?? this.model.text(),
      this.#commit,
    );
    this.#typist.changed(true);
    this.requestUpdate();
  }

  readonly #commit = (text: string, merge: boolean): void => {
    let refusal: string | undefined;
    const refused = (message: string) => {
      refusal = message;
    };
    this.model.enter(text, { merge, refused });
    this.#draft = { text, refusal, over: this.model.text() };
    this.requestUpdate();
  };

  #onLeave(): void {
    this.#typist?.flush();
    if (!this.#draft?.refusal) this.#draft = undefined;
    this.requestUpdate();
  }

  #onKey({ key }: KeyboardEvent): void {
    if (key === "Enter") this.#typist?.flush();
  }

  /** Undo takes back refused text before it takes back an edit. */
  #onRevert(): void {
    if (this.#draft?.refusal) this.#draft = undefined;
    this.requestUpdate();
  }
}

define("tile-scope-field", DraftField);

export function draftField(store: Store, model: FieldModel): TemplateResult {
  return html`<tile-scope-field .store=${store} .model=${model}></tile-scope-field>`;
}

/** A list that stands in a row with such fields. */
export function choice<Value>(
  label: string,
  options: Options<Value>,
  chosen: Value,
  choose: (value: Value) => unknown,
  className = "",
): TemplateResult {
  return html`<label class="field-box ${className}"><span>${label}</span>${select(options, chosen, choose)}</label>`;
}
