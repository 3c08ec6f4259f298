// The strategies side by side, a row each.

import { html, nothing, type TemplateResult } from "lit";
import { type Cost, isMeasured, type MeasuredCost } from "../../api/cost.ts";
import { capitalized, counted, grouped } from "../../api/sentences/words.ts";

export interface Choice {
  chosen?: MeasuredCost;
  recommended?: Cost["strategy"];
  choose(strategy: Cost["strategy"]): void;
}

const HOW: Record<Cost["strategy"], string> = {
  add: "Adds the width once per row",
  multiply: "Multiplies row by width",
  shift: "Shifts and adds for this one width",
  "row-table": "Looks up the row’s address",
  packed: "Keeps several cells in a byte",
  overlay: "Map in ROM, changes in RAM",
  layout: "Routines made for this level",
  own: "The source in the editor",
};

const BYTES = [
  ["Code", "codeBytes"],
  ["Tables", "tableBytes"],
  ["Map", "mapBytes"],
  ["RAM", "ramBytes"],
  ["Stack", "stackBytes"],
] as const;

export const nameOf = ({ strategy }: Cost): string => (strategy === "own" ? "yours" : strategy);

export function table(costs: Cost[], choice: Choice): TemplateResult {
  // Where the routines are made for the level, no strategy has figures, and all for one reason.
  const isMade = costs.some(({ strategy }) => strategy === "layout");
  const shown = costs.filter(
    ({ strategy }) => !isMade || strategy === "layout" || strategy === "own",
  );
  const slowest = Math.max(...costs.filter(isMeasured).map(({ worstCycles }) => worstCycles));
  return html`
    <table aria-label="Costs">
      <thead>
        <tr class="groups"><td></td><th colspan="5">Bytes</th><th colspan="2">Cycles a lookup</th><th>Lookups</th></tr>
        <tr><th>Strategy</th>${BYTES.map(([label]) => html`<th>${label}</th>`)}<th>Best</th><th class="worst">Worst</th><th>a frame</th></tr>
      </thead>
      <tbody>${shown.map((cost) => row(cost, slowest, choice))}</tbody>
    </table>
    ${isMade ? html`<p class="hint">${costs[0]?.reason} So none of them applies here.</p>` : nothing}`;
}

function row(cost: Cost, slowest: number, { chosen, recommended, choose }: Choice): TemplateResult {
  const { strategy } = cost;
  const pick = () => isMeasured(cost) && choose(strategy);
  const tag = (shown: unknown, tone: string, text: string) =>
    shown ? html`<span class="tag ${tone}">${text}</span>` : nothing;
  const flaws = isMeasured(cost)
    ? [
        tag(cost.shortOf, "bad", `not enough ${cost.shortOf}`),
        tag(
          cost.isInRom && strategy !== "overlay",
          "",
          cost.shortOf === "RAM" ? "fits with the map in ROM" : "map in ROM",
        ),
        tag(cost.wrongCells, "bad", `${counted(cost.wrongCells, "cell")} wrong`),
      ]
    : nothing;
  return html`
    <tr class=${cost === chosen ? "chosen" : ""} @click=${pick}>
      <th scope="row">
        <label><input type="radio" name="strategy" .checked=${cost === chosen} ?disabled=${!isMeasured(cost)}><b>${nameOf(cost)}</b></label>
        <span class="hint">${HOW[strategy]}</span>
        ${tag(strategy === recommended, "good", "best of these")} ${flaws}
      </th>
      ${isMeasured(cost) ? figures(cost, slowest) : html`<td colspan="8" class="reason">${capitalized(cost.reason)}</td>`}
    </tr>`;
}

function figures(cost: MeasuredCost, slowest: number): TemplateResult {
  const { bestCycles, worstCycles, lookupsPerFrame } = cost;
  return html`
    ${BYTES.map(([label, field]) => html`<td data-label=${label}>${grouped(cost[field])}</td>`)}
    <td data-label="Best cycles">${grouped(bestCycles)}</td>
    <td data-label="Worst cycles" class="worst">
      <b>${grouped(worstCycles)}</b><i .style=${`--share:${worstCycles / slowest}`}></i>
    </td>
    <td data-label="Lookups a frame">${grouped(lookupsPerFrame)}</td>`;
}

export function frameNote(rows: MeasuredCost[]): unknown {
  const full = rows.find(({ fullListCycles }) => fullListCycles)?.fullListCycles;
  // The recommendation gives it for the built-in routines.
  const room = rows.find(({ strategy }) => strategy === "own")?.roomCycles;
  const waits = Math.max(...rows.map(({ waitCycles }) => waitCycles));
  return rows[0]
    ? html`
      <p class="hint">
        Measured on every cell, without faults. Frame figures take the worst case at ${rows[0].frameRate} frames a second, ${waits ? `count the machine’s wait states (up to ${counted(waits, "cycle")} more a lookup), and ignore video` : "and ignore video and wait states"}.
        ${room ? `With yours, entering a room adds up to ${counted(room, "cycle")}.` : nothing}
        ${full ? `With 16 changes listed, overlay takes up to ${grouped(full)} cycles.` : nothing}
      </p>`
    : nothing;
}
