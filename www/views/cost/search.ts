// The search behind the Cost view: what is asked of it, and what it has found.

import type { LitElement } from "lit";
import { asRefusal } from "../../api/error.ts";
import {
  answerOf,
  type FastLookup,
  finderFor,
  finding,
  frontOf,
  type SourceForm,
  sizeOf,
} from "../../api/fastest.ts";
import { builtIn } from "../../api/rom.ts";
import type { Convention, Dialect, Scene } from "../../api/scene.ts";
import type { Overhead } from "../../api/sentences/fastest.ts";
import { type Engine, loadEngine } from "../../engine/engine.ts";
import { Slot } from "../../engine/handles.ts";
import { awaited, pause, type Work } from "../../engine/jobs.ts";
import type { Finder } from "../../generated/engine.js";
import { fetched } from "../../state/attempt.ts";
import type { Store } from "../../state/store.ts";
import { keptBy } from "../../ui/kept.ts";
import { PaneJob } from "../../ui/lifetime.ts";

/** What the reader has chosen. It is no part of the scene. */
export interface Asked {
  /** Without one, the call is that of the reader's own lookup, or else a cell's tile in any registers. */
  call?: Convention;
  anyLayout?: boolean;
  dialect?: Dialect;
  /** The most bytes. It only chooses among the answers. */
  allowed?: number;
}

/** So that a look at another view loses nothing. Places and dialects belong to a CPU. */
const remembered = new WeakMap<Store, Record<string, Asked>>();

/** The share of the progress bar, in percent, that the answers take. */
const MAIN_SHARE = 80;

export class Search {
  /** Quickest first. While a search is under way, those of the last one stay until it has its own. */
  front: FastLookup[] = [];
  isCurrent = false;
  /** The search was not stopped before its end. */
  isComplete = false;
  problem?: string;
  overhead?: Overhead;
  /** The quickest that does the job of the built-in routines. */
  inContext?: FastLookup;
  readonly job: PaneJob;
  #answers: FastLookup[] = [];
  #measured?: unknown[];
  readonly #host: LitElement & { store: Store };
  readonly #finder: () => Slot<Finder>;

  constructor(host: LitElement & { store: Store }) {
    this.#host = host;
    this.job = new PaneJob(host);
    this.#finder = keptBy(host, () => new Slot<Finder>());
  }

  get asked(): Asked {
    const { store } = this.#host;
    return remembered.get(store)?.[store.state.machine.cpu] ?? {};
  }

  ask(changes: Asked): void {
    const { store } = this.#host;
    remembered.set(store, {
      ...remembered.get(store),
      [store.state.machine.cpu]: { ...this.asked, ...changes },
    });
    this.#host.requestUpdate();
  }

  /** The quickest that the bytes allow, or else the smallest. */
  get chosen(): FastLookup | undefined {
    const { allowed = Number.POSITIVE_INFINITY } = this.asked;
    return this.front.find((answer) => sizeOf(answer) <= allowed) ?? this.front.at(-1);
  }

  /** The quickest sets no limit, so that a quicker one can still take its place. */
  choose(answer?: FastLookup): void {
    this.ask({ allowed: answer && answer !== this.front[0] ? sizeOf(answer) : undefined });
  }

  /** `subject` is all of the scene that the answers depend on. */
  follow(subject: unknown[]): void {
    const { call, anyLayout, dialect } = this.asked;
    this.job.follow([...subject, call, anyLayout, dialect], () => this.work(subject));
  }

  sourceOf(answer: FastLookup, form: SourceForm): string {
    const finder = this.#finder().held;
    return finder && this.isCurrent
      ? answerOf(finder, this.#answers.indexOf(answer), form).source
      : "";
  }

  *work(subject: unknown[]): Work {
    const { call, anyLayout, dialect } = this.asked;
    const isMeasured = this.#measured?.every((part, at) => part === subject[at]);
    if (!isMeasured) this.#measured = this.overhead = this.inContext = undefined;
    [this.isCurrent, this.isComplete, this.problem] = [false, false, undefined];
    try {
      const engine = yield* awaited(fetched(loadEngine()));
      // The table is quicker to fill, and is drawn first.
      yield pause();
      const { scene } = this.#host.store;
      const options = { convention: call, anyLayout, dialect };
      const finder = this.#finder().hold(finderFor(engine, call ? builtIn(scene) : scene, options));
      yield* scaled(finding(finder, this.#take), 0, MAIN_SHARE);
      this.isComplete = true;
      if (!isMeasured) yield* this.#measureOverhead(engine, builtIn(scene));
      this.#measured = subject;
    } catch (error) {
      // A level that has no routine through the context keeps its own answers.
      if (!this.isCurrent) [this.front, this.problem] = [[], asRefusal(error).message];
    }
  }

  readonly #take = (answers: FastLookup[]): void => {
    [this.#answers, this.front, this.isCurrent] = [answers, frontOf(answers, sizeOf), true];
    this.#host.requestUpdate();
  };

  *#measureOverhead(engine: Engine, scene: Scene): Work {
    const calls = [{}, { convention: { valid: "any" } }, { throughContext: true }];
    const quickest: FastLookup[] = [];
    for (const [at, call] of calls.entries()) {
      using finder = finderFor(engine, scene, { ...call, quickestOnly: true });
      const step = (100 - MAIN_SHARE) / calls.length;
      quickest.push(
        ...(yield* scaled(
          finding(finder, () => {}),
          MAIN_SHARE + at * step,
          step,
        )),
      );
    }
    const [bare = 0, checked = 0, inContext = 0] = quickest.map(({ worstCycles }) => worstCycles);
    // A short search can miss the best, and what it then says an extra adds would be wrong.
    this.overhead =
      bare <= checked && checked <= inContext ? { bare, checked, inContext } : undefined;
    this.inContext = quickest[2];
  }
}

/** Work whose progress fills `share` percent from `start` on. */
function* scaled<Result>(work: Work<Result>, start: number, share: number): Work<Result> {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
    yield start + (Number(step.value) * share) / 100;
  }
}
