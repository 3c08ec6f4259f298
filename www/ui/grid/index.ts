// A grid of cells of any size. Those in view are drawn on a canvas, and a small window of them round
// the cursor are elements too, for the keyboard and screen readers. CSS sets the size of a cell.

import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Box, Cell } from "../block.ts";
import { Component, define } from "../component.ts";
import { CellCanvas } from "./canvas.ts";
import css from "./grid.css?inline";
import { keyTarget } from "./keys.ts";
import { drawMark } from "./marks.ts";
import { cellOf, type GridModel } from "./model.ts";
import { GridPointer } from "./pointer.ts";
import { placeBox, rulers } from "./rulers.ts";
import { into } from "./scrolling.ts";
import { cellWindow } from "./window.ts";

export type { Face, GridModel, Mark } from "./model.ts";
export { cellIndex } from "./window.ts";

/** The drawn part grows in steps of this many cells, so that most scrolling draws nothing. */
const STEP = 4;
/** Nobody sees the window's cells, so they wait for this long a pause, or until the keys need them. */
const PAUSE_MILLISECONDS = 150;

/** The grids whose new model is not yet drawn. */
const undrawn = new Set<Grid>();

/** It sends `placed` whenever its marks may have moved. */
export class Grid extends Component {
  static override css = [css];
  static override properties = { model: { attribute: false } };
  declare model: GridModel;

  #view: Box = { column: 0, row: 0, width: 0, height: 0 };
  /** The model that the window shows. */
  #settled?: GridModel;
  #pauseTimer?: ReturnType<typeof setTimeout>;
  #followed = "";
  #takesFocus = false;
  readonly #pointer = new GridPointer(this);
  readonly #canvas = new CellCanvas(() => this.requestUpdate());
  readonly #observer = new ResizeObserver(() => this.#refit());

  protected override connected(signal: AbortSignal): void {
    this.observe(this.#observer);
    this.#observer.observe(this.#canvas.probe);
    matchMedia("print").addEventListener("change", () => this.#onPrint(), { signal });
    addEventListener("keydown", ({ key }) => key === "Tab" && this.#settle(), {
      signal,
      capture: true,
    });
  }

  /** It has the size of all the cells together. */
  get cells(): HTMLElement {
    return this.#scroller.lastElementChild as HTMLElement;
  }

  /** Moves the cursor and the focus with it. */
  moveTo(index: number): void {
    this.#takesFocus = index !== this.model.cursor;
    if (!this.#takesFocus) this.#settle(true);
    this.model.move(index);
  }

  /** The cursor goes to the last of the cells. A focus that is in the grid catches up at the pause. */
  use(indices: number[], goesOn = false): void {
    const last = indices.at(-1) as number;
    if (this.#hasFocus && !this.model.line) this.model.move(last);
    else this.moveTo(last);
    this.model.use?.(indices, goesOn);
  }

  override requestUpdate(...change: Parameters<Component["requestUpdate"]>): void {
    if (change[0] === "model") undrawn.add(this);
    super.requestUpdate(...change);
  }

  protected override willUpdate(changed: PropertyValues): void {
    // Scrolling comes first, so that the cells that it brings into view are drawn only once. It
    // lays the page out, so the first grid of an edit does it for all.
    for (const grid of undrawn) if (grid.isConnected && !grid.#isResized) grid.#follow();
    undrawn.clear();
    if (!changed.has("model")) return;
    const { model } = this;
    clearTimeout(this.#pauseTimer);
    this.#pauseTimer = setTimeout(() => this.#settle(), PAUSE_MILLISECONDS);
    this.#takesFocus ||= this.#isResized && this.#hasFocus;
    const isTypedIn = model.line && this.#focused;
    if (this.#isResized || isTypedIn || this.#takesFocus) this.#settled = model;
  }

  protected override render(): TemplateResult {
    const { model } = this;
    const { label, columns, rows, marks = [], drawsByTouch } = model;
    const view = this.#inView();
    const [place, settled] = [placeBox(model, view), this.#settled ?? model];
    const canvas = () => Object.assign(this.#canvas.canvas, { style: place });
    return html`
      <div class="scroller" .style=${`--columns:${columns};--rows:${rows};--digits:${`${rows - 1}`.length}`} @scroll=${this.#onScroll}>
        ${model.hasRulers ? rulers(model, view) : nothing}
        <div class="cells">
          <div class="layer" aria-hidden="true">${model.face && guard([place], canvas)}${this.#canvas.probe}${marks.map((mark) => drawMark(model, mark))}</div>
          <div role="grid" class="layer ${drawsByTouch ? "draws" : ""}" tabindex="-1" aria-label=${label} aria-colcount=${columns} aria-rowcount=${rows}
            @focus=${this.#onFocus} @keydown=${this.#onKey} @pointerdown=${this.#pointer.press} @click=${this.#pointer.tap}
          >${guard([settled], () => cellWindow(settled))}</div>
          <div class="layer">${model.extra?.(view)}</div>
        </div>
      </div>`;
  }

  protected override updated(changed: PropertyValues): void {
    // A new size can be measured only now. Printing waits for no observer.
    this.#follow();
    this.#canvas.draw(this.model, this.#inView());
    if (this.#takesFocus && changed.has("model")) {
      this.#takesFocus = false;
      this.#focusCursor();
    }
    this.dispatchEvent(new Event("placed", { bubbles: true }));
  }

  /** The model has other columns or rows than were last drawn. */
  get #isResized(): boolean {
    return this.model.columns !== this.#settled?.columns || this.model.rows !== this.#settled.rows;
  }

  get #focused(): Element | undefined {
    const { activeElement } = this.getRootNode() as ShadowRoot;
    return activeElement && this.contains(activeElement) ? activeElement : undefined;
  }

  /** On a cell or on the grid itself. A line's fields keep their focus wherever the cursor goes. */
  get #hasFocus(): boolean {
    return this.#focused?.matches("[role=grid], [role=gridcell]") ?? false;
  }

  /** Brings the window up to date. The focus stays with the cursor, whoever has moved that. */
  #settle(focuses = this.#hasFocus): void {
    if (this.#settled !== this.model && this.isConnected) {
      this.#settled = this.model;
      this.requestUpdate();
      this.performUpdate();
    }
    if (focuses) this.#focusCursor();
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

  #measure([across, down] = this.#canvas.measure()): void {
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
    if (key === this.#followed) return;
    this.#followed = key;
    const [scroller, [across, down]] = [this.#scroller, this.#canvas.measure()];
    const [[left, top], { offsetLeft, offsetTop }] = [this.#margins, this.cells];
    const width = scroller.clientWidth - offsetLeft + left;
    const height = scroller.clientHeight - offsetTop + top;
    if (!this.#pointer.isDragging) {
      const cells = indices.map((index) => cellOf(this.model, index));
      const lefts = cells.map(([column]) => left + column * across);
      const tops = cells.map(([, row]) => top + row * down);
      scroller.scrollLeft = into(lefts, across, scroller.scrollLeft, width);
      scroller.scrollTop = into(tops, down, scroller.scrollTop, height);
    }
    this.#measure([across, down]);
  }

  /** A press beside the window focuses the grid itself. */
  #onFocus(): void {
    if (this.#settled === this.model) this.#focusCursor();
  }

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

define("tile-scope-grid", Grid);
