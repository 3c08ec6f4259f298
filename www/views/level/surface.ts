// The canvas, with the line under it that says where the pointer is.

import { html, type TemplateResult } from "lit";
import { cellShape } from "../../api/looks/shape.ts";
import { type Box, boxBetween, type Cell, holds, put, whole } from "../../ui/block.ts";
import { Camera, type Point } from "../../ui/camera.ts";
import { Component, define } from "../../ui/component.ts";
import { Raster } from "../../ui/raster.ts";
import { shapeOf } from "./hand.ts";
import { Keys } from "./keys.ts";
import { drawOverlay } from "./overlay.ts";
import { Pointers } from "./pointers.ts";
import { stampBox } from "./tools.ts";
import type { Workbench } from "./workbench.ts";

/** A glyph's side, which is a cell's at 100%. */
const GLYPH = 8;

export class Surface extends Component {
  static override properties = { bench: { attribute: false, hasChanged: () => true } };
  declare bench: Workbench;

  readonly camera = new Camera();
  readonly pointers = new Pointers(this);
  readonly keys = new Keys(this);
  /** The cell under the pointer, until a key takes over. */
  hovered?: Cell;
  /** A CSS pixel, in the canvas's pixels. */
  unit = 1;

  readonly #canvas = document.createElement("canvas");
  /** Under the level's part of the canvas. */
  readonly #ground = document.createElement("i");
  readonly #raster = new Raster();
  #shape = "";
  #frame?: number;

  protected override connected(): void {
    this.observe(new ResizeObserver(() => this.#measure()), this.#canvas);
  }

  pointOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top, width, height } = this.#canvas.getBoundingClientRect();
    const { view } = this.camera;
    return [((clientX - left) * view.width) / width, ((clientY - top) * view.height) / height];
  }

  hover(cell?: Cell): void {
    this.hovered = cell;
    this.requestUpdate();
  }

  /** Keeps the cursor in view. */
  follow(): void {
    this.camera.reveal(this.bench.cursor);
    this.hover(undefined);
  }

  zoom(direction: 1 | -1): void {
    this.camera.step(direction, this.camera.focusOn(this.hovered ?? this.bench.cursor));
    this.requestUpdate();
  }

  actualSize(): void {
    this.camera.zoomTo(GLYPH * this.unit, this.camera.focusOn(this.bench.cursor));
    this.requestUpdate();
  }

  fit(): void {
    this.camera.fit();
    this.requestUpdate();
  }

