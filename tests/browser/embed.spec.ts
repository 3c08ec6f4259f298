// The Embed dialog, and its code pasted into someone else's page.

import { setTimeout } from "node:timers/promises";
import { expect, type Page } from "@playwright/test";
import type { Scene } from "../../www/api/index.ts";
import { tagCode } from "../../www/site/embed/code.ts";
import { HOSTILE, hostileScene } from "../hostile-scene.ts";
import { test } from "./host.ts";
import { button, expectAccessible, open, sceneOf, toggle, verdict } from "./page.ts";

const BROKEN = "22 of 44 bytes are wrong";
const field = (page: Page) => page.getByRole("textbox", { name: "Embed code" });

async function embed(page: Page, scene: Scene, caption: string): Promise<string> {
  await open(page, scene);
  await button(page, "Embed").click();
  await page.getByRole("textbox", { name: "Caption" }).fill(`${caption} (end)`);
  await expect(field(page)).toHaveValue(/\(end\)/);
  return field(page).inputValue();
}

for (const width of [360, 1000]) {
  test(`the tag starts with no layout shift at ${width} px`, async ({ page, host, baseURL }) => {
    await page.setViewportSize({ width, height: 1400 });
    const code = await embed(page, { faults: ["wrong-stride"] }, "A stride of six");
    expect(code).toMatch(/<script src="http:.*\/v\/\d+\.\d+\.\d+\/tilescope\.js">/);
    expect(code).toContain(`expect="${BROKEN}"`);
    expect(code).toContain("\n0 1 2 3 0 1 2\n3 0 1 2 3 0 1\n");
    // A slow connection stops the parser in the middle of the table.
    const stall = `<script src="${baseURL}stall.js"></script>`;
    await page.route("**/stall.js", async (route) => {
      await setTimeout(300);
      await route.fulfill({ contentType: "text/javascript", body: "" });
    });
    const shiftOf = async (tag: string) => {
      const body = tag.replace(/<tr><th[^>]*>Row 3/, (row) => stall + row);
      expect(body).toContain(stall);
      const painted = latch();
      await page.route("**/*.wasm", (route) => painted.promise.then(() => route.continue()));
      await host(`${body}<p>What follows the figure</p>`, { head: "" });
      await expect(page.locator("table[data-results]")).toBeVisible();
      await page.screenshot();
      painted.resolve();
      await expect(verdict(page)).toHaveText(BROKEN);
      await page.screenshot();
      return page.evaluate(() => {
        const observer = new PerformanceObserver(() => {});
        observer.observe({ type: "layout-shift", buffered: true });
        return observer.takeRecords().reduce((sum, entry) => sum + entry.value, 0);
      });
    };
    expect(await shiftOf(code)).toBe(0);
    expect(await shiftOf(code.replace(/ height="[^"]*"/, ""))).toBeGreaterThan(0);
  });
}

function latch() {
  let resolve = () => {};
  const promise = new Promise<void>((go) => {
    resolve = go;
  });
  return { promise, resolve };
}

test("markup in any text stays text, and the scene survives", async ({
  page,
  host,
  complaints,
}) => {
  const scene = await hostileScene();
  const code = await embed(page, scene, HOSTILE);
  expect(code).not.toMatch(/<img|\{\{|\{%/);
  await host(code, { head: "" });
  await expect(toggle(page, HOSTILE)).toBeVisible();
  await expect(page.locator("[part=caption]")).toHaveText(`${HOSTILE} (end)`);
  await page.getByRole("group", { name: "Assembly source" }).focus();
  await expect(page.locator("tile-scope-code")).toContainText(HOSTILE);
  await expect(page.locator("img")).toHaveCount(0);
  expect(await page.locator("tile-scope").evaluate((element) => element.scene)).toMatchObject(
    scene,
  );
  expect(complaints).toEqual([]);
});

test("the iframe shows the figure alone", async ({ page, host }) => {
  await embed(page, { faults: ["wrong-stride"] }, "Framed");
  await page.getByRole("checkbox", { name: "Map", exact: true }).uncheck();
  await page.getByRole("radio", { name: "Iframe" }).check();
  await expect(field(page)).toHaveValue(/^<iframe.*panes=results&/);
  await expectAccessible(page);
  await host(await field(page).inputValue(), { head: "" });
  const frame = page.frameLocator("iframe");
  await expect(frame.getByRole("status")).toHaveText(BROKEN);
  await expect(frame.getByRole("grid")).toHaveCount(1);
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the reader sees the map and the results", async ({ page, host }) => {
    await host(await tagCode({ faults: ["wrong-stride"] }, {}));
    await expect(page.locator("pre")).toContainText("0 1 2 3 0 1 2");
    await expect(page.getByRole("table", { name: BROKEN })).toContainText("2≠3");
  });
});

test("the code survives a page that declares no charset", async ({ page, baseURL }) => {
  const program = '10 PRINT π;2↑3;"×"\n';
  const code = await embed(page, { view: "basic", basic: { program } }, "7 × 5");
  await page.route(`${baseURL}article`, (route) =>
    route.fulfill({ contentType: "text/html", body: `<!doctype html>${code}` }),
  );
  await page.goto("article");
  expect(await page.evaluate(() => document.characterSet)).toBe("windows-1252");
  await expect(page.locator("[part=caption]")).toHaveText("7 × 5 (end)");
  expect((await sceneOf(page)).basic?.program).toBe(program);
});
