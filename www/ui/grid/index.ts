// A grid of cells of any size. Those in view are drawn on a canvas, and a small window of them round
// the cursor are elements too, for the keyboard and screen readers. CSS sets the size of a cell.

import { line } from "@thi.ng/grid-iterators/line";
import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { repeat } from "lit/directives/repeat.js";
import type { Box, Cell } from "../block.ts";
import { Component, define } from "../component.ts";
import { CellCanvas } from "./canvas.ts";
import css from "./grid.css?inline";
import { keyTarget } from "./keys.ts";
import type { GridModel, Mark } from "./model.ts";
import { place, range, rulers } from "./rulers.ts";

export type { Face, GridModel, Mark } from "./model.ts";

/** The cells that are elements, in a grid and in a line. A grid of no more than `whole` has all its rows. */
const WINDOW = { columns: 12, rows: 9, inLine: 64, whole: 200 };
/** The drawn part grows in steps of this many cells, so that most scrolling draws nothing. */
const STEP = 4;
/** Nobody sees the window's cells, so all but the cursor's wait for this long a pause. */
const PAUSE_MILLISECONDS = 80;

/** The index of the window's cell that an event happened in. */
export function cellIndex(target: EventTarget | null): number | undefined {
  const cell = (target as Element | null)?.closest<HTMLElement>("[data-index]");
  return cell ? Number(cell.dataset.index) : undefined;
}

/** It sends `placed` in each frame in which its marks may have moved. */
export class Grid extends Component {
  static override css = [css];
  static override properties = { model: { attribute: false } };
  declare model: GridModel;

  #view: Box = { column: 0, row: 0, width: 0, height: 0 };
  /** The model at the last pause. */
  #settled?: GridModel;
  #pauseTimer?: ReturnType<typeof setTimeout>;
  #frame?: number;
  #followed = "";
  #takesFocus = false;
  /** The cell that a drag last reached. */
  #stroke?: number;
  readonly #canvas = new CellCanvas(() => this.requestUpdate());
  readonly #observer = new ResizeObserver(() => this.#refit());

  override connectedCallback(): void {
    super.connectedCallback();
    this.#observer.observe(this);
    this.#observer.observe(this.#canvas.probe);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#observer.disconnect();
  }

