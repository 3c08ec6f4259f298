// The C64's screen: its memory as characters, the routines' bands in the border, and marks on top.

import { html, nothing, svg, type TemplateResult } from "lit";
import {
  COLUMNS,
  damage,
  differences,
  offsetOf,
  ROWS,
  SCREEN_AT,
  WELL,
} from "../../api/lines/screen.ts";
import { pointedAt, ROUTINES } from "../../api/lines/words.ts";
import type { ClearingCycles, ClearingReport } from "../../generated/engine.js";
import { addressFormat } from "../../state/state.ts";
import { CELL, draw } from "./characters.ts";
import type { Session } from "./session.ts";
import { palette, wellGrid } from "./well.ts";

/** As a share of the frame. */
const THINNEST_LABELLED = 0.03;

function shownScreen({ play, moment, before }: Session): Uint8Array {
  return play ? play.game.picture(play.flashing) : (moment?.screen ?? before);
}

export function drawCanvases(view: Element, session: Session): void {
  for (const canvas of view.querySelectorAll<HTMLCanvasElement>(".tube > canvas")) {
    draw(canvas, shownScreen(session));
  }
  for (const swatch of view.querySelectorAll<HTMLCanvasElement>("canvas[data-code]")) {
    draw(swatch, [Number(swatch.dataset.code)]);
  }
}

export function screenHeading(session: Session): TemplateResult {
  const { play, step, report, isZoomed } = session;
  const choice = (label: string, isOn: boolean, act: () => void, className = "") =>
    html`<button type="button" part="button" class=${className} aria-pressed=${isOn} @click=${act}>${label}</button>`;
  const end = report?.steps ?? 0;
  return html`
    <div class="heading">
      <h2>Screen</h2>
      <span class="hint">${COLUMNS} × ${ROWS} at ${addressFormat(session.store.state)(SCREEN_AT)}</span>
      ${play ? nothing : palette(session)}
      <span class="flow choices control">
        ${play ? nothing : [choice("Before", step === 0, () => session.seek(0)), choice("After", step > 0 && step === end, () => session.seek(end))]}
        ${choice("Zoom", isZoomed, () => session.set({ isZoomed: !isZoomed }), "zoom")}
      </span>
    </div>`;
}

export function screenPicture(session: Session): TemplateResult {
  const { play, isZoomed, shownReport: report, step, moment } = session;
  const cycles = !play && step > 0 ? moment?.cycles : report?.cycles;
  const banner = play && { playing: "", paused: "Paused", over: "Game over" }[play.status];
  return html`
    <div class="monitor ${isZoomed ? "zoomed" : ""}" role=${play ? "application" : nothing} tabindex=${play ? 0 : nothing} ?data-keys=${Boolean(play)}
      aria-label=${play ? "Falling-block game" : nothing} aria-describedby=${play ? "game-keys" : nothing}>
      <div class="border">
        <div class="bands" aria-hidden="true">${report && cycles ? bands(cycles, report.frameCycles) : nothing}</div>
        <div class="tube">
          <canvas width=${COLUMNS * CELL} height=${ROWS * CELL} role="img" aria-label="The screen: a well of ${WELL.width} × ${WELL.height} cells, with scenery around it"></canvas>
          <svg viewBox="0 0 ${COLUMNS} ${ROWS}" aria-hidden="true">${marks(session)}</svg>
          ${play ? nothing : [pointerTags(session), wellGrid(session, shownScreen(session))]}
          ${banner ? html`<p class="banner">${banner}</p>` : nothing}
        </div>
      </div>
    </div>`;
}

/** The border's whole height is one frame. */
function bands(cycles: ClearingCycles, frameCycles: number): unknown[] {
  return ROUTINES.map((name) => {
    const share = Math.min(cycles[name] / frameCycles, 1);
    const label = share < THINNEST_LABELLED ? nothing : html`<span>${name}</span>`;
    return html`<div class="band ${name}" .style=${`height:${share * 100}%`}>${label}</div>`;
  });
}

/** Outlines some bytes that follow each other in memory, and so may go on in the next row. */
function strip(className: string, offset: number, length = 1): TemplateResult[] {
  const [column, row] = [offset % COLUMNS, Math.floor(offset / COLUMNS)];
  const width = Math.min(length, COLUMNS - column);
  const rest = width < length ? strip(className, offset + width, length - width) : [];
  return [svg`<rect class=${className} x=${column} y=${row} width=${width} height="1"/>`, ...rest];
}

function pointers({ moment, step, report }: Session): { name: string; offset: number }[] {
  if (!moment || step === 0 || (step === report?.steps && !report.stop)) return [];
  return (["from", "to"] as const).flatMap((name) => {
    const offset = pointedAt(moment[name]);
    return offset === undefined ? [] : { name, offset };
  });
}

function pointerTags(session: Session): TemplateResult[] {
  const addresses = session.store.state.plain ? {} : { from: "$FB", to: "$FD" };
  return pointers(session).map(({ name, offset }) => {
    const place = `--column:${offset % COLUMNS};--row:${Math.floor(offset / COLUMNS)}`;
    return html`<span class="tag ${name}" aria-hidden="true" .style=${place}>${name} ${addresses[name as keyof typeof addresses]}</span>`;
  });
}

/** An outline, and an arrow in the wall beside it. */
function fullRow(row: number): unknown {
  const arrow = svg`<polygon points="0,0.1 0.8,0.5 0,0.9" transform="translate(${WELL.column - 1} ${row})"/>`;
  return [strip("full", offsetOf(0, row), WELL.width), arrow];
}

/** One outline for each run of offsets that follow each other. */
function outlines(className: string, offsets: number[]): unknown {
  const starts = offsets.filter((offset, at) => offsets[at - 1] !== offset - 1);
  const ends = offsets.filter((offset, at) => offsets[at + 1] !== offset + 1);
  return starts.map((start, at) => strip(className, start, (ends[at] ?? start) - start + 1));
}

function marks(session: Session): unknown {
  const { play, report, moment, step } = session;
  const lines = (rows: number[]) => rows.map(fullRow);
  if (play) return play.flashing && play.report?.passed ? lines(play.report.rows) : nothing;
  if (!report || !moment) return nothing;
  if (step === 0) return lines(report.expectedRows);
  return [
    outlines("wrong", wrongBytes(report, moment.screen, step === report.steps)),
    pointers(session).map(({ name, offset }) => [
      strip("halo", offset, WELL.width),
      strip(name, offset, WELL.width),
    ]),
    moment.touched === undefined ? nothing : strip("touched", moment.touched),
  ];
}

/** Damage to the scenery comes first. Without any, the end shows what is wrong in the well. */
function wrongBytes(report: ClearingReport, screen: Uint8Array, isEnd: boolean): number[] {
  const outside = damage(report.before, screen);
  return outside.length === 0 && isEnd ? differences(screen, report.expected) : outside;
}
