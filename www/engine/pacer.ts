import { pause, slice } from "./jobs.ts";

/** For a loop that awaits other jobs: awaiting the result lets other tasks run once a slice is used up. */
export function pacer(signal?: AbortSignal): () => Promise<void> {
  let isUsedUp = slice();
  return async () => {
    if (isUsedUp()) {
      await pause();
      isUsedUp = slice();
    }
    signal?.throwIfAborted();
  };
}
