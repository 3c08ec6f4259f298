// What a teacher has laid out in this tab: the pasted hand-ins, and their own lessons.

import { unlessRefused } from "../../api/error.ts";
import { storage } from "../../state/storage.ts";
import type { Store } from "../../state/store.ts";
import { type Entry, ownLesson } from "./library.ts";

const desks = new WeakMap<Store, Desk>();

/** It lasts as long as its element, and through a reload where there is storage. */
export function deskOf(store: Store): Desk {
  const desk = desks.get(store) ?? new Desk();
  desks.set(store, desk);
  return desk;
}

export class Desk {
  #paste = String(storage.recall("sessionStorage", "class") ?? "");
  readonly #lessons = new Map<string, Entry>();

  constructor() {
    for (const text of [storage.recall("sessionStorage", "own-lessons") ?? []].flat()) {
      unlessRefused(() => this.#lessons.set(String(text), ownLesson(String(text))));
    }
  }

  get paste(): string {
    return this.#paste;
  }

  set paste(text: string) {
    this.#paste = text;
    storage.remember("sessionStorage", "class", text);
  }

  get lessons(): Entry[] {
    return [...this.#lessons.values()];
  }

  /** Reads a lesson's text, and keeps it for marking. */
  open(text: string): Entry {
    const known = this.#lessons.get(text);
    if (known) return known;
    const entry = ownLesson(text);
    this.#lessons.set(text, entry);
    storage.remember("sessionStorage", "own-lessons", [...this.#lessons.keys()]);
    return entry;
  }
}
