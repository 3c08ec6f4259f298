// What the panes of a run read off the state: where a cell lies, and what is marked.

import type { LevelAndSettings } from "../api/level.ts";
import { hasOwnLookup } from "../api/own-lookup.ts";
import type { Placement } from "../generated/engine.js";
import { LONGEST_LINE, type State } from "./state.ts";

/** What the pictures of a run, and its sums, follow from. */
export const SHOWN = [
  "level",
  "settings",
  "cursor",
  "selected",
  "outcome",
  "finding",
  "placement",
  "replay",
  "visit",
  "plain",
] as const;

export type Shown = Pick<State, (typeof SHOWN)[number]>;

/** Whether it takes a placement to show the level's bytes. Otherwise they are its cells, in one line. */
export function isLaidOut({ settings, level }: LevelAndSettings): boolean {
  return Boolean(settings.layout) || level.cells.length > LONGEST_LINE;
}

/** The offset of a cell's first byte × 8, plus the number of its lowest bit. */
export function spotOf(spots: Uint8Array, index: number): number {
  return spots.subarray(4 * index, 4 * index + 4).reduceRight((spot, byte) => spot * 256 + byte, 0);
}

export function placedAt({ roomAt, mapAt, spots }: Placement, cell: number): number {
  return (roomAt ?? mapAt) + (spotOf(spots, cell) >> 3);
}

/** The address of the first byte that holds a cell, once the map's is known. */
export function cellAddress(state: Shown, index: number): number | undefined {
  const { replay, outcome, placement } = state;
  const placed = replay?.memory?.placement ?? placement;
  if (isLaidOut(state)) return placed && placedAt(placed, index);
  const map = replay?.stored ?? outcome?.report;
  return map && map.mapAt + Math.floor(index / map.cellsPerByte);
}

/** Whether the diagnostic's guard byte follows the map. An overlay's follows its list. */
export function hasGuard({ outcome, visit }: Pick<State, "outcome" | "visit">): boolean {
  const { mode, isInRom, strategy } = outcome?.report ?? {};
  return mode === "rom" && !isInRom && strategy !== "overlay" && !visit;
}

/** Whether the routines use the wide context. */
export function isWide({
  settings: { cellSize, origin, edges },
  level,
}: LevelAndSettings): boolean {
  return Boolean(cellSize ?? origin ?? edges) || Math.max(level.width, level.height) > 255;
}

/** What finds a cell, where no strategy does. */
export function inPlaceOfStrategy(
  state: Pick<State, "level" | "settings" | "machine">,
): string | undefined {
  const { settings, machine } = state;
  if (hasOwnLookup(settings, machine)) return "your code";
  if (settings.formula) return "your sum";
  return settings.layout || isWide(state) ? "layout" : undefined;
}

export const CONTEXT_LABEL = /\btile_([gs]et|property|pixel8)\b/i;

/** Whether the user's source has neither a routine of the context nor a call of its own. */
export function isUncalled({ settings, machine }: Pick<State, "settings" | "machine">): boolean {
  const text = settings.sources?.[machine.cpu];
  if (text === undefined || hasOwnLookup(settings, machine)) return false;
  return ![text, ...Object.values(settings.files ?? {})].some((each) =>
    CONTEXT_LABEL.test(`${each}`),
  );
}

/** The state as the map and the line of bytes show it: while stepping, with RAM as it is then. */
export function replayed<Data extends Shown>(state: Data): Data {
  const { replay } = state;
  if (!replay) return state;
  const { level, cursor } = replay;
  return { ...state, level, ...(replay.picks && { cursor, selected: cursor }) };
}

/** The offsets in the map of the cell that the selection should reach, and of a wrong one that it did. */
export function marks({ finding, selected, level, replay }: Shown): {
  should?: number;
  did?: number;
} {
  if (replay) return { should: replay.should };
  const { cell, reached } = finding ?? {};
  const own = selected < level.cells.length ? selected : undefined;
  return { should: cell ?? own, did: reached === cell ? undefined : reached };
}
