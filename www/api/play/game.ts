// A game in whichever engine can play it. This names the numbers of crates/bindings/engine/src/play.rs.

import {
  engineFor,
  type General,
  isEveryCpuStored,
  loadEngineFor,
  loadEveryCpu,
} from "../../engine/engine.ts";
import { awaited, type Work } from "../../engine/jobs.ts";
import { onDemand } from "../../engine/module.ts";
import players from "../../generated/cpu-players.js";
import type { Cpu, Scene } from "../../generated/document/document.js";
import { asRefusal, type TilescopeError } from "../error.ts";

export const BUTTONS = { left: 1, right: 2, up: 4, down: 8, jump: 16 };
export const FRAMES_A_SECOND = 60;

/** The engine's units in a cell's side. */
const CELL = 4096;
const EFFECTS = ["moved", "hurt", "won", "blocked", "shut", "refused"] as const;

/** In place of a corner: the last frame's first answer with the wrong effect. */
export const MISTAKE = 4;

export type Pair = [across: number, down: number];

/** Places and speeds are in cells. */
export interface Player {
  at: Pair;
  speed: Pair;
  frames: number;
  steps: number;
  hurts: number;
  lives: number;
  hasWon: boolean;
}

/** A missing tile or property byte is a refusal. */
export interface Reading {
  tile?: number;
  property?: number;
  effect: (typeof EFFECTS)[number];
}

/** What the routines answered about a world position, and what is really there. */
export interface Question {
  x: number;
  y: number;
  column: number;
  row: number;
  seen: Reading;
  truth: Reading;
  /** The byte that the call should have read, the byte that it did, and the address that it found. */
  should?: number;
  read?: number;
  address?: number;
  /** None where no call was made. */
  cycles?: number;
}

type FullHandle = General["Play"]["prototype"];
type Handle = Omit<FullHandle, "account" | "placement" | "timeline">;

const given = (number = -1) => (number < 0 ? undefined : number);

export class Game {
  readonly #handle: Handle;
  readonly hitbox: Pair;
  readonly coins: number;
  /** None where the reference answers. */
  readonly mapAt?: number;
  /** The cells whose coins have gone, counted in row order. */
  readonly taken: number[] = [];

  constructor(handle: Handle) {
    const [width = 0, height = 0, coins = 0, mapAt] = handle.constants();
    this.#handle = handle;
    this.hitbox = [width / CELL, height / CELL];
    [this.coins, this.mapAt] = [coins, given(mapAt)];
  }

  /** In a general engine, it can account for its answers. */
  get full(): FullHandle | undefined {
    return "account" in this.#handle ? (this.#handle as FullHandle) : undefined;
  }

  get player(): Player {
    const numbers = this.#handle.progress();
    const pair = (at: number): Pair => [Number(numbers[at]) / CELL, Number(numbers[at + 1]) / CELL];
    const [frames = 0, steps = 0, hurts = 0, lives = 0, hasWon] = numbers.subarray(6);
    return { at: pair(0), speed: pair(2), frames, steps, hurts, lives, hasWon: hasWon === 1 };
  }

  /** Whether the last frame asked anything. */
  get hasAsked(): boolean {
    return this.#handle.hasAsked();
  }

  frame(buttons: number): void {
    this.#handle.frame(buttons);
    if (this.taken.length < this.coins) this.taken.push(...this.#handle.taken(this.taken.length));
  }

  /** Where a coin has gone, what it left behind. */
  tileIn(cell: number): number {
    return this.#handle.tileIn(cell);
  }

  /** Goes on from where another game of the same level has got to. */
  resume(other: Game): void {
    this.#handle.resume(other.#handle.progress(), Uint32Array.from(other.taken));
    for (const cell of other.taken) this.taken.push(cell);
  }

  /** Bit 0 of a corner is set on the hitbox's right, and bit 1 at its bottom. */
  question(corner: number): Question | undefined {
    const numbers = this.#handle.question(corner);
    if (!numbers) return undefined;
    const [x = 0, y = 0, column = 0, row = 0] = numbers;
    const reading = (at: number): Reading => ({
      tile: given(numbers[at]),
      property: given(numbers[at + 1]),
      effect: EFFECTS[Number(numbers[at + 2])] ?? "refused",
    });
    const [should, read, address, cycles] = [...numbers.subarray(10)].map((it) => given(it));
    return {
      x,
      y,
      column,
      row,
      seen: reading(4),
      truth: reading(7),
      should,
      read,
      address,
      cycles,
    };
  }

  [Symbol.dispose](): void {
    this.#handle[Symbol.dispose]();
  }
}

export interface Playable {
  cpu: Cpu;
  /** An editor's `gameBrief`, if the scene has one. */
  brief?: Uint8Array;
  scene(): Scene;
}

export interface GameMaker {
  /** A game at its start. */
  make(): Game;
  /** Why the reference answers in place of the CPU. */
  problem?: TilescopeError;
}

const loaders = new Map(Object.entries(players).map(([name, files]) => [name, onDemand(...files)]));

async function loadPlayer(cpu: Cpu) {
  const isServed = engineFor(cpu, "general") || (await isEveryCpuStored());
  return (isServed ? undefined : loaders.get(`${cpu}-player`)?.()) ?? loadEngineFor(cpu, "general");
}

/** Loads the smallest engine that plays the scene. */
export function* gameMaker({ cpu, brief, scene }: Playable): Work<GameMaker> {
  if (brief) {
    const { Play } = engineFor(cpu, "general") ?? (yield* awaited(loadPlayer(cpu)));
    using fitting = Play.simple(brief);
    if (fitting) return { make: () => new Game(Play.simple(brief) as Handle) };
  }
  const whole = scene();
  const makerIn = ({ Play }: General): GameMaker => {
    try {
      using _trial = new Play(whole, true);
      return { make: () => new Game(new Play(whole, true)) };
    } catch (error) {
      return { make: () => new Game(new Play(whole, false)), problem: asRefusal(error) };
    }
  };
  const maker = makerIn(
    engineFor(cpu, "general") ?? (yield* awaited(loadEngineFor(cpu, "general"))),
  );
  const needsEveryCpu = (maker.problem as { needsEveryCpu?: boolean } | undefined)?.needsEveryCpu;
  return needsEveryCpu ? makerIn(yield* awaited(loadEveryCpu())) : maker;
}
