// The checker's verdict on the editor's text, worked out in slices after a pause in the edits.

import { html, nothing, type TemplateResult } from "lit";
import { type CheckResult, describeCheck } from "../../api/check.ts";
import { asRefusal, TilescopeError } from "../../api/error.ts";
import { hasOwnLookup } from "../../api/own-lookup.ts";
import { capitalized } from "../../api/sentences/words.ts";
import { Slot } from "../../engine/handles.ts";
import { advanced, pause, type Work } from "../../engine/jobs.ts";
import { inGeneral } from "../../engine/runs.ts";
import type { Check, CheckReport } from "../../generated/engine.js";
import { fetched } from "../../state/attempt.ts";
import { isWide } from "../../state/shown.ts";
import { define } from "../../ui/component.ts";
import { button, link } from "../../ui/controls.ts";
import { heading } from "../../ui/heading.ts";
import { keptBy } from "../../ui/kept.ts";
import { PaneJob } from "../../ui/lifetime.ts";
import { withCode } from "../../ui/with-code.ts";
import { storePaneOf } from "../pane.ts";
import { casePicture } from "./case-picture.ts";
import css from "./check-panel.css?inline";
import { asOwn, ownSource } from "./ownership.ts";
import { type LineMap, renumbered } from "./patched-lines.ts";
import { offerFor } from "./remedies.ts";

const PAUSE_MILLISECONDS = 400;

interface Done {
  report: CheckReport;
  result: CheckResult;
  toEditor: LineMap;
  revision: number;
}

export class CheckPanel extends storePaneOf("revision", "level", "settings", "machine", "problem") {
  static override css = [css];
  declare text: string;
  declare toEditor: LineMap;
  /** Takes the cursor to a line of the editor. */
  declare visit: (line: number) => void;

  /** The last finished check, which stays on show until the next one ends. */
  #done?: Done;
  #status: "checking" | "proving" | "stopped" | "done" | TilescopeError = "checking";
  readonly #handle = keptBy(this, () => new Slot<Check>());
  readonly #job = new PaneJob(this);

  protected override willUpdate(): void {
    const wait = this.hasUpdated ? PAUSE_MILLISECONDS : 0;
    this.#job.follow([this.state.revision], () => this.#checked("checking", wait));
  }

  *#checked(status: "checking" | "proving", wait = 0): Work {
    this.#status = status;
    yield pause(wait);
    const [{ revision }, { toEditor }] = [this.state, this];
    try {
      const [scene, { cpu }] = [asOwn(this.store, this.text), this.store.state.machine];
      const start = () => inGeneral(cpu, ({ Check }) => new Check(scene, status === "proving"));
      let check = start();
      for (; check instanceof Promise; check = start()) yield fetched(check);
      using running = new Slot(check);
      yield* advanced(check);
      const report = check.report();
      this.#handle().hold(running.take());
      this.#done = { report, result: describeCheck(report), toEditor, revision };
      this.#status = "done";
    } catch (error) {
      this.#status = asRefusal(error);
    }
  }

  #stop(): void {
    // A proof that is given up leaves the usual check's verdict standing.
    this.#status = this.#done?.revision === this.state.revision ? "done" : "stopped";
    this.#job.stop();
  }

  protected override render(): TemplateResult {
    const [status, percent] = [this.#status, Math.min(this.#job.percent, 99)];
    const isBusy = status === "checking" || status === "proving";
    const { settings, machine } = this.state;
    const isOneLevel = hasOwnLookup(settings, machine) || settings.layout || isWide(this.state);
    const maps = isOneLevel ? "on your level" : "on your level and many other maps";
    const subject = ownSource(this.state) === undefined ? `the built-in routines, ${maps}` : maps;
    const content = () => {
      if (status === "stopped")
        return html`<p class="hint">Stopped at ${percent}%, so there is no verdict.</p>`;
      if (!(status instanceof TilescopeError)) return this.#finding();
      // Where the scene cannot run either, the editor has said why.
      return html`<p class="hint">${this.state.problem ? "It starts once the source can run." : withCode(capitalized(status.message))}</p>`;
    };
    return html`
      ${heading("Checker", isBusy ? `${status}… ${percent}%` : subject, this.#control(isBusy))}
      <progress aria-label="Progress of the check" max="100" .value=${percent} ?hidden=${!isBusy}></progress>
      <div class="finding" aria-live="polite" aria-busy=${status === "checking"}>${content()}</div>`;
  }

  /** One button, so that it keeps the focus from start to stop. */
  #control(isBusy: boolean): unknown {
    const { result, report } = this.#done ?? {};
    const { domain, skipsPixels } = report?.coverage ?? {};
    const canProve = result?.passed && (domain === "every-width-and-cell" || skipsPixels);
    if (isBusy) return link("Stop", () => this.#stop());
    if (this.#status === "stopped")
      return link("Check again", () => this.#job.start(this.#checked("checking")));
    return this.#status === "done" && canProve
      ? link("Run the full proof", () => this.#job.start(this.#checked("proving")))
      : nothing;
  }

  #finding(): unknown {
    if (!this.#done) return nothing;
    const { result, report, toEditor } = this.#done;
    const { passed, summary, explanation, counterexample, cells, line, notes } = result;
    const ownLine = line && toEditor(line).line;
    // The editor and Results have the notes on the source and the scene.
    const isNew = (note: string) => !report.notes.includes(note) && !/^Line \d+: /.test(note);
    return html`
      <strong class=${passed ? "good" : "bad"}><span aria-hidden="true">${passed ? "✓" : "✕"}</span> ${summary}</strong>
      <p>${withCode(renumbered(explanation, toEditor).replace("--prove", "the full proof"))}</p>
      ${counterexample && !cells ? casePicture(counterexample, !this.state.settings.layout) : nothing}
      <div class="flow actions">
        ${this.#status === "done" ? this.#offer(report) : nothing}
        ${passed && cells ? link("Find a faster one", () => this.store.update({ view: "cost" })) : nothing}
        ${ownLine ? link(`It shows at line ${ownLine}`, () => this.visit(ownLine)) : nothing}
        ${counterexample ? link("Open this case in the timeline", () => this.#openCase()) : nothing}
      </div>
      ${notes.filter(isNew).map((note) => html`<p class="hint">${withCode(note)}</p>`)}`;
  }

  #offer({ judgement }: CheckReport): unknown {
    const offer = offerFor(this.state, judgement);
    if (!offer) return nothing;
    return button(offer.label, () => this.store.update(offer.fields, { reveal: true }));
  }

  #openCase(): void {
    const timeline = this.#handle().held?.timeline();
    if (timeline) this.store.visit(timeline, "the checker’s failing case");
  }
}

define("tile-scope-checker", CheckPanel);
