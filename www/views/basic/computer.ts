// One VIC-20 in the page. It runs a slice per frame, takes keys, and steps either way.

import { clockOf, STATEMENTS_PER_ADVANCE } from "../../api/basic/index.ts";
import { Slot } from "../../engine/handles.ts";
import { workOneSlice } from "../../engine/pacing.ts";
import type { Screen, State, Session as Vic } from "../../generated/basic/basic.js";

/** Up to this many statements a second, the eye can follow them. */
const WATCHABLE = 100;
/** After a longer gap between frames, a slowed program does not catch up. In milliseconds. */
const LONGEST_FRAME = 100;
/** How many advances a search for the next use of the map may take. */
const SEARCH_ADVANCES = 20;

/** The machine as it is between two statements. */
export interface Moment extends State {
  /** `waiting` is for INPUT, or for a WAIT if something is `awaited`. */
  mode: "running" | "paused" | "waiting" | "ready";
  /** Whether single statements are being shown. */
  isStepping: boolean;
  screen: Screen;
  step: number;
  /** How many statements this run has taken. */
  taken: number;
  earliest: number;
  latest: number;
  /** The program in memory, if it is no longer the listing. */
  changedListing?: string;
}

export class Computer {
  moment?: Moment;
  /** The moment before, if that was a single step away. */
  previous?: Moment;
  /** Statements a second, or else as many as fit. */
  speed?: number;
  /** A bit for each switch of the joystick and each modifier key that is down. */
  held = 0;
  readonly #slot = new Slot<Vic>();
  #start?: () => Vic;
  #isPaused = false;
  #isInView = true;
  #firstStep = 0;
  #frame = 0;
  #tick = () => {};
  /** For a slowed program: when it last ran, and the part of a statement that it is owed. */
  #pace = { at: 0, owed: 0 };
  #holdsKey = false;

  constructor(readonly onChange: () => void) {}

  /** For looking only. */
  get vic(): Vic | undefined {
    return this.#slot.held;
  }

  /** Runs a program. Without one, the last picture stays. */
  load(start?: () => Vic): void {
    this.#start = start;
    if (start) this.restart(false);
    else {
      cancelAnimationFrame(this.#frame);
      this.#slot.clear();
    }
  }

  restart(isPaused: boolean): void {
    const vic = this.#start?.();
    // The machine has been on for as long as the page, so that RND(-TI) differs from run to run.
    vic?.tick(Math.round(performance.now() * 0.06));
    if (vic) this.enter(vic, isPaused);
  }

  /** Takes over a machine, and frees it in the end. */
  enter(vic: Vic, isPaused: boolean): void {
    this.#slot.hold(vic);
    [this.moment, this.#firstStep] = [undefined, vic.steps()];
    if (this.held) vic.hold(this.held);
    this.#resume(isPaused);
  }

  /** A figure that has scrolled away uses no processor time. */
  setInView(isInView: boolean): void {
    if (isInView === this.#isInView) return;
    this.#isInView = isInView;
    if (isInView && this.moment?.mode === "running") this.#resume(false);
  }

  /** Goes on from a pause or a BREAK, and otherwise starts again. */
  run(): void {
    const { mode, ending } = this.moment ?? {};
    if (ending === "stopped") this.vic?.command("CONT");
    // Any event starts a new future, in which the keys and the clock are live again.
    else if (mode === "paused") {
      this.vic?.release();
      this.vic?.hold(this.held);
    } else {
      this.restart(false);
      return;
    }
    this.#resume(false);
  }

  stop(): void {
    this.vic?.stop();
    this.#resume(false);
  }

  step(): void {
    this.#stepWith((vic) => vic.advance(1), true);
  }

  stepToMap(): void {
    this.#stepWith((vic) => {
      let advances = SEARCH_ADVANCES;
      while (advances-- > 0 && !vic.advanceToMap(STATEMENTS_PER_ADVANCE));
    }, false);
  }

  seek(step: number): void {
    this.vic?.seek(Math.max(0, step));
    this.#resume(true);
  }

  /** The last of the keys stays down until `release`. */
  press(codes: Iterable<number>): void {
    const { vic } = this;
    if (!vic) return;
    // A command that is typed at READY runs, even if stepping led there.
    const isPaused = this.#isPaused && vic.status() !== "ready";
    for (const code of codes) {
      const waits = vic.status() !== "running";
      vic.press(code);
      if (waits) vic.advance(1);
      this.#holdsKey = true;
    }
    this.#isPaused = isPaused;
    this.#work();
  }

  release(): void {
    if (!this.#holdsKey) return;
    this.#holdsKey = false;
    this.vic?.release();
    this.#work();
  }

  hold(switches: number, isDown: boolean): void {
    const held = isDown ? this.held | switches : this.held & ~switches;
    if (held === this.held) return;
    this.held = held;
    // It would start a new future, and Shift+Tab must not cost the steps that lie ahead.
    if (this.#isPaused && !(switches & (this.moment?.consulted ?? 0))) return;
    this.vic?.hold(held);
    this.#work();
  }

  #stepWith(advance: (vic: Vic) => void, pausesAtStart: boolean): void {
    const { mode, ending } = this.moment ?? {};
    const isOver = mode === "ready" && ending !== "stopped";
    if (isOver) this.restart(true);
    const { vic } = this;
    if (!vic || (isOver && pausesAtStart)) return;
    if (ending === "stopped") {
      vic.command("CONT");
      vic.advance(1);
    }
    advance(vic);
    this.#resume(true);
  }

  #resume(isPaused: boolean): void {
    if (!this.vic) return;
    this.#isPaused = isPaused;
    this.#tick = clockOf(this.vic);
    this.#pace = { at: performance.now(), owed: 1 };
    this.#work();
  }

  #work(): void {
    cancelAnimationFrame(this.#frame);
    const { vic } = this;
    if (!vic) return;
    if (!this.#isPaused) {
      this.#tick();
      this.#advance(vic);
    }
    this.#look(vic);
    if (this.moment?.mode === "running" && this.#isInView) {
      this.#frame = requestAnimationFrame(() => this.#work());
    }
  }

  #advance(vic: Vic): void {
    const at = performance.now();
    const elapsed = Math.min(at - this.#pace.at, LONGEST_FRAME);
    const owed = this.speed ? this.#pace.owed + (elapsed * this.speed) / 1000 : Infinity;
    const goal = vic.steps() + Math.floor(owed);
    const left = () => Math.min(STATEMENTS_PER_ADVANCE, goal - vic.steps());
    workOneSlice(() => left() <= 0 || vic.advance(left()));
    this.#pace = { at, owed: owed % 1 || 0 };
  }

  #look(vic: Vic): void {
    const status = vic.status();
    const moving = this.#isPaused ? "paused" : "running";
    const mode =
      status === "ready" ? status : status === "line" || status === "wait" ? "waiting" : moving;
    const [old, step] = [this.moment, vic.steps()];
    if (old?.step !== step) this.previous = old?.step === step - 1 ? old : undefined;
    this.moment = {
      ...vic.state(),
      mode,
      isStepping: this.#isPaused || (mode !== "ready" && (this.speed ?? Infinity) <= WATCHABLE),
      screen: vic.screen(),
      step,
      taken: step - this.#firstStep,
      earliest: vic.earliestStep(),
      latest: vic.latestStep(),
      changedListing: mode === "ready" ? vic.changedListing() : undefined,
    };
    this.onChange();
  }
}
