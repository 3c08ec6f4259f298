// <tile-scope> on a page of another origin, under a strict content security policy.

import { expect, type Page } from "@playwright/test";
import { decodeLink, encodeLink } from "../../www/api/index.ts";
import { test, themeOf } from "./host.ts";
import {
  compareMachines,
  expectAccessible,
  mapCell,
  paintCell,
  results,
  toggle,
  verdict,
} from "./page.ts";

const RIGHT = "All 44 bytes are right";
const BROKEN = "22 of 44 bytes are wrong";
const SMALL = `<tile-scope id="room" panes="map results" controls="wrong-stride" caption="A room">
  <pre>
  0 1 2
  3 0 1
  </pre></tile-scope>`;

const figure = (page: Page) => page.locator("tile-scope");
const set = (page: Page, name: string, value: string) =>
  figure(page).evaluate((element, [a, b]) => element.setAttribute(a, b), [name, value] as const);

test("works from one tag, classic or module, and has these public members and no others", async ({
  page,
  host,
  complaints,
  baseURL,
}) => {
  for (const type of ["text/javascript", "module"]) {
    const head = `<script type="${type}" src="${baseURL}tilescope.js"></script>`;
    await host(`<tile-scope faults="wrong-stride"></tile-scope>`, { head });
    await expect(verdict(page)).toHaveText(BROKEN);
    await compareMachines(page);
    await expect(page.locator("tile-scope-machines")).toContainText("Game Boy");
  }
  expect(complaints).toEqual([]);
  const members = await figure(page).evaluate((element) => {
    const prototype = Object.getPrototypeOf(element);
    const isDirect = Object.getPrototypeOf(prototype) === HTMLElement.prototype;
    return [isDirect, ...Reflect.ownKeys(element), ...Reflect.ownKeys(prototype)].join(" ");
  });
  expect(members).toBe(
    "true constructor scene results select connectedCallback disconnectedCallback attributeChangedCallback",
  );
});

test("is a good guest", async ({ page, host, complaints }) => {
  await page.setViewportSize({ width: 360, height: 900 });
  await host(`<p><a href="#room:2,1">This cell</a></p>${SMALL}`);
  await expect(verdict(page)).toHaveText("All 15 bytes are right");
  await expect(page.locator("body")).toBeFocused();
  await expect(page.getByRole("switch")).toHaveCount(1);
  await page.getByRole("link", { name: "This cell" }).click();
  await expect(mapCell(page, 2, 1)).toHaveAttribute("aria-selected", "true");
  await page.evaluate(() => addEventListener("keydown", () => console.error("a key got out")));
  await mapCell(page, 2, 1).focus();
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("3");
  const link = page.getByRole("link", { name: "Open in the playground" });
  const carried = async () => (await decodeLink((await link.getAttribute("href")) ?? "")).tiles;
  await expect(async () => expect((await carried())?.[1]).toEqual([3, 3, 1])).toPass();
  const traces = () => [location.hash, scrollY, localStorage.length, sessionStorage.length];
  expect(await page.evaluate(traces)).toEqual(["", 0, 0, 0]);
  expect(complaints).toEqual([]);
  await expectAccessible(page);
});

test("follows a theme, styles and later attributes, and keeps the reader's edits", async ({
  page,
  host,
}) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await host(SMALL.replace("id=", 'class="branded" id='), { files: { "/level.csv": "1,1\n2,2" } });
  await expect(page.locator("[part~=map]")).toHaveCSS("background-color", "rgb(255, 250, 240)");
  await expect(page.locator("[part=caption]")).toHaveCSS("font-size", "20px");
  expect(await themeOf(page)).toBe("light");
  for (const theme of ["dark", "light"]) {
    await page.evaluate(() => document.body.classList.toggle("night"));
    await expect.poll(() => themeOf(page)).toBe(theme);
  }

  await paintCell(page, 0, 0);
  const scene = () => figure(page).evaluate((element) => element.scene);
  await set(page, "machine", "game-boy");
  await set(page, "faults", "wrong-stride");
  await set(page, "selected", "2,0");
  await expect(toggle(page, "Broken stride")).toBeChecked();
  await expect(mapCell(page, 2, 0)).toHaveAttribute("aria-selected", "true");
  expect(await scene()).toMatchObject({
    machine: "game-boy",
    tiles: [
      [1, 1, 2],
      [3, 0, 1],
    ],
  });
  await set(page, "panes", "results");
  await expect(mapCell(page, 0, 0)).toHaveCount(0);
  await figure(page).evaluate((element) => element.replaceChildren());
  await set(page, "src", "level.csv");
  await expect
    .poll(async () => (await scene()).tiles)
    .toEqual([
      [1, 1],
      [2, 2],
    ]);
  await set(page, "src", "");
  await set(page, "link", await encodeLink({ name: "Linked" }));
  await expect.poll(async () => (await scene()).name).toBe("Linked");
});

