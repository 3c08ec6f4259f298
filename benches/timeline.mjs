// Seeks in the longest built-in run: the Amiga at 255 × 255.

import { striped } from "./support/browser.mjs";
import { engine, memory } from "./support/engine.mjs";
import { report, time } from "./support/report.mjs";

const SEEKS = 500;

const run = new engine.Run({ machine: "amiga-500", tiles: striped(255, 255) });
while (!run.advance(1_000_000));
// As on the page, the run is judged before its timeline opens.
run.report();

let timeline;
const [opening] = await time(1, () => {
  timeline = run.timeline();
});
const { steps, mapAt } = timeline.outline();
if (steps < 10_000_000) throw new Error(`the run has only ${steps} steps`);

const slices = [];
for (let isReady = false; !isReady; ) {
  const start = performance.now();
  isReady = timeline.prepare(steps);
  slices.push(performance.now() - start);
}
// The golden ratio scatters the steps over the run, forward and back.
const scattered = (round) => Math.floor(((round * 0.618_033_988_75) % 1) * steps);
const seeks = await time(SEEKS, (round) => timeline.seek(scattered(round)));
const searches = await time(SEEKS, (round) =>
  timeline.hits(scattered(round), scattered(round) + 32_768, Uint32Array.of(mapAt * 4 + 2)),
);

report(`Slowest of ${SEEKS} seeks in ${steps.toLocaleString("en")} steps`, Math.max(...seeks), 16);
report("Opening the timeline", opening, 50);
report("Slowest slice of making checkpoints", Math.max(...slices), 50);
report("Slowest slice of a search", Math.max(...searches), 50);
report("The engine's memory, with the run", memory.buffer.byteLength / 1e6, 64, "MB");
