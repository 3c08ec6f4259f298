// Frames a second while running and jumping through a level of 512 × 32, with X-ray on.

import { encodeLink } from "../dist/index.js";
import { withSite } from "./support/browser.mjs";
import { GAME, MACHINES } from "./support/first-load.mjs";
import { percentile, report, reportAtLeast } from "./support/report.mjs";

const [WIDTH, HEIGHT, SECONDS] = [512, 32, 10];

/** The Game Boy has too little RAM for the level, which is then in ROM. */
function level() {
  const id = (name) => GAME.legend.findIndex((tile) => tile.name === name);
  const cell = (column, row) => {
    if (row > HEIGHT - 6) return id("earth");
    if (row === HEIGHT - 6) return id("grass");
    if (row === HEIGHT - 7 && column % 7 === 5) return id(column % 2 ? "stone" : "coin");
    return id(row < HEIGHT - 11 && (column + row) % 3 === 0 ? "stone" : "sky");
  };
  const row = (_, at) => Array.from({ length: WIDTH }, (_, column) => cell(column, at));
  const tiles = Array.from({ length: HEIGHT }, row);
  return { ...GAME, tiles, spawns: [[1, HEIGHT - 7]], play: { movement: "platform" } };
}

/** Times each animation frame's callback, and the gaps between the frames that the browser gives. */
async function run(canvas, seconds) {
  const key = (type, code) =>
    canvas.dispatchEvent(new KeyboardEvent(type, { code, key: code, bubbles: true }));
  const [request, work, times] = [requestAnimationFrame, [], []];
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      const start = performance.now();
      callback(time);
      work.push(performance.now() - start);
      times.push(time);
    });
  key("keydown", "ArrowRight");
  for (let jump = 0; jump < seconds * 4; jump++) {
    key(jump % 2 ? "keyup" : "keydown", "Space");
    await new Promise((resolve) => setTimeout(resolve, 250));
  }
  return { work, rate: ((times.length - 1) * 1000) / (times.at(-1) - times[0]) };
}

await withSite(async (_open, { browser, address }) => {
  for (const machine of MACHINES) {
    const viewport = { width: 1366, height: 768 };
    const page = await browser.newPage({ viewport, serviceWorkers: "block" });
    await page.goto(await encodeLink({ ...level(), machine }, address));
    await page.getByRole("timer").waitFor();
    await page.getByRole("switch", { name: "X-ray" }).click();
    const { work, rate } = await page.getByRole("application").evaluate(run, SECONDS);
    const card = await page.locator(".x-ray").textContent();
    if (!/\d cycles/.test(card) || Number(/column (\d+)/.exec(card)[1]) < 30) {
      throw new Error(`no CPU took the player far: ${card}`);
    }
    reportAtLeast(`Frames a second on ${machine}`, rate, 59.5, "");
    report("  a frame's script, median", percentile(work, 50), 8);
    report("  99th percentile", percentile(work, 99), 16);
    await page.close();
  }
});
