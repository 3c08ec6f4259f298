// A grid of pictures on a canvas, with outlines over it. Only what is in view is drawn, and only the
// cursor's cell is an element, so any size is quick. It follows the ARIA grid pattern.

import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { Component, define } from "../../ui/component.ts";
import { keyTarget } from "../../ui/grid/keys.ts";

export type Point = [x: number, y: number];

/** In CSS pixels from the board's corner, as is every length here. */
export interface Outline {
  kind: string;
  at: Point;
  size: Point;
  text?: string;
}

export interface BoardModel {
  label: string;
  columns: number;
  /** The last row may be short. */
  count: number;
  /** From one cell to the next, which includes the gap. */
  pitch: Point;
  gap: number;
  /** Before the first cell, and after the last. */
  margins?: [before: Point, after: Point];
  cursor: number;
  describe(index: number): string;
  /** A picture or a colour. */
  face(index: number): CanvasImageSource | string;
  outlines: Outline[];
  /** The arrow keys reached a cell. */
  move(index: number): void;
  /** The arrow keys with Shift. */
  nudge?(by: Point): void;
  /** A click, a tap, Enter or Space. A drag goes on with the cells that it crosses. */
  use?(indices: number[], goesOn: boolean): void;
  /** A finger that drags uses cells, in place of scrolling. */
  drawsByTouch?: boolean;
  /** For a board of points rather than cells. Without a point, the pointer has left. */
  point?(at: Point | undefined, isPressed: boolean): void;
}

const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

let boards = 0;

export class Board extends Component {
  static override properties = { fit: { attribute: false }, room: { state: true } };
  /** Gives the model for the width that there is. */
  declare fit: (room: number) => BoardModel;
  declare room: number;

