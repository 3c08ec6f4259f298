// The outlines round cells.

import { html, nothing } from "lit";
import { cellOf, countOf, type GridModel, type Mark } from "./model.ts";
import { placeBox } from "./rulers.ts";
import { styled } from "./styled.ts";

export function drawMark(model: GridModel, { index = -1, kind, length = 1, text }: Mark): unknown {
  if (index < 0 || index >= countOf(model)) return nothing;
  const [{ columns, rows }, [column, row]] = [model, cellOf(model, index)];
  // A transform needs no new layout. It moves a box the size of all the cells, since the rounding
  // of one cell's size would add up along a row.
  const [left, top] = [(100 * column) / columns, (100 * row) / rows];
  const move = styled({ transform: `translate(${left}%, ${top}%)` });
  const size = placeBox(model, { column: 0, row: 0, width: length, height: 1 });
  const along = `--along:${(100 * (column + 0.5)) / columns}%`;
  const tag = text && html`<span class=${row ? "" : "under"} .style=${along}>${text}</span>`;
  return html`<div class="layer" ${move}><div class="mark ${kind}" .style=${size}>${tag}</div></div>`;
}
