// The player's picture, and the ghost's.

import drawings from "../../../fixtures/tiles/hero.txt?raw";
import { readSet, SIDE } from "../../api/looks/picture.ts";
import type { Pair } from "../../api/play/game.ts";
import { type Frame, type Pen, pointIn, Sprites } from "../../ui/scenery.ts";

const POSES = readSet(drawings);

/** Steps for each cell that is crossed. */
const CADENCE = 1.6;

export class Hero {
  readonly #sprites = new Sprites();
  #faces = 1;

  /** `at` is the hitbox's corner, and `moving` how far that has gone in a frame. */
  draw(pen: Pen, frame: Frame, at: Pair, moving: Pair, hitbox: Pair, canJump: boolean): void {
    const isWalking = Math.abs(moving[0]) + Math.abs(moving[1]) > 0.005;
    const isStriding =
      Math.floor((Math.abs(moving[0]) > 0.005 ? at[0] : at[1]) * CADENCE) % 2 === 0;
    const stride = isStriding ? "striding" : "passing";
    const key = canJump && moving[1] !== 0 ? "jumping" : isWalking ? stride : "standing";
    const picture = {
      key,
      width: SIDE,
      height: SIDE,
      ground: "sky",
      layers: POSES.get(key)?.() ?? [],
    };
    const sprite = this.#sprites.of(picture, frame.cell) as OffscreenCanvas;
    const [x, y] = pointIn(frame, [at[0] + (hitbox[0] - 1) / 2, at[1] + hitbox[1] - 1]);
    this.#faces = Math.sign(moving[0]) || this.#faces;
    pen.setTransform(this.#faces, 0, 0, 1, this.#faces < 0 ? x + sprite.width : x, y);
    pen.drawImage(sprite, 0, 0);
    pen.resetTransform();
  }
}
