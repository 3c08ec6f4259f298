// What was typed or painted just before the page went is there when it comes back.

import { expect, test } from "@playwright/test";
import { edit, editor } from "./editor-page.ts";
import { button, goTo, open, paintCell, sceneOf, verdict } from "./page.ts";

test("strokes, and a tile's name that still has the focus", async ({ page }) => {
  await open(page);
  for (const column of [0, 2, 3]) await paintCell(page, column, 0);
  await button(page, "Size and tiles").click();
  await page.getByRole("textbox", { name: "Tile 1 name" }).fill("brick");
  await page.reload();
  await expect(verdict(page)).toHaveText("All 44 bytes are right");
  const { tiles, legend } = await sceneOf(page);
  expect([tiles[0].slice(0, 5), legend?.[1].name]).toEqual([[1, 1, 1, 1, 0], "brick"]);
});

test("a long source in each editor, which waits for a pause in the typing", async ({ page }) => {
  const long = (start: string, line: string) => start + line.repeat(32_000 / line.length);
  const typeAndReload = async () => {
    await page.locator(".cm-content").press("Control+End");
    await page.locator(".cm-content").evaluate(async (box) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", "LAST");
      box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
      // No pause is long enough from here on.
      for (let timer = setTimeout(() => {}); timer > 0; timer--) clearTimeout(timer);
    });
    await page.reload();
    await expect(page.locator(".pane").first()).toBeVisible();
    return sceneOf(page);
  };
  await edit(page, { sources: { 6809: long("tile_get: rts\n", "; padding\n") } });
  expect((await typeAndReload()).sources[6809].slice(-5)).toBe("\nLAST");

  await goTo(page, { view: "basic", basic: { program: long("", "10 REM PADDING\n") } });
  expect((await typeAndReload()).basic.program.slice(-5)).toBe("\nLAST");

  await goTo(page, { view: "lines", lines: { source: long("", "; padding\n") } });
  await button(page, "Edit code").click();
  await expect(editor(page)).toBeVisible();
  expect((await typeAndReload()).lines.source.slice(-5)).toBe("\nLAST");
});

test("an edit whose address is written after a slow reload has begun", async ({ page }) => {
  await open(page);
  await expect(page).toHaveURL(/#/);
  const written = page.waitForEvent("console", (line) => line.text() === "address written");
  await page.route("./", (route) => written.then(() => route.continue()));
  const loaded = page.waitForEvent("load");
  await page.locator("tile-scope").evaluate((element) => {
    history.replaceState = (...args) => {
      History.prototype.replaceState.apply(history, args);
      console.log("address written");
    };
    element.scene = { closedExit: true };
    location.reload();
  });
  await loaded;
  expect(await sceneOf(page)).toMatchObject({ closedExit: true });

  // Another address, reloaded before it has started, is not that page.
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto("./");
  await page.unroute("**/*.wasm");
  await page.reload();
  expect(await sceneOf(page)).not.toHaveProperty("closedExit");
});
