// The result bytes, expected beside actual, under the verdict.

import { html, nothing, type TemplateResult } from "lit";
import { hasOwnLookup } from "../api/run.ts";
import { link } from "../ui/controls.ts";
import { cellIndex, type GridModel } from "../ui/grid.ts";
import "../ui/grid.ts";
import { causes, loadCauses } from "../api/explain/on-failure.ts";
import { passCause } from "../api/explain/run-notes.ts";
import { checkNames, headline, type Verdict, verdictOf } from "../api/explain/verdict.ts";
import type { Report } from "../generated/engine.js";
import { addressFormat } from "../state/state.ts";
import { define } from "../ui/component.ts";
import { cellName, isDense, smallestCell } from "./cells.ts";
import { Pane } from "./pane.ts";
import { remarks } from "./remarks.ts";
import css from "./results.css?inline";

const SIGNS = { right: "✓", wrong: "✕", lucky: "≈", missing: "–" };
const SPOKEN = { right: "right", wrong: "wrong", lucky: "right by luck", missing: "no result" };
const SHOWN = {
  tile: "Tiles read",
  property: "Property bytes read",
  blocked: "1 for blocked, 0 for free",
};

interface Result {
  verdict: Verdict;
  got: number | string;
  expected: number | string;
  className: string;
  /** The verdict and its remarks, for a screen reader. */
  spoken: string;
}

export class ResultsPane extends Pane {
  static override css = [css];
  /** In place of the verdict and the remarks, where another view made the results. */
  declare heading?: TemplateResult;

  protected override render(): TemplateResult {
    const { level, progress, problem, outcome } = this.state;
    const select = (event: Event) => {
      const index = cellIndex(event.target);
      if (index !== undefined) this.store.select(index);
    };
    const onKey = (event: KeyboardEvent) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      select(event);
    };
    return html`
      ${this.heading ?? [html`<div class="heading"><h2>Results</h2>${this.#verdict()}</div>`, remarks(this.state, this.store)]}
      <div class="tables" aria-busy=${progress !== undefined || Boolean(problem && outcome)} .style=${`--columns:${level.width}`}>
        <div class="cells ${isDense(this.state) ? "dense" : ""}">
          <tile-scope-grid .style=${smallestCell(this.state)} .model=${this.#model()} @click=${select} @keydown=${onKey}></tile-scope-grid>
          ${this.#key()}
        </div>
        <table aria-label="Checks" ?hidden=${hasOwnLookup(this.state.settings, this.state.machine)} @click=${select}>
          <thead>
            <tr><th>Byte</th><th>Check</th><th>Expected</th><th>Got</th><th><span class="visually-hidden">Verdict</span></th></tr>
          </thead>
          <tbody>${checkNames(outcome?.report).map((name, check) => this.#check(name, level.cells.length + check))}</tbody>
        </table>
      </div>`;
  }

  #verdict(): TemplateResult {
    const { outcome, problem, progress, isStopped } = this.state;
    const report = progress === undefined ? outcome?.report : undefined;
    const tone = problem ? "wrong" : report ? (report.passed ? "right" : "wrong") : "";
    const text = problem
      ? "Nothing can run"
      : report
        ? headline(report)
        : isStopped
          ? "Stopped"
          : "Running…";
    const why =
      problem && outcome
        ? "These are the results from before your last change."
        : report && this.#cause(report);
    return html`
      <strong role="status" part="verdict" class=${tone}>${text}</strong>
      <span class="hint" part="explanation">${why ?? (progress === undefined ? "" : `${progress}%`)}</span>
      ${progress ? link("Stop", () => this.store.stop()) : isStopped && !problem ? link("Run again", () => this.store.start()) : nothing}`;
  }

  #cause(report: Report): string {
    const judgement = this.state.outcome?.judgement;
    if (!judgement) return passCause(report);
    if (!causes) {
      void loadCauses().then(() => causes && this.requestUpdate());
      return "";
    }
    return causes.cause(report, judgement, addressFormat(this.state));
  }

  #result(index: number): Result {
    const { report, before } = this.state.outcome ?? {};
    const verdict = report ? verdictOf(report, index) : "missing";
    const got = verdict === "missing" ? "–" : (report?.results[index] ?? "–");
    const changed = verdict !== "missing" && before !== undefined && before[index] !== got;
    const stray = Boolean(report?.strays[index]);
    return {
      verdict,
      got,
      expected: report?.expected[index] ?? "–",
      className: `${verdict}${changed ? " changed" : ""}${stray ? " stray" : ""}`,
      spoken: `${SPOKEN[verdict]}${stray ? ", read from outside the map" : ""}${changed ? ", changed by your last edit" : ""}`,
    };
  }

  #model(): GridModel {
    const { level, cursor, selected, outcome } = this.state;
    const dense = isDense(this.state);
    return {
      label: SHOWN[outcome?.report.shown ?? "tile"],
      dense,
      columns: level.width,
      rows: level.height,
      cursor,
      selected,
      move: (index) => this.store.select(index),
      cell: (index) => {
        const { verdict, got, expected, className, spoken } = this.#result(index);
        const aside = { wrong: `≠${expected}`, lucky: "≈" }[verdict as string];
        const long = !dense && `${got}${aside ?? ""}`.length > 3 ? " long" : "";
        return {
          className: className + long,
          mark: index === selected ? "should" : "",
          label: () =>
            `${cellName(index, level.width)}: got ${got}, expected ${expected}, ${spoken}`,
          content: aside && !dense ? html`${got}<small>${aside}</small>` : got,
        };
      },
    };
  }

  #check(name: string, index: number): TemplateResult {
    const { verdict, got, expected, className, spoken } = this.#result(index);
    const isSelected = index === this.state.selected;
    return html`
      <tr class="${className}${isSelected ? " selected" : ""}" data-index=${index}>
        <td>${index}</td>
        <th scope="row"><button type="button" aria-current=${isSelected}>${name}</button></th>
        <td>${expected}</td>
        <td><span class="got">${got}</span></td>
        <td><span role="img" aria-label=${spoken}>${SIGNS[verdict]}</span></td>
      </tr>`;
  }

  /** A dense cell has no room for what was expected. */
  #cursorResult(): TemplateResult {
    const { cursor, level } = this.state;
    const { got, expected } = this.#result(cursor);
    return html`<b>${cellName(cursor, level.width)}: got ${got}, expected ${expected}</b>`;
  }

  /** Explains only the marks that are on show. */
  #key(): TemplateResult {
    const { report, before } = this.state.outcome ?? {};
    const dense = isDense(this.state);
    const cells = report?.verdicts.subarray(0, this.state.level.cells.length);
    const entry = (shown: unknown, className: string, sign: string, meaning: string) =>
      shown
        ? html`<span><i class=${className} aria-hidden="true">${dense ? "7" : sign}</i>${meaning}</span>`
        : nothing;
    return html`
      <p class="key">
        ${report?.shown && report.shown !== "tile" ? html`<b>${SHOWN[report.shown]}</b>` : nothing}
        ${dense && report ? this.#cursorResult() : nothing}
        ${entry(cells?.includes(1), "wrong", "≠", "wrong")}
        ${entry(cells?.includes(2), "lucky", "≈", "right by luck")}
        ${entry(report?.strays.includes(1), "wrong stray", "", "from outside the map")}
        ${entry(
          before?.some((byte, at) => byte !== report?.results[at]),
          "right changed",
          "",
          "changed by your last edit",
        )}
      </p>`;
  }
}

define("tile-scope-results", ResultsPane);
