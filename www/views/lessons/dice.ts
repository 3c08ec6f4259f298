// Seeded chance. Handed-in work is checked by drawing its numbers again, so the generator and the
// order of the draws must never change.

import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";

/** A whole number from `low` to `high`, both included. */
export type Dice = (low: number, high: number) => number;

export function dice(seed: number): Dice {
  const generator = mersenne(seed);
  return (low, high) => uniformInt(generator, low, high);
}

export function shuffled<T>(items: T[], roll: Dice): T[] {
  const left = [...items];
  return items.flatMap(() => left.splice(roll(0, left.length - 1), 1));
}

/** Short enough to read out or write on a worksheet. */
export function newSeed(): number {
  return 1000 + ((crypto.getRandomValues(new Uint32Array(1))[0] ?? 0) % 999_000);
}
