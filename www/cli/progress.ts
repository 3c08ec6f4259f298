// A long job in a terminal: its progress on standard error, and Ctrl+C.

import type { OnProgress } from "../engine/jobs.ts";

/** A quicker job shows nothing. */
const QUIET_MILLISECONDS = 500;
/** What a shell gives a command that Ctrl+C has ended. */
const INTERRUPTED = 130;

export async function withProgress<T>(
  doing: string,
  work: (options: { onProgress: OnProgress }) => Promise<T>,
): Promise<T> {
  const started = performance.now();
  let [percent, shown] = [0, ""];
  const show = (text: string) => {
    if (text !== shown && process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
    shown = text;
  };
  const onProgress = (done: number) => {
    percent = Math.round(done * 100);
    if (performance.now() - started > QUIET_MILLISECONDS) show(`${doing}: ${percent}%`);
  };
  const stop = () => {
    show("");
    console.error(`tilescope: stopped at ${percent}%, with no verdict`);
    process.exit(INTERRUPTED);
  };
  process.once("SIGINT", stop);
  try {
    return await work({ onProgress });
  } finally {
    process.off("SIGINT", stop);
    show("");
  }
}
