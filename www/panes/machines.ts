// The current scene on every machine at once.

import { html, type TemplateResult } from "lit";
import { compareMachines, type MachineResult } from "../api/compare.ts";
import { duration } from "../api/sentences/measures.ts";
import { grouped } from "../api/sentences/words.ts";
import type { Work } from "../engine/jobs.ts";
import { abortable } from "../engine/pacing.ts";
import { define } from "../ui/component.ts";
import { closer, heading } from "../ui/heading.ts";
import { PaneJob } from "../ui/lifetime.ts";
import sharedCss from "../ui/shared.css?inline";
import css from "./machines.css?inline";
import { storePaneOf } from "./pane.ts";

const COLUMNS = 3;

export class MachinesPane extends storePaneOf("revision", "machine", "opened") {
  static override css = [sharedCss, css];

  #rows: MachineResult[] = [];
  readonly #job = new PaneJob(this);

  protected override willUpdate(): void {
    this.#job.follow([this.state.revision], () => this.#compare());
  }

  protected override render(): TemplateResult {
    const length = Math.ceil(this.#rows.length / COLUMNS);
    const parts = Array.from({ length: length && COLUMNS }, (_, at) =>
      this.#rows.slice(at * length, (at + 1) * length),
    );
    const table = (rows: MachineResult[], part: number) => html`
      <table aria-label="All machines, part ${part + 1}">
        <thead><tr><th>Machine</th><th>Verdict</th><th>Cycles</th><th>Time</th></tr></thead>
        <tbody>${rows.map((row) => this.#row(row))}</tbody>
      </table>`;
    return html`
      ${heading("All machines", this.#job.isBusy ? "running…" : "the whole diagnostic from reset; times leave out video and wait states", closer(this.store, "machines"))}
      <div class="tiled tables" aria-busy=${this.#job.isBusy}>${parts.map(table)}</div>`;
  }

  *#compare(): Work {
    // An edit is painted first.
    if (this.#rows.length > 0) yield new Promise(requestAnimationFrame);
    this.#rows = yield* abortable((signal) => compareMachines(this.store.scene, { signal }));
  }

  #row({ machine, result, problem }: MachineResult): TemplateResult {
    const isCurrent = machine.id === this.state.machine.id;
    const wrong = result?.verdicts.filter((verdict) => verdict === "wrong").length;
    const flaw = result?.verdicts.includes("missing")
      ? "stopped"
      : wrong
        ? `${grouped(wrong)} wrong`
        : "lucky";
    const figures = result
      ? html`<td class=${result.passed ? "good" : "bad"}>${result.passed ? "✓ right" : `✕ ${flaw}`}</td>
          <td>${grouped(result.cycles)}</td><td>${duration(result.cycles, machine.clockHz)}</td>`
      : html`<td colspan="3" class="hint">${problem?.includes("too big") ? "too big" : "cannot run"}</td>`;
    return html`
      <tr class=${isCurrent ? "current" : ""}>
        <th scope="row">
          <button type="button" class="link" aria-current=${isCurrent} @click=${() => this.store.setMachine(machine.id)}>${machine.name}</button>
          <small class="hint">${machine.cpu.toUpperCase()}</small>
        </th>
        ${figures}
      </tr>`;
  }
}

define("tile-scope-machines", MachinesPane);