  readonly #id = `board-${boards++}`;
  readonly #observer = new ResizeObserver(() => requestAnimationFrame(() => this.#measure()));
  #model!: BoardModel;
  #followed?: number;
  /** Where the pointer last was while it was down. */
  #stroke?: Point;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#observer.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#observer.disconnect();
  }

  #measure(): void {
    this.room = this.clientWidth;
    this.#draw();
  }

  protected override willUpdate(): void {
    this.room ??= this.clientWidth;
    this.#model = this.fit(this.room);
  }

  protected override render(): TemplateResult {
    const { label, columns, count, pitch, gap, margins, cursor, outlines, drawsByTouch } =
      this.#model;
    const rows = Math.ceil(count / columns);
    const [[left, top], [right, bottom]] = margins ?? [
      [0, 0],
      [0, 0],
    ];
    const size: Point = [
      left + columns * pitch[0] + right - gap,
      top + rows * pitch[1] + bottom - gap,
    ];
    const id = `${this.#id}-${cursor}`;
    const outline = ({ kind, at, size, text }: Outline) =>
      html`<div class="outline ${kind}" .style=${box(at, size)}>${text ? html`<span>${text}</span>` : nothing}</div>`;
    const cell = html`
      <div role="row" aria-rowindex=${Math.floor(cursor / columns) + 1}>
        <div role="gridcell" id=${id} aria-colindex=${(cursor % columns) + 1} aria-label=${this.#model.describe(cursor)} .style=${box(this.#corner(cursor), [pitch[0] - gap, pitch[1] - gap])}></div>
      </div>`;
    return html`
      <div class="window" role="grid" tabindex="0" aria-label=${label} aria-colcount=${columns} aria-rowcount=${rows} aria-activedescendant=${id} @scroll=${this.#draw} @keydown=${this.#onKey}>
        <div class="extent ${drawsByTouch ? "draws" : ""}" role="rowgroup" .style=${box([0, 0], size)}
          @pointerdown=${this.#onDown} @pointermove=${this.#onMove} @click=${this.#onTap}
          @pointerleave=${() => this.#model.point?.(undefined, false)}>
          <div aria-hidden="true"><canvas></canvas>${outlines.map(outline)}</div>
          ${keyed(cursor, cell)}
        </div>
      </div>`;
  }

  protected override updated(): void {
    if (this.#followed !== this.#model.cursor && !this.#stroke) this.#follow();
    this.#followed = this.#model.cursor;
    this.#draw();
  }

  #corner(index: number): Point {
    const { columns, pitch, margins } = this.#model;
    const [left, top] = margins?.[0] ?? [0, 0];
    return [left + (index % columns) * pitch[0], top + Math.floor(index / columns) * pitch[1]];
  }

  /** Scrolls the board alone, never the page around it. */
  #follow(): void {
    const window = this.firstElementChild as HTMLElement;
    const [[x, y], [width, height]] = [this.#corner(this.#model.cursor), this.#model.pitch];
    const into = (start: number, size: number, scrolled: number, room: number) => {
      const spare = Math.max(0, Math.min(2 * size, (room - size) / 2));
      return Math.min(Math.max(scrolled, start + size + spare - room), start - spare);
    };
    window.scrollLeft = into(x, width, window.scrollLeft, window.clientWidth);
    window.scrollTop = into(y, height, window.scrollTop, window.clientHeight);
  }

  #draw(): void {
    const canvas = this.querySelector("canvas");
    if (!canvas) return;
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this
      .firstElementChild as HTMLElement;
    const { columns, count, pitch, gap, face } = this.#model;
    const dots = (length: number) => Math.round(length * devicePixelRatio);
    canvas.style.cssText = box([scrollLeft, scrollTop], [clientWidth, clientHeight]);
    Object.assign(canvas, { width: dots(clientWidth), height: dots(clientHeight) });
    const context = canvas.getContext("2d") as CanvasRenderingContext2D;
    context.imageSmoothingEnabled = false;
    const [firstColumn, firstRow] = this.#cellAt([scrollLeft, scrollTop]);
    const [lastColumn, lastRow] = this.#cellAt([
      scrollLeft + clientWidth,
      scrollTop + clientHeight,
    ]);
    for (let row = Math.max(0, firstRow); row <= lastRow; row++) {
      const end = Math.min(count, row * columns + Math.min(lastColumn + 1, columns));
      for (let index = row * columns + Math.max(0, firstColumn); index < end; index++) {
        const [x, y] = this.#corner(index);
        const place = [
          dots(x - scrollLeft),
          dots(y - scrollTop),
          dots(pitch[0] - gap),
          dots(pitch[1] - gap),
        ] as const;
        const picture = face(index);
        if (typeof picture !== "string") context.drawImage(picture, ...place);
        else Object.assign(context, { fillStyle: picture }).fillRect(...place);
      }
    }
  }

  #cellAt([x, y]: Point): Point {
    const [[left, top], { pitch }] = [this.#corner(0), this.#model];
    return [Math.floor((x - left) / pitch[0]), Math.floor((y - top) / pitch[1])];
  }

  #indexOf([column, row]: Point): number[] {
    const { columns, count } = this.#model;
    const index = row * columns + column;
    return column >= 0 && column < columns && row >= 0 && index < count ? [index] : [];
  }

  #onDown(event: PointerEvent): void {
    // A finger that drags is scrolling, so it acts only when it taps.
    const acts = event.button === 0 && (event.pointerType !== "touch" || this.#model.drawsByTouch);
    this.#stroke = acts ? pointOf(event) : undefined;
    if (this.#stroke) this.#press(this.#stroke);
  }

  #onTap(event: MouseEvent): void {
    if (!this.#stroke) this.#press(pointOf(event));
    this.#stroke = undefined;
  }

  #press(at: Point): void {
    const indices = this.#indexOf(this.#cellAt(at));
    this.#model.point?.(at, true);
    if (indices.length > 0) this.#model.use?.(indices, false);
  }

  /** A quick stroke skips cells between two events, so they are filled in. */
  #onMove(event: PointerEvent): void {
    if (event.buttons !== 1) this.#stroke = undefined;
    const [from, to] = [this.#stroke, pointOf(event)];
    if (event.pointerType !== "touch") this.#model.point?.(to, Boolean(from));
    if (!from) return;
    this.#stroke = to;
    const [[column, row], [endColumn, endRow]] = [this.#cellAt(from), this.#cellAt(to)];
    const steps = Math.max(Math.abs(endColumn - column), Math.abs(endRow - row));
    const indices = Array.from({ length: steps }, (_, step) => {
      const between = (start: number, end: number) =>
        start + Math.round(((end - start) * (step + 1)) / steps);
      return this.#indexOf([between(column, endColumn), between(row, endRow)]);
    }).flat();
    if (indices.length > 0) this.#model.use?.(indices, true);
  }

  #onKey(event: KeyboardEvent): void {
    const { columns, count, cursor, move, nudge, use } = this.#model;
    const target = keyTarget(event, { columns, rows: Math.ceil(count / columns), cursor });
    const arrow = ARROWS[event.key];
    this.#stroke = undefined;
    if (arrow && event.shiftKey && nudge) nudge(arrow);
    else if (target !== undefined) move(Math.min(target, count - 1));
    else if (event.key === "Enter" || event.key === " ") use?.([cursor], false);
    else return;
    event.preventDefault();
  }
}

/** In the board's own pixels, whatever the page's zoom. */
function pointOf(event: MouseEvent): Point {
  const extent = event.currentTarget as HTMLElement;
  const { left, top, width } = extent.getBoundingClientRect();
  const scale = Number.parseFloat(extent.style.width) / width;
  return [(event.clientX - left) * scale, (event.clientY - top) * scale];
}

function box([x, y]: Point, [width, height]: Point): string {
  return `left:${x}px;top:${y}px;width:${width}px;height:${height}px`;
}

define("tile-scope-board", Board);
