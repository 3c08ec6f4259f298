// Bytes against worst-case cycles: down and to the left is better.

import { scaleLog } from "d3-scale";
import { html, nothing, svg, type TemplateResult } from "lit";
import type { MeasuredCost } from "../../api/cost.ts";
import { type FastLookup, sizeOf } from "../../api/fastest.ts";
import { overheadNote } from "../../api/sentences/fastest.ts";
import { counted, grouped } from "../../api/sentences/words.ts";
import { heading } from "../../ui/heading.ts";
import { type Box, placeLabels } from "./labels.ts";
import type { Search } from "./search.ts";
import { type Choice, nameOf } from "./table.ts";

const [WIDTH, HEIGHT] = [420, 300];
const AREA: Box = { left: 50, top: 6, right: WIDTH - 8, bottom: HEIGHT - 38 };
/** The factor by which each scale reaches past its points. */
const MARGIN = 1.45;

interface Point {
  bytes: number;
  cycles: number;
  text: string;
  classes: string;
  choose?(): void;
}

function pointsOf(rows: MeasuredCost[], choice: Choice, search: Search): Point[] {
  const { front, chosen, inContext } = search;
  const row = (cost: MeasuredCost): Point => ({
    bytes: cost.lookupBytes,
    cycles: cost.worstCycles,
    text: nameOf(cost) + (cost.wrongCells ? " (wrong)" : ""),
    classes: `${cost.strategy === "own" ? "own" : "built-in"} ${cost.fits ? "" : "unfit"}`,
    choose: () => choice.choose(cost.strategy),
  });
  const at = (answer: FastLookup) => ({ bytes: sizeOf(answer), cycles: answer.worstCycles });
  const found = (answer: FastLookup): Point => ({
    ...at(answer),
    text: answer === chosen ? counted(answer.worstCycles, "cycle") : "",
    classes: `found ${answer === chosen ? "chosen" : ""}`,
    choose: () => search.choose(answer),
  });
  const alike = inContext ? [{ ...at(inContext), text: "same job", classes: "found unfit" }] : [];
  return [...front.map(found), ...rows.map(row), ...alike];
}

/** Every leading digit, or fewer where the scale is too long for `most` ticks. */
function ticksOf(scale: ReturnType<typeof scaleLog<number>>, most: number): number[] {
  const [low = 1, high = 1] = scale.domain();
  const powers = Array.from({ length: Math.log10(high) + 1 }, (_, power) => 10 ** power);
  const within = (digits: number[]) =>
    powers
      .flatMap((power) => digits.map((digit) => digit * power))
      .filter((tick) => tick >= low && tick <= high);
  const choices = [
    [1, 2, 3, 4, 5, 6, 7, 8, 9],
    [1, 2, 5],
    [1, 3],
  ].map(within);
  return choices.find(({ length }) => length <= most) ?? within([1]);
}

/** The level parts of the line, which no label should lie on. The points come largest first. */
function treads(front: { x: number; y: number }[]): Box[] {
  return front.map(({ x, y }, at) => ({
    left: x,
    right: front[at - 1]?.x ?? AREA.right,
    top: y - 1,
    bottom: y + 1,
  }));
}

export function plot(rows: MeasuredCost[], choice: Choice, search: Search): TemplateResult {
  const points = pointsOf(rows, choice, search);
  const reach = (values: number[]) => [
    Math.max(1, Math.min(...values)) / MARGIN,
    Math.max(2, ...values) * MARGIN,
  ];
  const x = scaleLog(reach(points.map(({ bytes }) => bytes)), [AREA.left, AREA.right]).clamp(true);
  const y = scaleLog(reach(points.map(({ cycles }) => cycles)), [AREA.bottom, AREA.top]);
  const placed = points.map(({ bytes, cycles, text }) => ({ x: x(bytes), y: y(cycles), text }));
  const labels = placeLabels(placed, AREA, treads(placed.slice(0, search.front.length)));
  const dot = ({ text, classes, choose }: Point, at: number) => {
    const [point, label] = [placed[at], labels[at]];
    return svg`
      <g class="point ${classes}" @click=${choose}>
        ${text ? svg`<line x1=${point?.x} y1=${point?.y} x2=${label?.x} y2=${label?.y}></line><text x=${label?.x} y=${label?.y} text-anchor=${label?.anchor}>${text}</text>` : nothing}
        <circle cx=${point?.x} cy=${point?.y} r=${classes.includes("chosen") ? 6 : 4.5}></circle>
      </g>`;
  };

  const { front, chosen, overhead } = search;
  // With more bytes the time stays the same, until there is room for the next routine.
  const stairs = front
    .toReversed()
    .map((it, at) => `${at ? "H" : "M"}${x(sizeOf(it))}${at ? "V" : " "}${y(it.worstCycles)}`);
  const limit = chosen && chosen !== front[0] ? x(sizeOf(chosen)) : AREA.right;
  const said = points.map(
    ({ text, classes, bytes, cycles }) =>
      `${classes.startsWith("found") && !classes.includes("unfit") ? "found" : text}: ${grouped(bytes)} and ${grouped(cycles)}`,
  );
  const hasPadding = front.some(({ extraMapBytes }) => extraMapBytes > 0);
  return html`
    ${heading("Bytes against cycles", front[0] ? "The line joins what the search found." : "")}
    <svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="A plot of each lookup’s bytes and worst cycles. ${said.join("; ")}.">
      <rect class="beyond" x=${limit} y=${AREA.top} width=${AREA.right - limit} height=${AREA.bottom - AREA.top}></rect>
      <g class="axes">
        ${ticksOf(y, 9).map((tick) => svg`<line x1=${AREA.left} x2=${AREA.right} y1=${y(tick)} y2=${y(tick)}></line><text x=${AREA.left - 6} y=${y(tick)} text-anchor="end">${grouped(tick)}</text>`)}
        ${ticksOf(x, 7).map((tick) => svg`<line x1=${x(tick)} x2=${x(tick)} y1=${AREA.top} y2=${AREA.bottom}></line><text x=${x(tick)} y=${AREA.bottom + 11}>${grouped(tick)}</text>`)}
        <text x=${(AREA.left + AREA.right) / 2} y=${HEIGHT - 8}>Bytes of ${hasPadding ? "code, tables and padding" : "code and tables"}, log scale</text>
        <text transform="translate(7 ${(AREA.top + AREA.bottom) / 2}) rotate(-90)">Worst cycles, log scale</text>
      </g>
      ${front[0] ? svg`<path class="front" d="${stairs.join("")}H${AREA.right}"></path>` : nothing}
      ${points.map(dot)}
    </svg>
    <p class="hint" part="overhead">${overhead ? overheadNote(overhead) : nothing}</p>`;
}
