// The user's own source: the editor, what is said about the text, and the checker beside it.

import { html, nothing, type TemplateResult } from "lit";
import { withConvention, withoutEntry } from "../../api/conventions.ts";
import { TilescopeError } from "../../api/error.ts";
import { conventionFor } from "../../api/own-lookup.ts";
import type { Cpu } from "../../api/scene.ts";
import { counted, listed } from "../../api/sentences/words.ts";
import type { General } from "../../engine/engine.ts";
import { Job, pause, type Work } from "../../engine/jobs.ts";
import { inPlaceOfStrategy, isUncalled, isWide } from "../../state/shown.ts";
import { define } from "../../ui/component.ts";
import { link } from "../../ui/controls.ts";
import { fileButton } from "../../ui/entry-fields.ts";
import { closer } from "../../ui/heading.ts";
import { download } from "../../ui/save-file.ts";
import sharedCss from "../../ui/shared.css?inline";
import { ownEngine } from "../own-engine.ts";
import { storePaneOf } from "../pane.ts";
import type { Language } from "./language.ts";
import { type LineMap, lineMap } from "./patched-lines.ts";
import "./check-panel.ts";
import chipsCss from "./call-chips.css?inline";
import { type Call, callChips } from "./call-chips.ts";
import { CodeBox } from "./code-box.ts";
import { type Costs, costInWords, measuring, ROUTINES } from "./costs.ts";
import { dialectPicker } from "./dialect-picker.ts";
import css from "./editor.css?inline";
import { fileStrip } from "./file-strip.ts";
import "./questions.ts";
import { type Message, messageItem, messagesOf, type Spot } from "./messages.ts";
import {
  asOwn,
  openingLine,
  ownSource,
  starterSource,
  withBuiltIn,
  withSource,
} from "./ownership.ts";
import { SourceReader } from "./reading.ts";
import { skeleton } from "./skeletons.ts";
import {
  acceptSourceFiles,
  explainIfUncalled,
  openSourceFiles,
  toExplain,
} from "./source-files.ts";

/** A whole game may have thousands of errors that do not matter. */
const MOST_LISTED = 100;

/** What the box holds for one revision of the scene. */
interface Source {
  engine: General;
  revision: number;
  cpu: Cpu;
  text: string;
  isOwn: boolean;
  toEditor: LineMap;
}

