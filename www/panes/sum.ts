// The selected result's arithmetic: the byte that it should have reached, and the one that it did.

import { html, nothing, type TemplateResult } from "lit";
import { checkNames } from "../api/sentences/checks.ts";
import { type Surroundings, story, sumLines, type Term } from "../api/sentences/sums.ts";
import { isCellsOnly, verdictOf } from "../api/sentences/verdict.ts";
import type { Call, Finding } from "../generated/engine.js";
import { hasGuard, SHOWN } from "../state/shown.ts";
import { addressFormat } from "../state/state.ts";
import { define } from "../ui/component.ts";
import { swatch } from "../ui/pictures.ts";
import { looks } from "../ui/tiles.ts";
import { paneOf } from "./pane.ts";
import css from "./sum.css?inline";

/** The checks that no single call stands behind, by their place among the nine. */
const SUMMARIES: Record<number, string> = {
  2: "After the refused writes, the map and its guard byte are compared with the original.",
  8: "The diagnostic stores 239 last, to show that it got to its end.",
};

export class SumPane extends paneOf(...SHOWN, "machine") {
  static override css = [css];

  protected override render(): TemplateResult {
    const { selected, level, outcome, finding } = this.state;
    const check = selected - level.cells.length;
    const call = finding?.call;
    const title = html`
      <div class="heading">
        <h2>${checkNames(outcome?.report)[check] ?? html`<i class="column">Column ${selected % level.width}</i>, <i class="row">row ${Math.floor(selected / level.width)}</i>`}</h2>
        <span class="hint">${check >= 0 && call ? callName(call, outcome?.report.isWide) : ""}</span>
      </div>`;
    if (!outcome || !finding) return html`${title}<p>There is no run to explain.</p>`;

    const { report } = outcome;
    const around = {
      ...report,
      ...level,
      hasGuard: hasGuard(this.state),
      address: addressFormat(this.state),
    };
    const verdict = verdictOf(report, selected);
    const cells = report.strategy === "overlay" ? "the list of changes" : "the map";
    const kept =
      report.mode === "rom" && !report.isInRom ? `${cells} and its guard byte are` : `${cells} is`;
    const summary = finding.wrote
      ? undefined
      : SUMMARIES[check]?.replace("the map and its guard byte are", kept);
    const text =
      verdict === "missing"
        ? isCellsOnly(report)
          ? "The lookup gave no answer for this cell."
          : "The run stopped before it stored this byte."
        : (summary ?? story(finding, around));
    const method =
      (report.strategy ?? "add") === "add"
        ? nothing
        : html`<tile-scope-method .state=${this.state}></tile-scope-method>`;
    return html`${title}${call ? this.#sums(finding, around) : nothing}<p>${text}</p>${method}`;
  }

  #sums(finding: Finding, around: Surroundings): unknown {
    const { call, should, did, wrote, cell, reached } = finding;
    if (call.routine === "tile_property" && !did) return nothing;
    const nowhere = [{ text: `${wrote ? "write" : "read"} nothing` }];
    const lines = sumLines(finding, around);
    const isRight = did
      ? did.address === should && reached === cell
      : lines.did?.at(-1)?.text === lines.should?.at(-1)?.text;
    const tiles = looks(this.state);
    const isByRow = around.isInOrder && !finding.sums?.isSwapped;
    const line = (kind: string, name: string, terms: Term[] = nowhere, index?: number) => {
      const picture = tiles(around.cells[index ?? -1] ?? -1, index);
      return html`<dt class=${kind}>${name}</dt><dd>${terms.map((term) => drawTerm(term, isByRow && call))}${picture && swatch(picture)}</dd>`;
    };
    return html`
      <dl>
        ${line("should", isRight ? "sum" : "should", lines.should, cell)}
        ${isRight ? nothing : line("did", "did", lines.did, reached)}
      </dl>`;
  }
}

/** With a call, its row and its column have their colours. */
function drawTerm({ text, wrong }: Term, call: Call | false): unknown {
  if (wrong) return html`<mark>${text}</mark>`;
  if (!call) return text;
  const parts = new RegExp(`^(${call.row}(?=×))?(.*?)((?<=\\+ )${call.column})?$`).exec(text);
  const [, row, between, column] = parts ?? [];
  return [
    row && html`<i class="row">${row}</i>`,
    between,
    column && html`<i class="column">${column}</i>`,
  ];
}

function callName(call: Call, isWide = false): string {
  const cell = `column ${call.column}, row ${call.row}`;
  return {
    tile_get: `read ${cell}`,
    tile_set: `write ${call.tile} to ${cell}`,
    tile_property: `ask about tile ${call.tile}`,
    tile_pixel8: isWide
      ? `X ${call.x}, Y ${call.y} is in ${cell}`
      : `${call.x} ÷ 8 and ${call.y} ÷ 8 are ${cell}`,
  }[call.routine];
}

define("tile-scope-sum", SumPane);
