// From a point or a box in pixels to the cells under it, with each step for display.

import type { LevelAndSettings } from "../../../api/level.ts";
import type { Sprite, State } from "../../../state/state.ts";

export type Axis = 0 | 1;

/** One coordinate on its way to a column or a row. */
export interface Edge {
  pixel: number;
  /** Such as "16 + 8 − 1 = 23", for a box's far edge. */
  sum?: string;
  /** Such as "23 ÷ 8". */
  division: string;
  /** It may be outside the level. */
  cell: number;
  /** How many pixels into that cell. */
  remainder: number;
}

export interface Corner {
  name: string;
  edges: [Edge, Edge];
  /** In row order, if it is in the level. */
  index?: number;
  /** Its cell is one that the box does not touch. */
  isAstray: boolean;
}

export interface Span {
  first: number;
  cell: number;
  cells: number;
}

/** Where the level lies along an axis. */
export function spanOf({ level, settings }: LevelAndSettings, axis: Axis): Span {
  const cells = axis ? level.height : level.width;
  return { first: settings.origin?.[axis] ?? 0, cell: settings.cellSize?.[axis] ?? 8, cells };
}

const pair = <T>(make: (axis: Axis) => T): [T, T] => [make(0), make(1)];

export interface Placed extends Sprite {
  /** In the world's pixels. */
  at: [x: number, y: number];
}

/** Until it is moved, the sprite is a point on the last pixel of the cursor's cell. */
export function spriteOf(state: LevelAndSettings & Pick<State, "sprite" | "cursor">): Placed {
  const { sprite, cursor, level } = state;
  const cell = [cursor % level.width, Math.floor(cursor / level.width)] as const;
  const size = pair((axis) => spanOf(state, axis).cell);
  const within = pair((axis) => Math.min(sprite?.within[axis] ?? Infinity, size[axis] - 1));
  const at = pair((axis) => spanOf(state, axis).first + cell[axis] * size[axis] + within[axis]);
  return { isBox: false, overshoots: false, size, ...sprite, within, at };
}

/** The cell under a position or, outside the level, the nearest, and the place within it. */
export function locate(
  scene: LevelAndSettings,
  at: Placed["at"],
): Pick<Sprite, "within"> & { cursor: number } {
  const [x, y] = pair((axis) => {
    const span = spanOf(scene, axis);
    const last = span.first + span.cell * span.cells - 1;
    return edgeAt(span, Math.min(Math.max(at[axis], span.first), last));
  });
  return { cursor: y.cell * scene.level.width + x.cell, within: [x.remainder, y.remainder] };
}

function edgeAt({ first, cell: side }: Span, pixel: number, sum?: string): Edge {
  const distance = pixel - first;
  const dividend = first ? `(${pixel} ${first < 0 ? "+" : "−"} ${Math.abs(first)})` : pixel;
  const [cell, remainder] = [Math.floor(distance / side), distance % side];
  return { pixel, sum, division: `${dividend} ÷ ${side}`, cell, remainder };
}

/** One for a point. For a box, the top two and then the bottom two. */
export function cornersOf(
  scene: LevelAndSettings,
  { at, size, isBox, overshoots }: Placed,
): Corner[] {
  const { width, height } = scene.level;
  const edge = (axis: Axis, isFar: boolean, back = Number(!overshoots)) => {
    const far = at[axis] + size[axis] - back;
    const sum = `${at[axis]} + ${size[axis]}${back ? " − 1" : ""} = ${far}`;
    return isFar ? edgeAt(spanOf(scene, axis), far, sum) : edgeAt(spanOf(scene, axis), at[axis]);
  };
  const names = isBox ? ["Top left", "Top right", "Bottom left", "Bottom right"] : ["Point"];
  return names.map((name, nth) => {
    const isFar = [nth % 2 === 1, nth > 1] as const;
    const edges = pair((axis) => edge(axis, isFar[axis]));
    const [{ cell: column }, { cell: row }] = edges;
    const isAstray = pair((axis) => edges[axis].cell !== edge(axis, isFar[axis], 1).cell).includes(
      true,
    );
    const index = column < width && row < height ? row * width + column : undefined;
    return { name, edges, index, isAstray };
  });
}

/** What becomes of the box if the − 1 is left out. */
export function overshootStory(scene: LevelAndSettings, { at, size }: Placed): string {
  const beyond = ([0, 1] as const).flatMap((axis) => {
    const { pixel, cell, remainder } = edgeAt(spanOf(scene, axis), at[axis] + size[axis]);
    if (remainder > 0) return [];
    return axis ? `y + h = ${pixel} is in row ${cell}` : `x + w = ${pixel} is in column ${cell}`;
  });
  return beyond.length > 0
    ? `The last pixel is x + w − 1. Without the − 1, ${beyond.join(" and ")}, which the box does not touch.`
    : "The last pixel is x + w − 1. Here x + w is in the same cell, so leaving out the − 1 goes unnoticed until an edge meets a cell’s.";
}
