// One walk: the player, the last collision question, and where the routines have been wrong.

import { asRefusal, type TilescopeError } from "../../api/error.ts";
import type { Scene } from "../../api/scene.ts";
import type { Cell, Point } from "../../api/world-camera.ts";
import type { Engine } from "../../engine/engine.ts";
import type { Collision, Placement, Player, Survey, Walk } from "../../generated/engine.js";
import { cellAt } from "../../state/placement.ts";

/** How many cells to each side of the player the routines are asked about. */
export const REACH = 2;

export interface Mistake extends Cell {
  /** The routines saw something that is not there, where otherwise they missed something that is. */
  isPhantom: boolean;
}

export const isWrong = ({ seen, truth }: Collision): boolean => seen.effect !== truth.effect;

export class Walker {
  /** Why the reference answers in place of the CPU. */
  readonly problem?: TilescopeError;
  readonly #walk: Walk;
  readonly mistakes = new Map<string, Mistake>();
  player: Player;
  survey: Survey;
  last?: Collision;
  /** Whether the last step was allowed, and yet led to the same cell, as at a clamped edge. */
  isHeld = false;
  #placement?: Placement;

  /** It goes on from `earlier` if the level is the same. */
  constructor(engine: Engine, scene: Scene, earlier?: Walker) {
    try {
      this.#walk = new engine.Walk(scene, true);
    } catch (error) {
      this.problem = asRefusal(error);
      this.#walk = new engine.Walk(scene, false);
    }
    if (earlier) this.#walk.carryOn(earlier.#walk);
    [this.player, this.survey] = this.#look();
  }

  get isOver(): boolean {
    return this.player.hasWon || this.player.lives === 0;
  }

  /** The cell, counted in row order, that the last question read in place of its own. */
  misread(width: number): number | undefined {
    const { read, should } = this.last ?? {};
    if (!read || read.address === should) return undefined;
    this.#placement ??= this.#walk.placement();
    const { column, row } = this.player;
    const at = (address = -1) =>
      this.#placement && cellAt(this.#placement, address, row * width + column, width);
    return at(read.address) === at(should) ? undefined : at(read.address);
  }

  step([across, down]: Point): void {
    const { steps } = this.player;
    const collision = this.#walk.step(across, down);
    if (!collision) return;
    this.last = collision;
    const { column, row, seen, stop } = collision;
    if (isWrong(collision) && !stop) {
      this.mistakes.set(`${column} ${row}`, { column, row, isPhantom: seen.effect !== "moved" });
    }
    [this.player, this.survey] = this.#look();
    this.isHeld = this.player.steps === steps && ["moved", "hurt", "won"].includes(seen.effect);
  }

  restart(): void {
    this.#walk.restart();
    this.last = undefined;
    this.mistakes.clear();
    [this.player, this.survey] = this.#look();
  }

  [Symbol.dispose](): void {
    this.#walk[Symbol.dispose]();
  }

  #look(): [Player, Survey] {
    return [this.#walk.player(), this.#walk.survey(REACH, REACH)];
  }
}
