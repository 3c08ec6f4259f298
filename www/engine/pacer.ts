import { pause, SLICE_MILLISECONDS } from "./jobs.ts";

/** For a loop that awaits other jobs: awaiting the result lets other tasks run once a slice is used up. */
export function pacer(signal?: AbortSignal): () => Promise<void> {
  let started = performance.now();
  return async () => {
    if (performance.now() - started > SLICE_MILLISECONDS) {
      await pause();
      started = performance.now();
    }
    signal?.throwIfAborted();
  };
}
