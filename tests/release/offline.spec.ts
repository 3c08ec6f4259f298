import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, type Page } from "@playwright/test";
import { build } from "vite";
import manifest from "../../package.json" with { type: "json" };
import { button, results, standardLink, toggle, verdict } from "../browser/page.ts";
import { type Host, test } from "./hosted-site.ts";
import { useOnDemandParts } from "./on-demand.ts";
import { saveAsOneFile } from "./one-file.ts";

test.use({ serviceWorkers: "allow", permissions: ["clipboard-read", "clipboard-write"] });

const BROKEN = "22 of 44 bytes are wrong";

/** Opens the site, breaks the stride, and waits until the site is stored. */
async function visit(page: Page, url: string) {
  await page.goto(url + (await standardLink()));
  await toggle(page, "Broken stride").click();
  await expect(verdict(page)).toHaveText(BROKEN);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

/** Builds a release in which a part that loads on demand differs, in place of the old one. */
function release({ folder }: Host) {
  const reword = {
    name: "reword",
    transform: (code: string) => code.replace('"Link copied"', '"Link copied anew"'),
  };
  return build({
    logLevel: "error",
    plugins: [reword],
    build: { outDir: folder, emptyOutDir: true },
  });
}

async function expectShareToSay(page: Page, words: string) {
  await button(page, "Share link").click();
  await expect(page.getByRole("dialog").getByRole("heading")).toHaveText(words);
  await button(page, "Close").click();
}

test("under a sub-path, the site and its pinned copy find all their files, and share one address", async ({
  page,
  host,
}) => {
  for (const url of [host.url, `${host.url}v/${manifest.version}/`]) {
    await visit(page, url);
    await useOnDemandParts(page);
    expect((await page.evaluate(() => navigator.clipboard.readText())).split("#")[0]).toBe(
      host.url,
    );
    await page.getByRole("link", { name: "Manual" }).click();
    await page.getByRole("link", { name: "Playground", exact: true }).first().click();
    expect(page.url().split("#")[0]).toBe(url);
  }
  expect(host.missing).toEqual([]);
});

test("after one visit it all works offline: a reload, unopened parts, saving, the manual", async ({
  page,
  host,
}) => {
  await visit(page, host.url);
  host.stop();
  await page.reload();
  await expect(verdict(page)).toHaveText(BROKEN);
  await useOnDemandParts(page);
  const saved = await saveAsOneFile(page, "offline.html");

  await page.goto(`${host.url}?from=chat`);
  await expect(verdict(page)).toContainText("105 bytes");
  await page.goto(`${host.url}manual/tour.html`);
  await page.locator("tile-scope").first().scrollIntoViewIfNeeded();
  await expect
    .poll(() =>
      page
        .locator("tile-scope")
        .first()
        .evaluate((figure) => figure.results),
    )
    .toBeTruthy();
  await page.goto(pathToFileURL(saved).href);
  await expect.poll(async () => (await results(page))?.slice(0, 3)).toEqual([3, 1, 2]);
});

test("nothing is stored until the first result is there", async ({ page, host }) => {
  await page.addInitScript(() => {
    navigator.serviceWorker.register = async () => {
      window.resultsThen = document.querySelector("tile-scope")?.results ?? "none";
    };
  });
  await page.goto(host.url);
  const then = await page.waitForFunction(() => window.resultsThen);
  expect(await then.jsonValue()).toHaveLength(105);
});

test("a new release shows at the next load, keeps the work, and leaves an open page whole", async ({
  page,
  context,
  host,
}) => {
  await visit(page, host.url);
  const assets = join(host.folder, "assets");
  const oldPanel = readdirSync(assets).find((file) => /^share-panel.*\.js$/.test(file));
  const isOldStored = (page: Page) =>
    page.evaluate(async (url) => Boolean(await caches.match(url)), `assets/${oldPanel}`);
  await release(host);
  expect(existsSync(join(assets, oldPanel))).toBe(false);

  const second = await context.newPage();
  await second.goto(host.url);
  await expectShareToSay(second, "Link copied anew");
  const isWaiting = () =>
    second.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting));
  await expect.poll(isWaiting, { timeout: 30_000 }).toBe(true);
  await page.bringToFront();
  await expectShareToSay(page, "Link copied");
  expect(await isOldStored(page)).toBe(true);

  await second.close();
  await page.reload();
  await expect(verdict(page)).toHaveText(BROKEN);
  await expect.poll(() => isOldStored(page), { timeout: 30_000 }).toBe(false);
  host.stop();
  await page.reload();
  await expect(verdict(page)).toHaveText(BROKEN);
  await expectShareToSay(page, "Link copied anew");
});
