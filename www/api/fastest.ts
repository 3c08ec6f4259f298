// Searches for the quickest and the smallest lookups for a scene's level, and proves each.

import { type Engine, loadEngine } from "../engine/engine.ts";
import { finished, type OnProgress, type Work } from "../engine/jobs.ts";
import type { Finder } from "../generated/engine.js";
import type { Coverage } from "./check.ts";
import { TilescopeError } from "./error.ts";
import type { RunOptions } from "./run.ts";
import { type Convention, type Dialect, type Layout, normalizeScene, type Scene } from "./scene.ts";
import { domainOf } from "./sentences/coverage.ts";

export type SourceForm = "bare" | "loadable" | "with-level";

export interface FastestOptions extends RunOptions {
  /**
   * Where the arguments and results go. The search chooses a place that is `any`, and whatever is left
   * out. Where the scene has a lookup of its own, this is laid over that one's convention.
   */
  convention?: Convention;
  /** The most bytes of code and tables. */
  bytes?: number;
  /** Lets the search pad the stride, turn the map column-major or move it. */
  anyLayout?: boolean;
  /** The default is that of the scene's source, or else the CPU's usual one. */
  dialect?: Dialect;
  /** The page at which the code and its tables go. */
  codeAt?: number;
  /**
   * `loadable` has a routine to call first where `bare`, the default, has data in the 6502's zero page.
   * `with-level` is that with the level's bytes too.
   */
  form?: SourceForm;
  /** Also lists a routine that is larger than a quicker one, if it pads the map less. */
  countsPadding?: boolean;
  onProgress?: OnProgress;
  /** Is given the answers so far, whenever they change. */
  onAnswers?(answers: FastLookup[]): void;
}

export interface FastLookup {
  /** It passes `check` with this `convention`, `layout` and `mapAt`. */
  source: string;
  convention: Convention;
  layout: string | Layout;
  mapAt: number;
  /** From entry through return, in ticks of the machine's clock. */
  worstCycles: number;
  /** Its code, its tables and any constant bytes of the zero page. */
  bytes: number;
  coverage: Coverage;
  dialect: Dialect;
  /** The map in this layout. */
  mapBytes: number;
  /** How many more those are than in the scene's own layout. */
  extraMapBytes: number;
  /** What the machine's wait states add to the slowest call. */
  waitCycles: number;
  /** The share of a frame, from 0 to 1, that four of its slowest calls take with their wait states. */
  hitboxShare: number;
  notes: string[];
}

/** A hitbox is tested at each corner. */
export const CORNERS = 4;

/** @internal With the bytes that its layout adds to the map. */
export const sizeOf = ({ bytes, extraMapBytes }: FastLookup): number =>
  bytes + Math.max(extraMapBytes, 0);

/** Quickest first. Each is smaller than those before it. */
export async function fastest(
  scene: Scene = {},
  options: FastestOptions = {},
): Promise<FastLookup[]> {
  const [engine, valid] = await Promise.all([loadEngine(), normalizeScene(scene)]);
  const { form, countsPadding, onAnswers } = options;
  const front = (answers: FastLookup[]) =>
    frontOf(answers, countsPadding ? sizeOf : ({ bytes }) => bytes);
  using finder = finderFor(engine, valid, options);
  const work = finding(finder, (answers) => onAnswers?.(front(answers)), form);
  return front(await finished(work, options));
}

/** @internal Of answers that come quickest first, those that are smaller than all before them. */
export function frontOf<Answer>(answers: Answer[], size: (answer: Answer) => number): Answer[] {
  return answers.filter((answer, at) =>
    answers.slice(0, at).every((it) => size(answer) < size(it)),
  );
}

interface Extras {
  /** The call is that of `tile_get`. */
  throughContext?: boolean;
  /** A shorter search, for one answer. */
  quickestOnly?: boolean;
}

/** @internal For a checked scene. */
export function finderFor(engine: Engine, scene: Scene, options: FastestOptions & Extras): Finder {
  const { convention, bytes, codeAt, dialect } = options;
  const { anyLayout = false, throughContext = false, quickestOnly = false } = options;
  for (const [name, value] of Object.entries({ bytes, codeAt })) {
    if (value !== undefined && !(Number.isInteger(value) && value >= 0 && value < 2 ** 24))
      throw new TilescopeError(`${name} must be a whole number from 0 to 16,777,215, not ${value}`);
  }
  const { cpu } = engine.machineOf({ machine: scene.machine });
  const dialects = engine.dialectsOf(cpu);
  if (dialect !== undefined && !dialects.includes(dialect)) {
    throw new TilescopeError(
      `${dialect} is no dialect of the ${cpu} (known: ${dialects.join(", ")})`,
    );
  }
  const wishes = { bytes, codeAt, dialect, anyLayout, throughContext, quickestOnly };
  return new engine.Finder(scene, convention, wishes);
}

/** @internal The answers are in the finder's order, and include those that are smallest with their map. */
export function* finding(
  finder: Finder,
  onAnswers: (answers: FastLookup[]) => void,
  form: SourceForm = "bare",
): Work<FastLookup[]> {
  let [answers, isOver] = [[] as FastLookup[], false];
  while (!isOver) {
    isOver = finder.advance();
    const length = finder.collect();
    if (length !== undefined) {
      answers = Array.from({ length }, (_, index) => answerOf(finder, index, form));
      onAnswers(answers);
    }
    yield finder.progress();
  }
  return answers;
}

/** @internal */
export function answerOf(finder: Finder, index: number, form: SourceForm): FastLookup {
  const {
    sources = {},
    convention = {},
    layout = "row-major",
    mapAt,
    dialect,
  } = finder.scene(index, form);
  const { worstCycles, waitCycles, bytes, mapBytes, coverage, ...more } = finder.figures(index);
  // The checker suspects any routine with a set-up of keeping state, but these only use scratch bytes.
  return {
    source: Object.values(sources).join(),
    convention,
    layout,
    mapAt: Number(mapAt),
    worstCycles,
    bytes,
    coverage: {
      exhaustive: coverage.exhaustive,
      calls: coverage.calls,
      domain: domainOf({ ...coverage, keepsState: false }, true),
    },
    dialect: dialect as Dialect,
    mapBytes,
    extraMapBytes: mapBytes - more.ownMapBytes,
    waitCycles,
    hitboxShare: (CORNERS * (worstCycles + waitCycles)) / more.cyclesPerFrame,
    notes: more.fits
      ? more.notes
      : [...more.notes, "The machine has no room for a map of this size."],
  };
}
