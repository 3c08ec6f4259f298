// A grid of cells of any size. Those in view are drawn on a canvas, and a small window of them round
// the cursor are elements too, for the keyboard and screen readers. CSS sets the size of a cell.

import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import type { Box, Cell } from "../block.ts";
import { Component, define } from "../component.ts";
import { CellCanvas } from "./canvas.ts";
import css from "./grid.css?inline";
import { keyTarget } from "./keys.ts";
import { cellOf, countOf, type GridModel, type Mark } from "./model.ts";
import { GridPointer } from "./pointer.ts";
import { placeBox, rulers } from "./rulers.ts";
import { cellWindow } from "./window.ts";

export type { Face, GridModel, Mark } from "./model.ts";
export { cellIndex } from "./window.ts";

/** The drawn part grows in steps of this many cells, so that most scrolling draws nothing. */
const STEP = 4;
/** Nobody sees the window's cells, so all but the cursor's wait for this long a pause. */
const PAUSE_MILLISECONDS = 80;

/** The grids that have changed since the last frame. */
const unplaced = new Set<Grid>();

/** It sends `placed` in each frame in which its marks may have moved. */
export class Grid extends Component {
  static override css = [css];
  static override properties = { model: { attribute: false } };
  declare model: GridModel;

  #view: Box = { column: 0, row: 0, width: 0, height: 0 };
  /** The model at the last pause. */
  #settled?: GridModel;
  #pauseTimer?: ReturnType<typeof setTimeout>;
  #followed = "";
  #takesFocus = false;
  #hadFocus = false;
  readonly #pointer = new GridPointer(this);
  readonly #canvas = new CellCanvas(() => this.requestUpdate());
  readonly #observer = new ResizeObserver(() => this.#refit());

