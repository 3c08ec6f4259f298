// What Lookup's Map and Results panes say when they show a BASIC program.

import { html, nothing, type TemplateResult } from "lit";
import { isStandard, usesMap } from "../../api/basic/setup.ts";
import { tileName } from "../../api/explain/sums.ts";
import { headline } from "../../api/explain/verdict.ts";
import { cellName, isDense } from "../../panes/cells.ts";
import type { MapGuest } from "../../panes/map.ts";
import type { State } from "../../state/state.ts";
import { link } from "../../ui/controls.ts";
import { looks } from "../../ui/tiles.ts";
import type { Bench } from "./bench.ts";
import { goToStepper } from "./pane.ts";
import { describeFinding, describeTable, element } from "./words.ts";

/** While stepping, the map shows what the program's own holds, and what the last statement used. */
export function mapGuest(bench: Bench, state: State): MapGuest {
  const { level, selected } = state;
  const { storage, computer, setup } = bench;
  const { moment, session } = computer;
  const held =
    moment?.isStepping && usesMap(setup) ? session?.cells(level.cells.length) : undefined;
  const accesses = (held && moment?.accesses) ?? [];
  const { should = selected, did } = held
    ? { should: -1, did: undefined }
    : (bench.finding(selected) ?? {});
  const tiles = looks(state);
  const name = storage === "bytes" ? "RAM" : element(storage, "");
  const lately = held?.length === 0 ? `no ${name} yet` : `${name} at this step`;
  return {
    hint: held ? lately : setup.isSample ? "sample room" : "click to edit",
    note: levelOffer(bench),
    adapt: (model) => ({
      ...model,
      follow: accesses.findLast(({ index }) => index < level.cells.length)?.index ?? model.cursor,
      cell: (index) => {
        const id = held ? held[index] : level.cells[index];
        const look = id === undefined ? undefined : tiles[id];
        const access = accesses.findLast((each) => each.index === index);
        const use = access && (access.wrote ? "written" : "read");
        const isMistaken = index === did && did !== should;
        const what = id === undefined ? "nothing" : look ? tileName(id, level.legend) : id;
        const how = use ? `, just ${use}` : isMistaken ? ", used by mistake" : "";
        const text = id === undefined ? "" : `${id}`.slice(0, 5);
        const face = held && {
          className: look?.className ?? "unset",
          style: look?.style,
          content: isDense(state) ? text : html`${look?.picture}<b>${text}</b>`,
        };
        return {
          ...model.cell(index),
          ...face,
          mark: use ? `should ${use}` : index === should ? "should" : isMistaken ? "did" : "",
          label: () => `${cellName(index, level.width)}: ${what}, ${element(storage, index)}${how}`,
        };
      },
    }),
  };
}

function levelOffer(bench: Bench): unknown {
  const { isSample, level } = bench.setup;
  if (!isSample && !isStandard(level)) return nothing;
  const label = isSample ? "Use Lookup’s level" : "Use the sample room";
  const swap = link(label, () => bench.change({ standardLevel: isSample }));
  return html`<p class="hint offer">${isSample ? "Paint to make it yours." : ""} ${swap}</p>`;
}

export function resultsHeading(bench: Bench, { selected }: State): TemplateResult {
  const { problem, progress, storage } = bench;
  const table = problem || progress !== undefined ? undefined : bench.table;
  const idle = progress === undefined ? "Nothing to check" : "Running…";
  const text = problem ? "Nothing can run" : table ? headline(table) : idle;
  const tone = table?.passed ? "right" : table || problem ? "wrong" : "";
  const finding = table && bench.finding(selected);
  const step = ({ target }: Event) => {
    if (finding) bench.stepInto(finding.routine, finding.arguments);
    goToStepper(target as Element);
  };
  const why = table
    ? describeTable(table)
    : problem || progress !== undefined
      ? ""
      : "The table tests tile-map routines, and this program has none: no line 1000 that reads M().";
  return html`
    <div class="heading">
      <h2>Results</h2>
      <strong role="status" part="verdict" class=${tone}>${text}</strong>
    </div>
    <p class="hint why" part="explanation">
      ${why}
      ${finding ? html`${describeFinding(finding, selected, table, storage)} <button type="button" class="link" @click=${step}>Step through</button>` : nothing}
    </p>`;
}
