// What a page downloads before its first result. The size benchmark and the size test share it.

import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { gzipSync } from "node:zlib";

/** In gzipped bytes, on any processor. */
export const LIMIT = 182_000;

/** For a figure that opens with a fault on, and so needs the diagnosis. */
export const FAULT_LIMIT = 245_000;

/** For all that a page with a formula figure loads. */
export const FORMULA_LIMIT = 70_000;

/** For all that a link to a game loads. */
export const PLAY_LIMIT = 200_000;

/** A game with built-in pictures, cells of 16 pixels, coins and a time to beat. */
export const GAME = {
  ...JSON.parse(readFileSync("fixtures/games/1-lava-leap.json", "utf8")),
  view: "play",
};

/** One for each processor. */
export const MACHINES = ["dragon-32", "c64", "zx-spectrum", "game-boy", "amiga-500"];

/** The 2 × 2 map of the embedded figure. */
export const TILES = [
  [0, 1],
  [2, 3],
];

/** Gives the address of a page that embeds a figure with a map as text. */
export async function embedding(page, site, machine, faults = "none") {
  const address = new URL("article.html", site).href;
  const map = TILES.map((row) => row.join(" ")).join("\n");
  const body = `<!doctype html><script src="tilescope.js"></script>
    <tile-scope machine="${machine}" faults="${faults}"><pre>${map}</pre></tile-scope>`;
  await page.route(address, (route) => route.fulfill({ contentType: "text/html", body }));
  return address;
}

/** Opens an article in a fresh page, and scrolls to each figure. Returns all that it has loaded by then. */
export async function wholeLoad(page, site, figures) {
  const [address, requests] = [new URL("article.html", site).href, []];
  const body = `<!doctype html><script src="tilescope.js"></script>${figures}`;
  await page.route(address, (route) => route.fulfill({ contentType: "text/html", body }));
  page.on("request", (request) => request.url() !== address && requests.push(request));
  await page.goto(address);
  for (const figure of await page.locator("tile-scope").all()) {
    await figure.scrollIntoViewIfNeeded();
    await figure.locator("h2").first().waitFor();
  }
  // Long enough for anything that follows a first result.
  await page.waitForTimeout(1000);
  return sized(requests);
}

/** Opens an address in a fresh page. Returns the gzipped bytes of each file, and their total. */
export async function firstLoad(page, address) {
  const requests = [];
  page.on("request", (request) => requests.push(request));
  let finish;
  const beforeResult = new Promise((resolve) => {
    finish = () => resolve([...requests]);
  });
  await page.exposeFunction("onResult", finish);
  await page.addInitScript(() =>
    addEventListener("tilescope-change", ({ target }) => target.results && globalThis.onResult()),
  );
  await page.goto(address);
  await page.waitForFunction(() => document.querySelector("tile-scope")?.results);

  return sized(await beforeResult);
}

/** Opens a link to a game in a fresh page, and starts to play with X-ray on. Returns all that it has loaded. */
export async function playLoad(page, address) {
  const requests = [];
  page.on("request", (request) => requests.push(request));
  await page.goto(address);
  await page.getByText(/^beat /).waitFor();
  await page.getByRole("switch", { name: "X-ray" }).click();
  await page.keyboard.press("ArrowRight");
  await page.getByText(/\d cycles/).waitFor();
  return sized(requests);
}

async function sized(requests) {
  const files = [];
  for (const request of requests) {
    const body = await (await request.response()).body();
    const name = basename(new URL(request.url()).pathname) || "index.html";
    files.push({ name, bytes: gzipSync(body).length });
  }
  return { files, total: files.reduce((sum, { bytes }) => sum + bytes, 0) };
}
