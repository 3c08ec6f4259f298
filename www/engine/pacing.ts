// For work that a job alone does not pace.

import { awaited, slice, type Work } from "./jobs.ts";

/** As `awaited`, for a function that stops at a signal: cancelling the work gives it. */
export function* abortable<Value>(start: (signal: AbortSignal) => Promise<Value>): Work<Value> {
  const controller = new AbortController();
  try {
    return yield* awaited(start(controller.signal));
  } finally {
    controller.abort();
  }
}

/** For work that the screen's frames pace: calls `advance` until it is over or one slice is used up. */
export function workOneSlice(advance: () => boolean): void {
  const isUsedUp = slice();
  while (!advance() && !isUsedUp());
}
