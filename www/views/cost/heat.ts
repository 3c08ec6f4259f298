// The cycles that each cell's lookup took, as a picture of the whole level.

import { scaleLinear } from "d3-scale";
import { html, nothing, type TemplateResult } from "lit";
import type { MeasuredCost } from "../../api/cost.ts";
import { counted, grouped } from "../../api/explain/words.ts";
import { cellName } from "../../panes/cells.ts";
import { storePaneOf } from "../../panes/pane.ts";
import { define } from "../../ui/component.ts";
import { keyTarget } from "../../ui/grid/keys.ts";
import { nameOf } from "./table.ts";

/** Red, green and blue, from quickest to slowest. It darkens in either theme, and needs no colour vision. */
const RAMP = [
  [253, 243, 205],
  [110, 170, 225],
  [24, 44, 122],
];
const shade = scaleLinear([0, 0.5, 1], RAMP);
const SHADES = Array.from({ length: 256 }, (_, at) => [...shade(at / 255), 255]);

/** Up to this size, each cell has room for its number. */
const NUMBERED = { columns: 10, rows: 10 };

class Heat extends storePaneOf("cursor") {
  static override properties = { cost: { attribute: false }, width: { attribute: false } };
  declare cost: MeasuredCost;
  declare width: number;

  /** From 0 for the best case to 255 for the worst. */
  #heat(cycles: number): number {
    const { bestCycles, worstCycles } = this.cost;
    return Math.round((255 * (cycles - bestCycles)) / (worstCycles - bestCycles || 1));
  }

  protected override render(): TemplateResult {
    const { cycles, bestCycles, worstCycles } = this.cost;
    const [columns, rows] = [this.width, cycles.length / this.width];
    const cursor = Math.min(this.state.cursor, cycles.length - 1);
    const [column, row] = [cursor % columns, Math.floor(cursor / columns)];
    const reading = `${cellName(cursor, columns)}: ${counted(cycles[cursor] ?? 0, "cycle")}`;
    const onKey = (event: KeyboardEvent) => {
      const target = keyTarget(event, { columns, rows, cursor });
      if (target === undefined) return;
      event.preventDefault();
      this.store.select(target);
    };
    const onClick = ({ clientX, clientY, currentTarget }: MouseEvent) => {
      const { left, top, width, height } = (currentTarget as Element).getBoundingClientRect();
      const part = (share: number, count: number) =>
        Math.min(Math.max(Math.floor(share * count), 0), count - 1);
      this.store.select(
        part((clientY - top) / height, rows) * columns + part((clientX - left) / width, columns),
      );
      this.querySelector<HTMLElement>("[role=gridcell]")?.focus({ preventScroll: true });
    };
    const number = (count: number) => {
      const heat = this.#heat(count);
      return html`<span .style=${`background:rgb(${SHADES[heat]?.slice(0, 3)});color:${heat > 178 ? "#fff" : "#000"}`}>${count}</span>`;
    };
    const isNumbered = columns <= NUMBERED.columns && rows <= NUMBERED.rows;
    const ramp = `background:linear-gradient(90deg,${RAMP.map((colour) => `rgb(${colour})`)})`;
    return html`
      <div class="heading">
        <h2>Cycles for each cell: ${nameOf(this.cost)}</h2>
        <span class="hint" aria-live="polite">${reading}</span>
      </div>
      <div class="picture" .style=${`--columns:${columns};--rows:${rows};--column:${column};--row:${row}`} @click=${onClick}>
        <canvas width=${columns} height=${rows} aria-hidden="true"></canvas>
        ${isNumbered ? html`<div class="numbers" aria-hidden="true">${cycles.map(number)}</div>` : nothing}
        <div role="grid" aria-label="Cycles for each cell" aria-colcount=${columns} aria-rowcount=${rows} @keydown=${onKey}>
          <div role="row" aria-rowindex=${row + 1}>
            <div role="gridcell" tabindex="0" aria-colindex=${column + 1} aria-label=${reading}></div>
          </div>
        </div>
      </div>
      <p class="scale hint">
        ${
          bestCycles === worstCycles
            ? `Every cell takes ${counted(bestCycles, "cycle")}.`
            : html`${grouped(bestCycles)} <i role="img" aria-label="to" .style=${ramp}></i> ${counted(worstCycles, "cycle")}`
        }
      </p>`;
  }

  #drawn?: MeasuredCost;

  protected override updated(): void {
    if (this.#drawn === this.cost) return;
    this.#drawn = this.cost;
    const { cycles } = this.cost;
    const image = new ImageData(this.width, cycles.length / this.width);
    cycles.forEach((count, at) => {
      image.data.set(SHADES[this.#heat(count)] ?? [], 4 * at);
    });
    this.querySelector("canvas")?.getContext("2d")?.putImageData(image, 0, 0);
  }
}

define("tile-scope-heat", Heat);
