// Each fault that is switched on: its symptom, its cause, and the fix as a diff.

import { html, nothing, type TemplateResult } from "lit";
import { TilescopeError } from "../../api/error.ts";
import type { Fault } from "../../api/scene.ts";
import { FAULT_NAMES } from "../../api/sentences/fault-names.ts";
import type { Work } from "../../engine/jobs.ts";
import { abortable } from "../../engine/pacing.ts";
import { define } from "../../ui/component.ts";
import { closer, heading } from "../../ui/heading.ts";
import { PaneJob } from "../../ui/lifetime.ts";
import sharedCss from "../../ui/shared.css?inline";
import { storePaneOf } from "../pane.ts";
import { DESCRIPTIONS } from "./descriptions.ts";
import css from "./faults.css?inline";
import { fix } from "./fix.ts";
import "./offer.ts";
import { shows } from "./reveal.ts";

interface Study {
  diff: string[];
  hiddenBy?: "This level" | "Another fault";
}

export class FaultsPane extends storePaneOf("settings", "outcome", "progress", "plain", "opened") {
  static override css = [sharedCss, css];

  readonly #job = new PaneJob(this);
  readonly #studies = new Map<Fault, Study>();

  protected override willUpdate(): void {
    const { settings, outcome, progress } = this.state;
    if (progress === undefined) this.#job.follow([settings, outcome], () => this.#study());
    else this.#job.forget();
  }

  protected override render(): TemplateResult {
    const faults = this.state.settings.faults ?? [];
    return html`
      ${heading("Faults", faults.length > 0 ? "what you see, why, and the fix" : "switch one on to read about it", closer(this.store, "faults"))}
      ${faults.map((fault) => this.#fault(fault))}`;
  }

  *#study(): Work {
    const { scene } = this.store;
    const listings = this.state.outcome?.listings ?? [];
    const applied = listings.flatMap(({ faulty }) => faulty.map(([, fault]) => fault));
    const study = async (fault: Fault, signal: AbortSignal): Promise<Study> => {
      const diff = await fix(scene, fault);
      if (!applied.includes(fault) || (await shows(scene, fault, signal))) return { diff };
      const showsAlone = await shows({ ...scene, faults: [fault] }, fault, signal);
      return { diff, hiddenBy: showsAlone ? "Another fault" : "This level" };
    };
    try {
      for (const fault of scene.faults ?? [])
        this.#studies.set(fault, yield* abortable((signal) => study(fault, signal)));
    } catch (error) {
      // The results pane says why a scene cannot be built.
      if (!(error instanceof TilescopeError)) throw error;
    }
  }

  #fault(fault: Fault): TemplateResult {
    const { symptom, cause } = DESCRIPTIONS[fault];
    const { diff = [], hiddenBy } = this.#studies.get(fault) ?? {};
    const name = FAULT_NAMES[fault];
    const refusal = this.state.outcome?.report.notes.find(
      (note) => note.includes(fault) || note.startsWith("Faults do not"),
    );
    const hidden = html`
      <p class="remark">${hiddenBy} hides it.
        <tile-scope-fault-offer class="control" .store=${this.store} .state=${this.state} faults=${fault}></tile-scope-fault-offer>
      </p>`;
    return html`
      <div class="tiled study">
        <div>
          <h3>${name} <code>${fault}</code></h3>
          <dl><dt>Symptom</dt><dd>${symptom}</dd><dt>Cause</dt><dd>${cause}</dd></dl>
          ${hiddenBy ? hidden : nothing}
          ${refusal ? html`<p class="remark">${refusal}</p>` : nothing}
        </div>
        ${this.state.plain || (refusal && diff.length === 0) ? nothing : html`<pre tabindex="0" role="group" aria-label="The fix for ${name}"><code>${diff.map(diffLine)}</code></pre>`}
      </div>`;
  }
}

function diffLine(line: string): TemplateResult {
  const [sign, text] = [line[0], line.slice(1)];
  if (sign === "+") return html`<ins>+ ${text}</ins>`;
  return sign === "-" ? html`<del>− ${text}</del>` : html`<span>  ${text}</span>`;
}

define("tile-scope-faults", FaultsPane);
