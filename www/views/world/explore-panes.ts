// The panes beside the screen: the camera's numbers, and the two ends of a measure.

import { html, nothing, type TemplateResult } from "lit";
import { type Axis, sizeOf } from "../../api/world-camera.ts";
import { toggle } from "../../ui/controls.ts";
import { numberBox } from "../../ui/entry-fields.ts";
import { heading } from "../../ui/heading.ts";
import type { End } from "./measure.ts";
import type { Session } from "./session.ts";
import { placeName, stripWords, whatIsAt } from "./words.ts";

export function cameraNumbers(session: Session): TemplateResult {
  const { camera } = session;
  const row = (name: string, { coarse, fine }: Axis) => html`
    <tr>
      <th scope="row">${name}</th>
      <td>${coarse}</td>
      <td>${fine} <span class="pips" aria-hidden="true" .style=${`--fine:${fine}`}></span></td>
    </tr>`;
  return html`
    <table aria-label="Camera">
      <thead><tr><th scope="col"><h2>Camera</h2></th><th scope="col">Coarse</th><th scope="col">Fine</th></tr></thead>
      <tbody>${row("Across", camera.across)}${row("Down", camera.down)}</tbody>
    </table>
    <p class="small hint strip" part="strip">${stripWords(camera, sizeOf(session.viewport))}</p>
    <div class="control">${toggle("Mark new strips", session.marksStrips, (marksStrips) => session.set({ marksStrips }))}</div>`;
}

export function measurePane(session: Session): unknown {
  const { store, measures, shown } = session;
  const [first] = measures;
  if (!first) return nothing;
  const end = (name: End, letter: string) => {
    const cell = first.ends[name];
    const field = (axis: "column" | "row", size: number) =>
      numberBox(store, `${letter}’s ${axis}`, [cell[axis], 0, size - 1], (to) =>
        session.moveEnd(name, { ...cell, [axis]: to }),
      );
    return html`
      <div class="flow fields">
        <button type="button" part="button" aria-pressed=${session.picking === name} @click=${() => session.set({ picking: name })}>Place ${letter}</button>
        ${field("column", shown.level.width)} ${field("row", shown.level.height)}
      </div>`;
  };
  return html`
    <section class="pane" part="pane measure" aria-label="From A to B">
      ${heading("From A to B", "choose a cell")}
      ${end("from", "A")} ${end("to", "B")}
      <p role="status">${measures.map(({ sentence }) => sentence).join(" ")}</p>
    </section>`;
}

/** What the action line says about the reticle, for those who cannot see it. */
export function reticleWords({ reticle, shown }: Session): TemplateResult {
  const words = reticle ? `${whatIsAt(reticle, shown)} at ${placeName(reticle)}` : "";
  return html`<span class="visually-hidden" aria-live="polite">${words}</span>`;
}
