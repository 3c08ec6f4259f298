// A lesson file taken apart: Markdown, with a step under each "##" and settings in fenced blocks.
// docs/writing-lessons.md gives the format.

import MarkdownIt from "markdown-it";
import { TilescopeError } from "../../api/error.ts";

/** One `name: value` line of a block. */
export interface Setting {
  name: string;
  value: string;
  line: number;
}

export interface Block {
  line: number;
  settings: Setting[];
}

export interface StepFile {
  title: string;
  line: number;
  prose: string;
  scene?: Block;
  question?: Block;
  /** The listings of a question about code. */
  start?: string;
  solution?: string;
}

export interface LessonFile {
  title: string;
  introduction: string;
  /** Its questions come round again and again, with new numbers. */
  isEndless: boolean;
  numbers: Setting[];
  steps: StepFile[];
}

const MAX_LENGTH = 100_000;
const MAX_STEPS = 30;

const KNOWN: Record<string, string[] | undefined> = {
  lesson: ["endless"],
  scene:
    "size fill row put tile link machine strategy faults stride closed-exit map-at view viewport panes reveal reveal-cell reveal-faults controls selected hex explanation".split(
      " ",
    ),
  question: "kind ask fields answer faults given start right wrong hint because".split(" "),
};

/** With no HTML and no images, a lesson can neither run a script nor load anything. */
export const markdown = new MarkdownIt({ html: false }).disable(["image", "code"]);

/** Does some work, and names the line that a complaint is about. */
export function atLine<T>({ line }: { line: number }, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof TilescopeError) || /^line \d+:/.test(error.message)) throw error;
    throw new TilescopeError(`line ${line}: ${error.message}`);
  }
}

export function refuse(place: { line: number }, message: string): never {
  throw new TilescopeError(`line ${place.line}: ${message}`);
}

export const all = (block: Block | undefined, name: string): Setting[] =>
  block?.settings.filter((setting) => setting.name === name) ?? [];

export const one = (block: Block | undefined, name: string): Setting | undefined =>
  all(block, name).at(-1);

export const isYes = (setting?: Setting): boolean =>
  /^(yes|true|on|1)$/i.test(setting?.value ?? "");

export function parseLesson(text: string): LessonFile {
  if (text.length > MAX_LENGTH)
    throw new TilescopeError("a lesson may have at most 100,000 characters");
  const lines = text
    .replace(/^\ufeff/, "")
    .replaceAll("\u00a0", " ")
    .split(/\r\n?|\n/);
  // An indented heading or fence, or "##Predict", is clear to anyone but a Markdown parser.
  const tidy = (line: string) =>
    line
      .trimEnd()
      .replace(/^\s+(?=#|```|~~~)/, "")
      .replace(/^(#{1,2})(?=\p{L})/u, "$1 ");
  const tokens = markdown.parse(lines.map(tidy).join("\n"), {});
  const lesson: LessonFile = {
    title: "",
    introduction: "",
    isEndless: false,
    numbers: [],
    steps: [],
  };
  let proseFrom = 0;
  const takeProse = ([from, to]: [number, number]) => {
    const prose = `${lines.slice(proseFrom, from).join("\n")}\n`;
    const step = lesson.steps.at(-1);
    if (step) step.prose += prose;
    else lesson.introduction += prose;
    proseFrom = to;
  };

  for (const [index, { type, tag, info, content, map, level }] of tokens.entries()) {
    if (!map || level > 0) continue;
    const line = map[0] + 1;
    const kind = info.trim().toLowerCase();
    const heading = type === "heading_open" ? (tokens[index + 1]?.content ?? "") : undefined;
    if (heading !== undefined && (tag === "h2" || (tag === "h1" && !lesson.title))) {
      takeProse(map);
      if (tag === "h1") lesson.title = heading;
      else lesson.steps.push({ title: heading, line, prose: "" });
    } else if (type === "fence" && kind && !["asm", "text", "basic"].includes(kind)) {
      takeProse(map);
      addBlock(lesson, kind, content, line);
    }
  }
  takeProse([lines.length, lines.length]);

  if (!lesson.title) throw new TilescopeError('a lesson starts with its title, such as "# Walls"');
  if (lesson.steps.length === 0)
    throw new TilescopeError('a lesson needs a step, such as "## Predict"');
  if (lesson.steps.length > MAX_STEPS)
    throw new TilescopeError(`a lesson may have at most ${MAX_STEPS} steps`);
  return lesson;
}

function addBlock(lesson: LessonFile, kind: string, content: string, line: number): void {
  const step = lesson.steps.at(-1);
  if (kind === "numbers") lesson.numbers.push(...readBlock(kind, content, line).settings);
  else if (kind === "lesson")
    lesson.isEndless = isYes(one(readBlock(kind, content, line), "endless"));
  else if (kind !== "scene" && kind !== "question" && kind !== "start" && kind !== "solution") {
    refuse(
      { line },
      `unknown block "${kind}" (known: lesson, numbers, scene, question, start, solution, text, asm, basic)`,
    );
  } else if (!step)
    refuse({ line }, `a ${kind} belongs to a step: put a heading such as "## Predict" before it`);
  else if (step[kind] !== undefined)
    refuse({ line }, `this step already has a ${kind}: start a new one with "##"`);
  else if (kind === "start" || kind === "solution") step[kind] = content;
  else step[kind] = readBlock(kind, content, line);
}

function readBlock(kind: string, content: string, fenceLine: number): Block {
  const known = KNOWN[kind];
  const settings = content.split("\n").flatMap((text, index): Setting[] => {
    const line = fenceLine + 1 + index;
    if (!text.trim()) return [];
    const [, given, value = ""] = /^\s*([a-z][\w -]*?)\s*[:=]\s*(.*?)\s*$/i.exec(text) ?? [];
    if (!given) refuse({ line }, `expected "name: value" on one line, not “${text.trim()}”`);
    const name = known ? given.toLowerCase().replace(/[ _]/g, "-") : given.toLowerCase();
    if (known && !known.includes(name))
      refuse({ line }, `unknown setting "${given}" (known: ${known.join(", ")})`);
    return [{ name, value, line }];
  });
  return { line: fenceLine, settings };
}
