// Marks handed-in work afresh. A link holds only what the pupil typed, never a score.

import Papa from "papaparse";
import { asRefusal, TilescopeError } from "../../api/error.ts";
import type { LessonWork } from "../../api/scene.ts";
import { listed } from "../../api/sentences/words.ts";
import { pacer } from "../../engine/pacer.ts";
import { type AttemptMarks, betterOf, isSolved, markAttempt } from "./attempt.ts";
import { type Entry, ownLesson } from "./library.ts";
import { nameKey } from "./merge-work.ts";
import { type Paste, readPaste } from "./paste.ts";

export interface PupilMarks {
  name: string;
  /** The best attempt at each lesson, by its ID. */
  lessons: Map<string, AttemptMarks>;
}

export interface ClassMarks {
  pupils: PupilMarks[];
  /** The lessons that anyone worked on, each under a title of its own. */
  lessons: (Entry & { title: string })[];
  /** What could not be marked. */
  problems: string[];
  /** What was assumed. */
  notes: string[];
}

interface Pupil {
  name: string;
  /** By their JSON, since a quoted mail repeats its link. */
  handIns: Map<string, LessonWork[]>;
}

const MAX_HAND_INS = 300;

interface MarkOptions {
  signal?: AbortSignal;
  /** Reads a teacher's own lesson whose link is among the hand-ins. */
  open?: (text: string) => Entry;
  /** Called before each pupil is marked. */
  onProgress?: (done: number, pupils: number) => void;
}

export async function markClass(
  text: string,
  entries: Entry[],
  { signal, open = ownLesson, onProgress }: MarkOptions = {},
): Promise<ClassMarks> {
  const paste = await readPaste(text, signal);
  const { pupils, opened, problems, notes } = sortOut(paste, open);
  if (paste.links.length === 0 && text.trim())
    problems.push("There is no hand-in link in this text.");
  const known = new Map([...entries, ...opened].map((entry) => [entry.id, entry]));
  const [marked, pause] = [[] as PupilMarks[], pacer(signal)];
  /** The names of those whose work is unmarked, by the reason. */
  const unmarked = new Map<string, Set<string>>();
  for (const { name, handIns } of pupils) {
    onProgress?.(marked.length, pupils.length);
    const lessons: PupilMarks["lessons"] = new Map();
    for (const work of [...handIns.values()].flat()) {
      const reason = await addMarks(lessons, known.get(work.id ?? ""), work);
      if (reason) unmarked.set(reason, (unmarked.get(reason) ?? new Set<string>()).add(name));
      await pause();
    }
    marked.push({ name, lessons });
  }
  for (const [reason, names] of unmarked) problems.push(`${listed([...names])} did ${reason}.`);
  const done = [...known.values()].filter(({ id }) =>
    marked.some(({ lessons }) => lessons.has(id)),
  );
  return { pupils: marked, lessons: titled(done), problems, notes };
}

/** Sorts a paste's links into pupils, the teacher's lessons, and things to tell the teacher. */
function sortOut({ links, otherAddresses }: Paste, open: (text: string) => Entry) {
  const byName = new Map<string, Pupil>();
  const [opened, problems, notes] = [[] as Entry[], [] as string[], [] as string[]];
  for (const link of links) {
    try {
      if (link.problem !== undefined) throw new TilescopeError(link.problem);
      const { pupil: name = "", work, text } = link.lesson;
      if (work) {
        const json = JSON.stringify(work);
        const key = nameKey(name) || json;
        const pupil = byName.get(key) ?? { name: name.trim() || "(no name)", handIns: new Map() };
        pupil.handIns.set(json, work);
        byName.set(key, pupil);
      } else if (text) {
        const entry = open(text);
        opened.push(entry);
        notes.push(`Line ${link.line} is your lesson “${entry.file.title}”, and holds no answers.`);
      } else {
        throw new TilescopeError(
          "this link holds no answers. The pupil should use Hand in, not Share link",
        );
      }
    } catch (error) {
      problems.push(`Line ${link.line}: ${asRefusal(error).message}.`);
    }
  }
  const pupils = [...byName.values()].sort((one, other) => one.name.localeCompare(other.name));
  const count = pupils.reduce((total, { handIns }) => total + handIns.size, 0);
  if (count > MAX_HAND_INS)
    throw new TilescopeError(`those are ${count} hand-ins: the limit is ${MAX_HAND_INS}`);
  notes.push(...notesOnRepeats(pupils));
  if (otherAddresses.length > 0) {
    const lines = listed(otherAddresses.map(String));
    notes.push(
      `${otherAddresses.length > 1 ? `Lines ${lines} have` : `Line ${lines} has`} an address with no hand-in in it. If a mail filter hid a pupil’s link there, open it in this tab.`,
    );
  }
  return { pupils, opened, problems, notes };
}

