// The screen and the minimap, with their keys, drags, swipes and taps.

import { html, type TemplateResult } from "lit";
import { CELL, clamp, type Point, shownWidth, sizeOf } from "../../api/world-camera.ts";
import { ARROWS } from "../../ui/arrows.ts";
import type { Session } from "./session.ts";

/** By place on the keyboard, whatever its layout. */
const LETTERS: Record<string, string> = {
  KeyW: "ArrowUp",
  KeyA: "ArrowLeft",
  KeyS: "ArrowDown",
  KeyD: "ArrowRight",
};

/** In CSS pixels: how far a tap may slip, and how far a swipe goes for each step. */
const SLIP = 5;
const STRIDE = 24;

export function onKey(event: KeyboardEvent, session: Session): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const way = ARROWS[LETTERS[event.code] ?? event.key];
  const times = (by: number) => way?.map((part) => part * by) as Point;
  const isOnScreen = (event.target as Element).matches("canvas");
  const page = { PageUp: -1, PageDown: 1 }[event.key];
  const { walker } = session;
  if (way && walker) session.step(way);
  else if (way && session.measures.length > 0) session.aim(times(event.shiftKey ? 8 : 1));
  else if (way) session.pan(times(event.shiftKey ? 1 : CELL), true);
  else if (page && !walker) session.pan([0, page * (sizeOf(session.viewport)[1] - 2) * CELL], true);
  else if (event.key !== "Enter" || !isOnScreen) return;
  else if (!walker) session.choose();
  else if (walker.isOver) session.restart();
  event.preventDefault();
}

/** Follows one pointer until it is lifted. */
function track(start: PointerEvent, move: (event: PointerEvent) => void, lift?: () => void): void {
  if (!start.isPrimary || start.button !== 0) return;
  const canvas = start.currentTarget as HTMLElement;
  const ended = new AbortController();
  const listen = (
    type: "pointermove" | "pointerup" | "lostpointercapture",
    act: (event: PointerEvent) => void,
  ) =>
    canvas.addEventListener(
      type,
      (event) => event.pointerId === start.pointerId && act(event),
      ended,
    );
  canvas.setPointerCapture(start.pointerId);
  listen("pointermove", move);
  listen("pointerup", () => lift?.());
  listen("lostpointercapture", () => ended.abort());
  move(start);
}

/** In the canvas's own pixels. */
function pixelOf({ clientX, clientY }: PointerEvent, canvas: HTMLCanvasElement): Point {
  const { left, top, width } = canvas.getBoundingClientRect();
  return [clientX - left, clientY - top].map((at) =>
    Math.floor((at * canvas.width) / width),
  ) as Point;
}

const mainWay = ([x, y]: Point): Point =>
  Math.abs(x) > Math.abs(y) ? [Math.sign(x), 0] : [0, Math.sign(y)];

function onPress(start: PointerEvent, session: Session): void {
  const canvas = start.currentTarget as HTMLCanvasElement;
  let anchor = start;
  const move = (event: PointerEvent) => {
    const moved: Point = [event.clientX - anchor.clientX, event.clientY - anchor.clientY];
    const enough = session.walker ? STRIDE : anchor === start ? SLIP : 0;
    if (Math.hypot(...moved) <= enough) return;
    const [[x, y], [fromX, fromY]] = [pixelOf(event, canvas), pixelOf(anchor, canvas)];
    if (session.walker) session.step(mainWay(moved));
    else session.pan([fromX - x, fromY - y], false);
    anchor = event;
  };
  const wasFocused = canvas.matches(":focus");
  const tap = () => {
    const [x, y] = pixelOf(start, canvas);
    const cell = session.cellUnder([x, y]);
    const player = session.walker?.player;
    // The click that gives the screen the keyboard is not a move as well.
    if (player && (wasFocused || start.pointerType !== "mouse")) {
      session.step(mainWay([cell.column - player.column, cell.row - player.row]));
    } else if (!player && y >= CELL && y < canvas.height - CELL) session.choose(cell);
  };
  track(start, move, () => anchor === start && tap());
}

export function screen(session: Session, room: number): TemplateResult {
  const { viewport, walker, measures } = session;
  const { across, down } = session.camera;
  const [columns, rows] = sizeOf(viewport);
  const width = shownWidth(viewport, room);
  const keys = walker
    ? "The arrow keys move the player."
    : measures.length > 0
      ? "The arrow keys move the reticle, and Enter puts an end there."
      : "The arrow keys scroll by a cell, or with Shift by a pixel. Enter names the middle cell.";
  const grip = walker ? "steers" : across.limit > 0 || down.limit > 0 ? "pans" : "";
  return html`
    <div class="stage" part="pane screen" .style=${`min-width:${width}px`}>
      <canvas
        class="screen ${grip} ${width * devicePixelRatio < columns * CELL ? "shrunk" : ""}"
        role="application"
        tabindex="0"
        aria-label="World screen"
        data-keys
        aria-describedby="world-keys"
        .style=${`width:${width}px;aspect-ratio:${columns}/${rows}`}
        @keydown=${(event: KeyboardEvent) => onKey(event, session)}
        @pointerdown=${(event: PointerEvent) => onPress(event, session)}
      ></canvas>
      <span id="world-keys" hidden>${keys}</span>
    </div>`;
}

export function minimap(session: Session): TemplateResult {
  const jump = (start: PointerEvent) => {
    const canvas = start.currentTarget as HTMLCanvasElement;
    const { width, height } = session.shown.level;
    track(start, (event) => {
      const [x, y] = pixelOf(event, canvas);
      const share = (at: number, size: number) => (clamp(at, size) / size) * CELL;
      session.lookAt([share(x, canvas.width) * width, share(y, canvas.height) * height]);
    });
  };
  return html`
    <canvas
      class="minimap ${session.walker ? "" : "pans"}"
      part="minimap"
      role="img"
      aria-label="Minimap, with a frame round the part on the screen, a dot for the player and a ring for the exit"
      @pointerdown=${session.walker ? undefined : jump}
    ></canvas>`;
}
