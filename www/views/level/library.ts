// The dialog that opens another level: one of the user's own, or a sample.

import { html, nothing, type TemplateResult } from "lit";
import { until } from "lit/directives/until.js";
import { takenApart } from "../../api/level.ts";
import { decodeLink } from "../../api/link.ts";
import { cellShape } from "../../api/looks/shape.ts";
import type { Scene } from "../../api/scene.ts";
import { loadedDocuments } from "../../engine/documents.ts";
import { pacer } from "../../engine/pacer.ts";
import { type SavedLevel, shelves } from "../../state/shelf.ts";
import type { Store } from "../../state/store.ts";
import { clamp } from "../../ui/block.ts";
import { Component, define } from "../../ui/component.ts";
import { drawWhole } from "../../ui/raster.ts";
import css from "./library.css?inline";
import { OwnLevels } from "./own-levels.ts";
import { emptyRoom, SAMPLES } from "./samples.ts";

/** The room for a picture, in pixels. */
const PICTURE = { width: 400, height: 220 };

/** The first click of a double click may have put another button under the pointer. */
const SECOND_CLICKS = {
  capture: true,
  handleEvent(event: MouseEvent) {
    if (event.detail < 2) return;
    event.preventDefault();
    event.stopPropagation();
  },
};

/** The dialog goes after the button that opens it, which takes the focus back. */
export function openLibrary(store: Store, opener: HTMLElement): void {
  const view = opener.closest("tile-scope-level");
  if (!view?.querySelector("tile-scope-library")) opener.after(new Library(store));
}

export class Library extends Component {
  static override css = [css];

  readonly #own?: OwnLevels;
  readonly #samples = [emptyRoom(), ...SAMPLES];
  readonly #pictures = new Map<Scene | string, Promise<unknown>>();
  /** Pictures are drawn one after another, so that a long list does not block the page. */
  #drawing: Promise<unknown> = Promise.resolve();
  readonly #pace = pacer();

  constructor(readonly store: Store) {
    super();
    const shelf = shelves.of.get(store);
    this.#own = shelf && new OwnLevels(shelf, this);
  }

  protected override connected(signal: AbortSignal): void {
    shelves.addEventListener("change", () => this.requestUpdate(), { signal });
  }

  protected override firstUpdated(): void {
    this.querySelector("dialog")?.showModal();
  }

  protected override render(): TemplateResult {
    const sample = (scene: Scene) => html`
      <li>
        <button type="button" class="card" @click=${() => this.#openSample(scene)}>
          <span class="picture">${this.picture(scene)}</span>
          <span><b>${scene.name}</b> <span class="hint">${scene.tiles?.[0]?.length} × ${scene.tiles?.length}</span></span>
          <span class="hint">${scene.description}</span>
        </button>
      </li>`;
    return html`
      <dialog aria-labelledby="levels-title" @close=${() => this.remove()} @mousedown=${SECOND_CLICKS} @click=${SECOND_CLICKS}>
        <form method="dialog" class="in-line"><h2 id="levels-title">Levels</h2><button>Close</button></form>
        ${this.#own?.render()}
        <h3>Start from</h3>
        <ul aria-label="Samples">${this.#samples.map(sample)}</ul>
      </dialog>`;
  }

  /** Then gives the focus to the element that the selector finds. */
  redraw(focus?: string): void {
    this.requestUpdate();
    if (focus) void this.updateComplete.then(() => this.querySelector<HTMLElement>(focus)?.focus());
  }

  close(): void {
    this.querySelector("dialog")?.close();
  }

  picture(source: Scene | SavedLevel): unknown {
    // A canvas can be in one place only, and a duplicate has its original's link.
    const key = "link" in source ? `${source.id} ${source.link}` : source;
    if (!this.#pictures.has(key)) {
      const draw = async () => {
        await this.#pace();
        if (!this.isConnected) return nothing;
        return this.#draw("link" in source ? await decodeLink(source.link) : source);
      };
      // A damaged level has no picture, and says what is wrong when it is opened.
      this.#drawing = this.#drawing.then(draw).catch(() => nothing);
      this.#pictures.set(key, this.#drawing);
    }
    return until(this.#pictures.get(key));
  }

  #draw(scene: Scene): HTMLCanvasElement {
    const { level } = takenApart(loadedDocuments(), scene);
    const { width, height } = level;
    const shape = cellShape(scene);
    const room = Math.min(PICTURE.width / width, PICTURE.height / height / shape);
    const size = room < 0.5 ? 1 / Math.floor(1 / room) : clamp(Math.floor(room), 1, 32);
    const canvas = document.createElement("canvas");
    drawWhole(canvas, { level, settings: scene }, size, shape);
    return canvas;
  }

  #openSample(scene: Scene): void {
    const { store } = this;
    store.replace({ ...scene, view: "level", machine: store.state.settings.machine });
    this.close();
  }
}

define("tile-scope-library", Library);
