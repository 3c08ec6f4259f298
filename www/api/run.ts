// Runs the diagnostic on a scene.

import { loadEngine } from "../engine/engine.ts";
import { advanced, finished } from "../engine/jobs.ts";
import type { Listing, Report } from "../generated/engine.js";
import type { Diagnosis } from "./check.ts";
import { expanded, type Scene } from "./scene.ts";
import { checkNames } from "./sentences/checks.ts";
import { passCause, sourceNote, unmappedNote } from "./sentences/run-notes.ts";
import { headline, type Verdict, verdictOf } from "./sentences/verdict.ts";

export interface RunResult {
  /** Right values from right addresses. */
  passed: boolean;
  /** One byte per cell in row order, then the nine checks unless the scene's `convention` has an `entry`. */
  results: number[];
  expected: number[];
  /** Ticks of the machine's clock, from reset to the last result. */
  cycles: number;
  verdicts: Verdict[];
  /** The names of the nine checks. Empty for a lookup with an `entry`. */
  checks: string[];
  /** For each cell in row order, the address that the CPU read it from, or null. */
  addresses: (number | null)[];
  /** The mistake that the calls show, by the checker's names. Null for a run that passed. */
  diagnosis: Diagnosis | null;
  width: number;
  height: number;
  /** The addresses of the map and of the first result, which is 0 where no diagnostic ran in ROM. */
  mapAt: number;
  resultsAt: number;
  /** Such as "22 of 44 bytes are wrong". */
  summary: string;
  /** What happened, in a sentence or two. */
  explanation: string;
  /** What was asked for but does not apply, and other remarks. */
  notes: string[];
}

export interface RunOptions {
  signal?: AbortSignal;
}

/**
 * Assembles the scene's ROM, runs it from reset and judges what it stored. With an `entry`,
 * calls that lookup for every cell instead.
 */
export async function run(scene: Scene = {}, { signal }: RunOptions = {}): Promise<RunResult> {
  const engine = await loadEngine();
  const valid = engine.normalizeScene(await expanded(scene));
  using handle = new engine.Run(valid);
  await finished(advanced(handle), { signal });
  const report = handle.report();
  const { passed, cycles, width, height, mapAt, resultsAt } = report;
  const judgement = handle.diagnosis();
  return {
    passed,
    results: [...report.results],
    expected: [...report.expected],
    cycles,
    verdicts: Array.from(report.verdicts, (_, index) => verdictOf(report, index)),
    checks: report.mode === "lookup" ? [] : checkNames(report),
    addresses: Array.from(handle.addresses(), (address) => (address < 0 ? null : address)),
    diagnosis: passed ? null : (judgement.diagnosis ?? "other"),
    width,
    height,
    mapAt,
    resultsAt,
    summary: headline(report),
    explanation: passed
      ? passCause(report)
      : (await import("./sentences/cause.ts")).cause(report, judgement),
    notes: notesOf(report, valid.sources ? handle.listings() : []),
  };
}

export function notesOf(report: Report, listings: Listing[]): string[] {
  const sourceNotes = listings.find(({ unit }) => unit === "user")?.notes ?? [];
  return [...report.notes, ...sourceNotes.map(sourceNote), ...unmappedNote(report)];
}