  protected override willUpdate(): void {
    const { bench, camera } = this;
    const cell = cellShape(bench.store.state.settings);
    const shape = `${shapeOf(bench.store)} ${cell}`;
    if (shape === this.#shape) return;
    camera.shape = cell;
    this.#shape = shape;
    camera.open(bench.shown);
  }

  protected override render(): TemplateResult {
    const { bench, camera, pointers, keys } = this;
    const { shown, origin } = bench;
    const cell = this.hovered && holds(whole(shown), this.hovered) ? this.hovered : bench.cursor;
    const [column, row] = cell;
    const span = origin && boxBetween(origin, cell);
    // Only without a layout is a cell's number also its byte's.
    const counts = bench.store.state.settings.layout ? "cell" : "byte";
    const release = (event: PointerEvent) => pointers.release(event);
    return html`
      <div
        class="stage ${bench.tool}"
        part="canvas"
        role="application"
        tabindex="0"
        aria-label="Level, ${shown.width} by ${shown.height}"
        aria-describedby="level-keys"
        data-camera=${camera.key}
        @pointerdown=${(event: PointerEvent) => pointers.press(event)}
        @pointermove=${(event: PointerEvent) => pointers.move(event)}
        @pointerup=${release}
        @pointercancel=${release}
        @pointerleave=${() => this.hover(undefined)}
        @wheel=${{ handleEvent: (event: WheelEvent) => pointers.wheel(event), passive: false }}
        @contextmenu=${(event: Event) => event.preventDefault()}
        @keydown=${(event: KeyboardEvent) => keys.press(event) && event.preventDefault()}
        @keyup=${(event: KeyboardEvent) => keys.release(event)}
        @focus=${() => bench.say(bench.describe(bench.cursor))}
        @blur=${() => {
          pointers.space = undefined;
          keys.endRun();
        }}
      >${this.#ground}${this.#canvas}</div>
      <p id="level-keys" hidden>The arrows move the cursor, Enter uses the tool, and digits choose a tile.</p>
      <div class="flow status">
        <p>
          <span class="where">${bench.describe(cell)}</span>
          <span class="hint">${span ? `${span.width} × ${span.height}` : `${counts} ${row} × ${shown.width} + ${column} = ${row * shown.width + column}`}</span>
        </p>
        <div class="flow zoom modes control" role="group" aria-label="Zoom">
          <button type="button" aria-label="Zoom out" @click=${() => this.zoom(-1)}>−</button>
          <span>${Math.round((camera.size * 100) / GLYPH / this.unit) || "<1"}%</span>
          <button type="button" aria-label="Zoom in" @click=${() => this.zoom(1)}>+</button>
          <button type="button" @click=${() => this.fit()}>Fit</button>
          <button type="button" aria-pressed=${bench.showsGrid} @click=${() => bench.set({ showsGrid: !bench.showsGrid })}>Grid</button>
        </div>
      </div>`;
  }

  protected override updated(): void {
    this.#frame ??= requestAnimationFrame(() => {
      this.#frame = undefined;
      if (this.isConnected) this.#draw();
    });
  }

  #measure(): void {
    const canvas = this.#canvas;
    // Under CSS zoom, the rectangle is the size on the screen and `clientWidth` is not.
    const { width, height } = canvas.getBoundingClientRect();
    [canvas.width, canvas.height] = [width * devicePixelRatio, height * devicePixelRatio];
    // The width on the page is rounded, which would make a zoom of 800% read 801%.
    this.unit = Math.round((20 * canvas.width) / canvas.clientWidth) / 20 || 1;
    this.camera.frame({ width: canvas.width, height: canvas.height }, this.bench.shown);
    this.#draw();
    this.requestUpdate();
  }

  #draw(): void {
    const { bench, camera, hovered } = this;
    const { shown: draft, cursor, stamp, showsGrid, store } = bench;
    const context = this.#canvas.getContext("2d");
    if (!context || camera.view.width * camera.view.height === 0) return;
    const { width, height } = draft;
    const level = { width, height, cells: draft.cells, legend: store.state.level.legend };
    const isPointing = hovered && bench.tool !== "pan" && holds(whole(draft), hovered);
    let target: Box | undefined = isPointing ? boxBetween(hovered, hovered) : undefined;
    const hasKeys = this.#canvas.parentElement?.matches(":focus-visible");
    if (stamp && bench.tool === "stamp" && !bench.isBusy && (isPointing || hasKeys)) {
      target = stampBox(stamp, isPointing ? hovered : cursor);
      level.cells = level.cells.slice();
      put(level, stamp, [target.column, target.row]);
    }
    const { settings } = store.state;
    context.putImageData(this.#raster.draw({ level, settings }, camera), 0, 0);
    const share = (start: number, length: number, room: number) =>
      [start, room - start - length].map((gap) => Math.max(0, (100 * gap) / room));
    const [left, right] = share(camera.x, width * camera.size, camera.view.width);
    const [top, bottom] = share(camera.y, height * camera.tall, camera.view.height);
    this.#ground.style.cssText = `inset:${top}% ${right}% ${bottom}% ${left}%;background:${this.#raster.ground}`;
    drawOverlay(context, camera, { draft, target, cursor, showsGrid }, this.unit);
  }
}

define("tile-scope-surface", Surface);
