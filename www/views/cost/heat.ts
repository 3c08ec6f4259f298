// The cycles that each cell's lookup took, as a picture of the whole level.

import { scaleLinear } from "d3-scale";
import { html, type TemplateResult } from "lit";
import type { MeasuredCost } from "../../api/cost.ts";
import { counted, grouped } from "../../api/sentences/words.ts";
import { cellName } from "../../panes/cells.ts";
import { storePaneOf } from "../../panes/pane.ts";
import { define } from "../../ui/component.ts";
import "../../ui/grid/index.ts";
import type { Face, GridModel } from "../../ui/grid/model.ts";
import { nameOf } from "./table.ts";

/** Red, green and blue, from quickest to slowest. It darkens in either theme, and needs no colour vision. */
const RAMP = [
  [253, 243, 205],
  [110, 170, 225],
  [24, 44, 122],
];
const shade = scaleLinear([0, 0.5, 1], RAMP);

/** Up to this size, each cell has room for its number. */
const NUMBERED = { columns: 10, rows: 10 };

/** Kept, so that moving the cursor over a big level draws nothing. */
const known = new WeakMap<MeasuredCost, (index: number) => Face>();

function facesOf(cost: MeasuredCost, isNumbered: boolean): (index: number) => Face {
  const { cycles, bestCycles, worstCycles } = cost;
  const faces: Face[] = [];
  const face = (count: number): Face => {
    const heat = (count - bestCycles) / (worstCycles - bestCycles || 1);
    return {
      key: `${heat} ${isNumbered && count}`,
      paint(context, [width, height], { font }) {
        context.fillStyle = `rgb(${shade(heat)})`;
        context.fillRect(0, 0, width, height);
        if (!isNumbered) return;
        const fillStyle = heat > 0.7 ? "#fff" : "#000";
        Object.assign(context, { fillStyle, font: `12px ${font}`, textAlign: "center" });
        context.fillText(`${count}`, width / 2, height / 2 + 4, width);
      },
    };
  };
  const faceAt = (index: number) => {
    const count = cycles[index] ?? 0;
    faces[count] ??= face(count);
    return faces[count];
  };
  if (!known.has(cost)) known.set(cost, faceAt);
  return known.get(cost) ?? faceAt;
}

class Heat extends storePaneOf("cursor") {
  static override properties = { cost: { attribute: false }, width: { attribute: false } };
  declare cost: MeasuredCost;
  declare width: number;

  protected override render(): TemplateResult {
    const { cycles, bestCycles, worstCycles } = this.cost;
    const [columns, rows] = [this.width, cycles.length / this.width];
    const cursor = Math.min(this.state.cursor, cycles.length - 1);
    const isNumbered = columns <= NUMBERED.columns && rows <= NUMBERED.rows;
    const model: GridModel = {
      label: "Cycles for each cell",
      columns,
      rows,
      cursor,
      marks: [{ index: cursor, kind: "cursor" }],
      face: facesOf(this.cost, isNumbered),
      describe: (index) => `${cellName(index, columns)}: ${counted(cycles[index] ?? 0, "cycle")}`,
      move: (index) => this.store.select(index),
    };
    const ramp = `background:linear-gradient(90deg,${RAMP.map((colour) => `rgb(${colour})`)})`;
    return html`
      <div class="heading">
        <h2>Cycles for each cell: ${nameOf(this.cost)}</h2>
        <span class="hint" aria-live="polite">${model.describe(cursor)}</span>
      </div>
      <tile-scope-grid class=${isNumbered ? "numbered" : ""} .model=${model}></tile-scope-grid>
      <p class="in-line scale hint">
        ${
          bestCycles === worstCycles
            ? `Every cell takes ${counted(bestCycles, "cycle")}.`
            : html`${grouped(bestCycles)} <i role="img" aria-label="to" .style=${ramp}></i> ${counted(worstCycles, "cycle")}`
        }
      </p>`;
  }
}

define("tile-scope-heat", Heat);
