// The level as the program read it: each result byte as its tile, with its value and verdict on top.

import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { LevelAndSettings } from "../api/level.ts";
import { type Checked, checkNames } from "../api/sentences/checks.ts";
import { type Judged, verdictOf } from "../api/sentences/verdict.ts";
import type { Report } from "../generated/engine.js";
import type { Box } from "../ui/block.ts";
import { Component, define } from "../ui/component.ts";
import "../ui/grid/index.ts";
import type { GridModel } from "../ui/grid/model.ts";
import { place, range } from "../ui/grid/rulers.ts";
import { looks } from "../ui/tiles.ts";
import { cellName, smallestCell } from "./cells.ts";
import css from "./results.css?inline";

const SIGNS = { right: "✓", wrong: "✕", lucky: "≈", missing: "–" };
const SPOKEN = { right: "right", wrong: "wrong", lucky: "right by luck", missing: "no result" };
const SHOWN = {
  tile: "Tiles read",
  property: "Property bytes read",
  blocked: "1 for blocked, 0 for free",
};

const MOST_SPOTS = 8;

export interface ResultsData extends LevelAndSettings {
  cursor: number;
  selected: number;
  report?: Judged & Checked & Pick<Report, "expected"> & Partial<Pick<Report, "shown" | "strays">>;
  /** The results before the last edit. */
  before?: Uint8Array;
  /** The report is not of the scene as it is now. */
  isStale: boolean;
  hasChecks: boolean;
  /** The selected cell was read from another's byte. */
  isMisread?: boolean;
  /** How many bytes from its own a row's cells were read, if that is the same for all of them. */
  offBy?(row: number): number | undefined;
  /** In the heading, and under the picture. */
  verdict: { text: string; tone: string; after?: unknown };
  explanation: unknown;
  /** Over the picture, and at the end. */
  problem?: unknown;
  remarks?: unknown;
}

export class ResultsPane extends Component {
  static override css = [css];
  static override properties = { data: { attribute: false }, showsChecks: { state: true } };
  declare data: ResultsData;
  declare actions: { select(index: number): void };
  declare showsChecks: boolean;

  #hasSpots = false;

  protected override willUpdate(changed: PropertyValues<this>): void {
    const [old, { report, before }] = [changed.get("data"), this.data];
    if (report !== old?.report || before !== old?.before) this.#hasSpots = hasSpots(this.data);
  }

  protected override render(): TemplateResult {
    const { level, isStale, hasChecks, verdict, explanation, problem, remarks } = this.data;
    return html`
      <div class="heading">
        <h2>Results</h2>
        <strong role="status" part="verdict" class=${verdict.tone}>${verdict.text}</strong>
        ${verdict.after}
      </div>
      ${problem}
      <div class="tables ${this.showsChecks ? "open" : ""}" aria-busy=${isStale} .style=${`--columns:${level.width}`}>
        <tile-scope-grid .style=${smallestCell(level)} .model=${this.#model()}></tile-scope-grid>
        <p class="caption hint" part="explanation"><span>${explanation}</span></p>
        ${this.#key()} ${hasChecks ? this.#checks() : nothing}
      </div>
      ${remarks}`;
  }

