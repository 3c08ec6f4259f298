// Tries a lesson with many pupils' numbers, so that its author hears of a mistake before a class does.

import { TilescopeError } from "../../api/error.ts";
import { listed } from "../../api/sentences/words.ts";
import { pacer } from "../../engine/pacer.ts";
import { type Dice, dice } from "./dice.ts";
import { type LessonFile, one, refuse, type Setting, type StepFile } from "./file.ts";
import { sizeOf } from "./functions/kit.ts";
import { drawScope, type Step, stepPoser } from "./lesson.ts";
import { Scope } from "./scope.ts";

/** Numbers that can fall in no more ways than this are tried in all of them. */
const MOST_DRAWS = 200;
/** Maps are random too, so a lesson with few numbers is still tried this often. */
const FEWEST_DRAWS = 40;
/** Ways that are looked at, counting those that a `where` rules out. */
const MOST_WAYS = 4000;

export async function proofread(file: LessonFile): Promise<void> {
  const [poseStep, pause] = [await stepPoser(file), pacer()];
  const scopes = drawsOf(file.numbers);
  const passed = new Set<Scope>();
  const proved = new Set<string>();
  let failure: { error: TilescopeError; scope: Scope } | undefined;
  for (let draw = 0; draw < Math.max(scopes.length, FEWEST_DRAWS); draw++) {
    const scope = scopes[draw % scopes.length] as Scope;
    try {
      scope.fill(file.introduction);
      for (const [at, step] of file.steps.entries()) {
        const posed = poseStep(at, scope, draw);
        checkCells(step, posed);
        await checkSolution(step, posed, proved);
        await pause();
      }
      passed.add(scope);
    } catch (error) {
      if (!(error instanceof TilescopeError)) throw error;
      failure ??= { error, scope };
    }
    if (failure && passed.size > 0) {
      const when = passed.has(failure.scope)
        ? "on some random maps"
        : `when ${listed(failure.scope.described)}`;
      throw new TilescopeError(`${failure.error.message} (${when})`);
    }
  }
  if (failure) throw failure.error;
}

function checkCells(file: StepFile, { figure }: Step): void {
  const { width, height } = sizeOf(figure?.scene ?? {});
  const cells = { selected: figure?.selected, "reveal-cell": figure?.revealedCell };
  for (const [name, [column, row] = [0, 0]] of Object.entries(cells)) {
    if (column >= 0 && column < width && row >= 0 && row < height) continue;
    const place = one(file.scene, name) ?? file;
    refuse(place, `column ${column}, row ${row} is outside this ${width} × ${height} map`);
  }
}

/** A repair takes long to judge, and is run on other maps anyway, so new cells alone call for no new try. */
async function checkSolution(
  file: StepFile,
  { figure, question }: Step,
  proved: Set<string>,
): Promise<void> {
  const { scene = {} } = figure ?? {};
  const key = JSON.stringify([file.line, question?.solution, { ...scene, tiles: sizeOf(scene) }]);
  if (!question || proved.has(key)) return;
  const { verdict, explanation } = await question.judge(question.solution);
  if (verdict !== "right")
    refuse(file.question ?? file, `this question's own solution fails. ${explanation}`);
  proved.add(key);
}

/** Every way that the numbers can fall, or else the ends of their ranges and then a sample. */
function drawsOf(numbers: Setting[]): Scope[] {
  const every = waysOf(numbers, (value) => value + 1);
  if (every.isAll && every.scopes.length > 0) return every.scopes;
  const ends = waysOf(numbers, (_, high) => high).scopes.slice(0, MOST_DRAWS / 2);
  const sample = (_: unknown, seed: number) => drawScope(numbers, dice(seed));
  return [...ends, ...Array.from({ length: MOST_DRAWS - ends.length }, sample)];
}

/** Turns the dice like the wheels of a counter, each from its lowest value by `next` to its highest. */
function waysOf(
  numbers: Setting[],
  next: (value: number, high: number) => number,
): { scopes: Scope[]; isAll: boolean } {
  const scopes: Scope[] = [];
  const wheels: { value: number; high: number }[] = [];
  for (let way = 0; way < MOST_WAYS && scopes.length < MOST_DRAWS; way++) {
    let at = 0;
    const roll: Dice = (low, high) => {
      const wheel = wheels[at] ?? { value: low, high };
      wheels[at++] = wheel;
      return wheel.value;
    };
    const scope = Scope.draw(numbers, roll);
    if (scope) scopes.push(scope);
    wheels.length = wheels.findLastIndex(({ value, high }) => value < high) + 1;
    const last = wheels.at(-1);
    if (!last) return { scopes, isAll: true };
    last.value = next(last.value, last.high);
  }
  return { scopes, isAll: false };
}
