// A run's verdict.

import type { Report } from "../../generated/engine.js";
import { counted, grouped } from "./words.ts";

/** `lucky` is the right value from a wrong address. `missing` was never stored. */
export type Verdict = "right" | "wrong" | "lucky" | "missing";

export const VERDICTS: Verdict[] = ["right", "wrong", "lucky", "missing"];

/** What a verdict needs of a run, in assembly or in BASIC. */
export type Judged = Pick<Report, "passed" | "results" | "verdicts" | "width" | "height"> & {
  stop?: unknown;
};

/** A lookup with a convention of the user's own has a result for each cell, and no checks. */
export function isCellsOnly({ results, width, height }: Judged): boolean {
  return results.length === width * height;
}

export function verdictOf(report: Judged, index: number): Verdict {
  return VERDICTS[report.verdicts[index] ?? -1] ?? "missing";
}

/** A callback for each of a million cells would take several frames. */
export function countOf({ verdicts }: Judged, verdict: Verdict): number {
  const code = VERDICTS.indexOf(verdict);
  let count = 0;
  for (let at = verdicts.indexOf(code); at >= 0 && at < verdicts.length; at++)
    count += Number(verdicts[at] === code);
  return count;
}

/** The result that best shows what went wrong, or -1. */
export function firstFlaw(report: Judged): number {
  const firsts = [1, 2, 3].map((code) => report.verdicts.indexOf(code));
  return firsts.find((index) => index >= 0) ?? -1;
}

/** "22 of 44 bytes are wrong". */
export function headline(report: Judged): string {
  const total = report.results.length;
  const all = counted(total, isCellsOnly(report) ? "cell" : "byte");
  const some = (verdict: Verdict) => {
    const count = countOf(report, verdict);
    return count && `${grouped(count)} of ${all} ${count === 1 ? "is" : "are"}`;
  };
  if (report.stop && isCellsOnly(report)) return `${some("missing")} left without an answer`;
  if (report.stop) {
    const stored = total - countOf(report, "missing");
    return `The run stopped after ${grouped(stored)} of ${all}`;
  }
  const [wrong, lucky] = [some("wrong"), some("lucky")];
  if (wrong) return `${wrong} wrong`;
  if (lucky) return `${lucky} right only by luck`;
  return total === 1 ? "The one cell is right" : `All ${all} are right`;
}
