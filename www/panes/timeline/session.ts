// Where the debugger is, and every way of moving. A new move cancels one that is still searching.

import { TilescopeError } from "../../api/error.ts";
import type { Timeline } from "../../generated/engine.js";
import { cellAt } from "../../state/placement.ts";
import { isLaidOut } from "../../state/state.ts";
import type { Store } from "../../state/store.ts";
import { alignedStep, findParting, type Parting } from "./parting.ts";
import { pointerFinder } from "./pointer.ts";
import { type Rival, record, rivals } from "./rivals.ts";
import { breakpoint, type Statement, Tape } from "./tape.ts";

export const lineKey = ({ listing, line }: Statement) => `${listing.unit} ${line}`;

export class Session {
  /** Only while its timeline is alive and `step` is quick to seek. */
  tape?: Tape;
  step = 0;
  other?: { rival: Rival; tape: Tape; step: number; parting?: Parting };
  /** Breakpoints. Those on lines outlast an edit that moves the code. */
  readonly lines = new Set<string>();
  readonly bytes = new Set<number>();
  /** How the last move ended, if that needs saying. */
  message = "";
  isBusy = false;
  isPlaying = false;
  stepsPerSecond = 4;
  /** Whether choosing a cell or a byte inspects it, where it would paint or select. */
  picks = false;

  #job = new AbortController();
  /** The call and the distance into it, which an edit keeps. */
  #place?: [call: number, offset: number];
  /** The rival's key, which an edit keeps too. */
  #compared?: string;

  constructor(
    readonly store: Store,
    readonly onChange: () => void,
  ) {}

  /** Lets go of the timelines, before or as they are freed. */
  release(): void {
    this.#job.abort();
    this.other?.tape.timeline.free();
    [this.tape, this.other, this.isBusy, this.isPlaying] = [undefined, undefined, false, false];
  }

