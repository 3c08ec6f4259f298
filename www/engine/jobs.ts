// Runs long work in slices, so that a page stays responsive without a worker.

import { firstError } from "./handles.ts";

/** Leaves half a frame for painting. */
const SLICE_MILLISECONDS = 8;
/** About a millisecond of emulation. */
export const STEPS_PER_ADVANCE = 20_000;
/** In percent. */
const A_THIRD = 33;

/**
 * Work is a generator. It yields wherever it may be interrupted: nothing, how much is done in percent,
 * or a promise to wait for. Cancelled work ends at that `yield`, where `using` frees its handles.
 */
export type Work<Result = void> = Generator<Yielded, Result, unknown>;
type Yielded = undefined | number | Promise<unknown>;

interface Advancing {
  advance(steps: number): boolean;
  progress?(): number;
}

/** Begins a slice. Gives the test of whether it is used up. */
export function slice(): () => boolean {
  const deadline = performance.now() + SLICE_MILLISECONDS;
  return () => performance.now() >= deadline;
}

/** The work of running one of the engine's handles to its end. */
export function* advanced(handle: Advancing, steps = STEPS_PER_ADVANCE): Work {
  while (!handle.advance(steps)) yield handle.progress?.();
}

/** Work's `await`. */
export function* awaited<Value>(promise: Promise<Value>): Work<Value> {
  return (yield promise) as Value;
}

/** Without a time, waits only for other tasks. A timer would take 4 ms, and a second in a hidden tab. */
export function pause(milliseconds = 0): Promise<void> {
  return new Promise((resolve) => {
    if (milliseconds > 0) return void setTimeout(resolve, milliseconds);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(0);
  });
}

interface JobOptions {
  /** Is told the percentage each time that the work yields one. */
  onProgress?(percent: number): void;
  /** Is told the whole percent after each slice but the last. */
  onPause?(percent: number): void;
  /** Work that is a third done after one slice gets two more, where showing progress costs more. */
  mayOverrun?: boolean;
}

interface Task {
  work: Work<unknown>;
  /** A generator cannot be ended from inside one of its own steps. */
  isStepping: boolean;
}

/** Does one piece of work at a time. */
export class Job {
  #task?: Task;

  get isBusy(): boolean {
    return this.#task !== undefined;
  }

  /**
   * Cancels the last work. The first slice runs within this call, so that short work ends before the
   * next paint. Work that is cancelled has no result.
   */
  async start<Result>(work: Work<Result>, options: JobOptions = {}): Promise<Result | undefined> {
    this.cancel();
    const task = { work, isStepping: false };
    this.#task = task;
    let { mayOverrun } = options;
    let percent = 0;
    let deadline = performance.now() + SLICE_MILLISECONDS;
    let waited: PromiseSettledResult<unknown> | undefined;
    try {
      while (this.#task === task) {
        task.isStepping = true;
        const step: IteratorResult<Yielded, Result> =
          waited?.status === "rejected" ? work.throw(waited.reason) : work.next(waited?.value);
        task.isStepping = false;
        if (step.done) return step.value;
        if (this.#task !== task) work.return(undefined as never);
        else if (typeof step.value === "number") {
          percent = step.value;
          options.onProgress?.(percent);
        }
        [waited] = typeof step.value === "object" ? await Promise.allSettled([step.value]) : [];
        if (this.#task !== task || performance.now() < deadline) continue;
        if (mayOverrun && percent >= A_THIRD) deadline += 2 * SLICE_MILLISECONDS;
        else {
          options.onPause?.(Math.floor(percent));
          await pause();
          deadline = performance.now() + SLICE_MILLISECONDS;
        }
        mayOverrun = false;
      }
      return undefined;
    } catch (error) {
      throw firstError(error);
    } finally {
      // This also ends work whose listener threw.
      task.isStepping = false;
      if (this.#task === task) this.cancel();
    }
  }

  cancel(): void {
    const task = this.#task;
    this.#task = undefined;
    if (!task?.isStepping) task?.work.return(undefined);
  }
}

/** Is told how much is done, from 0 to 1, whenever that has grown by a hundredth. */
export type OnProgress = (done: number) => void;

/** Does work for a caller who awaits it. Once the signal is aborted, this throws its reason. */
export async function finished<Result>(
  work: Work<Result>,
  { signal, onProgress }: { signal?: AbortSignal; onProgress?: OnProgress } = {},
): Promise<Result> {
  signal?.throwIfAborted();
  const job = new Job();
  const cancel = () => job.cancel();
  let told = -1;
  const tell = (percent: number) => {
    if (Math.floor(percent) <= told) return;
    told = Math.floor(percent);
    onProgress?.(told / 100);
  };
  signal?.addEventListener("abort", cancel);
  try {
    const result = await job.start(work, { onProgress: (percent) => tell(Math.min(percent, 99)) });
    signal?.throwIfAborted();
    tell(100);
    return result as Result;
  } finally {
    signal?.removeEventListener("abort", cancel);
  }
}
