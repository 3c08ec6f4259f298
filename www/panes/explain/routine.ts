// The routine's side of the Explain pane: its text, with what each line does to the bits.

import { EditorView } from "@codemirror/view";
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { CPUS } from "../../api/dialects.ts";
import type { Explanation } from "../../api/explain/types.ts";
import type { Machine } from "../../api/machines.ts";
import type { Cpu } from "../../api/scene.ts";
import { counted, grouped } from "../../api/sentences/words.ts";
import { moveSource } from "../../state/moving.ts";
import { define } from "../../ui/component.ts";
import { picker } from "../../ui/controls.ts";
import { fileButton } from "../../ui/entry-fields.ts";
import { history } from "../../ui/toolbar.ts";
import { CodeBox } from "../editor/code-box.ts";
import { dialectPicker } from "../editor/dialect-picker.ts";
import editorCss from "../editor/editor.css?inline";
import { fileStrip } from "../editor/file-strip.ts";
import type { Message, Spot } from "../editor/messages.ts";
import { forgetStaleCall, ownSource, withSource } from "../editor/ownership.ts";
import type { LineMap } from "../editor/patched-lines.ts";
import type { SourceReader } from "../editor/reading.ts";
import { openSourceFiles } from "../editor/source-files.ts";
import { storePaneOf } from "../pane.ts";
import { Palette } from "./bits.ts";
import { sourceOnShow } from "./examples.ts";
import { inWords, lineNotes, showNotes } from "./line-notes.ts";
import css from "./routine.css?inline";

export interface RoutineModel {
  reader: SourceReader;
  /** The last good one. */
  explanation?: Explanation;
  /** Whether the explanation and the messages are of the text as it is now. */
  isCurrent: boolean;
  isStale: boolean;
  messages: Message[];
  toEditor: LineMap;
}

export class Routine extends storePaneOf("settings", "machine", "problem", "canUndo", "canRedo") {
  static override css = [editorCss, css];
  static override properties = { model: { attribute: false }, line: { state: true } };
  declare model: RoutineModel;
  /** The cursor's. */
  declare line?: number;

  #box?: CodeBox;
  /** What the box was last given. */
  #shown: { text?: string; language?: unknown; explanation?: unknown; messages?: unknown } = {};

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#box?.destroy();
    [this.#box, this.#shown] = [undefined, {}];
  }

  visit(spot: Spot): void {
    this.#box?.visit(spot);
  }

  override focus(): void {
    this.#box?.focus();
  }

  get #isExample(): boolean {
    return ownSource(this.store.state) === undefined;
  }

  protected override render(): TemplateResult {
    const { store } = this;
    const { reader, explanation, isStale } = this.model;
    const open = fileButton("Open…", (files) => openSourceFiles(store, files), { multiple: true });
    return html`
      <div class="in-line top">
        <h2>${this.#isExample ? "An example" : "Your routine"}</h2>
        <span class="in-line control">${this.#machinePicker()} ${this.#isExample ? nothing : dialectPicker(store, reader.dialect, false)}</span>
      </div>
      <div class="writing ${isStale ? "stale" : ""}">
        <div class="columns" aria-hidden="true">what each line leaves in its register</div>
        <div class="box"></div>
        ${this.#isExample ? nothing : fileStrip(store, reader.missing)}
      </div>
      <div class="in-line foot">
        <span class="hint" id="routine-line">${this.#note() ?? (explanation && !isStale ? costOf(explanation) : "")}</span>
        <span class="toolbar control">${open} ${history(store)}</span>
      </div>
      <p hidden id="routine-keys">Tab indents; to leave, press Escape, then Tab.</p>`;
  }

  /** The cursor's line in full, for as long as the box has the focus. */
  #note(): unknown {
    const { explanation, toEditor, isStale } = this.model;
    const note = explanation?.lines.find(({ line }) => toEditor(line).line === this.line);
    if (!explanation || !note || isStale) return undefined;
    return html`<code aria-live="polite">${inWords(note, new Palette(explanation))}</code>`;
  }

  #machinePicker(): TemplateResult {
    const { store } = this;
    const { machine, settings } = this.state;
    const all = store.engine.machines();
    const option = ({ id, name }: Machine) =>
      html`<option value=${id} .selected=${live(id === machine.id)}>${name}</option>`;
    const group = (cpu: Cpu) =>
      html`<optgroup label=${cpu.toUpperCase()}>${all.filter((each) => each.cpu === cpu).map(option)}</optgroup>`;
    // The list says what the routine is for, so the routine goes along unless it would replace another.
    const choose = (id: string) => {
      const cpu = store.engine.machineOf({ machine: id }).cpu as Cpu;
      if (this.#isExample || settings.sources?.[cpu] !== undefined) store.update({ machine: id });
      else moveSource(store, machine.cpu, id);
    };
    return picker(
      "Machine",
      html`${machine.cpu.toUpperCase()} <i>${machine.name}</i>`,
      CPUS.map(group),
      choose,
    );
  }

  protected override updated(): void {
    const box = this.#box ?? this.#createBox();
    if (box.typist.isAhead) return;
    const [{ reader, explanation, messages, toEditor, isCurrent }, shown] = [
      this.model,
      this.#shown,
    ];
    const [text, { language }] = [sourceOnShow(this.state), reader];
    if (language !== shown.language) box.setLanguage(language.extension());
    if (text !== shown.text) box.setText(text, false);
    Object.assign(shown, { text, language });
    // Until the next are ready, the old marks move with the text.
    if (!isCurrent && explanation) return;
    if (explanation !== shown.explanation) {
      box.mark((doc) => showNotes(doc, explanation, toEditor));
      const [first] = explanation?.lines ?? [];
      // A whole game is scrolled to its lookup.
      if (first && !shown.explanation) box.goTo({ line: toEditor(first.line).line });
    }
    if (messages !== shown.messages) box.setMessages(messages);
    Object.assign(shown, { explanation, messages });
  }

  #createBox(): CodeBox {
    const { store } = this;
    const listeners = EditorView.domEventHandlers({
      paste: (_, view) => {
        if (this.#isExample)
          view.dispatch({ selection: { anchor: 0, head: view.state.doc.length } });
      },
      blur: () => {
        this.line = undefined;
      },
    });
    this.#box = new CodeBox(this, store, {
      describedBy: "routine-keys",
      extension: [lineNotes, listeners],
      commit: (text, merge) => store.update(withSource(store, text), { merge, draft: true }),
      pasted: () => forgetStaleCall(store),
      movedTo: (line) => {
        if (this.matches(":has(.cm-focused)")) this.line = line;
      },
      dropped: (files) => openSourceFiles(store, files),
    });
    return this.#box;
  }
}

function costOf({ bytes, cycles: [fewest, most] }: Explanation): string {
  const cycles =
    fewest === most ? counted(most, "cycle") : `${grouped(fewest)}–${grouped(most)} cycles`;
  return `${counted(bytes, "byte")} · ${cycles}`;
}

define("tile-scope-routine", Routine);