  protected override connected(signal: AbortSignal): void {
    this.observe(this.#observer);
    this.#observer.observe(this.#canvas.probe);
    matchMedia("print").addEventListener("change", () => this.#onPrint(), { signal });
  }

  /** It has the size of all the cells together. */
  get cells(): HTMLElement {
    return this.#scroller.lastElementChild as HTMLElement;
  }

  /** Moves the cursor and the focus with it. */
  moveTo(index: number): void {
    this.#takesFocus = true;
    this.model.move(index);
    if (index === this.model.cursor) this.#focusIfAsked();
  }

  /** The cursor goes to the last of the cells. */
  use(indices: number[], goesOn = false): void {
    this.moveTo(indices.at(-1) as number);
    this.model.use?.(indices, goesOn);
  }

  protected override willUpdate(): void {
    const { columns, rows, line } = this.model;
    if (this.#settled?.columns !== columns || this.#settled.rows !== rows)
      this.#settled = this.model;
    // The focus stays with the cursor, whoever moves that. A cell that it left may leave the window.
    const { activeElement } = this.getRootNode() as ShadowRoot;
    this.#hadFocus = !line && activeElement?.role === "gridcell" && this.contains(activeElement);
  }

  protected override render(): TemplateResult {
    const { model } = this;
    const { label, columns, rows, marks = [], drawsByTouch } = model;
    const view = this.#inView();
    this.#canvas.canvas.style.cssText = placeBox(model, view);
    const mark = ({ index = -1, kind, length = 1, text }: Mark) => {
      if (index < 0 || index >= countOf(model)) return nothing;
      const [column, row] = cellOf(model, index);
      return html`<div class="mark ${kind}" .style=${placeBox(model, { column, row, width: length, height: 1 })}>${text ? html`<span class=${row ? "" : "under"}>${text}</span>` : nothing}</div>`;
    };
    return html`
      <div class="scroller" .style=${`--columns:${columns};--rows:${rows};--digits:${`${rows - 1}`.length}`} @scroll=${this.#onScroll}>
        ${model.hasRulers ? rulers(model, view) : nothing}
        <div class="cells">
          <div class="layer" aria-hidden="true">${model.face && this.#canvas.canvas}${this.#canvas.probe}${marks.map(mark)}</div>
          <div role="grid" class="layer ${drawsByTouch ? "draws" : ""}" tabindex="-1" aria-label=${label} aria-colcount=${columns} aria-rowcount=${rows}
            @focus=${this.#focusCursor} @keydown=${this.#onKey} @pointerdown=${this.#pointer.press} @click=${this.#pointer.tap}
          >${cellWindow(model, this.#settled)}</div>
          ${model.extra?.(view)}
        </div>
      </div>`;
  }

  protected override updated(changed: PropertyValues): void {
    const { model } = this;
    // Printing lays the page out at once, and waits for no observer.
    if (changed.has("model") && !changed.get("model")) this.#measure();
    this.#canvas.draw(model, this.#inView());
    // Focusing lays the page out, so it comes after the other grids of this edit.
    queueMicrotask(() => this.#moveTabStop(changed.has("model")));
    if (changed.has("model")) {
      clearTimeout(this.#pauseTimer);
      this.#pauseTimer = setTimeout(() => this.#settle(), PAUSE_MILLISECONDS);
    }
    // Reading the layout is slow, so it waits for the frame.
    if (unplaced.size === 0) {
      requestAnimationFrame(() => {
        for (const grid of unplaced) grid.#follow();
        unplaced.clear();
      });
    }
    unplaced.add(this);
  }

  #settle(): void {
    if (this.#settled === this.model || !this.isConnected) return;
    this.#settled = this.model;
    this.requestUpdate();
  }

  /** The level may have shrunk since the last measurement. */
  #inView(): Box {
    const { columns, rows } = this.model;
    const [column, row] = [Math.min(this.#view.column, columns), Math.min(this.#view.row, rows)];
    const width = Math.min(this.#view.width, columns - column);
    return { column, row, width, height: Math.min(this.#view.height, rows - row) };
  }

  get #scroller(): HTMLElement {
    return this.firstElementChild as HTMLElement;
  }

  /** What lies before the cells and scrolls with them, as rulers do not. */
  get #margins(): Cell {
    return this.model.hasRulers ? [0, 0] : [this.cells.offsetLeft, this.cells.offsetTop];
  }

  #measure(): void {
    const [across, down] = this.#canvas.measure();
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.#scroller;
    const [left, top] = this.#margins;
    const span = (scrolled: number, room: number, size: number): Cell => {
      const first = Math.max(Math.floor(scrolled / size / STEP) * STEP || 0, 0);
      return [first, Math.max(Math.ceil((scrolled + room) / size / STEP) * STEP - first || 0, 0)];
    };
    const [[column, width], [row, height]] = [
      span(scrollLeft - left, clientWidth, across),
      span(scrollTop - top, clientHeight, down),
    ];
    const view = { column, row, width, height };
    if (`${Object.values(view)}` !== `${Object.values(this.#view)}`) this.requestUpdate();
    this.#view = view;
  }

  #refit(): void {
    if (!this.hasUpdated) return;
    this.#followed = "";
    this.#follow();
    this.requestUpdate();
  }

  /** Paper has its own width and theme, and waits for no frame. */
  #onPrint(): void {
    this.#canvas.forget();
    this.#refit();
    this.performUpdate();
  }

  #onScroll(): void {
    this.#measure();
    this.dispatchEvent(new Event("placed", { bubbles: true }));
  }

  /** Scrolls the grid alone, never the page around it, and never from under a drag. */
  #follow(): void {
    const { columns, rows, cursor, follow = [] } = this.model;
    const wanted = follow.filter((index): index is number => index !== undefined && index >= 0);
    const indices = wanted.length > 0 ? wanted : [cursor];
    const key = `${columns} ${rows} ${indices}`;
    if (key !== this.#followed && !this.#pointer.isDragging) {
      const [scroller, [across, down]] = [this.#scroller, this.#canvas.measure()];
      const [[left, top], { offsetLeft, offsetTop }] = [this.#margins, this.cells];
      const width = scroller.clientWidth - offsetLeft + left;
      const height = scroller.clientHeight - offsetTop + top;
      for (const index of indices.toReversed()) {
        const [column, row] = cellOf(this.model, index);
        scroller.scrollLeft = into(left + column * across, across, scroller.scrollLeft, width);
        scroller.scrollTop = into(top + row * down, down, scroller.scrollTop, height);
      }
    }
    this.#followed = key;
    this.#onScroll();
  }

  /** Changing the `tabindex` of a cell while it has the focus would lay the page out once more. */
  #moveTabStop(isNewModel: boolean): void {
    const { cursor, line } = this.model;
    const old = this.querySelector<HTMLElement>('[data-index][tabindex="0"]');
    const cell = this.querySelector<HTMLElement>(`[data-index="${cursor}"]`);
    if (cell && cell !== old && !line) cell.tabIndex = 0;
    if (this.#hadFocus) this.#focusCursor();
    if (isNewModel) this.#focusIfAsked();
    if (old && cell && cell !== old) old.tabIndex = -1;
  }

  #focusIfAsked(): void {
    if (!this.#takesFocus || this.isUpdatePending) return;
    this.#takesFocus = false;
    this.#focusCursor();
  }

  /** A press beside the window focuses the grid itself, which passes the focus on here too. */
  #focusCursor(): void {
    const cell = this.querySelector<HTMLElement>(`[data-index="${this.model.cursor}"]`);
    (cell?.querySelector("input") ?? cell)?.focus({ preventScroll: true });
  }

  #onKey(event: KeyboardEvent): void {
    const { model } = this;
    const target = keyTarget(event, model);
    if (event.defaultPrevented) return;
    if (target !== undefined) this.moveTo(target);
    else if (!model.line && ["Enter", " "].includes(event.key)) this.use([model.cursor]);
    else return;
    event.preventDefault();
  }
}

/** Scrolls just enough to show a cell and two beside it or, if it is far off, puts it in the middle. */
function into(start: number, size: number, scrolled: number, room: number): number {
  const spare = Math.max(0, Math.min(2 * size, (room - size) / 2));
  const least = Math.min(Math.max(scrolled, start + size + spare - room), start - spare);
  return Math.abs(least - scrolled) > 2 * size ? start + (size - room) / 2 : least;
}

define("tile-scope-grid", Grid);
