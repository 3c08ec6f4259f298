// The user's own line routines, in the code box.

import { html, nothing, type TemplateResult } from "lit";
import type { TilescopeError } from "../../api/error.ts";
import { sourceOf } from "../../api/lines/clearing.ts";
import { stopInWords } from "../../api/lines/words.ts";
import { counted } from "../../api/sentences/words.ts";
import type { ClearingMoment, SourceMessage } from "../../generated/engine.js";
import { CodeBox } from "../../panes/editor/code-box.ts";
import { lineCosts } from "../../panes/editor/costs.ts";
import css from "../../panes/editor/editor.css?inline";
import { readSource } from "../../panes/editor/files.ts";
import { Language } from "../../panes/editor/language.ts";
import { type Message, messageItem, STOPS } from "../../panes/editor/messages.ts";
import { attempt } from "../../state/attempt.ts";
import { announce } from "../../ui/bundle.ts";
import { Component, define } from "../../ui/component.ts";
import { link } from "../../ui/controls.ts";
import { fileButton } from "../../ui/entry-fields.ts";
import { bringIntoView } from "../../ui/into-view.ts";
import { saveSource } from "./listing.ts";
import type { Session } from "./session.ts";

/** The scene would take empty text for none, and bring back the built-in routines. */
const EMPTY = "\n";

class LinesEditor extends Component {
  static override css = [css];
  static override properties = { moment: { attribute: false }, problem: { attribute: false } };
  declare session: Session;
  declare moment?: ClearingMoment;
  declare problem?: TilescopeError;
  /** Without this, the editor is always open. */
  declare close?: () => void;

  #box?: CodeBox;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#box?.destroy();
    this.#box = undefined;
  }

  protected override render(): TemplateResult {
    const { session, close } = this;
    const { report } = session;
    const isOwn = session.lines.source !== undefined;
    const size = report ? `It assembles to ${counted(report.code.length, "byte")}.` : "";
    return html`
      <div class="heading">
        <h2>Your code</h2>
        <span class="links control">
          ${isOwn ? link("Use the built-in routines", () => session.update({ source: undefined })) : nothing}
          ${fileButton("Open…", ([file]) => this.#open(file))}
          ${link("Download", () => saveSource(session))} ${close ? link("Close", close) : nothing}
        </span>
      </div>
      <div class="frame">
        <div class="columns"><span aria-hidden="true"><i>line</i><i>bytes</i><i>cycles</i></span></div>
        <div class="box"></div>
      </div>
      <ul class="bare messages" aria-label="About the source" aria-live="polite" tabindex="0">
        ${this.#messages().map((message) => messageItem(message, (spot) => this.#box?.visit(spot)))}
        <li class="hint">${isOwn ? size : "These are the built-in routines. Type, and they become yours."}</li>
      </ul>
      <p class="hint keys" id="lines-editor-keys">Cycles are measured on this well. Tab indents; to leave, press Escape, then Tab.</p>`;
  }

  protected override updated(): void {
    if (this.#box?.typist.isAhead) return;
    const { engine, lines, clearing, moment, step, report } = this.session;
    const isNew = !this.#box;
    const box = this.#box ?? this.#createBox();
    const [text, messages] = [sourceOf(engine, lines), this.#messages()];
    if (text !== (box.text || EMPTY)) box.setText(text, !isNew);
    const line = step > 0 && step !== report?.steps ? moment?.line : undefined;
    box.setMessages([{ kind: "note", line, text: "Runs next" }, ...messages]);
    if (clearing) box.setCosts(lineCosts(clearing.costs()));
    if (line && !this.matches(":focus-within")) box.goTo({ line });
    else if (isNew) box.goTo({ line: messages[0]?.line ?? moment?.line });
    // A phone's keyboard would cover the text before it has been read.
    if (isNew && this.close) bringIntoView(this);
    if (isNew && this.close && !matchMedia("(pointer: coarse)").matches) box.focus();
  }

  #messages(): Message[] {
    const { problem, report } = this.session;
    const placed = (kind: Message["kind"], { message, ...spot }: SourceMessage): Message => ({
      ...spot,
      kind,
      text: message,
    });
    if (problem?.errors.length) return problem.errors.map((error) => placed("error", error));
    if (!report) return problem ? [{ kind: "error", text: problem.message }] : [];
    const { stop, strayLine, faultyLine, notes } = report;
    const messages = notes.map((note) => placed("note", note));
    const say = (kind: Message["kind"], line: number | undefined, text: string) =>
      line && messages.unshift({ kind, line, text: `${text}.`, brief: text });
    say("error", strayLine, "This writes outside the well");
    say("note", faultyLine, "The switch makes this 10");
    if (!stop) return messages;
    const { place, lastLine, reason } = stop;
    const text = stopInWords(stop);
    return [
      { kind: "error", line: place?.line, lastLine, text, brief: STOPS[reason] },
      ...messages,
    ];
  }

  #createBox(): CodeBox {
    const { session } = this;
    this.#box = new CodeBox(this, session.store, {
      describedBy: "lines-editor-keys",
      commit: (text, merge) => session.update({ source: text || EMPTY }, merge),
      dropped: ([file]) => this.#open(file),
    });
    this.#box.setLanguage(new Language(session.engine, "6502").extension());
    return this.#box;
  }

  async #open(file: File): Promise<void> {
    const { session } = this;
    const open = async () => {
      const source = (await readSource(file)) || EMPTY;
      this.#box?.typist.flush();
      if (session.update({ source })) announce(session.store, file.name);
    };
    await attempt(session.store, open, `Cannot open ${file.name}: `);
  }
}

define("tile-scope-lines-editor", LinesEditor);
