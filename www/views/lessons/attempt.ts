// One go at a lesson with one set of numbers: what of it is recorded, and how it is marked.

import type { LessonWork } from "../../api/scene.ts";
import type { LessonFile } from "./file.ts";
import { type Lesson, pose, type Question } from "./lesson.ts";
import type { Entry } from "./library.ts";
import type { Progress } from "./progress.ts";

export interface StepMark {
  outcome: "first try" | "solved" | "unsolved" | "not tried";
  hints: number;
  /** The names of the known mistakes that were made. */
  mistakes: string[];
}

export interface AttemptMarks {
  seed: number;
  /** A step with no question has no mark. */
  steps: (StepMark | undefined)[];
}

export const isSolved = (mark?: Pick<StepMark, "outcome">): boolean =>
  mark?.outcome === "first try" || mark?.outcome === "solved";

export const solvedIn = (attempt?: AttemptMarks): number =>
  attempt?.steps.filter(isSolved).length ?? 0;

/** Each lesson's marks by the work that earned them, and its last posing, which a class may share. */
const memories = new WeakMap<LessonFile, { marks: Map<string, AttemptMarks>; posed?: Lesson }>();

export async function markAttempt({ file }: Entry, work: LessonWork): Promise<AttemptMarks> {
  const memory = memories.get(file) ?? { marks: new Map<string, AttemptMarks>() };
  memories.set(file, memory);
  const key = JSON.stringify(work);
  const known = memory.marks.get(key);
  if (known) return known;
  const { seed = 0, answers = [] } = work;
  const lesson = memory.posed?.seed === seed ? memory.posed : await pose(file, seed);
  memory.posed = lesson;
  const steps: AttemptMarks["steps"] = [];
  for (const [at, { question }] of lesson.steps.entries()) {
    const { tries = [], hints = 0 } = answers.find(({ step }) => step === at + 1) ?? {};
    steps.push(question && { ...(await markTries(question, tries)), hints });
  }
  memory.marks.set(key, { seed, steps });
  return { seed, steps };
}

async function markTries(question: Question, tries: string[]): Promise<Omit<StepMark, "hints">> {
  const mistakes = new Set<string>();
  for (const [at, text] of tries.entries()) {
    const { verdict, mistake } = await question.judge(text);
    if (verdict === "right")
      return { outcome: at === 0 ? "first try" : "solved", mistakes: [...mistakes] };
    if (mistake) mistakes.add(mistake);
  }
  return { outcome: tries.length > 0 ? "unsolved" : "not tried", mistakes: [...mistakes] };
}

/** What attempts are compared by, the weightiest first. The last puts later work before its own start. */
const MERITS: ((mark: StepMark) => number)[] = [
  (mark) => Number(isSolved(mark)),
  (mark) => Number(mark.outcome === "first try"),
  (mark) => (isSolved(mark) ? -mark.hints : 0),
  (mark) => Number(mark.outcome !== "not tried") + mark.hints + mark.mistakes.length,
];

export function betterOf(one: AttemptMarks | undefined, other: AttemptMarks): AttemptMarks {
  if (!one) return other;
  const leads = MERITS.map((merit) => {
    const total = ({ steps }: AttemptMarks) =>
      steps.reduce((sum, mark) => sum + (mark ? merit(mark) : 0), 0);
    return total(one) - total(other);
  });
  return (leads.find(Boolean) ?? 0) > 0 ? one : other;
}

/** A try, or how many hints are on show. */
export type Deed = { text: string } | { hints: number };

/** A solved step's record is closed, whichever tab solved it. `at` counts from 0. */
export async function record(
  progress: Progress,
  id: string,
  { seed, steps }: Lesson,
  at: number,
  deed: Deed,
): Promise<void> {
  const place = [id, seed, at + 1] as const;
  const question = steps[at]?.question;
  progress.refresh();
  const { tries = [] } = progress.answer(...place);
  if (!question || isSolved(await markTries(question, tries))) return;
  if ("text" in deed) progress.addTry(...place, deed.text);
  else progress.addHints(...place, deed.hints);
}
