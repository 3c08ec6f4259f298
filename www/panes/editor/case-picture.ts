// A failing case as a small map: the cell that was asked for, and the one that was used.

import { html, nothing } from "lit";
import type { Counterexample } from "../../api/check.ts";

/** Up to this many columns or rows are all drawn. Of more, only those that matter are. */
const WHOLE = { columns: 9, rows: 4 };
const GAP = Number.POSITIVE_INFINITY;

/** Only where the map `isPlain` does an address give the cell that was used. */
export function casePicture(example: Counterexample, isPlain: boolean): unknown {
  const { width, height, column, row, routine, mapAt, address, expectedAddress } = example;
  if (routine === "tile_property") return nothing;
  const offset = address === null || address === expectedAddress ? -1 : address - mapAt;
  const isNear = isPlain && offset >= 0 && offset < width * 256;
  const used = isNear ? { column: offset % width, row: Math.floor(offset / width) } : undefined;
  const columns = shown(width, WHOLE.columns, column, used?.column);
  const rows = shown(height, WHOLE.rows, row, used?.row);

  const heading = (at: number) => html`<b>${at === GAP ? "…" : at}</b>`;
  const cell = (across: number, down: number) => {
    const isInside = across >= 0 && across < width && down >= 0 && down < height;
    const isAsked = across === column && down === row;
    const isUsed = across === used?.column && down === used.row;
    return html`<i class="${isInside ? "inside" : ""} ${isAsked ? "asked" : ""} ${isUsed ? "used" : ""}"></i>`;
  };
  const verb = routine === "tile_set" ? "wrote" : "read";
  const usedInWords = used ? ` It ${verb} column ${used.column}, row ${used.row}.` : "";
  return html`
    <div class="in-line picture" role="img" aria-label="A ${width} × ${height} map. Asked for column ${column}, row ${row}.${usedInWords}">
      <div class="case" .style=${`--across:${columns.length}`}>
        <b></b>${columns.map(heading)}
        ${rows.map((down) => [heading(down), columns.map((across) => cell(across, down))])}
      </div>
      <div class="hint">
        <span class="in-line">${width} × ${height} map</span>
        <span class="in-line"><i class="asked"></i>asked for</span>
        ${used ? html`<span class="in-line"><i class="used"></i>${verb}${used.row < height ? "" : ", past the map"}</span>` : nothing}
      </div>
    </div>`;
}

/** The columns or rows to draw, in order, with a gap wherever some are left out. */
function shown(count: number, whole: number, asked: number, used = asked): number[] {
  const all = count <= whole ? Array.from({ length: count }, (_, at) => at) : [0, count - 1];
  const chosen = [...new Set([...all, asked, used])].sort((one, other) => one - other);
  return chosen.flatMap((at, place) => (at > (chosen[place - 1] ?? at) + 1 ? [GAP, at] : [at]));
}
