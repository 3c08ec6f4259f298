// Embed code in real mdBook and VitePress sites.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { dirname, join } from "node:path";
import { expect, type Page } from "@playwright/test";
import sirv from "sirv";
import { findMdBook, vitePressFolder } from "../../scripts/setup/site-generators.mjs";
import { scriptCode, tagCode } from "../../www/site/embed/code.ts";
import { test, themeOf } from "../browser/host.ts";
import { mapCell, toggle, verdict } from "../browser/page.ts";
import { HOSTILE, hostileScene } from "../hostile-scene.ts";

async function article(): Promise<string> {
  const looks = { id: "room", panes: "map results", controls: "patches", caption: HOSTILE };
  return `# Figure\n\nSee [this cell](#room:2,1).\n\n${await tagCode(await hostileScene(), looks)}\n`;
}

function write(files: Record<string, string>): string {
  const folder = test.info().outputPath();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

async function serve(page: Page, folder: string): Promise<string> {
  const server = createServer(sirv(folder)).listen(0, "127.0.0.1");
  page.on("close", () => server.close().closeAllConnections());
  await once(server, "listening");
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}

async function expectGoodGuest(page: Page, goDark: () => Promise<void>): Promise<void> {
  await expect(verdict(page)).toHaveText("All 15 bytes are right");
  const scene = await page.locator("tile-scope").evaluate((element) => element.scene);
  expect(scene).toMatchObject(await hostileScene());
  await expect(toggle(page, HOSTILE)).toBeVisible();
  await expect(page.locator("[part=caption]")).toHaveText(HOSTILE);
  await expect(page.locator("img[src=x]")).toHaveCount(0);
  const address = page.url();
  await page.getByRole("link", { name: "this cell" }).click();
  await expect(mapCell(page, 2, 1)).toHaveAttribute("aria-selected", "true");
  await mapCell(page, 2, 1).press("ArrowLeft");
  await expect(mapCell(page, 1, 1)).toBeFocused();
  expect(await themeOf(page)).toBe("light");
  await goDark();
  await expect.poll(() => themeOf(page)).toBe("dark");
  expect(page.url()).toBe(address);
}

test("mdBook", async ({ page, baseURL, complaints }) => {
  const folder = write({
    "book.toml": '[book]\ntitle = "Book"\n',
    "src/SUMMARY.md": "- [Before](before.md)\n- [Figure](figure.md)\n",
    "src/before.md": "# Before\n",
    "src/figure.md": `${scriptCode(baseURL)}\n\n${await article()}`,
  });
  execFileSync(findMdBook(), ["build", folder], { stdio: "pipe" });
  await page.goto(`${await serve(page, join(folder, "book"))}figure.html`);
  await expectGoodGuest(page, async () => {
    await page.getByRole("button", { name: "Change theme" }).click();
    await page.getByRole("menuitem", { name: "Coal" }).click();
  });
  expect(complaints).toEqual([]);
});

test("VitePress", async ({ page, baseURL, complaints }) => {
  const head = [
    ["script", { src: `${baseURL}tilescope.js` }],
    ["link", { rel: "icon", href: "data:," }],
  ];
  const folder = write({
    ".vitepress/config.mjs": `export default ${JSON.stringify({ head })};`,
    "index.md": "[To the figure](figure.md)\n",
    "figure.md": await article(),
  });
  symlinkSync(join(vitePressFolder, "node_modules"), join(folder, "node_modules"), "junction");
  const vitePress = join(vitePressFolder, "node_modules/vitepress/bin/vitepress.js");
  execFileSync(process.execPath, [vitePress, "build", folder], { stdio: "pipe" });
  await page.goto(await serve(page, join(folder, ".vitepress/dist")));
  const goDark = () => page.getByRole("switch", { name: "Switch to dark theme" }).click();
  // First as Vue draws it in the browser, then as it was drawn by the build.
  await page.getByRole("link", { name: "To the figure" }).click();
  await expectGoodGuest(page, goDark);
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await expectGoodGuest(page, goDark);
  expect(complaints).toEqual([]);
});
