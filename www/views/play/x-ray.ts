// What X-ray shows of a frame: each corner's probe, and the sum behind the chosen one.

import { html, nothing, type TemplateResult } from "lit";
import { looks } from "../../api/looks/index.ts";
import type { Pair, Question } from "../../api/play/game.ts";
import { sumLines, type Term } from "../../api/sentences/sums.ts";
import { counted } from "../../api/sentences/words.ts";
import type { Account, Touch } from "../../generated/engine.js";
import { addressFormat } from "../../state/state.ts";
import { swatch } from "../../ui/pictures.ts";
import type { Inquiry } from "./inquiry.ts";
import { isStopped, isWrong, type Probe } from "./overlay.ts";
import type { Started } from "./session.ts";
import { nameOf } from "./words.ts";

const CORNERS = ["Top-left", "Top-right", "Bottom-left", "Bottom-right"];

const EFFECTS = {
  moved: "lets through",
  hurt: "hurts",
  won: "wins",
  blocked: "blocks",
  shut: "is shut",
  refused: "is refused",
};

export interface XRay {
  probes: (Probe & { corner: number })[];
  chosen?: Probe & { corner: number };
  /** The cell, counted in row order, that the chosen probe read in place of its own. */
  misread?: number;
  account?: Account;
  /** What is wrong with the routines, in words. */
  diagnosis?: string;
}

/** Without a `pinned` corner, it chooses the one with most to tell. */
export function xRayOf(session: Started, pinned?: number, inquiry?: Inquiry): XRay {
  const { cellSize = [8, 8], origin = [0, 0] } = session.staged.settings;
  const probes = CORNERS.flatMap((_, corner) => {
    const question = session.game.question(corner);
    const place = (pixel: number, axis: 0 | 1) => (pixel - origin[axis] + 0.5) / cellSize[axis];
    return question
      ? { corner, question, at: [place(question.x, 0), place(question.y, 1)] as Pair }
      : [];
  });
  const last = (test: (question: Question) => boolean) =>
    probes.findLast(({ question }) => test(question));
  const chosen =
    probes.find(({ corner }) => corner === pinned) ??
    last(({ seen, truth }) => seen.effect !== truth.effect) ??
    last(isStopped) ??
    probes.at(-1);
  return { probes, chosen, ...(chosen && inquiry?.about(session, chosen.corner, chosen.question)) };
}

/** `pin` gives the listener that pins a corner, or none. */
export function findings(
  session: Started,
  xRay: XRay,
  pin: (corner?: number) => (event: Event) => void,
  pinned?: number,
): TemplateResult {
  const { machine, plain } = session.store.state;
  const { probes, chosen, diagnosis } = xRay;
  if (!chosen) {
    return html`<p class="hint">Move, and see what the ${machine.name}’s CPU is asked about each ${session.movement === "cells" ? "step" : "corner of the hitbox"}.</p>`;
  }
  const address = addressFormat({ plain });
  const choice = ({ corner, question }: XRay["probes"][number]) => html`
    <button type="button" class=${isWrong(question) ? "wrong" : isStopped(question) ? "stopped" : ""} aria-pressed=${corner === pinned} aria-current=${corner === chosen.corner} @click=${pin(corner === pinned ? undefined : corner)}>
      <span aria-hidden="true">${"↖↗↙↘"[corner]}&#xfe0e;</span><span class="visually-hidden">${CORNERS[corner]} corner:</span>
      ${question.address === undefined ? "–" : address(question.address)}
    </button>`;
  const [{ cycles }, { event }] = [chosen.question, session];
  return html`
    <div class="heading">
      <h2>${probes.length > 1 ? `${CORNERS[chosen.corner]} corner` : "The last step"}</h2>
      <span class="hint">${cycles === undefined ? "no CPU was asked" : `${machine.cpu.toUpperCase()}, ${counted(cycles, "cycle")}`}</span>
    </div>
    <dl>${sums(session, chosen.question, xRay)}</dl>
    ${probes.length > 1 ? html`<div class="corners" role="group" aria-label="Probes">${probes.map(choice)}</div>` : nothing}
    ${event && (event.isWrong || session.movement === "cells") ? html`<p class="diagnosis ${event.isWrong ? "wrong" : ""}" aria-hidden="true">${event.text}</p>` : nothing}
    ${diagnosis ? html`<p class="diagnosis" part="explanation">${diagnosis}</p>` : nothing}`;
}

function sums(
  { staged, game, store }: Started,
  question: Question,
  { account }: XRay,
): TemplateResult {
  const { x, y, column, row, seen, should, read } = question;
  const { cellSize = [8, 8], origin = [0, 0] } = staged.settings;
  const division = (name: string, pixel: number, axis: 0 | 1) => {
    const from = origin[axis];
    return `${from ? `(${name} ${pixel} ${from < 0 ? "+" : "−"} ${Math.abs(from)})` : `${name} ${pixel}`} ÷ ${cellSize[axis]}`;
  };
  const around = {
    mapAt: game.mapAt ?? 0,
    width: staged.level.width,
    address: addressFormat(store.state),
  };
  const did = read === undefined ? undefined : ({ address: read } as Touch);
  const lines = sumLines(
    { call: { column, row, address: question.address }, sums: account?.sums, should, did },
    around,
  );
  const isAstray = read !== undefined && read !== should;
  const inColour = (text: string) => {
    const [, byRow, stride, byColumn] = /^(\d+)(×\d+ \+ )(\d+)$/.exec(text) ?? [];
    const isPlain = byRow === `${row}` && byColumn === `${column}`;
    return isPlain ? html`<i class="row">${row}</i>${stride}<i class="column">${column}</i>` : text;
  };
  const term = ({ text, wrong }: Term) => (wrong ? html`<mark>${text}</mark>` : inColour(text));
  const line = (name: string, terms?: Term[]) =>
    terms ? html`<dt>${name}</dt><dd>${terms.map(term)}</dd>` : nothing;
  const { tile } = seen;
  const isCoin = seen.effect === "moved" && staged.level.legend[tile ?? -1]?.coin;
  return html`
    <dt>across</dt><dd>${division("x", x, 0)} → <i class="column">column ${column}</i></dd>
    <dt>down</dt><dd>${division("y", y, 1)} → <i class="row">row ${row}</i></dd>
    ${isAstray ? [line("should", lines.should), line("did", lines.did)] : line("address", lines.should ?? [{ text: "none" }])}
    <dt>tile</dt>
    <dd class="found">
      ${tile === undefined ? "no tile" : html`${swatch(looks(staged)(tile))}<span>${tile}, ${nameOf(tile, staged.level)}</span>`} →
      <b class=${isWrong(question) ? "wrong" : isStopped(question) ? "stopped" : ""}>${isCoin ? "is collected" : EFFECTS[seen.effect]}</b>
    </dd>`;
}
