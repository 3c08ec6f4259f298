// Where the user is: the view, and the page of Lessons. Each place has an entry in the history.

import type { Scene } from "../api/scene.ts";
import type { Store } from "../state/store.ts";

/** As text. A teacher's own lesson and the class's seed are work, and go along to every place. */
export function placeOf({ view = "lookup", lesson = {} }: Scene): string {
  const { text, seed, ...page } = lesson;
  return JSON.stringify([view, view === "lesson" ? page : {}]);
}

export function goToPlace(store: Store, place: string): void {
  const [view, page] = JSON.parse(place);
  const { view: left, lesson: { text, seed } = {} } = store.state.settings;
  const lesson = { text, seed, ...page };
  const isEmpty = Object.values(lesson).every((field) => field === undefined);
  store.update(
    { view, lesson: isEmpty ? undefined : lesson },
    { merge: view === "lesson" && view === left },
  );
}
