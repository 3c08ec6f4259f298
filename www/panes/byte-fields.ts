// A line of bytes, each a field that can be typed over.

import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { cellIndex, type Grid, type GridModel } from "../ui/grid.ts";
import "../ui/grid.ts";
import { hexByte } from "../api/explain/words.ts";
import { addressFormat } from "../state/state.ts";
import type { ByteEntry } from "./byte-entry.ts";
import { Pane } from "./pane.ts";

/** What the diagnostic puts after the map. */
export const GUARD = 0xa5;

export class ByteFields extends Pane {
  protected entry!: ByteEntry;
  #isMovingOn = false;

  /** How many finish a field. */
  protected get hexDigits(): number {
    return 2;
  }

  protected text(byte: number): string {
    return this.state.plain ? `${byte}` : hexByte(byte).slice(-this.hexDigits);
  }

  protected grid(model: GridModel): TemplateResult {
    return html`
      <tile-scope-grid
        .model=${model}
        @focusin=${this.#onFocus}
        @focusout=${this.#onLeave}
        @click=${this.#onClick}
        @input=${this.#onInput}
        @paste=${this.#onPaste}
        @keydown=${this.#onKey}
      ></tile-scope-grid>`;
  }

  protected field(index: number, shown: string, label: string, isCursor: boolean): TemplateResult {
    const text = this.entry.draftAt(index) ?? shown;
    return html`<input type="text" aria-label=${label} tabindex=${isCursor ? 0 : -1} inputmode=${this.state.plain ? "numeric" : "text"} autocomplete="off" autocapitalize="characters" autocorrect="off" spellcheck="false" data-scene-text=${text} .value=${live(text)}>`;
  }

  /** A byte beside the line. */
  protected aside(byte: number, mark: string, caption: string, className = ""): TemplateResult {
    return html`<div class="aside ${className}"><span class=${mark}>${this.state.plain ? byte : hexByte(byte)}</span>${caption}</div>`;
  }

  /** The byte that was used by mistake, for where it is not on the line. */
  protected strayByte(): unknown {
    const did = this.state.finding?.did;
    return did && this.aside(did.value, "stray", addressFormat(this.state)(did.address));
  }

  #onFocus(event: FocusEvent): void {
    const [index, { model }] = [cellIndex(event.target), event.currentTarget as Grid];
    if (index === undefined) return;
    (event.target as HTMLInputElement).select();
    if (index !== model.cursor) model.move(index);
  }

  /** A draft that typing has just begun in the next byte outlives the move there. */
  #onLeave(): void {
    if (!this.#isMovingOn) this.entry.end();
    this.#isMovingOn = false;
    this.requestUpdate();
  }

  #onClick(event: Event): void {
    this.entry.end();
    this.#redraw(event);
  }

  #onKey(event: KeyboardEvent): void {
    const index = cellIndex(event.target) ?? 0;
    if (event.key !== "Enter" || event.isComposing) return;
    this.entry.end();
    (event.currentTarget as Grid).moveTo(
      Math.min(index + 1, (event.currentTarget as Grid).model.columns - 1),
    );
    this.#redraw(event);
  }

  /** A byte's first key replaces it, wherever the caret was. */
  #onInput(event: InputEvent): void {
    const { value } = event.target as HTMLInputElement;
    const isBegun = this.entry.draftAt(cellIndex(event.target) ?? 0) !== undefined;
    const inserted = event.inputType.startsWith("delete") ? "" : (event.data ?? value);
    this.#enter(event, isBegun ? value : inserted);
  }

  #onPaste(event: ClipboardEvent): void {
    event.preventDefault();
    this.entry.end();
    this.#enter(event, `${event.clipboardData?.getData("text") ?? ""} `);
  }

  #enter(event: Event, text: string): void {
    const index = cellIndex(event.target) ?? 0;
    const hex = !this.state.plain;
    const digits = hex ? this.hexDigits : 3;
    const next = this.entry.enter(index, text, { hex, digits });
    this.#isMovingOn = next !== index;
    if (this.#isMovingOn) (event.currentTarget as Grid).moveTo(next);
    this.#redraw(event);
  }

  /** Then selects the byte that has the focus, unless it is half typed. */
  async #redraw({ currentTarget }: Event): Promise<void> {
    this.requestUpdate();
    await this.updateComplete;
    await (currentTarget as Grid).updateComplete;
    const field = this.querySelector<HTMLInputElement>("[data-index] input:focus");
    if (!field) return;
    if (this.entry.draftAt(cellIndex(field) ?? 0) === undefined) field.select();
    else if (field.selectionStart === 0) field.selectionStart = field.value.length;
  }
}
