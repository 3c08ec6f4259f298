// A pupil's name, seed and answers. What is stored is a scene, the same one that is handed in.

import { TilescopeError } from "../../api/error.ts";
import type { LessonAnswer, LessonWork, Scene } from "../../api/scene.ts";
import { type Documents, loadedDocuments } from "../../engine/documents.ts";
import { storage } from "../../state/storage.ts";
import type { Store } from "../../state/store.ts";
import { newSeed } from "./dice.ts";
import { mergeWork, nameKey } from "./merge-work.ts";

const KEY = "lessons";

/** The first tries show a pupil's mistakes, and the last whether they got there. */
const FIRST_TRIES_KEPT = 5;
/** As many as a scene holds. */
const ATTEMPTS_KEPT = 100;

interface Record {
  seed: number;
  pupil?: string;
  work?: LessonWork[];
}

const progresses = new WeakMap<Store, Progress>();

/** It lasts as long as its element, so answers outlive the view even where nothing can be stored. */
export function progressOf(store: Store): Progress {
  const progress = progresses.get(store) ?? new Progress(loadedDocuments());
  progresses.set(store, progress);
  return progress;
}

/** Sends `change` after each change. */
export class Progress extends EventTarget {
  /** False while the browser refuses to store it, and where there is no storage, as in an embed. */
  isKept = true;
  #record: Record = { seed: newSeed() };
  /** What storage held when it was last read or written. Anything else is another tab's doing. */
  #lastStored?: string;

  constructor(readonly engine: Documents) {
    super();
    this.#change(() => ({}));
  }

  get seed(): number {
    return this.#record.seed;
  }

  get pupil(): string {
    return this.#record.pupil ?? "";
  }

  get work(): LessonWork[] {
    return this.#record.work ?? [];
  }

  set pupil(pupil: string) {
    this.#change(() => ({ pupil }));
  }

  answer(id: string, seed: number, step: number): LessonAnswer {
    const work = this.work.find((each) => each.id === id && each.seed === seed);
    return work?.answers?.find((each) => each.step === step) ?? { step };
  }

  addTry(id: string, seed: number, step: number, text: string): void {
    this.#changeAnswer(id, seed, step, ({ tries = [] }) => {
      const first = [...new Set(tries)].slice(0, FIRST_TRIES_KEPT);
      return { tries: first.at(-1) === text ? first : [...first, text] };
    });
  }

  /** Notes that the first `count` hints were seen. */
  addHints(id: string, seed: number, step: number, count: number): void {
    this.#changeAnswer(id, seed, step, ({ hints = 0 }) => ({ hints: Math.max(hints, count) }));
  }

  /** For the next pupil at this computer. */
  forget(): void {
    this.#change(() => ({ seed: newSeed(), pupil: undefined, work: [] }));
  }

  handIn(): Scene {
    return { view: "lesson", lesson: { pupil: this.pupil, work: this.work } };
  }

  /** All of it as JSON data for `restore`, or nothing if no question was touched. */
  backup(): Scene | undefined {
    this.refresh();
    return this.work.length > 0 ? { version: 1, lesson: this.#record } : undefined;
  }

  /** Adds a backup's answers to these, and returns whether any were new. A refusal changes nothing. */
  restore(backup: unknown): boolean {
    const theirs = this.#read(backup);
    if (!theirs.work) throw new TilescopeError("this backup's lesson progress holds no answers");
    this.refresh();
    const before = this.#read({ lesson: this.#record }).work ?? [];
    const names = [theirs.pupil ?? "", before.length > 0 ? this.pupil : ""];
    if (new Set(names.map(nameKey).filter(Boolean)).size > 1) {
      throw new TilescopeError(
        `the backup has ${names[0]}’s answers, and this browser has ${names[1]}’s. In Lessons, choose “Start again as someone else” first`,
      );
    }
    this.#change(() => this.#mergedWith(theirs));
    return JSON.stringify(this.work) !== JSON.stringify(before);
  }

  /** Takes in what another tab has stored. */
  refresh(): void {
    const stored = storage.recall("localStorage", KEY);
    if (!stored || JSON.stringify(stored) === this.#lastStored) return;
    this.#lastStored = JSON.stringify(stored);
    try {
      const theirs = this.#read(stored);
      this.#record = this.isKept ? theirs : this.#mergedWith(theirs);
    } catch (error) {
      if (!(error instanceof TilescopeError)) throw error;
      // A later release wrote it, and may want it back.
      storage.remember("localStorage", `${KEY}.unread`, stored);
    }
    this.dispatchEvent(new Event("change"));
  }

  #read(data: unknown): Record {
    return { seed: this.seed, ...this.engine.normalizeScene(data).lesson };
  }

  /** Our seed stays only if it has answers, so that their lessons go on with the same numbers. */
  #mergedWith(theirs: Record): Record {
    const seed = this.work.some(({ seed }) => seed === this.seed) ? this.seed : theirs.seed;
    const work = mergeWork(this.work, theirs.work ?? []);
    // Reading it refuses more than a scene holds.
    return this.#read({ lesson: { seed, pupil: theirs.pupil || this.#record.pupil, work } });
  }

  #changeAnswer(
    id: string,
    seed: number,
    step: number,
    change: (answer: LessonAnswer) => Partial<LessonAnswer>,
  ): void {
    this.#change(() => {
      const isIt = (work: LessonWork) => work.id === id && work.seed === seed;
      const before = this.answer(id, seed, step);
      const others = this.work.find(isIt)?.answers?.filter((answer) => answer.step !== step) ?? [];
      const answers = [...others, { ...before, ...change(before) }];
      const work = [...this.work.filter((work) => !isIt(work)), { id, seed, answers }];
      return { work: work.slice(-ATTEMPTS_KEPT) };
    });
    storage.protect();
  }

  /** Reads before it writes, so that two tabs add to each other's work. */
  #change(change: () => Partial<Record>): void {
    this.refresh();
    const changes = change();
    this.#record = { ...this.#record, ...changes };
    const scene = { version: 1, lesson: this.#record };
    this.isKept = storage.remember("localStorage", KEY, scene);
    if (this.isKept) this.#lastStored = JSON.stringify(scene);
    this.dispatchEvent(new Event("change"));
  }
}
