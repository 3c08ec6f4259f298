// One game in the page: its clock, the run so far, the time to beat, and where the routines have been wrong.

import type { LevelAndSettings } from "../../api/level.ts";
import { prepareLooks } from "../../api/looks/needs.ts";
import {
  type Game,
  type GameMaker,
  gameMaker,
  MISTAKE,
  type Playable,
  type Player,
  type Question,
} from "../../api/play/game.ts";
import { hasRecord, MOST_FRAMES, type Rival, recordOf, replayed } from "../../api/play/record.ts";
import type { Play, Scene } from "../../api/scene.ts";
import { Slot } from "../../engine/handles.ts";
import { awaited, Job, type Work } from "../../engine/jobs.ts";
import type { Store } from "../../state/store.ts";
import { eventIn } from "./words.ts";

/** A level with all that a game of it needs. */
export interface Staged extends LevelAndSettings, Playable {}

/** A game with a level and a player. */
export type Started = Session & { game: Game; staged: Staged; player: Player; before: Player };

/** A cell in which the routines saw something that is not there, or missed something that is. */
export interface Mark {
  column: number;
  row: number;
  isPhantom: boolean;
}

/** No answer of the routines depends on these. */
const UNSEEN: (keyof Scene)[] = [
  "version",
  "name",
  "description",
  "author",
  "view",
  "world",
  "play",
];

/** Another start, or other movement, is another game. */
const courseOf = ({ settings }: LevelAndSettings) =>
  `${settings.spawns?.[0]} ${settings.play?.movement}`;

const switchesOf = ({ settings }: LevelAndSettings) =>
  JSON.stringify(
    Object.entries(settings).filter(([name]) => !UNSEEN.includes(name as keyof Scene)),
  );

export class Session {
  readonly store: Store;
  staged?: Staged;
  maker?: GameMaker;
  /** After the last frame, and before it. */
  player?: Player;
  before?: Player;
  /** The scene's time to beat once its replay has borne it out, or `rejected`. */
  rival?: Rival | "rejected";
  /** The time to beat when this run ended. */
  beaten?: number;
  isPaused = false;
  /** A run during which a switch changed cannot be replayed, so its time is not kept. */
  isAssisted = false;
  /** Of the last frame. */
  mistake?: Question;
  /** The latest thing that has happened, and whether a wrong answer had a part in it. */
  event?: { text: string; isWrong: boolean; frame: number };
  readonly marks = new Map<string, Mark>();
  readonly #game = new Slot<Game>();
  readonly #job = new Job();
  readonly #changed: () => void;
  #inputs: number[] = [];

  constructor(store: Store, changed: () => void) {
    [this.store, this.#changed] = [store, changed];
  }

  get game(): Game | undefined {
    return this.#game.held;
  }

  get movement(): NonNullable<Play["movement"]> {
    return this.staged?.settings.play?.movement ?? "cells";
  }

  get isOver(): boolean {
    return Boolean(this.player?.hasWon || this.player?.lives === 0);
  }

  /** The clock starts at the first press. */
  get isRunning(): boolean {
    return Boolean(this.player?.frames) && !this.isOver && !this.isPaused;
  }

  get ghost(): Rival | undefined {
    return this.rival === "rejected" ? undefined : this.rival;
  }

  isStarted(): this is Started {
    return this.game !== undefined;
  }

  /** Follows the store's scene. A switch takes effect in the middle of a run. */
  follow(staging: Work<Staged>): Promise<unknown> {
    return this.#job.start(this.#following(staging));
  }

  *#following(staging: Work<Staged>): Work {
    const [old, staged] = [this.staged, yield* staging];
    const [{ cells, legend, width }, { play }] = [staged.level, staged.settings];
    const isSameLevel =
      old?.level.cells === cells &&
      old.level.legend === legend &&
      old.level.width === width &&
      courseOf(old) === courseOf(staged);
    const isSameGame = isSameLevel && switchesOf(old) === switchesOf(staged);
    if (!isSameGame) {
      const looks = prepareLooks(staged).catch(() => {});
      const maker = yield* gameMaker(staged);
      yield* awaited(looks);
      this.maker = maker;
      this.#begin(isSameLevel && !this.isOver && this.player?.frames ? this.game : undefined);
    }
    const isSettled = isSameGame && this.rival && old.settings.play === play;
    this.staged = staged;
    if (!isSettled) this.rival = undefined;
    this.#changed();
    if (isSettled || !hasRecord(play)) return;
    this.rival = (yield* replayed(this.maker as GameMaker, play)) ?? "rejected";
    this.#changed();
  }

  restart(): void {
    if (this.maker) this.#begin();
    this.#changed();
  }

  #begin(earlier?: Game): void {
    const game = (this.maker as GameMaker).make();
    if (earlier) game.resume(earlier);
    else this.isPaused = false;
    this.#game.hold(game);
    this.player = this.before = game.player;
    [this.#inputs, this.isAssisted, this.mistake, this.event] = [
      [],
      Boolean(earlier),
      undefined,
      undefined,
    ];
    this.marks.clear();
  }

  pause(isPaused: boolean): void {
    this.isPaused = isPaused && !this.isOver;
    this.before = this.player;
    this.#changed();
  }

  frame(buttons: number): void {
    const { game } = this;
    if (!game || this.isOver) return;
    const coins = game.taken.length;
    game.frame(buttons);
    [this.before, this.player] = [this.player, game.player];
    if (this.#inputs.length <= MOST_FRAMES) this.#inputs.push(buttons);
    this.mistake = game.question(MISTAKE);
    if (this.mistake) {
      const { column, row, seen } = this.mistake;
      this.marks.set(`${column} ${row}`, { column, row, isPhantom: seen.effect !== "moved" });
    }
    const text = eventIn(this as Started, coins);
    if (text) this.event = { text, isWrong: Boolean(this.mistake), frame: this.player.frames };
    if (this.player.hasWon) this.#finish();
  }

  #finish(): void {
    const [{ store }, record] = [this, recordOf(this.#inputs)];
    const { play } = store.state.settings;
    // A claim that is still being replayed stands until it is rejected.
    this.beaten = this.rival === "rejected" ? undefined : play?.time;
    const time = this.#inputs.length;
    if (this.isAssisted || time > MOST_FRAMES || time >= (this.beaten ?? Infinity)) return;
    store.update({ play: { ...play, ...record } });
  }

  [Symbol.dispose](): void {
    this.#job.cancel();
    this.#game.clear();
  }
}
