// One pupil's numbers, and the text and sums of a lesson worked out with them.

import { TilescopeError } from "../../api/error.ts";
import type { Dice } from "./dice.ts";
import { type Functions, type Names, parseSum, parseSums } from "./expression.ts";
import { atLine, type Setting } from "./file.ts";

export class Scope {
  readonly names: Names = {};
  /** Names that stand for a word, such as a fault's. */
  readonly #words = new Map<string, string>();

  /** Draws each number in turn. Returns nothing if the draw breaks a `where`. */
  static draw(settings: Setting[], roll: Dice): Scope | undefined {
    const scope = new Scope();
    return settings.every((setting) => atLine(setting, () => scope.#define(setting, roll)))
      ? scope
      : undefined;
  }

  #define({ name, value }: Setting, roll: Dice): boolean {
    if (name === "where") return Boolean(parseSum(value)(this.names));
    const choices = /^one of (.*)/i.exec(value)?.[1]?.split(/\s*,\s*/);
    const chosen = choices?.[roll(0, choices.length - 1)];
    if (chosen !== undefined) {
      if (/^\d+$/.test(chosen)) this.names[name] = Number(chosen);
      else this.#words.set(name, chosen);
      return true;
    }
    const [low, high] = range(value, this.names);
    if (low <= high) this.names[name] = low === high ? low : roll(low, high);
    return low <= high;
  }

  /** Such as "width is 5". */
  get described(): string[] {
    return [...Object.entries(this.names), ...this.#words].map((pair) => pair.join(" is "));
  }

  /** Replaces each `{sum}` with its value. */
  fill(text: string, functions?: Functions): string {
    return text.replace(/\{([^{}\n]+)\}/g, (_, sum: string) => {
      return this.#words.get(sum.trim().toLowerCase()) ?? `${parseSum(sum)(this.names, functions)}`;
    });
  }

  /** The values of a setting's sums. Braces around a sum make no difference. */
  values(text: string, functions?: Functions): number[] {
    return parseSums(text.replace(/\{([^{}]*)\}/g, "($1)")).map((sum) =>
      sum(this.names, functions),
    );
  }
}

/** "1 to width", or a single sum. */
export function range(
  text: string,
  names: Names,
  functions?: Functions,
): [low: number, high: number] {
  const [low = 0, high = low] = text
    .split(/\s+to\s+|\s*\.\.\s*/i)
    .map((part) => parseSum(part)(names, functions));
  if (!Number.isSafeInteger(low) || !Number.isSafeInteger(high))
    throw new TilescopeError(`“${text}” is no whole number`);
  return [low, high];
}
