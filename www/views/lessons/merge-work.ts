// Joins two copies of a pupil's answers, as from two tabs or from a backup.

import type { LessonAnswer, LessonWork } from "../../api/scene.ts";

function joined<T>(
  ours: T[],
  theirs: T[],
  keyOf: (item: T) => unknown,
  join: (our: T, their: T) => T,
): T[] {
  const items = new Map<unknown, T>();
  for (const item of [...ours, ...theirs]) {
    const known = items.get(keyOf(item));
    items.set(keyOf(item), known ? join(known, item) : item);
  }
  return [...items.values()];
}

function mergeAnswer(our: LessonAnswer, their: LessonAnswer): LessonAnswer {
  const hints = Math.max(our.hints ?? 0, their.hints ?? 0);
  const { tries: known = [] } = our;
  const tries = [...known, ...(their.tries ?? []).filter((text) => !known.includes(text))];
  return { ...our, ...(hints > 0 && { hints }), ...(tries.length > 0 && { tries }) };
}

/** Every attempt, try and hint of both. Our tries stay first, so a first try stays one. */
export function mergeWork(ours: LessonWork[], theirs: LessonWork[]): LessonWork[] {
  return joined(
    ours,
    theirs,
    ({ id, seed }) => `${seed} ${id}`,
    (our, their) => ({
      ...our,
      answers: joined(our.answers ?? [], their.answers ?? [], ({ step }) => step, mergeAnswer),
    }),
  );
}

/** Equal for one name typed twice, whatever its capitals and spacing. */
export function nameKey(name: string): string {
  return name.normalize("NFKC").toLowerCase().replace(/\s+/g, " ").trim();
}
