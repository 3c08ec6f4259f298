// Which part of the level is on the screen, and how large.

import type { LevelAndSettings } from "../../api/level.ts";
import { SIDE } from "../../api/looks/picture.ts";
import type { Pair } from "../../api/play/game.ts";

/** The cells that a player must see at once, across and down. */
const IN_VIEW = { platform: [10, 12], free: [11, 13], cells: [11, 15] };

/** A cell's longer side, in CSS pixels. X-ray's marks need more room than the player does. */
const CELL = { least: 28, leastInXRay: 44, most: 96 };

/** The camera waits until the player is this share of the screen from its middle. */
const SLACK = [0.06, 0.16];

/** A cell in device pixels. Each pixel of the art takes a whole number of them, where there is room. */
export function cellSizeFor(
  { level, settings }: LevelAndSettings,
  screen: Pair,
  density: number,
  hasXRay: boolean,
): Pair {
  const own = settings.cellSize ?? [SIDE, SIDE];
  // A smaller cell may show a built-in picture, which has this many pixels all the same.
  const longer = Math.max(...own, SIDE);
  const art = own.map((side) => (side * longer) / Math.max(...own)) as Pair;
  const fitting = ([columns = 1, rows = 1]: number[]) =>
    Math.min(
      screen[0] / columns / art[0],
      screen[1] / rows / art[1],
      (CELL.most * density) / longer,
    );
  const viewport = settings.view === "world" && settings.world?.viewport;
  const least = ((hasXRay ? CELL.leastInXRay : CELL.least) * density) / longer;
  const close = viewport
    ? fitting(viewport.split("x").map(Number))
    : Math.max(fitting(IN_VIEW[settings.play?.movement ?? "cells"]), least);
  // All of the level is worth a slightly smaller picture.
  const whole = Math.floor(fitting([level.width, level.height]));
  const scale = whole >= close * 0.75 ? whole : close < 1 ? close : Math.round(close);
  return art.map((side) => Math.max(Math.round(side * scale), 1)) as Pair;
}

export class Camera {
  /** The place at the screen's top left corner, in cells. */
  #corner?: Pair;

  forget(): void {
    this.#corner = undefined;
  }

  /** Moves by `share` of the way to where it sees `target`. Returns its corner, and whether it is there. */
  follow(
    target: Pair,
    view: Pair,
    size: Pair,
    share: number,
    standsOnFloor: boolean,
  ): [Pair, boolean] {
    let isThere = true;
    const along = (axis: 0 | 1) => {
      const [spare, centred] = [size[axis] - view[axis], target[axis] - view[axis] / 2];
      if (spare <= 0) return axis === 1 && standsOnFloor ? spare : spare / 2;
      const [old, slack] = [this.#corner?.[axis] ?? centred, Number(SLACK[axis]) * view[axis]];
      const clamped = (at: number, lowest: number, highest: number) =>
        Math.min(Math.max(at, lowest), highest);
      const wanted = clamped(clamped(old, centred - slack, centred + slack), 0, spare);
      const isNear = !this.#corner || Math.abs(wanted - old) < 0.01;
      isThere &&= isNear;
      return isNear ? wanted : clamped(old + (wanted - old) * share, 0, spare);
    };
    this.#corner = [along(0), along(1)];
    return [this.#corner, isThere];
  }
}
