// The Level view: which panes there are, and where each goes.

import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { prepareAllLooks } from "../../api/looks/all.ts";
import { partsOf } from "../../api/presets.ts";
import { type View, viewOf } from "../../panes/pane.ts";
import { define } from "../../ui/component.ts";
import sharedCss from "../../ui/shared.css?inline";
import { onClipboard } from "./clipboard.ts";
import { details } from "./details.ts";
import legendCss from "./legend.css?inline";
import "./legend-editor.ts";
import { shelves } from "../../state/shelf.ts";
import css from "./level.css?inline";
import { mapPane } from "./map-pane.ts";
import "./metatile-pane.ts";
import { palette } from "./palette.ts";
import { places } from "./places.ts";
import type { Surface } from "./surface.ts";
import { toolbar } from "./toolbar.ts";
import { Workbench } from "./workbench.ts";

const PANES = ["map", "legend", "places", "details"];
const CONTROLS = ["levels", "files", "size", "views", "history"];

/** Where the canvas's shortcuts work. Elsewhere, the same keys are typed into fields. */
const PAINTING = ":is(.map, .brushes):focus-within";

export async function levelView(): Promise<View> {
  await prepareAllLooks();
  return (store, panes = PANES, controls = CONTROLS) =>
    html`<tile-scope-level .store=${store} .state=${store.state} .panes=${panes} .controls=${controls}></tile-scope-level>`;
}

class LevelView extends viewOf("document", "brush", "cursor") {
  static override css = [sharedCss, css, legendCss];

  #bench?: Workbench;

  protected override connected(signal: AbortSignal): void {
    // Browsers differ in where they send these when the focus is on no text, so they are caught here.
    const listener = (event: ClipboardEvent) => {
      const hasFocus = this.querySelector(PAINTING);
      if (hasFocus && this.#bench) onClipboard(this.#bench, event);
    };
    for (const type of ["copy", "cut", "paste"] as const) {
      addEventListener(type, listener, { signal, capture: true });
    }
    this.addEventListener("keydown", (event) => this.#onKey(event), { signal });
    shelves.addEventListener("change", () => this.requestUpdate(), { signal });
  }

  #onKey(event: KeyboardEvent): void {
    const surface = this.querySelector<Surface>("tile-scope-surface");
    if (this.querySelector(PAINTING) && surface?.keys.shortcut(event)) event.preventDefault();
  }

  protected override render(): TemplateResult {
    const { store, state, controls } = this;
    if (this.#bench?.store !== store)
      this.#bench = new Workbench(store, () => this.requestUpdate());
    const bench = this.#bench;
    const shows = (name: string) => this.panes.includes(name);
    const editor = () =>
      html`${palette(bench, true)}<tile-scope-legend-editor class="rows small" .store=${store} .state=${state}></tile-scope-legend-editor>`;
    const [width, height] = partsOf(state.settings).blocks ?? [];
    const metatiles = html`<div class="pane" part="pane metatiles"><tile-scope-metatiles .size=${{ width, height }} .store=${store} .state=${state}></tile-scope-metatiles></div>`;
    return html`
      ${toolbar(store, controls)}
      <div class="abreast">
        ${shows("map") ? mapPane(bench, shows("legend") ? nothing : palette(bench, false)) : nothing}
        ${this.pane("legend", editor)}
      </div>
      ${width && shows("legend") ? metatiles : nothing}
      <div class="abreast">
        ${this.pane("places", () => places(bench))}
        ${this.pane("details", () => keyed(state.document, details(store)))}
      </div>
      <p class="visually-hidden" part="announcement" aria-live="polite" aria-atomic="true">${bench.said}</p>`;
  }
}

define("tile-scope-level", LevelView);
