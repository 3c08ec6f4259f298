// The main thread's work in each frame while a big level is painted: during a stroke, and at its end,
// with its step of undo, its link and its saved level.

import { readFileSync } from "node:fs";
import { withSite } from "./support/browser.mjs";
import { percentile, report } from "./support/report.mjs";

const FRAME = 16;
const SIDES = [255, 1024];
const STROKES = 6;
const MOVES = 12;

/** Tiles with variants, and lines that join their neighbours. */
const { legend } = JSON.parse(readFileSync("fixtures/levels/3-island.json", "utf8"));
const ROAD = legend.findIndex(({ line }) => line);

/** A patchwork that deflates poorly, as a drawn level does. */
const patchwork = (side) =>
  Array.from({ length: side }, (_, row) =>
    Array.from(
      { length: side },
      (_, column) => ((column * column + row * column * 7 + row * row * 3) >> 4) % legend.length,
    ),
  );

/** In CPU time, which leaves out whatever else the computer was doing. */
async function frameTimes(browser, page, work) {
  await browser.startTracing(page, { categories: ["toplevel", "blink.user_timing", "__metadata"] });
  await work();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const frames = traceEvents.filter(({ name }) => name === "frame").sort((a, b) => a.ts - b.ts);
  const { pid, tid } = frames[0];
  const tasks = traceEvents.filter(
    (event) => event.pid === pid && event.tid === tid && event.name.endsWith("::RunTask"),
  );
  if (tasks.length === 0) throw new Error("the trace holds no task of the page");
  const times = frames.map(() => 0);
  for (const { ts, tdur = 0 } of tasks) {
    const frame = frames.findIndex((each) => each.ts >= ts);
    if (frame > 0) times[frame] += tdur / 1000;
  }
  // A stroke ends from its release until the next key.
  const marks = traceEvents.filter(({ name }) => ["pointerup", "keydown"].includes(name));
  const isEnd = ({ ts }) => marks.findLast((mark) => mark.ts < ts)?.name === "pointerup";
  return {
    strokes: times.filter((_, at) => !isEnd(frames[at])),
    ends: times.filter((_, at) => isEnd(frames[at])),
  };
}

async function paint(side, open, browser) {
  const page = await open({ view: "level" });
  await page.locator("tile-scope").evaluate(
    (element, scene) => {
      element.scene = scene;
      const mark = () => performance.mark("frame") && requestAnimationFrame(mark);
      mark();
      for (const type of ["pointerup", "keydown"])
        addEventListener(type, () => performance.mark(type), true);
    },
    { tiles: patchwork(side), legend, view: "level" },
  );
  const stage = page.getByRole("application", { name: `Level, ${side} by ${side}` });
  await stage.focus();
  const { x, y, width, height } = await stage.boundingBox();
  const cells = () => page.locator("tile-scope").evaluate(({ scene }) => scene.tiles.join());

  let turn = 0;
  const stroke = async (moves) => {
    const at = (part) => [
      x + width / 2 + 120 * Math.cos(turn + part * 3),
      y + height / 2 + (60 + (turn % 60)) * Math.sin(turn + part * 3),
    ];
    await page.keyboard.press(turn++ % 2 ? `${ROAD}` : "4");
    await page.mouse.move(...at(0));
    await page.mouse.down();
    for (let move = 1; move <= moves; move++) await page.mouse.move(...at(move / moves));
    await page.mouse.up();
    await page.waitForTimeout(side > 255 ? 1000 : 200);
  };
  const measure = async (name, key, moves = MOVES) => {
    await page.keyboard.press(key);
    await stroke(moves);
    const before = await cells();
    const { strokes, ends } = await frameTimes(browser, page, async () => {
      for (let count = 0; count < STROKES; count++) await stroke(moves);
    });
    if ((await cells()) === before) throw new Error(`${name} painted nothing`);
    const [busy, title] = [strokes.filter((time) => time > 1), `${side} × ${side}, ${name}`];
    report(`${title}: median frame`, percentile(busy, 50), FRAME);
    report(`${title}: worst frame`, Math.max(...strokes), FRAME);
    report(`${title}: worst frame at the end`, Math.max(...ends), FRAME);
  };

  await measure("pencil, whole level in view", "b");
  await measure("rectangle, whole level in view", "p");
  for (let step = 0; step < 7; step++) await page.keyboard.press("+");
  await measure("pencil, zoomed in", "b");
  await page.getByText("Saved in this browser").waitFor();
  await page.close();
}

await withSite(async (open, { browser }) => {
  for (const side of SIDES) await paint(side, open, browser);
});
