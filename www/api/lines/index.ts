// Line clearing on the Commodore 64's screen.

import { loadEngine } from "../../engine/engine.ts";
import { normalizeScene, type Scene } from "../scene.ts";
import { reportOn } from "./clearing.ts";
import { damage, SCREEN_AT, screenOf, wellOf } from "./screen.ts";
import { explain, summaryOf } from "./words.ts";

export interface LinesResult {
  /** Whether scanning, flashing and removing all agreed with the reference. */
  passed: boolean;
  summary: string;
  explanation: string;
  /** The full rows, from 0 at the top: as `scan` reported them, and as the reference finds them. */
  rows: number[];
  expectedRows: number[];
  /** The well afterwards, in the form of the scene's. */
  well: string[];
  /** The 1,000 bytes at $0400 afterwards, and the reference's. */
  screen: Uint8Array;
  expected: Uint8Array;
  /** The addresses in the screen, outside the well, that changed. */
  damaged: number[];
  /** Of each routine's dearest call, from its entry through its return. */
  cycles: { scan: number; flash: number; remove: number };
  /** The source that ran, and its machine code. */
  source: string;
  code: Uint8Array;
}

/** Runs the routines on the well of the scene's `lines`. */
export async function clearLines(scene: Scene = {}): Promise<LinesResult> {
  const [engine, { lines = {} }] = await Promise.all([loadEngine(), normalizeScene(scene)]);
  const report = reportOn(engine, lines, screenOf(lines.well));
  const { passed, rows, expectedRows, before, after, expected, cycles, source, code } = report;
  return {
    passed,
    summary: summaryOf(report),
    explanation: explain(report),
    rows,
    expectedRows,
    well: wellOf(after),
    screen: after,
    expected,
    damaged: damage(before, after).map((offset) => SCREEN_AT + offset),
    cycles,
    source,
    code,
  };
}
