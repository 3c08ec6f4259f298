// Presses, taps and drags on a grid.

import { line } from "@thi.ng/grid-iterators/line";
import type { Cell } from "../block.ts";
import type { Grid } from "./index.ts";
import { countOf } from "./model.ts";
import { cellIndex } from "./window.ts";

export class GridPointer {
  /** It lasts from a press to its release, wherever on the page that is. */
  #drag?: AbortController;
  /** The last press has used its cell, so the click that follows must not. */
  #hasActed = false;

  constructor(readonly grid: Grid) {}

  get isDragging(): boolean {
    return this.#drag?.signal.aborted === false;
  }

  readonly press = (event: PointerEvent): void => {
    const { model } = this.grid;
    this.release();
    // A finger that drags is scrolling, so it acts only when it taps. Two are pinching.
    const isDrawing = model.drawsByTouch && event.isPrimary;
    this.#hasActed = event.button === 0 && (event.pointerType !== "touch" || Boolean(isDrawing));
    let last = this.#cellAt(event);
    if (!this.#hasActed || !this.#use([last], false)) return;
    // A quick stroke skips cells between two events, so they are filled in.
    const drag = (event: PointerEvent) => {
      if (event.buttons !== 1 || !this.grid.isConnected) return this.release();
      const [, ...crossed] = line(...last, ...this.#cellAt(event)) as Iterable<Cell>;
      last = crossed.at(-1) ?? last;
      if (!model.line) this.#use(crossed.filter(this.#inSight()), true);
    };
    this.#drag = new AbortController();
    const options = { signal: this.#drag.signal, capture: true };
    addEventListener("pointermove", drag, options);
    addEventListener("pointerup", this.release, options);
    addEventListener("pointercancel", this.release, options);
  };

  readonly release = (): void => this.#drag?.abort();

  /** A screen reader clicks a cell without a pointer. */
  readonly tap = (event: MouseEvent): void => {
    const index = cellIndex(event.target);
    if (!this.#hasActed || event.detail === 0) {
      if (index === undefined) this.#use([this.#cellAt(event)], false);
      else this.grid.use([index]);
    }
    this.#hasActed = false;
  };

  /** It may be outside the grid. */
  #cellAt({ clientX, clientY }: Pick<MouseEvent, "clientX" | "clientY">): Cell {
    const { left, top, width, height } = this.grid.cells.getBoundingClientRect();
    const { columns, rows } = this.grid.model;
    return [
      Math.floor(((clientX - left) / width) * columns),
      Math.floor(((clientY - top) / height) * rows),
    ];
  }

  /** A drag that leaves the grid must not reach the cells that are scrolled out of it. */
  #inSight(): (cell: Cell) => boolean {
    const edge = (part: string) => this.grid.querySelector(part)?.getBoundingClientRect();
    const { left, top, right, bottom } = edge(".scroller") as DOMRect;
    const [x0, y0] = this.#cellAt({
      clientX: edge(".row-numbers")?.right ?? left,
      clientY: edge(".column-numbers")?.bottom ?? top,
    });
    const [x1, y1] = this.#cellAt({ clientX: right - 1, clientY: bottom - 1 });
    return ([x, y]) => x >= x0 && x <= x1 && y >= y0 && y <= y1;
  }

  /** Returns whether any of the cells is the grid's. */
  #use(cells: Cell[], goesOn: boolean): boolean {
    const { model } = this.grid;
    const indices = cells
      .filter(([column, row]) => column >= 0 && column < model.columns && row >= 0)
      .map(([column, row]) => row * model.columns + column)
      .filter((index) => index < countOf(model));
    if (indices.length > 0) this.grid.use(indices, goesOn);
    return indices.length > 0;
  }
}
