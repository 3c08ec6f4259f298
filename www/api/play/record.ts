// A finished run as a scene keeps it, and the replay that decides whether its time counts.

import { hex } from "@scure/base";
import type { Work } from "../../engine/jobs.ts";
import type { Play } from "../scene.ts";
import { FRAMES_A_SECOND, type GameMaker, type Pair } from "./game.ts";

/** Half an hour. A longer run is not kept, and a longer claim is not replayed. */
export const MOST_FRAMES = 30 * 60 * FRAMES_A_SECOND;

/** A run that has been replayed to its end. */
export interface Rival {
  time: number;
  /** Where the player was at the start, and after each frame. */
  path: Pair[];
}

/** Two bytes for each stretch: its buttons, and for how many frames they were held. */
export function recordOf(frames: number[]): Pick<Play, "time" | "inputs"> {
  const bytes: number[] = [];
  for (const buttons of frames) {
    const length = bytes.at(-2) === buttons ? Number(bytes.at(-1)) : 255;
    if (length < 255) bytes[bytes.length - 1] = length + 1;
    else bytes.push(buttons, 1);
  }
  return { time: frames.length, inputs: hex.encode(Uint8Array.from(bytes)) };
}

/** The buttons of each frame, if they last for just the stated time. */
function framesOf({ time = 0, inputs = "" }: Play): number[] | undefined {
  if (time > MOST_FRAMES || !/^[\da-f]+$/i.test(inputs) || inputs.length % 4) return undefined;
  const [bytes, frames] = [hex.decode(inputs), [] as number[]];
  for (let at = 0; at < bytes.length && frames.length <= time; at += 2) {
    frames.push(...Array(bytes[at + 1]).fill(bytes[at]));
  }
  return frames.length === time ? frames : undefined;
}

export const hasRecord = (play: Play = {}): boolean => Boolean(play.time || play.inputs);

/** Gives nothing unless the inputs reach the exit, and in exactly the stated time. */
export function* replayed(maker: GameMaker, play: Play = {}): Work<Rival | undefined> {
  const frames = framesOf(play);
  if (!frames) return undefined;
  using game = maker.make();
  const path = [game.player.at];
  for (const buttons of frames) {
    game.frame(buttons);
    path.push(game.player.at);
    yield;
  }
  const { hasWon, frames: time } = game.player;
  return hasWon && time === play.time ? { time, path } : undefined;
}

/** Such as 1:05 or, with hundredths, 1:05.27. */
export function clock(frames: number, hasHundredths = false): string {
  const two = (number: number) => `${Math.floor(number)}`.padStart(2, "0");
  const seconds = frames / FRAMES_A_SECOND;
  const rest = hasHundredths ? `.${two(((frames % FRAMES_A_SECOND) * 100) / FRAMES_A_SECOND)}` : "";
  return `${Math.floor(seconds / 60)}:${two(seconds % 60)}${rest}`;
}
