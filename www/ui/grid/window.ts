// The cells round the cursor as elements, for the keyboard and screen readers.

import { html, nothing } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { cellOf, countOf, type GridModel } from "./model.ts";
import { placeBox, range } from "./rulers.ts";

/** How many cells, in a grid and in a line. A grid of no more than `whole` has all its rows. */
const WINDOW = { columns: 12, rows: 9, inLine: 64, whole: 200 };

/** The index of the window's cell that an event happened in. */
export function cellIndex(target: EventTarget | null): number | undefined {
  const cell = (target as Element | null)?.closest<HTMLElement>("[data-index]");
  return cell ? Number(cell.dataset.index) : undefined;
}

export function cellWindow(model: GridModel): unknown {
  const { columns, rows, cursor, selected = cursor, line } = model;
  const [middleColumn, middleRow] = cellOf(model, cursor);
  const around = (at: number, length: number, count: number) =>
    range(Math.max(Math.min(at - (length >> 1), count - length), 0), Math.min(length, count));
  const across = around(middleColumn, line ? WINDOW.inLine : WINDOW.columns, columns);
  const down = around(middleRow, columns * rows <= WINDOW.whole ? rows : WINDOW.rows, rows);
  const cell = (row: number, column: number) => {
    const index = row * columns + column;
    if (index >= countOf(model)) return nothing;
    const tabIndex = line ? nothing : index === cursor ? 0 : -1;
    return html`<div role="gridcell" data-index=${index} aria-colindex=${column + 1} aria-label=${model.describe(index)} aria-selected=${index === selected} tabindex=${tabIndex} .style=${placeBox(model, { column, row, width: 1, height: 1 })}>${line?.field(index)}</div>`;
  };
  const row = (at: number) => {
    if (at * columns + (across[0] ?? 0) >= countOf(model)) return nothing;
    return html`<div role="row" aria-rowindex=${at + 1}>${repeat(across, Number, (column) => cell(at, column))}</div>`;
  };
  return repeat(down, Number, row);
}