  /** Moves the cursor and the focus with it. */
  moveTo(index: number): void {
    this.#takesFocus = true;
    this.model.move(index);
    // The owner draws first, if it has anything new.
    queueMicrotask(() => void this.updateComplete.then(() => this.#focusCursor(index)));
  }

  protected override willUpdate(): void {
    const { columns, rows } = this.model;
    if (this.#settled?.columns !== columns || this.#settled.rows !== rows)
      this.#settled = this.model;
  }

  protected override render(): TemplateResult {
    const { model } = this;
    const { label, columns, rows, marks = [], drawsByTouch } = model;
    const view = this.#inView();
    this.#canvas.canvas.style.cssText = this.#place(view);
    const mark = ({ index = -1, kind, length = 1, text }: Mark) => {
      if (index < 0 || index >= columns * rows) return nothing;
      const [column, row] = this.#cellOf(index);
      return html`<div class="mark ${kind}" .style=${this.#place({ column, row, width: length, height: 1 })}>${text ? html`<span class=${row ? "" : "under"}>${text}</span>` : nothing}</div>`;
    };
    return html`
      <div class="scroller" .style=${`--columns:${columns};--rows:${rows};--digits:${`${rows - 1}`.length}`} @scroll=${this.#onScroll}>
        ${model.hasRulers ? rulers(model, view) : nothing}
        <div class="cells">
          <div aria-hidden="true">${model.face && this.#canvas.canvas}${this.#canvas.probe}${marks.map(mark)}</div>
          <div role="grid" class=${drawsByTouch ? "draws" : ""} tabindex="-1" aria-label=${label} aria-colcount=${columns} aria-rowcount=${rows}
            @focus=${this.#onFocus} @keydown=${this.#onKey} @pointerdown=${this.#onPress} @pointermove=${this.#onDrag} @click=${this.#onTap}
          >${this.#window()}</div>
          ${model.extra?.(view)}
        </div>
      </div>`;
  }

  #window(): unknown {
    const { model } = this;
    const { columns, rows, cursor, selected = cursor, line } = model;
    const [middle, [cursorColumn, cursorRow]] = [
      this.#cellOf(this.#settled?.cursor ?? 0),
      this.#cellOf(cursor),
    ];
    const around = (at: number, length: number, count: number) =>
      range(Math.max(Math.min(at - (length >> 1), count - length), 0), Math.min(length, count));
    const across = around(middle[0], line ? WINDOW.inLine : WINDOW.columns, columns);
    const down = around(middle[1], columns * rows <= WINDOW.whole ? rows : WINDOW.rows, rows);
    const including = (numbers: number[], extra: number) =>
      numbers.includes(extra) ? numbers : [...numbers, extra].sort((one, other) => one - other);
    const cell = (row: number, column: number) => {
      const index = row * columns + column;
      const draw = () =>
        html`<div role="gridcell" data-index=${index} aria-colindex=${column + 1} aria-label=${model.describe(index)} aria-selected=${index === selected} tabindex=${line ? nothing : index === cursor ? 0 : -1} .style=${this.#place({ column, row, width: 1, height: 1 })}>${line?.field(index)}</div>`;
      return guard([index === cursor ? model : this.#settled, index === cursor], draw);
    };
    const row = (at: number) => {
      const usual = down.includes(at) ? across : [];
      const drawn = at === cursorRow ? including(usual, cursorColumn) : usual;
      return html`<div role="row" aria-rowindex=${at + 1}>${repeat(drawn, Number, (column) => cell(at, column))}</div>`;
    };
    return repeat(including(down, cursorRow), Number, row);
  }

  protected override updated(changed: PropertyValues): void {
    const { model } = this;
    // Printing lays the page out at once, and waits for no observer.
    if (changed.has("model") && !changed.get("model")) this.#measure();
    const { column, row, width, height } = this.#inView();
    const { face, columns } = model;
    if (face) this.#canvas.draw(width, height, (x, y) => face((row + y) * columns + column + x));
    if (changed.has("model")) {
      this.#focusCursor(model.cursor);
      clearTimeout(this.#pauseTimer);
      this.#pauseTimer = setTimeout(() => this.#settle(), PAUSE_MILLISECONDS);
    }
    // Reading the layout is slow, so it waits for the frame.
    this.#frame ??= requestAnimationFrame(() => {
      this.#frame = undefined;
      this.#follow();
    });
  }

  #settle(): void {
    if (this.#settled === this.model || !this.isConnected) return;
    this.#settled = this.model;
    this.requestUpdate();
  }

  #cellOf(index: number): Cell {
    return [index % this.model.columns, Math.floor(index / this.model.columns)];
  }

  #place({ column, row, width, height }: Box): string {
    const { columns, rows } = this.model;
    const across = place("left", column, columns) + place("width", width, columns);
    return across + place("top", row, rows) + place("height", height, rows);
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

  #measure(): void {
    const [across, down] = this.#canvas.measure();
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.#scroller;
    const span = (scrolled: number, room: number, size: number): Cell => {
      const first = Math.floor(scrolled / size / STEP) * STEP || 0;
      return [first, Math.ceil((scrolled + room) / size / STEP) * STEP - first || 0];
    };
    const [[column, width], [row, height]] = [
      span(scrollLeft, clientWidth, across),
      span(scrollTop, clientHeight, down),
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
    if (key !== this.#followed && this.#stroke === undefined) {
      const [scroller, [across, down]] = [this.#scroller, this.#canvas.measure()];
      const { offsetLeft, offsetTop } = scroller.lastElementChild as HTMLElement;
      for (const [column, row] of indices.toReversed().map((index) => this.#cellOf(index))) {
        scroller.scrollLeft = into(
          column,
          across,
          scroller.scrollLeft,
          scroller.clientWidth - offsetLeft,
        );
        scroller.scrollTop = into(row, down, scroller.scrollTop, scroller.clientHeight - offsetTop);
      }
    }
    this.#followed = key;
    this.#onScroll();
  }

  #focusCursor(index: number): void {
    if (!this.#takesFocus || this.isUpdatePending || index !== this.model.cursor) return;
    this.#takesFocus = false;
    const cell = this.querySelector<HTMLElement>(`[data-index="${index}"]`);
    (cell?.querySelector("input") ?? cell)?.focus({ preventScroll: true });
  }

  /** A press beside the window focuses the grid itself. */
  #onFocus(): void {
    this.#takesFocus = true;
    this.#focusCursor(this.model.cursor);
  }

  #indexAt({ clientX, clientY, currentTarget }: MouseEvent): number | undefined {
    const { left, top, width, height } = (currentTarget as Element).getBoundingClientRect();
    const [x, y] = [(clientX - left) / width, (clientY - top) / height];
    const { columns, rows } = this.model;
    if (Math.min(x, y) < 0 || Math.max(x, y) >= 1) return undefined;
    return Math.floor(y * rows) * columns + Math.floor(x * columns);
  }

  #use(index: number | undefined): void {
    if (index === undefined) return;
    this.moveTo(index);
    this.model.use?.([index], false);
  }

  #onPress(event: PointerEvent): void {
    // A finger that drags is scrolling, so it acts only when it taps.
    const acts = event.button === 0 && (event.pointerType !== "touch" || this.model.drawsByTouch);
    this.#stroke = acts ? this.#indexAt(event) : undefined;
    this.#use(this.#stroke);
  }

  /** A screen reader clicks a cell without a pointer. */
  #onTap(event: MouseEvent): void {
    if (this.#stroke === undefined) this.#use(cellIndex(event.target) ?? this.#indexAt(event));
    this.#stroke = undefined;
  }

  /** A quick stroke skips cells between two events, so they are filled in. */
  #onDrag(event: PointerEvent): void {
    if (event.buttons !== 1) this.#stroke = undefined;
    if (this.#stroke === undefined || this.model.line) return;
    const [from, to] = [this.#stroke, this.#indexAt(event)];
    if (to === undefined || to === from) return;
    const { columns, use } = this.model;
    const [, ...crossed] = line(...this.#cellOf(from), ...this.#cellOf(to)) as Iterable<Cell>;
    this.#stroke = to;
    this.moveTo(to);
    use?.(
      crossed.map(([column, row]) => row * columns + column),
      true,
    );
  }

  #onKey(event: KeyboardEvent): void {
    const { model } = this;
    const target = keyTarget(event, model, model.line?.stride);
    this.#stroke = undefined;
    if (target !== undefined) this.moveTo(target);
    else if (!model.line && ["Enter", " "].includes(event.key)) this.#use(model.cursor);
    else return;
    event.preventDefault();
  }
}

/** Scrolls just enough to show a cell and two beside it or, if it is far off, puts it in the middle. */
function into(cell: number, size: number, scrolled: number, room: number): number {
  const spare = Math.max(0, Math.min(2 * size, (room - size) / 2));
  const least = Math.min(Math.max(scrolled, (cell + 1) * size + spare - room), cell * size - spare);
  return Math.abs(least - scrolled) > 2 * size ? (cell + 0.5) * size - room / 2 : least;
}

define("tile-scope-grid", Grid);
