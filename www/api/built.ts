// A built program and its symbol file, as a scene's source.

import { type Engine, loadEngine } from "../engine/engine.ts";
import { advanced, finished, type Work } from "../engine/jobs.ts";
import type { BuiltFile } from "../generated/engine.js";
import { TilescopeError } from "./error.ts";
import { drafting, explaining } from "./explain/index.ts";
import type { ExplainOptions, Explanation } from "./explain/types.ts";
import { conventionFor } from "./own-lookup.ts";
import { checkFileSize, decodeText, type Reading } from "./read.ts";
import { type Cpu, expanded, type Scene } from "./scene.ts";
import { NO_CANDIDATE } from "./sentences/built.ts";

export interface BuiltProgram {
  /** The file's name. Its ending tells the format, where the bytes do not. */
  name: string;
  bytes: Uint8Array;
  /** What the symbol file holds. */
  symbols?: string | Uint8Array;
  /** Where raw bytes belong, such as `0x8000`. With it, any file is raw bytes. */
  load?: number | string;
  /** Raw bytes need one. Any other file names its own, or one with the same CPU. */
  machine?: string;
}

export interface BuiltOptions extends ExplainOptions {
  /** Works out what the scene's convention leaves out, and a level and a layout that fit. */
  explain?: boolean;
  /** Lists the program's other data too. Such a scene holds much of the game, so do not share it. */
  whole?: boolean;
}

export interface BuiltReading extends Reading {
  /** With `explain`. Its lines are those of the scene's source. */
  explanation?: Explanation;
}

/** A routine that behaves like a lookup, with those that must be called before it. */
export interface Candidate {
  label: string;
  setup: string[];
}

/**
 * Gives a scene the code of a built program's lookup as its source, with only the bytes that the
 * routine runs and reads on the scene's level. The scene's convention says how to call it.
 */
export async function readBuilt(
  program: BuiltProgram,
  given: Scene = {},
  options: BuiltOptions = {},
): Promise<BuiltReading> {
  const [engine, scene] = await Promise.all([loadEngine(), expanded(given)]);
  using file = opened(engine, program);
  if (options.explain) {
    const { explanation, notes } = await finished(
      explainingBuilt(engine, file, scene, options.size),
      options,
    );
    if (!explanation.scene) throw new TilescopeError(whyNoScene(explanation));
    return { scene: explanation.scene, notes, explanation };
  }
  const whole = listed(engine, file, scene, true);
  if (options.whole) return whole;
  return { ...whole, scene: await finished(trimming(engine, file, whole.scene), options) };
}

/** @internal */
export function whyNoScene({ summary, explanation }: Explanation): string {
  return `${summary}. ${explanation}`;
}

/** @internal */
export function opened(engine: Engine, program: BuiltProgram): BuiltFile {
  const { name, bytes, symbols, load, machine } = program;
  checkFileSize(bytes.length);
  const text = symbols instanceof Uint8Array ? decodeText(symbols) : symbols;
  return new engine.BuiltFile(name, bytes, text, load?.toString(), machine);
}

function cpuOf(engine: Engine, file: BuiltFile): Cpu {
  return engine.machineOf({ machine: file.machine() }).cpu;
}

/** The whole listing. Without `hasLevel`, the scene's convention needs no more than an entry. */
function listed(engine: Engine, file: BuiltFile, given: Scene, hasLevel: boolean): Reading {
  const { convention: _, sources, files, patches, dialect, ...rest } = given;
  const [cpu, machine] = [cpuOf(engine, file), file.machine()];
  const told = conventionFor(given, cpu);
  const {
    source,
    convention,
    mapAt,
    notes = [],
  } = file.whole({ ...rest, machine }, told, hasLevel);
  return {
    scene: { ...rest, machine, sources: { [cpu]: source }, dialect: "lenient", convention, mapAt },
    notes,
  };
}

function* trimming(engine: Engine, file: BuiltFile, whole: Scene): Work<Scene> {
  using tracing = new engine.Tracing(whole);
  yield* advanced(tracing);
  return { ...whole, sources: { [cpuOf(engine, file)]: file.trimmed(tracing) } };
}

/** @internal */
export function* ranking(engine: Engine, file: BuiltFile): Work<Candidate[]> {
  using ranking = new engine.Ranking(file);
  yield* advanced(ranking);
  return ranking.lookups();
}

export interface Explained {
  /** Its scene has the trimmed listing. */
  explanation: Explanation;
  notes: string[];
  /** What the explanation's lines count. Without a scene it is the whole listing, which stays here. */
  listing: string;
}

/** @internal */
export function* explainingBuilt(
  engine: Engine,
  file: BuiltFile,
  given: Scene,
  size?: ExplainOptions["size"],
): Work<Explained> {
  const cpu = cpuOf(engine, file);
  const told = conventionFor(given, cpu) ?? {};
  const candidates = told.entry ? [] : yield* ranking(engine, file);
  const entry = told.entry ?? candidates[0]?.label;
  if (!entry) throw new TilescopeError(NO_CANDIDATE);
  const convention = { ...told, entry, setup: told.setup ?? candidates[0]?.setup };
  const whole = listed(engine, file, { ...given, convention }, false);
  const { draft } = yield* drafting(engine, whole.scene, size);
  const entries = candidates.map(({ label }) => ({ label, line: null, isLookup: true }));
  if (!draft.scene) {
    const listing = whole.scene.sources?.[cpu] ?? "";
    const choices = entries[0] ? { ...draft.choices, entries } : draft.choices;
    return { explanation: { ...draft, choices }, notes: whole.notes, listing };
  }

  // What is proved, and whose lines are named, is the listing that the user gets.
  const placed = listed(engine, file, draft.scene, true);
  const trimmed = yield* trimming(engine, file, placed.scene);
  const found = yield* explaining(engine, trimmed, [draft.width, draft.height]);
  const { assumptions, sizeQuestion } = draft;
  const choices = entries[0] ? { ...found.choices, entries } : found.choices;
  const explanation = { ...found, assumptions, sizeQuestion, choices };
  return { explanation, notes: placed.notes, listing: trimmed.sources?.[cpu] ?? "" };
}
