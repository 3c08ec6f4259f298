// How the assembler reads the user's source, what it asks for, and the names that it has.

import type { LitElement } from "lit";
import { conventionFor } from "../../api/own-lookup.ts";
import type { Cpu, Dialect } from "../../api/scene.ts";
import type { General } from "../../engine/engine.ts";
import { pause, type Work } from "../../engine/jobs.ts";
import { type State, sceneOf } from "../../state/state.ts";
import type { Store } from "../../state/store.ts";
import { PaneJob } from "../../ui/lifetime.ts";
import { Language, type Names } from "./language.ts";
import { type Authorship, ownSource, textsOf } from "./ownership.ts";

export interface Reading {
  dialect: Dialect;
  /** The files that the source asks for and does not have. */
  missing: string[];
}

/** Of the built-in routines. */
const PLAIN_READING: Reading = { dialect: "lenient", missing: [] };

/**
 * Each answer takes a pass over the whole source. `spread` gives each pass a task of its own, for
 * an edit whose task has already made the run's.
 */
export function* reading(engine: General, state: State, spread = false): Work<Reading> {
  const { settings, machine } = state;
  const text = ownSource(state);
  if (text === undefined) return PLAIN_READING;
  if (spread) yield pause();
  const dialect = engine.dialectOf(sceneOf(state)) as Dialect;
  if (spread) yield pause();
  const { define } = conventionFor(settings, machine.cpu) ?? {};
  const { wanted } = engine.survey(text, machine.cpu, {
    dialect,
    files: settings.files,
    define,
  });
  return { dialect, missing: wanted.flatMap((paths) => paths.at(-1) ?? []) };
}

/** Keeps a pane's reading up with the scene. */
export class SourceReader implements Reading {
  dialect = PLAIN_READING.dialect;
  missing = PLAIN_READING.missing;
  language!: Language;

  readonly #job: PaneJob;
  #cpu?: Cpu;
  /** Those of the source and of each of its files, by their text. */
  #names = new Map<string, Names>();

  constructor(host: LitElement) {
    this.#job = new PaneJob(host);
  }

  follow(engine: General, { state }: Store): void {
    const { dialect, files, convention, patches } = state.settings;
    const inputs = [state.machine.cpu, ownSource(state), dialect, files, convention, patches];
    this.#job.follow(inputs, () => this.#read(engine, state));
  }

  /** While the CPU is the same, the last reading serves until this one is ready. */
  *#read(engine: General, state: State): Work {
    const { cpu } = state.machine;
    const isSameCpu = cpu === this.#cpu;
    this.#cpu = cpu;
    const { dialect, missing } = yield* reading(engine, state, isSameCpu);
    if (!isSameCpu || dialect !== this.dialect) this.language = new Language(engine, cpu, dialect);
    [this.dialect, this.missing] = [dialect, missing];
  }

  names(state: Authorship): Names & { carriers: string[] } {
    const { language } = this;
    this.#names = new Map(
      textsOf(state).map((text) => [text, this.#names.get(text) ?? language.names(text)]),
    );
    const all = (kind: keyof Names) => [
      ...new Set([...this.#names.values()].flatMap((names) => names[kind])),
    ];
    return { labels: all("labels"), symbols: all("symbols"), carriers: language.carriers };
  }
}