  #result(index: number) {
    const { report, before } = this.data;
    const verdict = report ? verdictOf(report, index) : "missing";
    const got = verdict === "missing" ? undefined : report?.results[index];
    const isChanged = got !== undefined && before !== undefined && before[index] !== got;
    const isStray = Boolean(report?.strays?.[index]);
    const signs = `${verdict}${isChanged ? " changed" : ""}${isStray ? " stray" : ""}`;
    return { verdict, got, expected: report?.expected[index], signs };
  }

  #model(): GridModel {
    const { level, cursor, selected, report, isMisread, offBy } = this.data;
    const [tiles, shown] = [looks(this.data), report?.shown ?? "tile"];
    const spots = this.#hasSpots;
    const own = selected < level.cells.length ? selected : undefined;
    return {
      label: SHOWN[shown],
      columns: level.width,
      rows: level.height,
      cursor,
      selected,
      hasRulers: true,
      marks: [{ index: own, kind: isMisread ? "did" : "should" }],
      face: (index) => {
        const { got, signs } = this.#result(index);
        const picture = got !== undefined && shown === "tile" ? tiles(got, index) : undefined;
        return { picture, text: got ?? "–", signs: spots ? signs : signs.replace(" changed", "") };
      },
      describe: (index) => {
        const { got = "–", expected = "–", signs } = this.#result(index);
        return `${cellName(index, level.width)}: got ${got}, expected ${expected}, ${spoken(signs)}`;
      },
      extra: offBy && ((view) => this.#offsets(view)),
      move: (index) => this.actions.select(index),
    };
  }

  #offsets({ row, height }: Box): unknown {
    const { offBy, level } = this.data;
    const offsets = range(row, height).map((at) => offBy?.(at));
    const note = (by: number | undefined, at: number) =>
      by === undefined || (level.height > 18 && (row + at) % 5 > 0)
        ? nothing
        : html`<span class=${by ? "" : "right"} .style=${place("top", row + at + 0.5, level.height)}>${by ? `${by < 0 ? "−" : "+"}${Math.abs(by)}` : "✓"}</span>`;
    return offsets.some(Boolean)
      ? html`<div class="off-by" aria-hidden="true"><i>off by</i>${offsets.map(note)}</div>`
      : nothing;
  }

  #checks(): TemplateResult {
    const { level, report, selected } = this.data;
    const checks = checkNames(report).map((name, check) => {
      const index = level.cells.length + check;
      return { name, index, ...this.#result(index) };
    });
    const row = ({ name, index, verdict, got, expected, signs }: (typeof checks)[number]) => html`
      <tr class="${signs}${index === selected ? " selected" : ""}" @click=${() => this.actions.select(index)}>
        <td>${index}</td>
        <th scope="row"><button type="button" aria-current=${index === selected}>${name}</button></th>
        <td><span class="got">${got ?? "–"}</span>${verdict === "wrong" ? html`<small> not ${expected}</small>` : nothing}</td>
        <td><span role="img" aria-label=${spoken(signs)}>${SIGNS[verdict]}</span></td>
      </tr>`;
    const failed = checks.filter(({ verdict }) => verdict !== "right").length;
    const toggle = () => {
      this.showsChecks = !this.showsChecks;
    };
    return html`
      <button type="button" class="link control" aria-expanded=${Boolean(this.showsChecks)} @click=${toggle}>Nine checks${report && failed ? `: ${failed} not right` : ""}</button>
      <table aria-label="Checks">
        <thead><tr><th>Byte</th><th>Check</th><th>Got</th><th><span class="visually-hidden">Verdict</span></th></tr></thead>
        <tbody>${checks.map(row)}</tbody>
      </table>`;
  }

  /** Explains only the signs that are on show. */
  #key(): unknown {
    const { report, before, level } = this.data;
    const entry = (isShown: unknown, kind: string, sign: string, meaning: string) =>
      isShown
        ? html`<span><i class=${kind} aria-hidden="true">${sign}</i>${meaning}</span>`
        : nothing;
    const key = () => {
      const cells = report?.verdicts.subarray(0, level.cells.length);
      return html`
        <p class="key">
          ${report?.shown && report.shown !== "tile" ? html`<b>${SHOWN[report.shown]}</b>` : nothing}
          ${entry(cells?.includes(1), "wrong", "7", "wrong")}
          ${entry(cells?.includes(2), "lucky", "≈", "right by luck")}
          ${entry(report?.strays?.includes(1), "stray", "", "from outside the map")}
          ${entry(this.#hasSpots, "changed", "", "changed")}
        </p>`;
    };
    return guard([report, before], key);
  }
}

/** A small change is pointed out. A large one is plain to see, and spots would hide the picture. */
function hasSpots({ report, before, level }: ResultsData): boolean {
  const end = before ? Math.min(before.length, level.cells.length) : 0;
  let count = 0;
  for (let at = 0; at < end && count <= MOST_SPOTS; at++)
    count += Number(before?.[at] !== report?.results[at]);
  return count > 0 && count <= MOST_SPOTS;
}

function spoken(signs: string): string {
  const [verdict] = signs.split(" ") as [keyof typeof SPOKEN];
  const stray = signs.includes("stray") ? ", read from outside the map" : "";
  return `${SPOKEN[verdict]}${stray}${signs.includes("changed") ? ", changed by your last edit" : ""}`;
}

define("tile-scope-results", ResultsPane);
