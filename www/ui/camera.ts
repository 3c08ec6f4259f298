// Which part of the level the canvas shows. Everything here is in the canvas's own pixels.

import { type Box, type Cell, clamp, type Size } from "./block.ts";

export type Point = [x: number, y: number];

/** A cell's side at each step of zoom. From 16 up, a glyph's pixels are all of one size. */
const STEPS = [
  ...[16, 12, 8, 6, 4, 3, 2].map((cellsToAPixel) => 1 / cellsToAPixel),
  ...[1, 2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 40, 48, 64, 80, 96, 128, 192],
];
const SMALLEST = 1 / 16;
const LARGEST = 192;
/** How far past the level's edge the view can go. */
const MARGIN = 24;

/** A level is a strip from this length, if it is this many times as long as it is wide. */
const STRIP = { length: 256, ratio: 8 };

const stepWithin = (room: number) => STEPS.findLast((step) => step <= room) ?? SMALLEST;

/** Of a cell of this width. Cells that share a pixel are square. */
export const heightOf = (size: number, shape: number): number =>
  size < 1 ? size : Math.max(1, Math.round(size * shape));

export class Camera {
  /** Where the level's top left corner is. */
  x = 0;
  y = 0;
  view: Size = { width: 0, height: 0 };
  level: Size = { width: 1, height: 1 };
  /** A cell's height over its width. */
  shape = 1;
  /** What stays in view until the user zooms: the whole level, or a strip's short side. */
  #fits?: "whole" | "short side" = "whole";
  /** Not rounded, so that a slow pinch adds up. */
  #zoom = 1;

  /** A cell's width: a whole number of pixels, or else a whole number of cells shares one. */
  get size(): number {
    return this.#zoom >= 1 ? Math.round(this.#zoom) : 1 / Math.round(1 / this.#zoom);
  }

  /** A cell's height. */
  get tall(): number {
    return heightOf(this.size, this.shape);
  }

  /** The widest cell that lets all the rows show. */
  get #forRows(): number {
    const room = this.view.height / this.level.height;
    const widest = Math.floor(room) / this.shape;
    return widest < 1 ? Math.min(room, 1 / 2) : widest;
  }

  /** The largest step that shows the whole level. */
  get #fitting(): number {
    const { view, level } = this;
    const room = Math.min(view.width / level.width, this.#forRows);
    return stepWithin(Math.min(room, 64 * devicePixelRatio));
  }

  /** Equal for equal views. */
  get key(): string {
    return `${this.x} ${this.y} ${this.size}`;
  }

  frame(view: Size, { width, height }: Size): void {
    [this.view, this.level] = [view, { width, height }];
    if (this.#fits === "whole") this.#zoom = this.#fitting;
    else if (this.#fits) {
      const room = width > height ? this.#forRows : view.width / width;
      this.#zoom = stepWithin(Math.min(room, 32 * devicePixelRatio));
    }
    this.pan(0, 0);
  }

  /** The whole of a long strip would be too thin to work on, so that opens at its start. */
  open(level: Size): void {
    const [short, long] = [
      Math.min(level.width, level.height),
      Math.max(level.width, level.height),
    ];
    this.#fits = long >= STRIP.length && long >= STRIP.ratio * short ? "short side" : "whole";
    [this.x, this.y] = [0, 0];
    this.frame(this.view, level);
  }

  fit(): void {
    this.#fits = "whole";
    this.frame(this.view, this.level);
  }

  /** An axis that fits in the view stays in its middle. */
  pan(across: number, down: number): void {
    const kept = (at: number, room: number, length: number) => {
      const spare = room - length;
      return Math.round(spare >= 0 ? spare / 2 : clamp(at, spare - MARGIN, MARGIN));
    };
    this.x = kept(this.x + across, this.view.width, this.level.width * this.size);
    this.y = kept(this.y + down, this.view.height, this.level.height * this.tall);
  }

  /** What is at the point stays there. */
  zoom(factor: number, [x, y]: Point): void {
    const { size, tall } = this;
    this.#zoom = clamp(this.#zoom * factor, Math.min(this.#fitting, 1), LARGEST);
    this.#fits = undefined;
    this.pan((this.x - x) * (this.size / size - 1), (this.y - y) * (this.tall / tall - 1));
  }

  zoomTo(size: number, around: Point): void {
    this.zoom(size / this.#zoom, around);
  }

  step(direction: 1 | -1, around: Point): void {
    const { size } = this;
    const next = direction > 0 ? STEPS.find((it) => it > size) : STEPS.findLast((it) => it < size);
    this.zoomTo(next ?? size, around);
  }

  cellAt([x, y]: Point): Cell {
    return [Math.floor((x - this.x) / this.size), Math.floor((y - this.y) / this.tall)];
  }

  /** The middle of a cell or, if that is out of sight, of the view. */
  focusOn([column, row]: Cell): Point {
    const { width, height } = this.view;
    const [x, y] = [this.x + (column + 0.5) * this.size, this.y + (row + 0.5) * this.tall];
    return x >= 0 && x <= width && y >= 0 && y <= height ? [x, y] : [width / 2, height / 2];
  }

  /** Pans as little as brings a cell into view, with its neighbours if there is room. */
  reveal([column, row]: Cell): void {
    const { size, tall, view } = this;
    const push = (start: number, room: number, size: number) => {
      const spare = clamp((room - size) / 2, 0, 2 * size);
      return clamp(start, spare, room - size - spare) - start;
    };
    this.pan(
      push(this.x + column * size, view.width, size),
      push(this.y + row * tall, view.height, tall),
    );
  }

  /** The cells that are at least partly in view. */
  get visible(): Box {
    const { view, level } = this;
    const [left, top] = this.cellAt([0, 0]);
    const last = Math.min(this.size, 1) / 2;
    const [right, bottom] = this.cellAt([view.width - last, view.height - last]);
    const [column, row] = [Math.max(left, 0), Math.max(top, 0)];
    const width = Math.min(right + 1, level.width) - column;
    return { column, row, width, height: Math.min(bottom + 1, level.height) - row };
  }
}
