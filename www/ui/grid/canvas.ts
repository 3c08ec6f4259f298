// Draws the cells that are in view, and of those only the ones whose face has changed.

import type { Box } from "../block.ts";
import { COLOURS, paintFace, type Theme } from "./faces.ts";
import { countOf, type Face, type GridModel } from "./model.ts";

/** The pixels of all sprites together. A level has a few hundred faces, but numbers have no end. */
const MOST_DOTS = 1 << 23;
const BLANK: Face = { key: "", paint() {} };

export class CellCanvas {
  readonly canvas = document.createElement("canvas");
  /** It is one cell in size, and has a child in each of the theme's colours. */
  readonly probe = document.createElement("div");
  #theme?: Theme;
  /** A cell in CSS pixels, and in the canvas's. */
  #size: [number, number] = [0, 0];
  #dots: [number, number] = [0, 0];
  #scratch?: OffscreenCanvasRenderingContext2D;
  readonly #sprites = new Map<string, Uint32Array>();
  /** The face that each cell of the canvas shows. */
  #shown: Face[] = [];
  /** Copying pixels into this, and it to the canvas once, is far quicker than a call for each cell. */
  #image?: ImageData;
  /** What was last drawn. */
  #face?: GridModel["face"];
  #view = "";

  constructor(redraw: () => void) {
    this.probe.className = "probe-cell";
    for (const name of COLOURS.split(" ")) {
      this.probe.appendChild(document.createElement("i")).style.color = `var(--${name})`;
    }
    // A change of theme has no event, but the colour transition that it starts has one.
    const follow = () => {
      if (JSON.stringify(this.#theme) === JSON.stringify(this.#readTheme())) return;
      this.forget();
      redraw();
    };
    this.probe.addEventListener("transitionend", follow);
    this.probe.addEventListener("animationend", follow);
  }

  /** A cell's size in CSS pixels. It reads the layout. */
  measure(): [width: number, height: number] {
    const { width, height } = getComputedStyle(this.probe);
    const shown = this.probe.getBoundingClientRect();
    // Under CSS zoom, only the rectangle is the size on the screen.
    // Rounded down, so that fitting the canvas to the cells loses no line of pixels.
    const dots = (length: number) => length && Math.max(1, (length * devicePixelRatio + 0.1) | 0);
    const old = `${this.#size} ${this.#dots}`;
    this.#size = [Number.parseFloat(width) || 0, Number.parseFloat(height) || 0];
    this.#dots = [dots(shown.width), dots(shown.height)];
    if (old !== `${this.#size} ${this.#dots}`) this.forget();
    return this.#size;
  }

  draw(model: GridModel, view: Box): void {
    const [[across, down], { width: columns, height: rows }] = [this.#dots, view];
    const [width, height, where] = [across * columns, down * rows, `${Object.values(view)}`];
    if (!model.face || width * height === 0) return;
    if (model.face === this.#face && where === this.#view) return;
    [this.#face, this.#view] = [model.face, where];
    if (this.#image?.width !== width || this.#image.height !== height) {
      Object.assign(this.canvas, { width, height });
      [this.#image, this.#shown] = [new ImageData(width, height), []];
    }
    const pixels = new Uint32Array(this.#image.data.buffer);
    let [left, top, right, bottom] = [width, height, 0, 0];
    for (let at = 0; at < columns * rows; at++) {
      const [column, row] = [at % columns, Math.floor(at / columns)];
      const index = (view.row + row) * model.columns + view.column + column;
      const face = index < countOf(model) ? model.face(index) : BLANK;
      if (looksAlike(face, this.#shown[at])) continue;
      this.#shown[at] = face;
      const [x, y] = [column * across, row * down];
      stamp(this.#sprite(face), across, pixels, y * width + x, width);
      [left, top] = [Math.min(left, x), Math.min(top, y)];
      [right, bottom] = [Math.max(right, x + across), y + down];
    }
    if (bottom === 0) return;
    const context = this.canvas.getContext("2d");
    context?.putImageData(this.#image, 0, 0, left, top, right - left, bottom - top);
  }

  forget(): void {
    [this.#theme, this.#scratch, this.#shown, this.#view] = [undefined, undefined, [], ""];
    this.#sprites.clear();
  }

  #readTheme(): Theme {
    const colour = (name: string, at: number) => [
      name,
      getComputedStyle(this.probe.children[at] as Element).color,
    ];
    const colours = Object.fromEntries(COLOURS.split(" ").map(colour));
    return { colours, font: getComputedStyle(this.probe).fontFamily };
  }

  #sprite(face: Face): Uint32Array {
    const key = face.key ?? `${face.picture?.key} ${face.text} ${face.signs}`;
    const known = this.#sprites.get(key);
    if (known) return known;
    const [[across, down], [width, height]] = [this.#dots, this.#size];
    this.#theme ??= this.#readTheme();
    this.#scratch ??= new OffscreenCanvas(across, down).getContext("2d", {
      willReadFrequently: true,
    }) as OffscreenCanvasRenderingContext2D;
    this.#scratch.setTransform(across / width, 0, 0, down / height, 0, 0);
    this.#scratch.clearRect(0, 0, width, height);
    if (face.paint) face.paint(this.#scratch, this.#size, this.#theme);
    else paintFace(this.#scratch, face, this.#size, width / across, this.#theme);
    const sprite = new Uint32Array(this.#scratch.getImageData(0, 0, across, down).data.buffer);
    if (this.#sprites.size * sprite.length >= MOST_DOTS) this.#sprites.clear();
    this.#sprites.set(key, sprite);
    return sprite;
  }
}

/** Joining these into a key for each cell would take longer than all the drawing. */
function looksAlike({ key, picture, text, signs }: Face, old?: Face): boolean {
  if (!old || key !== old.key) return false;
  return picture?.key === old.picture?.key && text === old.text && signs === old.signs;
}

/** A line is only a few pixels long, so a loop is quicker than `set`. */
function stamp(
  sprite: Uint32Array,
  width: number,
  onto: Uint32Array,
  at: number,
  stride: number,
): void {
  for (let from = 0, to = at; from < sprite.length; from += width, to += stride) {
    for (let x = 0; x < width; x++) onto[to + x] = sprite[from + x] as number;
  }
}