test("shows an author's mistakes in place", async ({ page, host, complaints }) => {
  await host(`<tile-scope><pre>0 1 2\n0 1\n0 1 2</pre></tile-scope><tile-scope view="globe"></tile-scope>
    <tile-scope src="gone.csv"></tile-scope><tile-scope panes="results mop" expect="fail"></tile-scope>`);
  await expect(page.locator("[part=message]")).toContainText([
    /the map: line 2/,
    /view: unknown name "globe" \(known: lookup/,
    /gone.csv: the server answered 404/,
    /unknown pane "mop"/,
  ]);
  await expect(page.locator("tile-scope > pre")).toBeVisible();
  await expect(verdict(page)).toHaveText(RIGHT);
  expect(complaints.join()).toContain(`Expected "fail", but the verdict is "${RIGHT}"`);
});

test("where WASM is forbidden, shows the static content", async ({ page, host, complaints }) => {
  await host(SMALL, { forbidsWasm: true });
  await expect(page.locator("[part=message]")).toContainText("'wasm-unsafe-eval'");
  await expect(page.locator("pre")).toBeVisible();
  expect(complaints.join()).toContain("'wasm-unsafe-eval'");
});

test("twenty figures share one download and no state, and start in view", async ({
  page,
  host,
}) => {
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  await host(
    `<tile-scope panes="results" controls="wrong-stride" height="500"></tile-scope>`.repeat(20),
  );
  const started = () => figure(page).evaluateAll((all) => all.map(({ results }) => !!results));
  await toggle(page, "Broken stride").first().click();
  expect((await started()).at(-1)).toBe(false);
  for (const each of await figure(page).all()) {
    await each.evaluate((element) => element.scrollIntoView());
    await expect(each.getByRole("status")).toBeVisible();
  }
  await expect(verdict(page)).toHaveText([BROKEN, ...Array(19).fill(RIGHT)]);
  expect(requests.filter((url) => /small-document_bg.*wasm/.test(url))).toHaveLength(1);
  expect(requests).toEqual([...new Set(requests)]);
});

test("prints a figure that has not come into view", async ({ page, host }) => {
  await host(`<tile-scope></tile-scope><div class="gap"></div>${SMALL}`);
  await expect(verdict(page)).toHaveCount(1);
  const room = page.locator("#room");
  await expect.poll(() => room.evaluate((element) => element.scene.tiles)).toHaveLength(2);
  expect(await room.evaluate((element) => element.results)).toBeNull();
  const printed = await page.evaluate(() => {
    dispatchEvent(new Event("beforeprint"));
    return document.querySelector("#room")?.shadowRoot?.querySelector("[role=status]")?.textContent;
  });
  expect(printed).toBe("All 15 bytes are right");
});

/** Exposes the engine's memory, and makes one call trap as a panic does when `panics` is set. */
function watchEngine() {
  const real = WebAssembly.instantiateStreaming;
  const UNREACHABLE = "AGFzbQEAAAABBAFgAAADAgEABwUBAWYAAAoFAQMAAAs=";
  WebAssembly.instantiateStreaming = async (...args) => {
    const { module, instance } = await real(...args);
    const bytes = Uint8Array.from(atob(UNREACHABLE), (letter) => letter.charCodeAt(0));
    const trap = (await WebAssembly.instantiate(bytes)).instance.exports.f;
    const { editor_update: update, memory } = instance.exports;
    Object.assign(window, { memory });
    const editor_update = (...values) => (window.panics ? trap() : update(...values));
    return { module, instance: { exports: { ...instance.exports, editor_update } } };
  };
}

test("rebuilds from its last scene after a panic", async ({ page, host }) => {
  await page.addInitScript(watchEngine);
  await host(SMALL);
  await paintCell(page, 0, 0);
  await page.evaluate("window.panics = true");
  await toggle(page, "Broken stride").click();
  await expect(page.getByRole("alert")).toContainText("restarted from your last scene");
  expect((await results(page))?.slice(0, 3)).toEqual([1, 1, 2]);
  await page.evaluate("window.panics = false");
  await toggle(page, "Broken stride").click();
  await expect(verdict(page)).toContainText("wrong");
});

test("survives a move, and frees its memory when removed", async ({ page, host, complaints }) => {
  await page.addInitScript(watchEngine);
  await host(SMALL);
  await paintCell(page, 0, 0);
  const sizes = await figure(page).evaluate(async (element) => {
    document.querySelector("h1")?.before(element);
    const sizes = [];
    for (let round = 0; round < 40; round++) {
      element.remove();
      await new Promise((go) => setTimeout(go));
      if (element.results) throw new Error("a removed figure kept its run");
      document.querySelector("main")?.append(element);
      await new Promise((go) => element.addEventListener("tilescope-change", go));
      sizes.push(window.memory.buffer.byteLength);
    }
    return sizes;
  });
  expect(sizes.at(-1)).toBe(sizes[2]);
  expect((await results(page))?.slice(0, 3)).toEqual([1, 1, 2]);
  expect(complaints).toEqual([]);
});