export class EditorPane extends storePaneOf(
  "revision",
  "level",
  "settings",
  "machine",
  "problem",
  "outcome",
  "progress",
  "opened",
  "notice",
) {
  static override css = [sharedCss, chipsCss, css];
  static override properties = { costs: { state: true }, line: { state: true } };
  declare costs?: Costs;
  /** The cursor's. */
  declare line: number;

  readonly #engine = ownEngine(this, "editor", "general");
  #box?: CodeBox;
  #source!: Source;
  /** What the box was last given. */
  #shown: { source?: Source; language?: Language; state?: unknown } = {};
  #messages: Message[] = [];
  readonly #reader = new SourceReader(this);
  readonly #job = new Job();
  #opener?: Element | null;

  protected override connected(signal: AbortSignal): void {
    acceptSourceFiles(this, signal);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#box?.destroy();
    this.#job.cancel();
    [this.#box, this.#shown] = [undefined, {}];
  }

  protected override shouldUpdate(): boolean {
    return super.shouldUpdate() && this.#engine() !== undefined;
  }

  protected override willUpdate(): void {
    const [{ state }, engine, old] = [this, this.#engine() as General, this.#source];
    const { revision, settings } = state;
    const [{ cpu }, own] = [state.machine, ownSource(state)];
    if (revision !== old?.revision) {
      const text = own ?? starterSource(engine, state);
      const toEditor = lineMap(engine, settings, text);
      this.#source = { engine, revision, cpu, text, isOwn: own !== undefined, toEditor };
    }
    this.#reader.follow(engine, this.store);
    this.#messages = messagesOf(state, this.#source.toEditor);
  }

  protected override render(): TemplateResult {
    const { state, store } = this;
    const { cpu, text, isOwn, toEditor } = this.#source;
    const { dialect, missing } = this.#reader;
    const unlisted = this.#messages.length - MOST_LISTED;
    const swap = () =>
      store.update(
        isOwn
          ? withBuiltIn(store)
          : withSource(store, skeleton(cpu, isWide(state), Boolean(state.settings.layout))),
        { reveal: true },
      );
    return html`
      <div class="writing">
        <div class="heading">
          <h2>Your code</h2>
          ${isOwn ? dialectPicker(store, dialect) : html`<span class="hint">${cpu.toUpperCase()} assembly</span>`}
          <span class="links control">
            ${link(isOwn ? "Use the built-in routines" : "Start from a skeleton", swap)}
            ${fileButton("Open…", (files) => openSourceFiles(store, files), { multiple: true })}
            ${link("Save", () => download(store, "asm", this.#box?.text ?? ""))}
            ${closer(store, "editor", () => this.#opener)}
          </span>
        </div>
        <div class="frame">
          <div class="columns">
            <span aria-hidden="true"><i>line</i><i>bytes</i><i>cycles</i></span>
            <span>${this.#lineCost()}</span>
          </div>
          <div class="box"></div>
          ${isOwn ? fileStrip(store, missing) : nothing}
        </div>
        <ul class="bare messages" aria-label="About the source" aria-live="polite" tabindex="0">
          ${this.#messages.slice(0, MOST_LISTED).map((message) => this.#message(message))}
          ${unlisted > 0 ? html`<li class="hint">The text has ${counted(unlisted, "more mark")}.</li>` : nothing}
          <li class="hint">${this.#whose()}</li>
        </ul>
        <p class="hint keys" id="editor-keys">Cycles are measured on this level; a dash means that the line never ran. Tab indents; to leave, press Escape, then Tab.</p>
      </div>
      <div class="side">
        <div tabindex="0" role="group" aria-label="Checker">
          <tile-scope-questions .store=${store} .state=${state} .problem=${state.problem} .asksNames=${true} .messages=${this.#messages} .visit=${(spot: Spot) => this.#box?.visit(spot)}></tile-scope-questions>
          ${isOwn ? this.#calling() : nothing}
          <tile-scope-checker .store=${store} .state=${state} .text=${text} .toEditor=${toEditor} .visit=${(line: number) => this.#box?.visit({ line })}></tile-scope-checker>
        </div>
      </div>`;
  }

  /** How the source is called, and the way to have that worked out. */
  #calling(): TemplateResult {
    const { store, state } = this;
    const explain = () => toExplain(store);
    if (isUncalled(state))
      return html`<p class="flow calling">It has none of the four routines. <button type="button" class="primary" @click=${explain}>Work out what it does</button></p>`;
    const convention = () => conventionFor(store.state.settings, state.machine.cpu) ?? {};
    const change: Call["change"] = (changes, options) => {
      const fields = withConvention(store.state.settings, state.machine.cpu, {
        ...convention(),
        ...changes,
      });
      store.update(fields, { ...options, reveal: true, draft: Boolean(options) });
    };
    const dropEntry = () =>
      store.update(withConvention(state.settings, state.machine.cpu, withoutEntry(convention())), {
        reveal: true,
      });
    const isWhole = convention().entry !== undefined;
    const { cellSize = [8, 8] } = state.settings;
    const chips = callChips(store, {
      shown: convention,
      known: convention,
      isWhole,
      hasContext: !isWhole,
      hasNames: false,
      names: this.#reader.names(state),
      problem: state.problem,
      change,
      pixels: link(`Cells are ${cellSize.join(" × ")} pixels…`, () => store.open("layout", true)),
      last: isWhole
        ? [link("Explain it", explain), link("Call it through the context", dropEntry)]
        : link("Call it with registers…", explain),
    });
    return html`<div class="calling">${chips}</div>`;
  }

  protected override updated(): void {
    const [source, { language }, { state }, shown] = [
      this.#source,
      this.#reader,
      this,
      this.#shown,
    ];
    const box = this.#box ?? this.#createBox();
    const isNewCpu = source.cpu !== shown.source?.cpu;
    if (box.typist.isAhead && !isNewCpu) return;
    this.#shown = { source, language, state };
    if (language !== shown.language) box.setLanguage(language.extension());
    if (source !== shown.source) {
      box.setText(source.text, !isNewCpu);
      const isOtherText =
        isNewCpu || (!shown.source?.isOwn && !source.isOwn && source.text !== shown.source?.text);
      const first = this.#messages.find(({ kind }) => kind !== "skipped");
      if (isOtherText) box.goTo({ line: first?.line ?? openingLine(state, source.text) });
      if (isNewCpu) box.setCosts([]);
      void this.#job.start(this.#measured());
    }
    if (state !== shown.state) box.setMessages(this.#messages);
  }

  #createBox(): CodeBox {
    const { store } = this;
    const box = new CodeBox(this, store, {
      describedBy: "editor-keys",
      changed: () => this.#job.cancel(),
      pasted: () => explainIfUncalled(store),
      movedTo: (line) => {
        this.line = line;
      },
      dropped: (files) => openSourceFiles(store, files),
    });
    this.#box = box;
    if (this.state.opened.includes("editor")) {
      this.#opener = (this.getRootNode() as ShadowRoot).activeElement;
      // A phone's keyboard would cover the text before it has been read.
      if (!matchMedia("(pointer: coarse)").matches) box.focus();
    }
    return box;
  }

  /** While the source does not assemble, the last figures stay beside their lines. */
  *#measured(): Work {
    yield pause();
    if (this.state.problem) return;
    try {
      const { engine, text, toEditor } = this.#source;
      yield* measuring(engine, asOwn(this.store, text), toEditor, (costs) => {
        this.costs = costs;
        this.#box?.setCosts(costs.lines);
      });
    } catch (error) {
      if (!(error instanceof TilescopeError)) throw error;
    }
  }

  #lineCost(): string {
    const cost = this.state.problem
      ? undefined
      : this.costs?.lines.find(({ line }) => line === this.line);
    return cost ? `Line ${cost.line}: ${costInWords(cost)}` : "";
  }

  #whose(): string {
    const { state, costs } = this;
    if (ownSource(state) === undefined) {
      const faults = state.settings.faults?.length ? ", with the faults that are on" : "";
      return `These are the ${inPlaceOfStrategy(state) ? "routines made for this level" : "built-in routines"}${faults}. Type, and they become yours.`;
    }
    if (state.problem || !costs) return "";
    const size = `It assembles to ${counted(costs.bytes, "byte")}.`;
    const entry = conventionFor(state.settings, state.machine.cpu)?.entry;
    if (entry) return `Your ${entry} runs on every cell, and no built-in routine does. ${size}`;
    const ours = ROUTINES.filter((routine) => !costs.supplied.includes(routine));
    if (ours.length === 0) return `All four routines are yours. ${size}`;
    return `Yours: ${listed(costs.supplied)}. Built in: ${listed(ours)}. ${size}`;
  }

  #message(message: Message): TemplateResult {
    const dropPatches = () => this.store.update({ patches: undefined });
    const remedy =
      !message.line && message.text.startsWith("Patch ")
        ? html`<button type="button" class="link" @click=${dropPatches}>Remove the switches</button>`
        : nothing;
    return messageItem(message, (spot) => this.#box?.visit(spot), remedy);
  }
}

define("tile-scope-editor", EditorPane);
