// What can be done with the chosen strategy.

import { html, nothing, type TemplateResult } from "lit";
import type { MeasuredCost } from "../../api/cost.ts";
import { exportSource } from "../../api/rom.ts";
import type { Scene, Strategy } from "../../api/scene.ts";
import { loadEngine } from "../../engine/engine.ts";
import { attempt, fetched } from "../../state/attempt.ts";
import type { Store } from "../../state/store.ts";
import { button } from "../../ui/controls.ts";
import { saveFile } from "../../ui/save-file.ts";

/** The routines that a row was measured on, with the level. */
export function sourceOfRow(scene: Scene, row: Strategy | "layout"): Promise<string> {
  const strategy = row === "layout" ? undefined : row;
  return exportSource({ ...scene, strategy, faults: undefined });
}

export function exportRow(store: Store, strategy: Strategy | "layout"): Promise<void> {
  const save = async () => {
    const { scene } = store;
    await fetched(loadEngine());
    saveFile(`${scene.name || "tilescope"}-${strategy}.asm`, await sourceOfRow(scene, strategy));
  };
  return attempt(store, save, `Cannot export ${strategy}. `);
}

export function actions(
  store: Store,
  { strategy }: MeasuredCost,
  controls: string[],
): TemplateResult {
  const isOwn = strategy === "own";
  const name = strategy === "layout" ? "these routines" : strategy;
  // The table chooses another row while the scene's strategy is not on offer.
  const look = () =>
    store.update({ view: undefined, ...(!isOwn && strategy !== "layout" && { strategy }) });
  return html`
    <div class="buttons">
      ${controls.includes("views") ? button(`See ${isOwn ? "your routine" : name} in Lookup`, look) : nothing}
      ${controls.includes("files") && !isOwn ? html`<button type="button" class="primary" part="button" @click=${() => exportRow(store, strategy)}>Export ${name} with the level</button>` : nothing}
    </div>`;
}
