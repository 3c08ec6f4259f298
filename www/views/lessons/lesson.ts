// A lesson file and a seed become the lesson that one pupil sees.

import { asRefusal, TilescopeError } from "../../api/error.ts";
import { decodeLink } from "../../api/link.ts";
import { words } from "../../api/markup/names.ts";
import type { Scene } from "../../api/scene.ts";
import { type Engine, loadEngine } from "../../engine/engine.ts";
import { pacer } from "../../engine/pacer.ts";
import { type Dice, dice } from "./dice.ts";
import { buildFigure, type Figure } from "./figure.ts";
import {
  all,
  atLine,
  type Block,
  type LessonFile,
  one,
  refuse,
  type Setting,
  type StepFile,
} from "./file.ts";
import { loadFunctions, withFunctions } from "./functions/index.ts";
import { choicePuzzle } from "./questions/choice.ts";
import { codePuzzle } from "./questions/code.ts";
import { faultPuzzle } from "./questions/fault.ts";
import { formulaPuzzle } from "./questions/formula.ts";
import { numberPuzzle } from "./questions/number.ts";
import type { Judgement, Parts, Puzzle } from "./questions/question.ts";
import { Scope } from "./scope.ts";

/** Its texts are Markdown. */
export interface Question extends Puzzle {
  ask: string;
  hints: string[];
  /** Shown with a right answer. */
  because: string;
}

export interface Step {
  title: string;
  prose: string;
  figure?: Figure;
  question?: Question;
}

export interface Lesson {
  title: string;
  introduction: string;
  seed: number;
  steps: Step[];
}

const PUZZLES = new Map<string, (parts: Parts) => Puzzle>([
  ["number", numberPuzzle],
  ["choice", choicePuzzle],
  ["formula", formulaPuzzle],
  ["code", codePuzzle],
  ["fault", faultPuzzle],
]);

/** Draws that may break a `where`, leave a question ambiguous, and break the lesson. */
const DRAWS = 2000;
const POSINGS = 60;
const FAILURES = 100;

/**
 * Draws until every foreseen mistake gives an answer of its own, or else settles for the last draw.
 * Numbers that break the lesson are drawn again too, so that every pupil has a lesson if any can.
 */
export async function pose(file: LessonFile, seed: number): Promise<Lesson> {
  const [poseAt, roll, pause] = [await stepPoser(file), dice(seed), pacer()];
  const failures: TilescopeError[] = [];
  for (let posing = 1; failures.length < FAILURES; posing++) {
    try {
      const scope = drawScope(file.numbers, roll);
      const mapSeed = roll(0, 2 ** 31);
      const steps: Step[] = [];
      const isClear = file.steps.every((_, at) => {
        const posed = poseAt(at, scope, mapSeed);
        steps.push(posed);
        return !posed.question?.isAmbiguous || posing >= POSINGS;
      });
      if (isClear)
        return { title: file.title, introduction: scope.fill(file.introduction), seed, steps };
    } catch (error) {
      failures.push(asRefusal(error));
    }
    await pause();
  }
  throw failures[0];
}

/** Loads what a lesson needs. Each step rolls the same dice, so that one map runs through the lesson. */
export async function stepPoser(
  file: LessonFile,
): Promise<(at: number, scope: Scope, mapSeed: number) => Step> {
  const [engine, bases] = await Promise.all([
    loadEngine(),
    Promise.all(file.steps.map(linkedScene)),
  ]);
  const views = file.steps.map(({ scene }, at) => one(scene, "view")?.value ?? bases[at]?.view);
  await Promise.all(views.map((view) => loadFunctions(view?.toLowerCase())));
  return (at, scope, mapSeed) =>
    poseStep(engine, file.steps[at] as StepFile, bases[at] ?? {}, scope, dice(mapSeed));
}

async function linkedScene({ scene }: StepFile): Promise<Scene> {
  const link = one(scene, "link");
  if (!link) return {};
  return decodeLink(link.value).catch((error) =>
    atLine(link, () => {
      throw error;
    }),
  );
}

export function drawScope(numbers: Setting[], roll: Dice): Scope {
  for (let draw = 0; draw < DRAWS; draw++) {
    const scope = Scope.draw(numbers, roll);
    if (scope) return scope;
  }
  throw new TilescopeError('no numbers fit all of the ranges and "where:" lines');
}

function poseStep(engine: Engine, step: StepFile, base: Scene, scope: Scope, roll: Dice): Step {
  const figure = step.scene && buildFigure(engine, step.scene, base, scope, roll);
  const shown = figure?.scene ?? {};
  return withFunctions(engine, shown, (functions) => {
    const fill = (setting: Setting, text = setting.value) =>
      atLine(setting, () => scope.fill(text, functions));
    const prose = atLine(step, () => scope.fill(step.prose, functions));
    const block = step.question;
    if (!block) return { title: step.title, prose, figure };
    const faults = one(block, "faults");
    const scene = faults
      ? atLine(faults, () => engine.normalizeScene({ ...shown, faults: words(faults.value) }))
      : shown;
    const texts = (name: string) => all(block, name).map((setting) => fill(setting));
    const puzzle = atLine(block, () =>
      puzzleOf(block)({ engine, step, block, scene, scope, roll, fill }),
    );
    const [ask = refuse(block, 'this question needs "ask:"')] = texts("ask");
    const question = {
      ...puzzle,
      judge: remembering(puzzle.judge),
      ask,
      hints: texts("hint"),
      because: texts("because").join(" "),
    };
    return { title: step.title, prose, figure, question };
  });
}

function puzzleOf(block: Block): (parts: Parts) => Puzzle {
  const kind = one(block, "kind");
  const name = kind?.value.toLowerCase() ?? (one(block, "answer") ? "number" : "choice");
  return (
    PUZZLES.get(name) ??
    refuse(kind ?? block, `unknown kind "${name}" (known: ${[...PUZZLES.keys()].join(", ")})`)
  );
}

/** Judging runs the CPU, and one answer is asked about again and again. */
function remembering(judge: Puzzle["judge"]): Puzzle["judge"] {
  const judgements = new Map<string, Judgement>();
  return async (answer) => {
    const judgement = judgements.get(answer) ?? (await judge(answer));
    judgements.set(answer, judgement);
    return judgement;
  };
}
