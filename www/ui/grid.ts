// An ARIA grid of square cells with one tab stop. Of a long axis, only what is in view is drawn.

import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { repeat } from "lit/directives/repeat.js";
import { CellCanvas, type CellFace } from "./cell-canvas.ts";
import { Component, define } from "./component.ts";
import css from "./grid.css?inline";
import { keyTarget } from "./grid-keys.ts";

export interface CellView extends CellFace {
  /** A function, because most of a dense grid's labels are not needed until the edits pause. */
  label(): string;
  /** The classes of its outlines, such as `should`. */
  mark?: string;
}

export interface GridModel {
  label: string;
  columns: number;
  rows: number;
  /** The cell that holds the tab stop. */
  cursor: number;
  selected: number;
  cell(index: number): CellView;
  /** The arrow keys reached a cell. */
  move(index: number): void;
  /** The cells hold only a number, and are drawn on a canvas. */
  dense?: boolean;
  /** A cell to keep in view in place of the cursor. */
  follow?: number;
  /** For a single line: each cell holds an input, and up and down move this far. */
  line?: { stride: number; underlay(first: number, end: number): unknown };
}

/** An axis up to this long is drawn whole. */
const WHOLE = 64;
/** The drawn part grows in steps of this many cells, so that most scrolling draws nothing. */
const STEP = 4;
const PAUSE_MILLISECONDS = 80;

type Span = [first: number, end: number];

/** The index of the cell that an event happened in. */
export function cellIndex(target: EventTarget | null): number | undefined {
  const cell = (target as Element | null)?.closest<HTMLElement>("[data-index]");
  return cell ? Number(cell.dataset.index) : undefined;
}

export class Grid extends Component {
  static override css = [css];
  static override properties = { model: { attribute: false } };
  declare model: GridModel;

  #across: Span = [0, WHOLE];
  #down: Span = [0, WHOLE / 2];
  #followed?: number;
  #takesFocus = false;
  #cellSize = 0;
  /** Counts the pauses in the edits. */
  #pauses = 0;
  #pauseTimer?: ReturnType<typeof setTimeout>;
  /** The cells in view, as last rendered. */
  #faces: CellFace[] = [];
  readonly #canvas = new CellCanvas(() => this.#drawFaces());
  readonly #observer = new ResizeObserver(() => this.#measure());

  override connectedCallback(): void {
    super.connectedCallback();
    this.#observer.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#observer.disconnect();
  }

  /** Moves the cursor and the focus with it. */
  moveTo(index: number): void {
    this.#takesFocus = true;
    this.model.move(index);
  }

