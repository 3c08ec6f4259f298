// Draws a game on its canvas, between two of its frames.

import { PROPERTY_BITS } from "../../api/level.ts";
import type { Game, Pair } from "../../api/play/game.ts";
import { wantsStillness } from "../../ui/motion.ts";
import { type Frame, pointIn, Scenery } from "../../ui/scenery.ts";
import { Camera, cellSizeFor } from "./camera.ts";
import { Hero } from "./hero.ts";
import { Overlay } from "./overlay.ts";
import type { Started } from "./session.ts";
import type { XRay } from "./x-ray.ts";

/** The camera can see this many CSS pixels above the level, so that the scores never hide the player. */
const HEADROOM = 64;

const SPARKLE_MILLISECONDS = 320;
/** In this time the camera, or a player who steps by cells, goes about two thirds of the way. */
const CAMERA_MILLISECONDS = 110;
const STEP_MILLISECONDS = 45;
/** Further than this in a frame is a jump to another place, which is not drawn as a move. */
const FAR = 1.01;

const minus = (to: Pair, from: Pair): Pair => [to[0] - from[0], to[1] - from[1]];

function between(from: Pair, to: Pair, share: number): Pair {
  const [across, down] = minus(to, from);
  return Math.max(Math.abs(across), Math.abs(down)) > FAR
    ? to
    : [from[0] + across * share, from[1] + down * share];
}

export class Screen {
  /** The middle of the player on the canvas, and a cell's width there, in CSS pixels. */
  focus: Pair = [0, 0];
  cellWidth = 1;
  readonly #camera = new Camera();
  readonly #hero = new Hero();
  readonly #ghost = new Hero();
  #scenery?: Scenery;
  #game?: Game;
  #cells = new Uint8Array();
  #exit = -1;
  #counted = 0;
  #sparkles: [at: Pair, born: number][] = [];
  #glided?: Pair;
  #time = 0;

  /** Returns whether anything is still moving. `card` is X-ray's, if that is on. */
  draw(
    canvas: HTMLCanvasElement,
    session: Started,
    share: number,
    time: number,
    xRay?: XRay,
    card?: Element | null,
  ): boolean {
    const { staged, game, player, before } = session;
    const [{ width, height }, density, isStill] = [
      staged.level,
      devicePixelRatio,
      wantsStillness(),
    ];
    const screen = [canvas.clientWidth, canvas.clientHeight].map((side) =>
      Math.round(side * density),
    ) as Pair;
    if (screen.includes(0)) return false;
    if (canvas.width !== screen[0] || canvas.height !== screen[1])
      [canvas.width, canvas.height] = screen;
    const scenery = this.#follow(session, time);
    const passed = Math.min(time - this.#time, 34);
    const eased = (milliseconds: number) => (isStill ? 1 : 1 - Math.exp(-passed / milliseconds));
    this.#time = time;

    const [isByCells, canJump] = [session.movement === "cells", session.movement === "platform"];
    const from = isByCells ? (this.#glided ?? player.at) : before.at;
    const isGliding = isByCells && !xRay && Math.hypot(...minus(player.at, from)) > 0.03;
    const at = between(
      from,
      player.at,
      isGliding ? eased(STEP_MILLISECONDS) : isByCells ? 1 : share,
    );
    this.#glided = at;
    const middle: Pair = [at[0] + game.hitbox[0] / 2, at[1] + game.hitbox[1] / 2];
    const cell = cellSizeFor(staged, screen, density, Boolean(xRay));
    const view: Pair = [screen[0] / cell[0], screen[1] / cell[1]];
    const headroom = (HEADROOM * density) / cell[1];
    const [[column, row], isThere] = this.#camera.follow(
      [middle[0], middle[1] + headroom],
      view,
      [width, height + headroom],
      eased(CAMERA_MILLISECONDS),
      scenery.hasSky,
    );
    const frame: Frame = {
      cell,
      corner: [-Math.round(column * cell[0]), -Math.round((row - headroom) * cell[1])],
    };
    this.focus = pointIn(frame, middle).map((pixels) => pixels / density) as Pair;
    this.cellWidth = cell[0] / density;

    const pen = canvas.getContext("2d", { alpha: false }) as CanvasRenderingContext2D;
    const [overlay, left] = [new Overlay(pen, frame, density), game.coins - game.taken.length];
    scenery.draw(pen, frame, (index) => Number(this.#cells[index]), left > 0, !isStill);
    if (left > 0 && this.#exit >= 0) {
      overlay.label(
        `${left} more`,
        [(this.#exit % width) + 0.5, Math.floor(this.#exit / width)],
        [0, -1],
      );
    }
    for (const mark of session.marks.values()) overlay.mark(mark);
    if (xRay) overlay.cells(middle, xRay.probes);
    if (xRay?.misread !== undefined)
      overlay.misread([xRay.misread % width, Math.floor(xRay.misread / width)]);
    const [behind, ahead] =
      session.ghost?.path.slice(Math.max(player.frames - 1, 0), player.frames + 1) ?? [];
    if (behind && ahead && !session.isOver) {
      pen.globalAlpha = 0.4;
      this.#ghost.draw(
        pen,
        frame,
        between(behind, ahead, share),
        minus(ahead, behind),
        game.hitbox,
        canJump,
      );
    }
    pen.globalAlpha = 1;
    this.#hero.draw(
      pen,
      frame,
      at,
      session.isOver ? [0, 0] : minus(player.at, from),
      game.hitbox,
      canJump,
    );
    if (xRay)
      overlay.probes(
        [at, game.hitbox],
        xRay.probes,
        xRay.chosen,
        card ? this.#nearestOf(card, canvas) : undefined,
      );
    this.#sparkles = this.#sparkles.filter(
      ([, born]) => !isStill && time - born < SPARKLE_MILLISECONDS,
    );
    for (const [place, born] of this.#sparkles)
      overlay.sparkle(place, (time - born) / SPARKLE_MILLISECONDS);
    return isGliding || !isThere || this.#sparkles.length > 0;
  }

  /** Brings the cells up to date with the game, and adds a sparkle for each coin that has just gone. */
  #follow({ staged, game }: Started, time: number): Scenery {
    const { cells, width, legend } = staged.level;
    if (this.#scenery?.scene !== staged) this.#scenery = new Scenery(staged);
    const isNew = game !== this.#game;
    if (isNew) {
      [this.#game, this.#cells, this.#counted, this.#glided] = [game, cells.slice(), 0, undefined];
      this.#exit = cells.findIndex((id) => (Number(legend[id]?.property) & PROPERTY_BITS.exit) > 0);
      this.#camera.forget();
    }
    for (const cell of game.taken.slice(this.#counted)) {
      this.#cells[cell] = game.tileIn(cell);
      if (!isNew)
        this.#sparkles.push([[(cell % width) + 0.5, Math.floor(cell / width) + 0.5], time]);
    }
    this.#counted = game.taken.length;
    return this.#scenery;
  }

  /** The point of the card's edge that is nearest to the player, in the canvas's pixels. */
  #nearestOf(card: Element, canvas: Element): Pair {
    const [box, { x, y }] = [card.getBoundingClientRect(), canvas.getBoundingClientRect()];
    const nearest = (at: number, first: number, last: number) =>
      Math.min(Math.max(at, first + 6), last - 6) * devicePixelRatio;
    const [across, down] = this.focus.map((at) => at + this.cellWidth) as Pair;
    return [
      nearest(across, box.left - x, box.right - x),
      nearest(down, box.top - y, box.bottom - y),
    ];
  }
}
