// Painting the well: a palette, and an unseen grid that lies over the picture.

import { html, type TemplateResult } from "lit";
import "../../ui/grid/index.ts";
import { BLOCKS, FIRST_BLOCK, offsetOf, SCREEN_AT, SPACE, WELL } from "../../api/lines/screen.ts";
import { addressFormat } from "../../state/state.ts";
import { placeOf } from "../../ui/block.ts";
import type { GridModel } from "../../ui/grid/model.ts";
import { CELL } from "./characters.ts";
import type { Session } from "./session.ts";

const BRUSHES = [...Array.from("IOTSZJL", (_, at) => FIRST_BLOCK + at), SPACE];

/** For each view, what its drag paints. */
const strokes = new WeakMap<Session, number>();

const offsetAt = (index: number) => offsetOf(...placeOf(index, WELL.width));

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
    <span class="flow palette control" role="group" aria-label="Brush">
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
    move: (cursor) => session.set({ cursor }),
    describe(index) {
      const [[column, row], offset] = [placeOf(index, WELL.width), offsetAt(index)];
      return `Column ${column}, row ${row}: ${nameOf(screen[offset])}, address ${address(SCREEN_AT + offset)}`;
    },
    use: (indices, goesOn) => dab(session, indices.map(offsetAt), goesOn),
  };
  return html`<tile-scope-grid .model=${model} @keydown=${(event: KeyboardEvent) => type(event, session)}></tile-scope-grid>`;
}

/** A block of the brush's own kind is rubbed out, so one brush can both fill and empty. */
function dab(session: Session, offsets: number[], goesOn: boolean): void {
  const { before, brush } = session;
  if (!goesOn) strokes.set(session, before[offsets[0] ?? 0] === brush ? SPACE : brush);
  session.paint(offsets, strokes.get(session) ?? brush, goesOn);
}

function type(event: KeyboardEvent, session: Session): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const paint = (code: number) => session.paint([offsetAt(session.cursor)], code, false);
  const block = [...BLOCKS].indexOf(event.key.toUpperCase());
  if (block >= 0) paint(FIRST_BLOCK + block);
  else if (["Delete", "Backspace", "."].includes(event.key)) paint(SPACE);
  else return;
  event.preventDefault();
}
