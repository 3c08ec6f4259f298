// The chosen tile's picture in colour. Until the first stroke, the tile has none of its own.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Picture } from "../../api/looks/picture.ts";
import { tilePictureOf } from "../../api/looks/pixels.ts";
import type { Tile } from "../../api/scene.ts";
import { storePaneOf } from "../../panes/pane.ts";
import { placeOf } from "../../ui/block.ts";
import { define } from "../../ui/component.ts";
import { action, button } from "../../ui/controls.ts";
import { numberBox } from "../../ui/fields.ts";
import "../../ui/grid/index.ts";
import type { GridModel } from "../../ui/grid/model.ts";
import { flat } from "../../ui/picture-face.ts";
import { roving } from "../../ui/roving.ts";
import {
  CHANGES,
  CLEAR,
  drawn,
  filled,
  LONGEST_SIDE,
  type Painting,
  presentLook,
  resized,
} from "./painting.ts";
import css from "./picture.css?inline";
import { TOOLS } from "./tools.ts";

/** Each with the level's tool whose icon it has. */
const PENS = { Draw: TOOLS.pencil, Erase: TOOLS.eraser, Flood: TOOLS.fill, Pick: TOOLS.picker };
type Pen = keyof typeof PENS;

/** Always on offer. They go with the built-in pictures. */
const PAINTS: Record<string, string> = {
  "1b1d2bff": "black",
  "596076ff": "slate",
  a9b0c1ff: "grey",
  ffffffff: "white",
  "6b4226ff": "brown",
  bd8c5dff: "tan",
  d8403aff: "red",
  f5821fff: "orange",
  ffcf33ff: "yellow",
  "8fd45fff": "lime",
  "2f9e57ff": "green",
  "4a9fe0ff": "blue",
  "8a56c9ff": "purple",
  f58fb0ff: "pink",
};

const nameOf = (colour: string) =>
  colour === CLEAR ? "clear" : (PAINTS[colour] ?? `#${colour.replace(/ff$/, "")}`);

const CHEQUERS: Picture = {
  key: "clear",
  width: 2,
  height: 2,
  ground: "surface",
  layers: [["#80808040", "M0 0h1v1H0zM1 1h1v1H1z"]],
};

/** A larger picture needs the pane's whole width. */
const SMALL = 16;

class PictureEditor extends storePaneOf("level", "settings", "brush") {
  static override css = [css];
  static override properties = {
    pen: { state: true },
    paint: { state: true },
    cursor: { state: true },
  };
  declare change: (fields: Partial<Tile>, merge?: boolean) => void;
  declare pen: Pen;
  declare paint: string;
  declare cursor: number;

  /** The pen that a stroke began with. Picking hands over to drawing, but not in mid-stroke. */
  #stroke: Pen = "Draw";
  /** Whether the stroke has made its step of undo. */
  #hasChanged = false;

  #shown?: { from: string; painting: Painting };

  constructor() {
    super();
    [this.pen, this.paint, this.cursor] = ["Draw", "1b1d2bff", 0];
  }

  get #painting(): Painting {
    const { state } = this.store;
    const from = `${state.revision} ${state.brush}`;
    if (this.#shown?.from !== from)
      this.#shown = { from, painting: presentLook(state, state.brush) };
    return this.#shown.painting;
  }

  protected override render(): TemplateResult {
    const { level, brush } = this.state;
    const painting = this.#painting;
    const side = (name: "width" | "height") =>
      numberBox(this.store, `The picture’s ${name}`, [painting[name], 1, LONGEST_SIDE], (length) =>
        this.#set(resized(painting, { ...painting, [name]: length })),
      );
    const pen = ([name, { icon }]: [string, { icon: string }]) => html`
      <button type="button" aria-pressed=${name === this.pen} tabindex=${name === this.pen ? 0 : -1} @click=${() => Object.assign(this, { pen: name })}>
        <svg viewBox="0 0 16 16" aria-hidden="true"><path d=${icon}></path></svg>${name}
      </button>`;
    const hasOwn = Boolean(level.legend[brush]?.picture);
    return html`
      <tile-scope-grid class=${Math.max(painting.width, painting.height) > SMALL ? "large" : nothing} .model=${this.#model(painting)}></tile-scope-grid>
      <div class="kit">
        <div class="tools modes" role="toolbar" aria-label="Pens" @keydown=${roving}>${Object.entries(PENS).map(pen)}</div>
        <div class="buttons" role="group" aria-label="Change the picture">
          ${Object.entries(CHANGES).map(([name, change]) => button(name, () => this.#set(change(painting))))}
        </div>
        <span class="flow size">${side("width")} × ${side("height")}</span>
        ${action("Discard picture", hasOwn, () => this.change({ picture: undefined }))}
      </div>
      ${this.#palette(painting)}`;
  }

  #palette({ colours }: Painting): TemplateResult {
    // Sorted, so that a stroke moves no swatch.
    const used = [...new Set([...colours, this.paint])].filter((it) => it !== CLEAR).sort();
    const swatch = (colour: string) => html`
      <button type="button" title=${nameOf(colour)} aria-label=${nameOf(colour)} aria-pressed=${colour === this.paint} tabindex=${colour === this.paint ? 0 : -1} .style=${`background:#${colour}`} @click=${() => this.#take(colour)}></button>`;
    const mix = ({ target }: Event) =>
      this.#take(`${(target as HTMLInputElement).value.slice(1)}ff`);
    return html`
      <div class="paints">
        <label>Mix <input type="color" .value=${live(`#${this.paint.slice(0, 6)}`)} @input=${mix}></label>
        <div class="flow swatches" role="toolbar" aria-label="Paints" @keydown=${roving}>${[...new Set([...Object.keys(PAINTS), ...used])].map(swatch)}</div>
      </div>`;
  }

  #model({ width, height, colours }: Painting): GridModel {
    const faces = new Map(
      [...new Set(colours)].map((it) => [
        it,
        { picture: it === CLEAR ? CHEQUERS : flat(`#${it}`) },
      ]),
    );
    return {
      label: "Pixels of the picture",
      columns: width,
      rows: height,
      cursor: Math.min(this.cursor, colours.length - 1),
      drawsByTouch: true,
      move: (cursor) => Object.assign(this, { cursor }),
      face: (at) => faces.get(colours[at] as string) ?? {},
      describe: (at) => `Pixel ${placeOf(at, width).join(", ")}: ${nameOf(colours[at] as string)}`,
      use: (pixels, goesOn) => this.#use(pixels, goesOn),
    };
  }

  #take(colour: string): void {
    if (colour !== CLEAR) this.paint = colour;
    if (colour === CLEAR) this.pen = "Erase";
    else if (this.pen !== "Flood") this.pen = "Draw";
  }

  #use(pixels: number[], goesOn: boolean): void {
    if (!goesOn) [this.#stroke, this.#hasChanged] = [this.pen, false];
    const [pen, old, last] = [this.#stroke, this.#painting, pixels.at(-1) as number];
    if (pen === "Pick") this.#take(old.colours[last] as string);
    if (pen === "Pick" || (pen === "Flood" && goesOn)) return;
    const colour = pen === "Erase" ? CLEAR : this.paint;
    if (pixels.every((at) => old.colours[at] === colour)) return;
    const painting = pen === "Flood" ? filled(old, last, colour) : drawn(old, pixels, colour);
    this.#set(painting, this.#hasChanged);
    this.#hasChanged = true;
  }

  #set({ width, colours }: Painting, merge = false): void {
    this.change({ picture: tilePictureOf(width, colours) }, merge);
  }
}

define("tile-scope-picture", PictureEditor);
