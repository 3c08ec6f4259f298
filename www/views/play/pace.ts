// Turns the screen's frames, at whatever rate, into the game's sixty a second.

import { FRAMES_A_SECOND } from "../../api/play/game.ts";

const FRAME_MILLISECONDS = 1000 / FRAMES_A_SECOND;

/** After a stall the game slows down, and does not leap ahead unseen. */
const MOST_AT_ONCE = 6;

export class Pace {
  /** How far the picture is from the last frame to the next, from 0 to 1. */
  share = 1;
  #time?: number;

  /** How many frames are due. After a rest, one is due at once. */
  due(time: number): number {
    const passed = (time - (this.#time ?? time)) / FRAME_MILLISECONDS;
    const owed = Math.min(this.share + passed, MOST_AT_ONCE);
    this.#time = time;
    this.share = owed % 1;
    return Math.floor(owed);
  }

  rest(): void {
    [this.#time, this.share] = [undefined, 1];
  }
}
