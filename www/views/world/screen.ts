// The screen and the minimap, with their keys, drags and taps.

import { html, type TemplateResult } from "lit";
import { CELL, clamp, type Point, sizeOf } from "../../api/world-camera.ts";
import { ARROWS } from "../../ui/arrows.ts";
import type { Session } from "./session.ts";

/** By place on the keyboard, whatever its layout. */
const LETTERS: Record<string, string> = {
  KeyW: "ArrowUp",
  KeyA: "ArrowLeft",
  KeyS: "ArrowDown",
  KeyD: "ArrowRight",
};

/** How far a tap may slip, in CSS pixels. */
const SLIP = 5;

function onKey(event: KeyboardEvent, session: Session): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const way = ARROWS[LETTERS[event.code] ?? event.key];
  const times = (by: number) => way?.map((part) => part * by) as Point;
  const page = { PageUp: -1, PageDown: 1 }[event.key];
  if (way && session.measures.length > 0) session.aim(times(event.shiftKey ? 8 : 1));
  else if (way) session.pan(times(event.shiftKey ? 1 : CELL), true);
  else if (page) session.pan([0, page * (sizeOf(session.viewport)[1] - 2) * CELL], true);
  else if (event.key === "Enter") session.choose();
  else return;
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

/** Where a pointer is on a canvas that counts this many pixels across and down. */
function pixelOf(
  { clientX, clientY }: PointerEvent,
  canvas: Element,
  [across, down]: Point,
): Point {
  const { left, top, width, height } = canvas.getBoundingClientRect();
  return [
    Math.floor(((clientX - left) * across) / width),
    Math.floor(((clientY - top) * down) / height),
  ];
}

function onPress(start: PointerEvent, session: Session): void {
  const canvas = start.currentTarget as HTMLCanvasElement;
  const size = sizeOf(session.viewport).map((cells) => cells * CELL) as Point;
  let anchor = start;
  const move = (event: PointerEvent) => {
    const moved: Point = [event.clientX - anchor.clientX, event.clientY - anchor.clientY];
    const enough = anchor === start ? SLIP : 0;
    if (Math.hypot(...moved) <= enough) return;
    const [[x, y], [fromX, fromY]] = [pixelOf(event, canvas, size), pixelOf(anchor, canvas, size)];
    session.pan([fromX - x, fromY - y], false);
    anchor = event;
  };
  const tap = () => {
    const [x, y] = pixelOf(start, canvas, size);
    if (y >= CELL && y < size[1] - CELL) session.choose(session.cellUnder([x, y]));
  };
  track(start, move, () => anchor === start && tap());
}

export function screen(session: Session): TemplateResult {
  const { viewport, measures } = session;
  const { across, down } = session.camera;
  const [columns, rows] = sizeOf(viewport);
  const { width, cell } = session.fit;
  const keys =
    measures.length > 0
      ? "The arrow keys move the reticle, and Enter puts an end there."
      : "The arrow keys scroll by a cell, or with Shift by a pixel. Enter names the middle cell.";
  const grip = across.limit > 0 || down.limit > 0 ? "pans" : "";
  return html`
    <div class="stage" part="pane screen" .style=${`min-width:${width}px`}>
      <canvas
        class="screen ${grip} ${width * devicePixelRatio < columns * cell[0] ? "shrunk" : ""}"
        role="application"
        tabindex="0"
        aria-label="World screen"
        data-keys
        aria-describedby="world-keys"
        .style=${`width:${width}px;aspect-ratio:${columns * cell[0]}/${rows * cell[1]}`}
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
      const [x, y] = pixelOf(event, canvas, [canvas.width, canvas.height]);
      const share = (at: number, size: number) => (clamp(at, size) / size) * CELL;
      session.lookAt([share(x, canvas.width) * width, share(y, canvas.height) * height]);
    });
  };
  return html`
    <canvas
      class="minimap pans"
      part="minimap"
      role="img"
      aria-label="Minimap, with a frame round the part on the screen, a dot for the spawn point and a ring for the exit"
      @pointerdown=${jump}
    ></canvas>`;
}
