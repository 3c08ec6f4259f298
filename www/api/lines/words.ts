// What a clearing did, and what it is doing at a step, in a learner's words.

import type { ClearingMoment, ClearingReport, Stop } from "../../generated/engine.js";
import { lineName } from "../sentences/line-name.ts";
import { describeStop } from "../sentences/stop.ts";
import { type AddressFormat, counted, grouped, hexAddress, listed } from "../sentences/words.ts";
import { COLUMNS, damage, differences, ROWS, SCREEN_AT, WELL } from "./screen.ts";

export const ROUTINES = ["scan", "flash", "remove"] as const;

const rowsNamed = (rows: number[]) =>
  `${rows.length === 1 ? "row" : "rows"} ${listed(rows.map(String))}`;

const rowOf = (offset: number) => Math.floor(offset / COLUMNS);

const cellNamed = (offset: number) => `column ${offset % COLUMNS}, row ${rowOf(offset)}`;

export function summaryOf({ passed, stop, rows, after, expected }: ClearingReport): string {
  if (stop) return "The routines did not finish.";
  if (passed)
    return rows.length > 0 ? `${counted(rows.length, "line")} cleared.` : "No line to clear.";
  const wrong = differences(after, expected).length;
  if (wrong === 0) return "The screen ends right, but something went wrong.";
  return `${grouped(wrong)} of 1,000 screen bytes ${wrong === 1 ? "is" : "are"} wrong.`;
}

export function stopInWords(stop: Stop): string {
  if (stop.reason !== "looping" || !stop.place) return describeStop(stop);
  return `After 2,000,000 cycles, the CPU was still looping at ${lineName(stop.place, stop.lastLine)}.`;
}

export function explain(report: ClearingReport, address: AddressFormat = hexAddress): string {
  const { passed, stop, rows } = report;
  if (stop) return stopInWords(stop);
  if (!passed) return [...scanning(report), ...consequences(report, address)].join(" ");
  if (rows.length === 0) return "Every row has a gap, so only scan ran.";
  return `Scan found ${rowsNamed(rows)}. The screen ends as the reference’s does, and no byte outside the well changed.`;
}

function scanning({ rows, expectedRows, scanned, faultyLine }: ClearingReport): string[] {
  const sentences = [];
  if (faultyLine && scanned) {
    const [first = 0, last = 0] = scanned.map(rowOf);
    const read = first === last ? `row ${first}` : `rows ${first} to ${last}`;
    sentences.push(
      `Stepping ${WELL.width} bytes for a row of ${COLUMNS} goes along the screen, not down it: scan read only ${read}, scenery included.`,
    );
  }
  if (`${rows}` === `${expectedRows}`) return sentences;
  const strips = `took ${counted(rows.length, "strip")} of that for ${rows.length === 1 ? "a line" : "lines"}`;
  const found =
    rows.length === 0 ? "found no line" : faultyLine ? strips : `reported ${rowsNamed(rows)}`;
  const truth =
    expectedRows.length === 0
      ? "no row is full"
      : `the real ${expectedRows.length === 1 ? "line is" : "lines are"} ${rowsNamed(expectedRows)}`;
  return [...sentences, `${sentences.length > 0 ? "It" : "Scan"} ${found}, but ${truth}.`];
}

function consequences(report: ClearingReport, address: AddressFormat): string[] {
  const { before, after, expected, wrongFrame, strayAddress, strayLine } = report;
  const outside = damage(before, after).length;
  const isScanRight = `${report.rows}` === `${report.expectedRows}`;
  const sentences = [];
  if (outside > 0) sentences.push(`Outside the well, ${counted(outside, "byte")} changed.`);
  if (strayAddress !== undefined && !(outside > 0 && report.faultyLine)) {
    const writer = strayLine ? `Line ${strayLine}` : "The code";
    sentences.push(`${writer} wrote to ${address(strayAddress)}, which is outside the well.`);
  }
  if (sentences.length > 0 || !isScanRight) return sentences;
  if (wrongFrame !== undefined) {
    sentences.push(
      `In frame ${wrongFrame + 1} of the flashing, the screen is not the reference’s.`,
    );
  }
  const [first] = differences(after, expected);
  if (first !== undefined)
    sentences.push(`At the end, the first wrong byte is at ${cellNamed(first)}.`);
  return sentences;
}

export function totalCycles({ cycles }: ClearingReport): number {
  return cycles.scan + cycles.flash + cycles.remove;
}

export function budgetInWords(report: ClearingReport): string {
  const spare = report.frameCycles - totalCycles(report);
  const frame = `PAL frame of ${grouped(report.frameCycles)} cycles`;
  return spare >= 0
    ? `That fits in one ${frame}, with ${grouped(spare)} to spare.`
    : `That overruns a ${frame} by ${grouped(-spare)}.`;
}

/** The offset in the screen that a pointer is at, if it is on the screen. */
export function pointedAt(address: number): number | undefined {
  const offset = address - SCREEN_AT;
  return offset >= 0 && offset < COLUMNS * ROWS ? offset : undefined;
}

export function momentInWords(moment: ClearingMoment, address: AddressFormat): string {
  const { routine, frame, from, to, touched, wrote } = moment;
  const place = (pointer: number) => {
    const offset = pointedAt(pointer);
    if (offset === undefined) return `${address(pointer)} (off the screen)`;
    const isWellRow = offset % COLUMNS === WELL.column;
    return `${address(pointer)} (${isWellRow ? `row ${rowOf(offset)}` : cellNamed(offset)})`;
  };
  const doing = {
    scan: `Scan: “from” is ${place(from)}.`,
    flash: `Flash, frame ${frame + 1}: “to” is ${place(to)}.`,
    remove: `Remove: “from” is ${place(from)}, “to” is ${place(to)}.`,
  }[routine];
  return touched === undefined
    ? doing
    : `${doing} It ${wrote ? "wrote" : "read"} ${cellNamed(touched)}.`;
}
