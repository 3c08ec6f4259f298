// Runs long work in slices, so that a page stays responsive without a worker.

/** Leaves half a frame for painting. */
const SLICE_MILLISECONDS = 8;

/** Calls `advance` until it reports the end or the slice is used up. Returns whether it ended. */
export function workOneSlice(advance: () => boolean): boolean {
  const deadline = performance.now() + SLICE_MILLISECONDS;
  do {
    if (advance()) return true;
  } while (performance.now() < deadline);
  return false;
}

/** Lets other tasks run. A timer would wait 4 ms, and a second in a hidden tab. */
export function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(0);
  });
}

export async function workInSlices(advance: () => boolean, signal?: AbortSignal): Promise<void> {
  while (!workOneSlice(advance)) {
    await nextTask();
    signal?.throwIfAborted();
  }
}

/** For a loop of short jobs: awaiting the result lets other tasks run whenever a slice is used up. */
export function pacer(signal?: AbortSignal): () => Promise<void> {
  let started = performance.now();
  return async () => {
    if (performance.now() - started > SLICE_MILLISECONDS) {
      await nextTask();
      started = performance.now();
    }
    signal?.throwIfAborted();
  };
}

/** Is told how much is done, from 0 to 1, whenever that has grown by a hundredth. */
export type OnProgress = (done: number) => void;

/** Takes a percentage as often as a job has one, and passes on only what is news. */
export function progressTeller(onProgress?: OnProgress): (percent: number) => void {
  let told = -1;
  return (percent) => {
    if (Math.floor(percent) <= told) return;
    told = Math.floor(percent);
    onProgress?.(told / 100);
  };
}
