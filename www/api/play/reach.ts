// Whether a level is a game, and what plainly stands in the way of finishing it.

import { type Level, type LevelAndSettings, PROPERTY_BITS } from "../level.ts";

const { blocking, hazard, exit } = PROPERTY_BITS;

/** Cell by cell, the third hazard takes the last life. */
const SURVIVABLE = 2;

export const hasExit = ({ cells, legend }: Level): boolean =>
  cells.some((id) => Number(legend[id]?.property) & exit);

export const isGame = ({ level, settings }: LevelAndSettings): boolean =>
  Boolean(settings.spawns) && hasExit(level);

/** For each cell, 1 if a way leads there. It ignores gravity, so it errs only towards hope. */
function reached({
  level: { width, height, cells, legend },
  settings,
}: LevelAndSettings): Uint8Array {
  const { movement = "cells" } = settings.play ?? {};
  const found = new Uint8Array(cells.length);
  const bits = (cell: number) => Number(legend[Number(cells[cell])]?.property);
  const [spawn] = settings.spawns ?? [];
  const isSafe = (_: number, cell: number) => !(bits(cell) & (blocking | hazard | exit));
  let start = spawn ? spawn[1] * width + spawn[0] : Math.max(cells.findIndex(isSafe), 0);
  // A hitbox starts above any wall that its spawn point is in, and cannot move inside one.
  while (movement !== "cells" && start >= 0 && bits(start) & blocking) start -= width;
  let front = start < 0 ? [] : [start];
  for (const cell of front) found[cell] = 1;
  for (let hurts = 0; hurts <= (movement === "cells" ? SURVIVABLE : 0); hurts++) {
    const hazards: number[] = [];
    const visit = (x: number, y: number) => {
      const isInside = x >= 0 && x < width && y >= 0 && y < height;
      const cell = ((y + height) % height) * width + ((x + width) % width);
      if (!(isInside || settings.edges === "wrap") || found[cell] || bits(cell) & blocking) return;
      found[cell] = 1;
      // A jump may pass through the top of a cell of spikes.
      const hurtsThere = bits(cell) & hazard && !(bits(cell) & exit) && movement !== "platform";
      (hurtsThere ? hazards : front).push(cell);
    };
    let isOverTheTop = false;
    for (const cell of front) {
      const [x, y] = [cell % width, Math.floor(cell / width)];
      for (const by of [-1, 1]) {
        visit(x + by, y);
        visit(x, y + by);
      }
      if (movement !== "platform" || y > 0 || isOverTheTop) continue;
      isOverTheTop = true;
      for (let other = 0; other < width; other++) visit(other, 0);
    }
    front = hazards;
  }
  return found;
}

/** Why nobody can finish a game whose routines are right, if that is certain. */
export function obstacleIn(scene: LevelAndSettings): string | undefined {
  const [{ cells, legend, width }, found] = [scene.level, reached(scene)];
  const isOpenExit = (id: number) => (Number(legend[id]?.property) & (exit | blocking)) === exit;
  if (scene.settings.closedExit || !cells.some(isOpenExit))
    return "The exit is closed, so nobody can finish this level.";
  if (!cells.some((id, cell) => found[cell] === 1 && isOpenExit(id)))
    return "The exit cannot be reached from the start.";
  const coin = cells.findIndex((id, cell) => Boolean(legend[id]?.coin) && !found[cell]);
  const place = `column ${coin % width}, row ${Math.floor(coin / width)}`;
  return coin < 0 ? undefined : `The coin at ${place} cannot be reached, so the exit never opens.`;
}
