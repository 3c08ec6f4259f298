// Painting the well: a palette, and an unseen grid that lies over the picture.

import { html, nothing, type TemplateResult } from "lit";
import "../../ui/grid.ts";
import { BLOCKS, FIRST_BLOCK, offsetOf, SCREEN_AT, SPACE, WELL } from "../../api/lines/screen.ts";
import { addressFormat } from "../../state/state.ts";
import { type Cell, lineBetween } from "../../ui/block.ts";
import { cellIndex, type GridModel } from "../../ui/grid.ts";
import { CELL } from "./characters.ts";
import type { Session } from "./session.ts";

const BRUSHES = [...Array.from("IOTSZJL", (_, at) => FIRST_BLOCK + at), SPACE];

/** For each view: the cell that a drag last reached, and what it paints. */
const strokes = new WeakMap<Session, { index: number; code: number }>();

const placeOf = (index: number): Cell => [index % WELL.width, Math.floor(index / WELL.width)];

const offsetAt = (index: number) => offsetOf(...placeOf(index));

function nameOf(code = SPACE): string {
  const letter = BLOCKS[code - FIRST_BLOCK];
  return code === SPACE ? "empty" : letter ? `block ${letter}` : "scenery";
}

export function palette(session: Session): TemplateResult {
  const brush = (code: number) => html`
    <button type="button" part="button" aria-label=${code === SPACE ? "Eraser" : `Paint ${nameOf(code)}`} aria-pressed=${code === session.brush} @click=${() => session.set({ brush: code })}>
      <canvas width=${CELL} height=${CELL} data-code=${code}></canvas>
    </button>`;
  return html`
    <span class="palette" role="group" aria-label="Brush">
      ${BRUSHES.map(brush)}
      <button type="button" class="link" @click=${() => session.update({ well: [".".repeat(WELL.width)] })}>Empty the well</button>
    </span>`;
}

export function wellGrid(session: Session, screen: Uint8Array): TemplateResult {
  const address = addressFormat(session.store.state);
  const model: GridModel = {
    label: "Well",
    columns: WELL.width,
    rows: WELL.height,
    cursor: session.cursor,
    selected: session.cursor,
    move: (cursor) => session.set({ cursor }),
    cell: (index) => {
      const [[column, row], offset] = [placeOf(index), offsetAt(index)];
      const label = () =>
        `Column ${column}, row ${row}: ${nameOf(screen[offset])}, address ${address(SCREEN_AT + offset)}`;
      return { className: "", content: nothing, label };
    },
  };
  return html`<tile-scope-grid .model=${model}
    @pointerdown=${(event: PointerEvent) => press(event, session)}
    @pointermove=${(event: PointerEvent) => drag(event, session)}
    @click=${(event: MouseEvent) => tap(event, session)}
    @keydown=${(event: KeyboardEvent) => type(event, session)}></tile-scope-grid>`;
}

/** A block of the brush's own kind is rubbed out, so one brush can both fill and empty. */
function dab(session: Session, index: number): number {
  const code = session.before[offsetAt(index)] === session.brush ? SPACE : session.brush;
  session.cursor = index;
  session.paint([offsetAt(index)], code, false);
  return code;
}

function press(event: PointerEvent, session: Session): void {
  const index = cellIndex(event.target);
  strokes.delete(session);
  // A finger that drags is scrolling, so it paints only when it taps.
  if (index === undefined || event.button !== 0 || event.pointerType === "touch") return;
  strokes.set(session, { index, code: dab(session, index) });
}

function tap(event: MouseEvent, session: Session): void {
  const index = cellIndex(event.target);
  if (!strokes.delete(session) && index !== undefined) dab(session, index);
}

function drag(event: PointerEvent, session: Session): void {
  if (event.buttons !== 1) strokes.delete(session);
  const [stroke, index] = [strokes.get(session), cellIndex(event.target)];
  if (!stroke || index === undefined || index === stroke.index) return;
  // A quick stroke skips cells between two events.
  const cells = lineBetween(placeOf(stroke.index), placeOf(index));
  const offsets = cells.map((cell) => offsetOf(...cell));
  stroke.index = session.cursor = index;
  session.paint(offsets, stroke.code, true);
}

function type(event: KeyboardEvent, session: Session): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const paint = (code: number) => session.paint([offsetAt(session.cursor)], code, false);
  const block = [...BLOCKS].indexOf(event.key.toUpperCase());
  if (block >= 0) paint(FIRST_BLOCK + block);
  else if (["Delete", "Backspace", "."].includes(event.key)) paint(SPACE);
  else if (["Enter", " "].includes(event.key)) dab(session, session.cursor);
  else return;
  event.preventDefault();
}
