// What the import and export dialogs share. Each opens inside its figure, and so has its theme.

import { html, nothing, type TemplateResult } from "lit";
import type { ImportOptions } from "../../api/import-options.ts";
import { parseNumber } from "../../api/number.ts";
import type { Store } from "../../state/store.ts";
import { Component, roots } from "../../ui/component.ts";
import { type Options, select } from "../../ui/fields.ts";
import sharedCss from "../../ui/shared.css?inline";
import css from "./dialog.css?inline";
import type { Attempt } from "./reading.ts";
import { sentence } from "./wording.ts";

/** What a group of the import dialog's controls works with. */
export interface Form {
  attempt: Attempt;
  choices: ImportOptions;
  /** For what is typed, which stays in its field. */
  change(changes: ImportOptions): void;
  /** Also fills the fields in anew, and so counts up `revision`. */
  replace(changes: ImportOptions): void;
  revision: number;
}

export class FileDialog extends Component {
  static override css = [sharedCss, css];

  constructor(readonly store: Store) {
    super();
  }

  open(): void {
    const frame = roots.get(this.store)?.querySelector(".frame");
    frame?.querySelector(".file-dialog")?.parentElement?.remove();
    frame?.append(this);
  }

  protected override firstUpdated(): void {
    this.querySelector("dialog")?.showModal();
  }

  protected close(): void {
    this.querySelector("dialog")?.close();
  }

  protected frame(title: string, body: unknown, footer: unknown): TemplateResult {
    return html`
      <dialog class="file-dialog" part="dialog" aria-labelledby="file-title" @close=${this.remove}>
        <h2 id="file-title">${title}</h2>
        <div class="body">${body}</div>
        <div class="buttons">${footer}</div>
      </dialog>`;
  }
}

/** The most room that a picture gets, in CSS pixels. */
const PICTURE = { width: 584, height: 340 };

/** Enlarged pixels stay crisp, but a picture that shrinks must be smoothed or it loses whole lines. */
export function fitPicture(canvas: HTMLCanvasElement, stretch = 1): void {
  const { width, height, style } = canvas;
  style.aspectRatio = `${width * stretch} / ${height}`;
  style.width = `min(100%, var(--picture-height, ${PICTURE.height}px) * ${(width * stretch) / height})`;
  style.imageRendering = width > PICTURE.width || height > PICTURE.height ? "auto" : "pixelated";
}

export function choice<Value>(
  label: string,
  options: Options<Value>,
  chosen: Value | undefined,
  set: (value: Value) => void,
): TemplateResult {
  return html`<label class="field"><span>${label}</span>${select(options, chosen, set)}</label>`;
}

/** Reports each keystroke. What is no number is NaN, which the reader or writer then explains. */
export function figureField(
  label: string,
  value: number | undefined,
  set: (value?: number) => void,
  placeholder = "",
): TemplateResult {
  const read = (typed: string) =>
    set(typed.trim() ? (parseNumber(typed) ?? Number.NaN) : undefined);
  return textField(label, read, { value: `${value ?? ""}`, placeholder, mode: "numeric" });
}

export function textField(
  label: string,
  set: (text: string) => void,
  { value = "", placeholder = "", mode = "text" },
): TemplateResult {
  const onInput = (event: Event) => set((event.target as HTMLInputElement).value);
  // As an attribute, the value never overwrites what is being typed.
  return html`
    <label class="field"><span>${label}</span>
      <input inputmode=${mode} autocomplete="off" size="4" placeholder=${placeholder} value=${value} @input=${onInput}>
    </label>`;
}

export function noteList(heading: string, notes: string[]): unknown {
  if (notes.length === 0) return nothing;
  return html`<div class="notes"><h3>${heading}</h3><ul>${notes.map((note) => html`<li>${sentence(note)}</li>`)}</ul></div>`;
}

export function refusalOf(message: string, subject = ""): TemplateResult {
  return html`<p class="remark error" role="alert">${sentence(subject + message)}</p>`;
}
