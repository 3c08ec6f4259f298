// The controls with which raw bytes are tried in one way after another.

import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Suggestion } from "../../api/import-options.ts";
import type { Scene } from "../../api/scene.ts";
import { choice, type Form, figureField } from "./dialog.ts";
import { layoutChoice } from "./layout-choice.ts";

const BITS = [1, 2, 4, 8, 16].map((bits) => [bits, bits === 1 ? "1 bit" : `${bits} bits`] as const);

/** As choices. Its height follows from the rest, and would stand in the way of the next width. */
export function following({ width, bits, skip, layout }: Suggestion): Form["choices"] {
  return { width, bits, skip: skip || undefined, layout, height: undefined };
}

/** `own` is the open level's layout. A listing shows all but its width only when it is `open`. */
export function rawChoices(form: Form, own: Scene["layout"], open: boolean): unknown {
  const { choices, change } = form;
  const { layout } = choices;
  const isLaidOut = layout !== undefined && layout !== "row-major";
  const bits = form.attempt.format === "bin" ? BITS : [[undefined, "As written"] as const, ...BITS];
  const packing = html`
    <div class="pair">
      ${choice<number | undefined>("Cell", bits, choices.bits ?? (bits === BITS ? 8 : undefined), (bits) => change({ bits }))}
      ${numberField(form, "skip", "Bytes to skip", "0")}
    </div>
    ${layoutChoice(own, layout, (layout) => change({ layout, height: undefined }))}
    ${isLaidOut ? keyed(layout, numberField(form, "height", "Height", "as many rows as fit")) : nothing}`;
  return [suggestions(form), widthField(form), open ? packing : nothing];
}

export function numberField(
  { choices, change, revision }: Form,
  name: "width" | "height" | "skip" | "empty" | "spacing" | "firstTile",
  label: string,
  placeholder: string,
): unknown {
  const field = figureField(label, choices[name], (to) => change({ [name]: to }), placeholder);
  return keyed(revision, field);
}

function widthField(form: Form): unknown {
  const field = numberField(form, "width", "Width", "cells in a row");
  if (form.attempt.format !== "bin") return field;
  const step = (by: number) => () =>
    form.replace({ width: Math.max(1, (form.choices.width || 0) + by) });
  return html`
    <div class="stepped">
      ${field}
      <button type="button" aria-label="Narrower" @click=${step(-1)}>−</button>
      <button type="button" aria-label="Wider" @click=${step(1)}>+</button>
    </div>`;
}

function suggestions({ attempt, choices, replace }: Form): unknown {
  const { suggestions = [] } = attempt;
  if (suggestions.length === 0) return nothing;
  const button = (suggestion: Suggestion) => {
    const { width, height, bits, skip, layout } = suggestion;
    const isChosen =
      width === choices.width &&
      bits === (choices.bits ?? 8) &&
      skip === (choices.skip ?? 0) &&
      (layout ?? "row-major") === (choices.layout ?? "row-major");
    const details = [bits !== 8 && `${bits}-bit`, skip && `skip ${skip}`, layout && "by columns"];
    const label = [`${width} × ${height}`, ...details.filter(Boolean)].join(", ");
    return html`<button type="button" aria-pressed=${isChosen} @click=${() => replace(following(suggestion))}>${label}</button>`;
  };
  return html`
    <div class="field" role="group" aria-labelledby="likely-sizes">
      <span id="likely-sizes">Sizes that fit, likeliest first</span>
      <div class="flow">${suggestions.map(button)}</div>
    </div>`;
}
