// Works out what a pasted routine does: the routine on one side, and its explanation on the other.

import { html, nothing, type TemplateResult } from "lit";
import type { Explanation, Finding } from "../../api/explain/types.ts";
import { type Convention, type Corrections, MAX_SIDE } from "../../api/scene.ts";
import { counted, listed } from "../../api/sentences/words.ts";
import { type Engine, loadEngine } from "../../engine/engine.ts";
import { awaited, pause, type Work } from "../../engine/jobs.ts";
import { shared } from "../../state/sharing.ts";
import { define } from "../../ui/component.ts";
import { link } from "../../ui/controls.ts";
import { PaneJob } from "../../ui/lifetime.ts";
import { menu } from "../../ui/menu.ts";
import sharedCss from "../../ui/shared.css?inline";
import { withCode } from "../../ui/with-code.ts";
import { builtNote } from "../built/offer.ts";
import chipsCss from "../editor/call-chips.css?inline";
import { type Call, callChips } from "../editor/call-chips.ts";
import { type Message, messageItem, messagesOf, type Spot } from "../editor/messages.ts";
import { ownSource } from "../editor/ownership.ts";
import { type LineMap, lineMap, renumbered } from "../editor/patched-lines.ts";
import "../editor/questions.ts";
import { SourceReader } from "../editor/reading.ts";
import { acceptSourceFiles, pasteRoutine } from "../editor/source-files.ts";
import { storePaneOf, type View } from "../pane.ts";
import {
  guessingAgain,
  isCorrected,
  isStated,
  isWhole,
  overlaid,
  stating,
  told,
  withCorrection,
  withSizes,
} from "./corrections.ts";
import { sourceOnShow } from "./examples.ts";
import css from "./explain.css?inline";
import { goingOn, isDrawn } from "./going-on.ts";
import { headline } from "./headline.ts";
import { Inquiry } from "./inquiry.ts";
import "./picture.ts";
import "./routine.ts";
import type { Routine, RoutineModel } from "./routine.ts";
import { sizeForm } from "./size-form.ts";

/** A whole game may have thousands of errors. */
const MOST_LISTED = 5;
const LARGEST_CELL = 256;
const WAIT_MILLISECONDS = 20;

export const explainView: View = (store) =>
  html`<tile-scope-explain class="pane" part="pane explain" .store=${store} .state=${store.state}></tile-scope-explain>`;