  protected override render(): TemplateResult {
    const { label, columns, rows, cursor, selected, line, dense } = this.model;
    const across = visible(columns, this.#across);
    const cursorRow = Math.floor(cursor / columns);
    const selectedRow = Math.floor(selected / columns);
    const down = including(cursorRow, visible(rows, this.#down));
    const ruler = (name: string, side: string, numbers: number[], count: number) => {
      const every = count > 24 ? 5 : 1;
      const mark = (at: number) => html`<span .style=${place(side, at, count)}>${at}</span>`;
      const marks = numbers.filter((at) => at % every === 0).map(mark);
      return line ? nothing : html`<div class=${name} aria-hidden="true">${marks}</div>`;
    };
    const [first, end] = across;
    const inView = including(first, across);
    const extent = place("left", first, columns) + place("width", end - first, columns);
    const [top, bottom] = visible(rows, this.#down);
    const faces: CellFace[] = [];
    this.#faces = faces;
    this.#canvas.canvas.style.cssText =
      extent + place("top", top, rows) + place("height", bottom - top, rows);
    const row = (at: number) => {
      const drawn = at === cursorRow ? including(cursor % columns, across) : inView;
      const views = drawn.map((column) => this.model.cell(at * columns + column));
      if (dense && at >= top && at < bottom) {
        faces.push(...views.slice(drawn.indexOf(first), drawn.indexOf(first) + end - first));
      }
      const cells = () =>
        repeat(drawn, Number, (column, nth) =>
          this.#cell(views[nth] as CellView, column, at, across),
        );
      // The canvas shows all there is to see of such a row, so its labels can wait for a pause.
      const canWait =
        dense && ![cursorRow, selectedRow].includes(at) && !views.some(({ mark }) => mark);
      return html`
        <div role="row" class=${canWait ? "unmarked" : ""} aria-rowindex=${at + 1} .style=${place("top", at, rows) + extent}>
          ${guard([canWait ? `${this.#pauses} ${columns} ${across}` : views], cells)}
        </div>`;
    };
    return html`
      <div class="scroller" .style=${`--columns:${columns};--rows:${rows}${rows > 1000 ? ";--ruler:28px" : ""}`} @scroll=${this.#measure}>
        ${ruler("column-numbers", "left", inView, columns)} ${ruler("row-numbers", "top", down, rows)}
        ${dense ? html`<div class="faces" aria-hidden="true">${this.#canvas.canvas}${this.#canvas.samples}</div>` : nothing}
        <div role="grid" class=${dense ? "dense" : ""} aria-label=${label} aria-colcount=${columns} aria-rowcount=${rows} @keydown=${this.#onKey}>
          ${repeat(down, Number, row)}
        </div>
        ${line?.underlay(first, end)}
      </div>`;
  }

  #cell(view: CellView, column: number, row: number, [first, end]: Span): TemplateResult {
    const { columns, cursor, selected, line, dense } = this.model;
    const index = row * columns + column;
    const { mark = "" } = view;
    const className = dense ? mark : `cell ${view.className} ${mark}`;
    const [content, style = ""] = dense ? [nothing] : [view.content, view.style];
    const isAway = column < first || column >= end;
    const away = isAway ? `position:absolute;${place("left", column - first, end - first)}` : "";
    return html`<div role="gridcell" class=${className} data-index=${index} aria-colindex=${column + 1} aria-label=${view.label()} aria-selected=${index === selected} tabindex=${line ? nothing : index === cursor ? 0 : -1} .style=${away + style}>${content}</div>`;
  }

  protected override updated(changed: PropertyValues): void {
    const { columns, rows, cursor, follow = cursor } = this.model;
    if (this.#takesFocus && changed.has("model")) {
      this.#takesFocus = false;
      const cell = this.querySelector<HTMLElement>(`[data-index="${cursor}"]`);
      (cell?.querySelector("input") ?? cell)?.focus();
    }
    this.#drawFaces();
    const old = changed.get("model") as GridModel | undefined;
    if (old) this.#awaitPause();
    // Reading the layout is slow, so it waits for the frame, and for a reason.
    if (follow !== this.#followed || (old && (old.columns !== columns || old.rows !== rows))) {
      this.#followed = follow;
      requestAnimationFrame(() => this.#bringIntoView(follow));
    }
  }

  #awaitPause(): void {
    clearTimeout(this.#pauseTimer);
    if (!this.model.dense) return;
    this.#pauseTimer = setTimeout(() => {
      this.#pauses++;
      if (this.isConnected) this.requestUpdate();
    }, PAUSE_MILLISECONDS);
  }

  #drawFaces(): void {
    const [first, end] = visible(this.model.columns, this.#across);
    this.#canvas.draw(this.#faces, end - first, this.#cellSize);
  }

  /** Scrolls the grid alone, never the page around it. */
  #bringIntoView(index: number): void {
    const { scroller, size, inset } = this.#geometry();
    const into = (start: number, scrolled: number, room: number) => {
      const spare = Math.max(0, Math.min(2 * size, (room - size) / 2));
      return Math.min(Math.max(scrolled, start + size + spare - room), start - spare);
    };
    const { columns } = this.model;
    scroller.scrollLeft = into(
      (index % columns) * size,
      scroller.scrollLeft,
      scroller.clientWidth - inset.x,
    );
    scroller.scrollTop = into(
      Math.floor(index / columns) * size,
      scroller.scrollTop,
      scroller.clientHeight - inset.y,
    );
    this.#measure();
  }

  #geometry(): { scroller: HTMLElement; size: number; inset: { x: number; y: number } } {
    const scroller = this.firstElementChild as HTMLElement;
    const grid = scroller.querySelector("[role=grid]") as HTMLElement;
    const inset = { x: grid.offsetLeft, y: grid.offsetTop };
    return { scroller, size: grid.offsetWidth / this.model.columns || 1, inset };
  }

  #measure(): void {
    if (!this.hasUpdated) return;
    const { scroller, size } = this.#geometry();
    this.#cellSize = size;
    this.#drawFaces();
    if (Math.max(this.model.columns, this.model.rows) <= WHOLE) return;
    const span = (scrolled: number, room: number): Span => [
      Math.floor(scrolled / size / STEP) * STEP,
      Math.ceil((scrolled + room) / size / STEP) * STEP,
    ];
    const across = span(scroller.scrollLeft, scroller.clientWidth);
    const down = span(scroller.scrollTop, scroller.clientHeight);
    if (`${across},${down}` !== `${this.#across},${this.#down}`) this.requestUpdate();
    [this.#across, this.#down] = [across, down];
  }

  #onKey(event: KeyboardEvent): void {
    const target = keyTarget(event, this.model, this.model.line?.stride);
    if (target === undefined) return;
    event.preventDefault();
    this.moveTo(target);
  }
}

function place(side: string, at: number, count: number): string {
  return `${side}:${(at * 100) / count}%;`;
}

function visible(count: number, [first, end]: Span): Span {
  return count <= WHOLE ? [0, count] : [Math.min(first, count - 1), Math.min(end, count)];
}

/** A span's numbers and one more. The cursor stays drawn when scrolled away, or it would lose the focus. */
function including(extra: number, [first, end]: Span): number[] {
  const numbers = Array.from({ length: end - first }, (_, at) => first + at);
  return extra < first ? [extra, ...numbers] : extra >= end ? [...numbers, extra] : numbers;
}

define("tile-scope-grid", Grid);
