// A patch as text: lines that start with - go, lines that start with + come, and others stay.

import { TilescopeError } from "../error.ts";
import type { Patch } from "../scene.ts";

export function readPatch(text: string): Pick<Patch, "find" | "replace"> {
  const lines = text.split("\n").map((line) => {
    const [, sign, rest = line] = /^\s*([-+]) ?(.*)$/.exec(line) ?? [];
    return { sign, rest };
  });
  if (!lines.some(({ sign }) => sign)) {
    throw new TilescopeError("start each old line with - and each new line with +");
  }
  const without = (other: string) =>
    lines.flatMap(({ sign, rest }) => (sign === other ? [] : rest)).join("\n");
  return { find: without("+"), replace: without("-") };
}