class ExplainPane extends storePaneOf(
  "level",
  "settings",
  "machine",
  "problem",
  "notice",
  "canUndo",
  "canRedo",
) {
  static override css = [sharedCss, chipsCss, css];

  #engine?: Engine;
  #hasFailed = false;
  #toEditor!: LineMap;
  #messages: Message[] = [];
  readonly #inquiry = new Inquiry(this);
  readonly #reader = new SourceReader(this);
  readonly #loading = new PaneJob(this);
  readonly #going = new PaneJob(this);

  protected override connected(signal: AbortSignal): void {
    acceptSourceFiles(this, signal);
  }

  *#loaded(): Work {
    this.#engine = yield* awaited(loadEngine().catch(() => undefined));
    this.#hasFailed = !this.#engine;
  }

  protected override willUpdate(): void {
    const [engine, { state }, inquiry] = [this.#engine, this, this.#inquiry];
    if (!engine) {
      this.#loading.follow([], () => this.#loaded());
      return;
    }
    this.#reader.follow(engine, this.store);
    inquiry.follow(engine, state);
    this.#toEditor = lineMap(engine, state.settings, sourceOnShow(state));
    const { answer, problem } = inquiry;
    const findings = (answer?.findings ?? []).map(
      ({ line, sentence }): Message => ({
        kind: "error",
        line: line ? this.#toEditor(line).line : undefined,
        text: renumbered(sentence, this.#toEditor),
      }),
    );
    const errors = problem?.otherMachine ? [] : messagesOf({ problem }, this.#toEditor);
    this.#messages = shared(this.#messages, [...errors, ...findings]);
  }

  protected override render(): TemplateResult {
    const { store, state } = this;
    if (!this.#engine) {
      const again = link("Try again", () => this.#loading.start(this.#loaded()));
      return html`<p class="card waiting hint" role="status">${this.#hasFailed ? ["The emulator could not be loaded. Check the connection. ", again] : "Loading…"}</p>`;
    }
    const { answer, good, problem, isCurrent } = this.#inquiry;
    const [messages, isStale] = [this.#messages, Boolean(good && good !== answer)];
    const model: RoutineModel = {
      reader: this.#reader,
      explanation: good,
      isCurrent,
      isStale,
      messages,
      toEditor: this.#toEditor,
    };
    const visit = (spot: Spot) => this.querySelector<Routine>("tile-scope-routine")?.visit(spot);
    const unlisted = messages.length - MOST_LISTED;
    const hasCode = good ?? answer?.choices.entries[0] ?? (problem && !problem.errors[0]);
    const hasCall = hasCode && !problem?.otherMachine;
    return html`
      ${ownSource(state) === undefined ? html`<p class="card invitation control"><span><b>Paste your own lookup</b> over this example.</span> <button type="button" class="primary" @click=${this.#paste}>Paste</button></p>` : nothing}
      ${builtNote(store)}
      <section class="card meaning" aria-label="What this routine does" aria-busy=${this.#inquiry.isBusy}>
        <div class="headline">
          <div role="status">${headline(this.#inquiry)}</div>
          ${this.#onward()}
        </div>
        <tile-scope-questions .store=${store} .state=${state} .problem=${problem} .messages=${messages} .visit=${visit} .asksNames=${Boolean(problem?.undefinedNames[0])}></tile-scope-questions>
        ${hasCall ? callChips(store, this.#call()) : nothing}
        ${
          messages[0]
            ? html`<ul class="bare findings" part="findings" aria-label=${problem ? "Errors" : "What looks wrong"}>
                ${messages.slice(0, MOST_LISTED).map((message, index) => messageItem(message, visit, this.#remedy(answer?.findings[index])))}
                ${unlisted > 0 ? html`<li>The text has ${counted(unlisted, "more mark")}.</li>` : nothing}
              </ul>`
            : nothing
        }
        ${good?.sizeQuestion ? html`<div class="flow question control" role="group" aria-label="Size of the level" @submit=${this.#leaveQuestion}><span>${good.sizeQuestion}</span> ${this.#sizeFields(good)}</div>` : nothing}
        ${good ? html`<tile-scope-explained class=${isStale ? "stale" : ""} .explanation=${good} .sizer=${this.#sizer(good)}></tile-scope-explained>` : nothing}
        ${answer?.convention ? html`<p class="account hint" part="explanation">${withCode(answer.explanation)}</p>` : nothing}
      </section>
      <tile-scope-routine class="card" .store=${store} .state=${state} .model=${model}></tile-scope-routine>`;
  }

  async #paste(): Promise<void> {
    const text = await navigator.clipboard?.readText().catch(() => "");
    this.querySelector<Routine>("tile-scope-routine")?.focus();
    if (text?.trim()) pasteRoutine(this.store, text);
    else
      this.store.notify("Copy your routine, then paste it into the box: it replaces the example.");
  }

  #remedy(finding?: Finding): unknown {
    if (!finding?.given) return nothing;
    const give = () => {
      const given = { ...told(this.store.state).given, ...finding.given };
      this.store.update(withCorrection(this.store, this.#entry, { given }), { draft: true });
    };
    const values = Object.entries(finding.given).map((pair) => pair.join(" = "));
    return html`<button type="button" class="link control" @click=${give}>Give it ${listed(values)}</button>`;
  }

  /** Without a scene to go on with, a whole call can still be run on the level as it is. */
  #onward(): unknown {
    const { answer } = this.#inquiry;
    if (!answer || !(answer.scene || isWhole(this.#shown()))) return nothing;
    return html`
      <div class="buttons control">
        <button type="button" part="button" class=${answer.scene ? "primary" : ""} @click=${() => this.#goOn()}>Run it in Lookup</button>
        ${link("Find a faster one", () => this.#goOn("cost"))}
      </div>`;
  }

  async #goOn(view?: "cost"): Promise<void> {
    const { store } = this;
    const isAlone =
      !view && !store.state.settings.view && !this.parentElement?.querySelector("[part~=results]");
    await this.#going.start(this.#goneOn(view));
    // A figure that shows nothing else would seem not to answer.
    if (isAlone && this.isConnected)
      for (const pane of ["code", "sum", "map", "results"]) store.open(pane, true);
  }

  *#goneOn(view?: "cost"): Work {
    const [{ store }, inquiry] = [this, this.#inquiry];
    // The press may have ended some typing.
    do yield pause(WAIT_MILLISECONDS);
    while (!inquiry.isCurrent);
    const [{ answer }, call] = [inquiry, this.#shown()];
    if (answer?.scene) yield* goingOn(this.#engine as Engine, store, answer.scene, view);
    else if (answer && isWhole(call))
      store.update({ ...stating(store, call), view }, { reveal: true });
  }

  /** The call, with the last guesses where nothing has been told. */
  #shown(): Convention {
    const [{ state }, { answer, good }] = [this.store, this.#inquiry];
    const guessed = good?.convention ?? { entry: answer?.choices.entries[0]?.label };
    const { given, define } = guessed;
    return overlaid(isStated(state) ? { given, define } : guessed, told(state));
  }

  get #entry(): string | undefined {
    return this.#shown().entry;
  }

  #call(): Call {
    const [{ store, state }, { answer, good, problem }] = [this, this.#inquiry];
    const known = () => told(store.state);
    const cellSize = (explained: Explanation) => html`
      <span class="hint">A cell, in pixels</span>
      ${sizeForm("a cell", explained.cellSize, LARGEST_CELL, (cellSize) => this.#resize({ cellSize }))}`;
    return {
      shown: () => this.#shown(),
      known,
      isWhole: isStated(state),
      hasNames: true,
      names: this.#reader.names(store.state),
      choices: (answer ?? good)?.choices,
      assumptions: good?.assumptions,
      problem,
      change: (changes: Convention, options) =>
        store.update(withCorrection(store, this.#entry, changes), { ...options, draft: true }),
      pixels: good ? cellSize(good) : nothing,
      last: isCorrected(state)
        ? link("Guess again", () => store.update(guessingAgain(store)))
        : nothing,
    };
  }

  /** The question goes once it is answered, and would take the focus with it. */
  #leaveQuestion(): void {
    this.querySelector<HTMLElement>("[part~=addresses]")?.focus({ preventScroll: true });
  }

  #resize(sizes: Corrections): void {
    this.store.update(withSizes(this.store, this.#entry, sizes), { draft: true });
  }

  #sizeFields({ width, height }: Explanation): unknown {
    const { level } = this.state;
    const own = [level.width, level.height];
    const isOffered =
      (own[0] !== width || own[1] !== height) && isDrawn(this.#engine as Engine, this.store);
    return [
      sizeForm("the level", [width, height], MAX_SIDE, (size) => this.#resize({ size })),
      isOffered
        ? link(`Use my level’s ${own.join(" × ")}`, () => this.#resize({ size: own }))
        : nothing,
    ];
  }

  #sizer(explained: Explanation): unknown {
    const label = `${explained.width} × ${explained.height} cells`;
    const find = link("Find it from the routine", () => this.#resize({ size: undefined }));
    const fields = [
      this.#sizeFields(explained),
      this.state.settings.explain?.size ? find : nothing,
    ];
    return html`${menu(html`<b>${label}</b>`, fields, "chip control")}<b class="still">${label}</b>`;
  }
}

define("tile-scope-explain", ExplainPane);
