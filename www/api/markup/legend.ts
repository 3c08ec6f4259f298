// A legend as text, one tile a line: "1 wall: blocking".

import { TilescopeError } from "../error.ts";
import { parseNumber } from "../number.ts";
import type { Tile } from "../scene.ts";

export const PROPERTY_WORDS: Record<string, number> = { none: 0, blocking: 1, hazard: 2, exit: 4 };

export function readLegend(text: string): Tile[] {
  const legend: Tile[] = [];
  for (const [at, line] of text.split("\n").entries()) {
    if (!line.trim()) continue;
    const refuse = (cause: string): never => {
      throw new TilescopeError(`line ${at + 1}: ${cause}`);
    };
    const [, id, rest = ""] = /^\s*(\d+)(?:[.:=)]?\s+(?:=\s+)?(.*))?$/.exec(line) ?? [];
    if (Number(id) !== legend.length) {
      refuse(`expected tile ${legend.length}, as in "${legend.length} wall: blocking"`);
    }
    const [, name = rest, properties = ""] = /^(.*):([^:]*)$/.exec(rest) ?? [];
    const lastWord = /\s\(?(blocking|hazard|exit)\)?\s*$/i.exec(rest)?.[1];
    if (lastWord && !rest.includes(":")) {
      refuse(`put a colon before "${lastWord}" if it is a property, or after it if it is a name`);
    }
    const bits = (word: string) =>
      new Map(Object.entries(PROPERTY_WORDS)).get(word.toLowerCase()) ??
      parseNumber(word) ??
      refuse(`unknown property "${word}" (known: blocking, hazard, exit, none, or a number)`);
    const words = properties.split(/[\s,;+|]+/).filter(Boolean);
    legend.push({ name: name.trim(), property: words.reduce((all, word) => all | bits(word), 0) });
  }
  return legend;
}
