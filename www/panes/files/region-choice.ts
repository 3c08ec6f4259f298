// The part of a file's map that becomes the level.

import { html, nothing, type TemplateResult } from "lit";
import type { ImportOptions } from "../../api/import-options.ts";
import { MAX_CELLS, MAX_SIDE } from "../../api/scene.ts";
import { type Form, figureField } from "./dialog.ts";

type Region = NonNullable<ImportOptions["region"]>;

const SQUARE_SIDE = Math.sqrt(MAX_CELLS);
const PARTS = ["First column", "First row", "Columns", "Rows"];

export function regionChoice(form: Form, isNeeded: boolean): TemplateResult {
  const { size } = form.attempt;
  const region = form.choices.region ?? corner(size);
  const field = (label: string, at: number) =>
    figureField(label, region[at], (value) =>
      form.change({ region: region.with(at, value ?? Number.NaN) as Region }),
    );
  return html`
    <fieldset>
      <legend>Region${size ? ` of ${size[0]} × ${size[1]}` : ""}</legend>
      ${isNeeded ? html`<p class="hint">A level holds 4,096 cells a side, and 1,048,576 in all.</p>` : nothing}
      ${PARTS.map(field)}
    </fieldset>`;
}

/** As much of a map as a level holds, and no narrower than it need be. */
export function corner([columns, rows] = [SQUARE_SIDE, SQUARE_SIDE]): Region {
  const width = Math.min(columns, MAX_SIDE, Math.max(SQUARE_SIDE, Math.floor(MAX_CELLS / rows)));
  return [0, 0, width, Math.min(rows, MAX_SIDE, Math.floor(MAX_CELLS / width))];
}
