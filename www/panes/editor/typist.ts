// Carries the editor's text into the scene: at once while that is quick, and a burst to an undo step.

import type { Store } from "../../state/store.ts";
import { unfinishedTyping } from "../../ui/typing.ts";
import { adopting, ownSource, withSource } from "./ownership.ts";

/** A longer pause ends a burst. In milliseconds, like the rest. */
const BURST_PAUSE = 1000;
/** A source that takes longer than this to run, or is longer than this, waits for a pause. */
const QUICK = 20;
const SHORT_CHARACTERS = 30_000;
const PAUSE = 300;

/** `merge` joins the last edit, as one step of undo. */
export type Commit = (text: string, merge: boolean) => unknown;

function commitSource(store: Store, text: string, merge: boolean): void {
  const fields = (ownSource(store.state) === undefined ? adopting : withSource)(store, text);
  store.update(fields, { merge, reveal: true, draft: true });
}

export class Typist {
  /** The scene's revision after the last text went in. */
  revision = -1;
  readonly #store: Store;
  readonly #text: () => string;
  readonly #commit: Commit;
  #lastKeyAt = Number.NEGATIVE_INFINITY;
  #took = 0;
  #waiting?: { timer: ReturnType<typeof setTimeout>; continues: boolean };

  /** `commit` makes the edit. Without it, the text is the user's assembly source. */
  constructor(store: Store, text: () => string, commit?: Commit) {
    this.#store = store;
    this.#commit = commit ?? ((typed, merge) => commitSource(store, typed, merge));
    this.#text = text;
  }

  /** Whether the editor is ahead of the scene. */
  get isAhead(): boolean {
    return this.#waiting !== undefined;
  }

  changed(isTyping: boolean): void {
    const now = performance.now();
    const inBurst = isTyping && now - this.#lastKeyAt < BURST_PAUSE;
    const continues = this.#waiting?.continues ?? inBurst;
    this.#lastKeyAt = isTyping ? now : Number.NEGATIVE_INFINITY;
    const isSlow = this.#took > QUICK || this.#text().length > SHORT_CHARACTERS;
    clearTimeout(this.#waiting?.timer);
    // Never within this call, which is inside the editor's own update.
    this.#waiting = { timer: setTimeout(this.flush, isSlow ? PAUSE : 0), continues };
    unfinishedTyping.add(this.flush);
  }

  readonly flush = (): void => {
    if (!this.#waiting) return;
    const { timer, continues } = this.#waiting;
    clearTimeout(timer);
    this.#waiting = undefined;
    unfinishedTyping.delete(this.flush);
    const merge = continues && this.#store.state.revision === this.revision;
    const started = performance.now();
    this.#commit(this.#text(), merge);
    this.#took = performance.now() - started;
    this.revision = this.#store.state.revision;
  };
}