/** A browser's later hand-in holds all of its earlier ones. Any others may be a namesake's. */
function notesOnRepeats(pupils: Pupil[]): string[] {
  const firstTries = (work: LessonWork[]) =>
    work.flatMap(({ id, seed, answers = [] }) =>
      answers.flatMap(({ step, tries = [] }) =>
        [[], tries.slice(0, 1)].map((first) => JSON.stringify([id, seed, step, first])),
      ),
    );
  const [same, different]: [string[], string[]] = [[], []];
  for (const { name, handIns } of pupils.filter(({ handIns }) => handIns.size > 1)) {
    const each = [...handIns.values()].map(firstTries);
    const all = new Set(each.flat());
    (each.some((one) => new Set(one).size === all.size) ? same : different).push(name);
  }
  const note = (names: string[], rest: string) =>
    names.length > 0 ? [`${listed(names)} handed in more than once, ${rest}`] : [];
  return [
    ...note(same, "and the best attempt at each lesson counts."),
    ...note(
      different,
      "from different browsers, and the best attempt at each lesson counts. If two pupils share a name, ask for their links again with full names.",
    ),
  ];
}

/** Returns what keeps the work from being marked, if anything. */
async function addMarks(
  lessons: PupilMarks["lessons"],
  entry: Entry | undefined,
  work: LessonWork,
): Promise<string | undefined> {
  if (!entry) return "a lesson that is not open here. Add its file, or paste its link";
  try {
    lessons.set(entry.id, betterOf(lessons.get(entry.id), await markAttempt(entry, work)));
    return undefined;
  } catch (error) {
    return `“${entry.file.title}”, which has a mistake: ${asRefusal(error).message}`;
  }
}

/** Two versions of a teacher's lesson may share a title. */
function titled(entries: Entry[]): ClassMarks["lessons"] {
  return entries.map((entry, at) => {
    const { title } = entry.file;
    const earlier = entries.slice(0, at).filter(({ file }) => file.title === title).length;
    return { ...entry, title: earlier > 0 ? `${title} (${earlier + 1})` : title };
  });
}

/** A lesson's mistakes, the commonest first. */
export function commonMistakes(
  { pupils }: ClassMarks,
  id: string,
): { step: number; name: string; pupils: string[] }[] {
  const found = new Map<string, { step: number; name: string; pupils: string[] }>();
  for (const pupil of pupils) {
    for (const [step, mark] of pupil.lessons.get(id)?.steps.entries() ?? []) {
      for (const name of mark?.mistakes ?? []) {
        const entry = found.get(`${step} ${name}`) ?? { step, name, pupils: [] };
        entry.pupils.push(pupil.name);
        found.set(`${step} ${name}`, entry);
      }
    }
  }
  return [...found.values()].sort((one, other) => other.pupils.length - one.pupils.length);
}

/** A row for each pupil and lesson. The byte order mark tells Excel that it is UTF-8. */
export function classCsv({ pupils, lessons }: ClassMarks): string {
  const stepCount = Math.max(0, ...lessons.map(({ file }) => file.steps.length));
  const steps = Array.from({ length: stepCount }, (_, at) => at);
  const rows = lessons.flatMap(({ id, file, title }) =>
    pupils.map(({ name, lessons: done }) => {
      const { seed = "", steps: marks = [] } = done.get(id) ?? {};
      const asked = file.steps.map(({ question }) => question);
      return [
        name,
        title,
        seed,
        marks.filter(isSolved).length,
        asked.filter(Boolean).length,
        marks.reduce((total, mark) => total + (mark?.hints ?? 0), 0),
        ...steps.map((at) => marks[at]?.outcome ?? (asked[at] ? "not tried" : "")),
        marks.flatMap((mark) => mark?.mistakes ?? []).join(" | "),
      ];
    }),
  );
  const fields = [
    "Pupil",
    "Lesson",
    "Seed",
    "Solved",
    "Questions",
    "Hints",
    ...steps.map((at) => `Step ${at + 1}`),
    "Mistakes",
  ];
  // A name such as =1+1 gets an apostrophe, so that a spreadsheet does not take it for a formula.
  return `\ufeff${Papa.unparse({ fields, data: rows }, { escapeFormulae: /^\s*[=+\-@\t\r]/, quotes: true })}\r\n`;
}
