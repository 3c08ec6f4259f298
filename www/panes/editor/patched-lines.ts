// The editor holds the text without its patches, and the engine counts lines with them.

import { diffArrays } from "diff";
import { unlessRefused } from "../../api/error.ts";
import type { Scene } from "../../api/scene.ts";
import type { General } from "../../engine/engine.ts";

/** Where a line of the assembled text is in the editor. */
export type LineMap = (line: number) => { line: number; isPatched: boolean };

const unchanged: LineMap = (line) => ({ line, isPatched: false });

export function lineMap(
  engine: General,
  { machine, sources, patches }: Scene,
  text: string,
): LineMap {
  if (!patches?.some(({ on }) => on)) return unchanged;
  const patched = unlessRefused(() => engine.patchedSource({ machine, sources, patches }) ?? text);
  // Patches that do not apply leave no lines to place.
  if (patched === undefined) return unchanged;
  const places: ReturnType<LineMap>[] = [];
  let [next, replaced] = [1, 0];
  for (const { added, removed, count } of diffArrays(linesOf(text), linesOf(patched))) {
    for (let each = 0; each < count && !removed; each++) {
      // A replacement's lines stand on those that it replaces, and any more on the last of them.
      const line = added ? Math.max(1, Math.min(next - replaced + each, next - 1)) : next + each;
      places.push({ line, isPatched: added });
    }
    if (!added) next += count;
    replaced = removed ? count : 0;
  }
  return (line) => places[line - 1] ?? unchanged(line);
}

/** Gives a sentence the editor's line numbers. Those of other texts are followed by "of the". */
export function renumbered(sentence: string, toEditor: LineMap): string {
  return sentence.replace(/\blines? \d+( to \d+)?( of the)?/gi, (mention, _, isOther) =>
    isOther ? mention : mention.replace(/\d+/g, (line) => `${toEditor(Number(line)).line}`),
  );
}

function linesOf(text: string): string[] {
  return text.split(/\r\n?|\n/);
}