  /** Opens a timeline at a step, or else at the same call as before. */
  open(timeline: Timeline, step?: number): Promise<void> {
    this.release();
    const { state } = this.store;
    const tape = new Tape(timeline);
    const [index, offset] = this.#place ?? [0, 0];
    const call = tape.call(Math.min(index, tape.outline.calls - 1));
    const target = step ?? (call ? call.firstStep + Math.min(offset, call.steps) : 0);
    [this.tape, this.step] = [tape, 0];
    const rival = rivals(state).find(({ key }) => key === this.#compared);
    if (!rival) return this.compare(undefined, target);
    // The step comes first, so that it is kept even if the rival cannot run.
    const moved = this.goTo(target);
    const { signal } = this.#job;
    return moved.then(() => (signal.aborted ? undefined : this.compare(rival, target)));
  }

  goTo(step: number): Promise<void> {
    return this.#move(async () => step);
  }

  /** One step. Where the other run's call is the longer, it goes on alone until it returns. */
  by(steps: 1 | -1): Promise<void> {
    const { tape, other, step } = this;
    const call = tape?.callAt(step);
    if (tape && other && call?.end === step) {
      const [next, end] = [other.step + steps, other.tape.call(call.index)?.end ?? 0];
      if (next <= end && next >= alignedStep(tape, other.tape, step, other.parting)) {
        return this.#move(async (_, signal) => {
          await other.tape.prepare(next, signal);
          other.step = next;
          return undefined;
        });
      }
    }
    return this.goTo(step + steps);
  }

  over(): Promise<void> {
    return this.#move((tape, signal) => tape.stepOver(this.step, signal));
  }

  out(): Promise<void> {
    return this.#move((tape, signal) => tape.stepOut(this.step, signal));
  }

  /** To the nearest breakpoint, or else to the run's end or start. */
  run(direction: 1 | -1): Promise<void> {
    return this.#move(async (tape, signal) => {
      const points = this.#breakpoints(tape);
      const hit = points.length
        ? await tape.search(this.step, direction, points, signal)
        : undefined;
      this.message = hit === undefined ? "No breakpoint was met." : "Stopped at a breakpoint.";
      return hit ?? (direction > 0 ? tape.outline.steps : 0);
    });
  }

  /** Steps slowly until the call returns or a breakpoint is met. */
  async play(): Promise<void> {
    for (;;) {
      const moved = this.by(1);
      const { signal } = this.#job;
      this.isPlaying = true;
      await moved;
      const { tape, step } = this;
      if (!tape || signal.aborted) return;
      const isMet =
        tape.timeline.hits(step - 1, step, Uint32Array.from(this.#breakpoints(tape))).length > 0;
      if (isMet || step === tape.outline.steps || step === tape.callAt(step)?.end)
        return this.pause();
      await new Promise((resolve) => setTimeout(resolve, 1000 / this.stepsPerSecond));
      if (signal.aborted) return;
    }
  }

  pause(): Promise<void> {
    return this.#move(async () => undefined);
  }

  /**
   * Puts another version beside this one, at `step` or else where the two part. Without one, takes
   * it away.
   */
  compare(rival?: Rival, step?: number): Promise<void> {
    this.other?.tape.timeline.free();
    [this.other, this.#compared] = [undefined, rival?.key];
    return this.#move(async (tape, signal) => {
      if (!rival) return step;
      const other = { rival, tape: await record(this.store, rival, signal), step: 0 };
      try {
        const call = tape.callAt(step ?? this.step)?.index ?? 0;
        const parting = await findParting(tape, other.tape, call, signal);
        signal.throwIfAborted();
        this.other = { ...other, parting };
        if (!parting) this.message = "The two runs read, write and answer alike on this level.";
        else if (step === undefined) this.message = "The two runs part here.";
        return step ?? parting?.ours ?? this.step;
      } catch (error) {
        other.tape.timeline.free();
        throw error;
      }
    });
  }

  pick(picks: boolean): void {
    this.picks = picks;
    if (this.tape) this.#showOnMap(this.tape);
  }

  #breakpoints({ statements }: Tape): number[] {
    const marked = statements.filter((statement) => this.lines.has(lineKey(statement)));
    return [...marked.map(({ address }) => breakpoint(address, "execute")), ...this.bytes];
  }

  async #move(
    find: (tape: Tape, signal: AbortSignal) => Promise<number | undefined>,
  ): Promise<void> {
    const { tape } = this;
    if (!tape) return;
    this.#job.abort();
    this.#job = new AbortController();
    const { signal } = this.#job;
    [this.message, this.isPlaying] = ["", false];
    const slow = setTimeout(() => {
      this.isBusy ||= !signal.aborted;
      this.onChange();
    }, 100);
    try {
      const found = await find(tape, signal);
      const step = Math.min(Math.max(found ?? this.step, 0), tape.outline.steps);
      const call = tape.callBefore(step);
      await tape.prepare(Math.max(step, call?.end ?? 0), signal);
      const { other } = this;
      if (other && found !== undefined) {
        const aligned = alignedStep(tape, other.tape, step, other.parting);
        await other.tape.prepare(aligned, signal);
        other.step = aligned;
      }
      signal.throwIfAborted();
      this.step = step;
      if (call && !this.store.state.visit) this.#place = [call.index, step - call.firstStep];
      this.#showOnMap(tape);
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof TilescopeError)) throw error;
      this.message = error.message;
    } finally {
      clearTimeout(slow);
    }
    this.isBusy = false;
    this.onChange();
  }

  #showOnMap(tape: Tape): void {
    const { width, height } = tape.outline;
    const { level, visit, replay, cursor } = this.store.state;
    const [call, size] = [tape.callAt(this.step), width * height];
    if (size === 0) return;
    const picks = this.picks || Boolean(visit);
    const pointer = pointerFinder(tape, call)(this.step);
    const { reads, writes } = tape.seek(this.step);
    const cells = tape.timeline.cells();
    const stored = tape.timeline.stored();
    let highest = level.legend.length - 1;
    for (const id of cells) highest = Math.max(highest, id);
    const legend = Array.from(
      { length: highest + 1 },
      (_, id) => level.legend[id] ?? { name: "", property: 0 },
    );
    const { placement, timeline } = tape;
    const should = call && timeline.cellOf(call.index);
    const offset = (address: number) =>
      address === stored.ramEnd && placement.roomAt !== address
        ? size
        : (stored.changes.find(({ tileAt }) => tileAt === address)?.cell ??
          cellAt(placement, address, should ?? 0, width));
    const touched = [...writes, ...reads].map(({ address }) => address);
    const memory = () => ({
      placement,
      bytes: timeline.bytes(placement.mapAt, placement.bytes.length),
      buffer: timeline.bytes(placement.roomAt ?? 0, placement.roomBytes),
      pointer: pointer?.address,
      touched,
    });
    const at = pointer && offset(pointer.address);
    this.store.view({
      replay: {
        level: { width, height, cells, legend },
        stored,
        guard: tape.number(stored.ramEnd, 1),
        picks,
        cursor: (picks ? replay?.cursor : undefined) ?? (visit ? (should ?? 0) : cursor),
        should,
        memory: isLaidOut(this.store.state) ? memory() : undefined,
        pointer: pointer && at !== undefined ? { at, name: pointer.name } : undefined,
        touched: touched.map(offset).find((each) => each !== undefined),
      },
    });
  }
}
