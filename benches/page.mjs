// From an edit to the painted results, in Chromium at 1366 × 768. With TILESCOPE_PEER set to another
// built checkout, the two take turns, and ours must take at most half as long.
//
// An edit is made at the start of a frame, as real input is. It is timed until the first task after
// that frame, which takes in the run, the new DOM, style, layout and paint on the main thread.

import { striped, withSite } from "./support/browser.mjs";
import { percentile, report } from "./support/report.mjs";

const ROUNDS = 4;
const EDITS = 60;
const WARM_UP = 20;

async function timeEdits({ kind, count, width, height }) {
  const element = document.querySelector("tile-scope");
  const root = element.shadowRoot;
  const grid = root.querySelector("tile-scope-map [role=grid]");
  const brushes = [...root.querySelectorAll(".palette button")].slice(-4);
  const stride = [...root.querySelectorAll("[role=switch]")].find(({ textContent }) =>
    textContent.includes("Broken stride"),
  );
  const frame = () => new Promise(requestAnimationFrame);
  const afterPaint = () => scheduler.postTask(() => {}, { priority: "user-blocking" });
  const samples = [];
  for (let edit = 0; edit < count; edit++) {
    const index = (edit * 11) % (width * height);
    const tile = (element.scene.tiles?.flat()[index] ?? index) + 1;
    if (kind === "paint") brushes[tile % 4].click();
    const before = String(element.results);
    await frame();
    const box = grid.getBoundingClientRect();
    const clientX = box.x + (((index % width) + 0.5) * box.width) / width;
    const clientY = box.y + ((Math.floor(index / width) + 0.5) * box.height) / height;
    await frame();
    const cell = grid.querySelector(`[data-index="${index}"]`) ?? grid;
    const start = performance.now();
    if (kind === "flip") stride.click();
    else cell.dispatchEvent(new MouseEvent("click", { bubbles: true, clientX, clientY }));
    await afterPaint();
    while (root.querySelector(".tables[aria-busy=true]")) await frame().then(afterPaint);
    samples.push(performance.now() - start);
    if (String(element.results) === before) throw new Error("the edit changed no result");
  }
  return samples;
}

/** The time from each frame to the next, until told to stop. */
function watchFrames() {
  window.gaps = [];
  let last;
  const onFrame = (now) => {
    if (last) window.gaps.push(now - last);
    last = now;
    requestAnimationFrame(onFrame);
  };
  requestAnimationFrame(onFrame);
}

async function droppedWhilePainting(open) {
  const page = await open({
    machine: "amiga-500",
    layout: { bits: 2 },
    tiles: striped(1024, 1024),
  });
  await page.getByRole("button", { name: "Wall" }).click();
  const { x, y } = await page.locator("tile-scope-map .scroller").boundingBox();
  await page.mouse.move(x + 60, y + 40);
  await page.evaluate(watchFrames);
  await page.mouse.down();
  for (let step = 0; step < 120; step++) {
    await page.mouse.move(x + 60 + 16 * (step % 20), y + 40 + 32 * Math.floor(step / 20));
  }
  await page.mouse.up();
  const gaps = await page.evaluate(() => window.gaps);
  await page.close();
  return gaps.filter((gap) => gap > 25).length;
}

async function timeAllMachines() {
  const root = document.querySelector("tile-scope").shadowRoot;
  const find = (words) =>
    [...root.querySelectorAll("button")].find(({ textContent }) => textContent.includes(words));
  const samples = [];
  for (let round = 0; round < 21; round++) {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    find("Compare all machines").click();
    while (root.querySelectorAll("tile-scope-machines tbody tr").length < 30) {
      await scheduler.postTask(() => {});
    }
    root.querySelector("tile-scope-machines").getBoundingClientRect();
    samples.push(performance.now() - start);
    root.querySelector("tile-scope-machines .link").click();
    await new Promise(requestAnimationFrame);
  }
  return samples;
}

async function timeCases(sites) {
  for (const [width, height] of [
    [7, 5],
    [40, 25],
  ]) {
    for (const [kind, name] of [
      ["paint", "Painting a cell"],
      ["flip", "Flipping Broken stride"],
    ]) {
      const [ours, theirs] = [[], []];
      for (let round = 0; round < ROUNDS; round++) {
        for (const [nth, open] of sites.entries()) {
          const page = await open({ tiles: striped(width, height) });
          const samples = await page.evaluate(timeEdits, {
            kind,
            count: WARM_UP + EDITS,
            width,
            height,
          });
          (nth ? theirs : ours).push(...samples.slice(WARM_UP));
          await page.close();
        }
      }
      const slow = percentile(ours, 95);
      report(`${name} at ${width} × ${height}, 95th percentile`, slow, 16);
      report("  median", percentile(ours, 50), 16);
      const peer = percentile(theirs, 95);
      if (peer) report(`  against the peer's ${peer.toFixed(1)} ms`, slow / peer, 0.5, "×");
    }
  }
}

await withSite(async (open) => {
  const peer = process.env.TILESCOPE_PEER;
  await (peer ? withSite((other) => timeCases([open, other]), peer) : timeCases([open]));
  report("Frames dropped while painting 1,024 × 1,024", await droppedWhilePainting(open), 0, "");
  const samples = await (await open()).evaluate(timeAllMachines);
  report("Opening the table of all machines, median", percentile(samples, 50), 50);
});
