// What happened in a run. It comes from the run's calls, never from which switch is on.

import type { Judgement, Report } from "../../generated/engine.js";
import { checkNames } from "./checks.ts";
import { describeCall } from "./failed-call.ts";
import { nameMistakes } from "./mistakes.ts";
import { passCause } from "./run-notes.ts";
import { describeStop } from "./stop.ts";
import { verdictOf } from "./verdict.ts";
import { type AddressFormat, hexAddress, listed, sentences } from "./words.ts";

export function cause(
  report: Report,
  judgement: Judgement,
  address: AddressFormat = hexAddress,
): string {
  if (report.passed) return passCause(report);
  const { example, mistakes, unknown, wrongEntry } = judgement;
  const named = nameMistakes(judgement, address);
  if (report.stop) return sentences(describeStop(report.stop), named);
  if (mistakes.length > 0 || unknown.length > 0 || wrongEntry) return named;
  if (example) return sentences(named, describeCall(example, address, false));
  const cells = report.width * report.height;
  const failed = checkNames(report).filter((_, at) => verdictOf(report, cells + at) !== "right");
  return failed.length > 0
    ? `Every call was right, but ${listed(failed.map((name) => `“${name}”`))} went wrong.`
    : "Every call was right, but its result was overwritten afterwards.";
}
