import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import {
  button,
  goTo,
  open,
  paintCell,
  results,
  sceneOf,
  toggle,
  verdict,
} from "../browser/page.ts";
import { VIEWS } from "../browser/views.ts";
import { useOnDemandParts } from "./on-demand.ts";
import { openFile, saveAsOneFile } from "./one-file.ts";

test("the file holds the scene, and works from the disk with no network", async ({
  page: site,
  browser,
}) => {
  await open(site, { name: "Cellar", faults: ["wrong-stride"] });
  const { page, troubles } = await openFile(browser, await saveAsOneFile(site, "cellar.html"));
  await expect(page).toHaveTitle("Cellar · Tilescope");
  await expect(verdict(page)).toHaveText("22 of 44 bytes are wrong");
  await useOnDemandParts(page);
  await button(page, "Share link").click();
  await expect(page.getByRole("dialog")).toContainText("works only on this computer");
  expect(troubles).toEqual([]);
});

// A game has no menu. Share saves it, which tests/browser/play.spec.ts follows.
for (const { view, presses, outcome } of VIEWS.filter(({ view }) => view !== "play")) {
  test(`the ${view} view comes back from its file`, async ({ page: site, browser }) => {
    await goTo(site, { view });
    for (const control of presses(site)) await control.click();
    await expect(outcome(site)).toBeVisible();
    const path = await saveAsOneFile(site, "view.html");
    const { page, troubles, scene } = await openFile(browser, path, outcome);
    expect(await scene()).toEqual(await sceneOf(site));
    expect(troubles).toEqual([]);
    await page.close();
  });
}

test("it holds each WASM module once, but no engine for a single CPU, and the licences", async ({
  page,
}) => {
  await open(page);
  const html = readFileSync(await saveAsOneFile(page, "plain.html"), "utf8");
  const modules = readdirSync("dist/site/assets").filter((file) => file.endsWith(".wasm"));
  expect(modules).not.toEqual([]);
  for (const name of modules) {
    const copies = html.split(readFileSync(`dist/site/assets/${name}`, "base64")).length - 1;
    expect(copies, name).toBe(/-(first|ordinary|general|player)_bg/.test(name) ? 0 : 1);
  }
  expect(html).toContain("Permission is hereby granted");
});

test("a reload keeps edits, and the file saves itself again without growing", async ({
  page: site,
  browser,
}) => {
  await open(site, { name: "Cellar" });
  const firstPath = await saveAsOneFile(site, "first.html");
  const first = await openFile(browser, firstPath);
  await toggle(first.page, "Closed exit").click();
  await paintCell(first.page, 0, 0);
  const edited = await first.scene();
  expect(edited).toMatchObject({ name: "Cellar", closedExit: true });
  expect(edited.tiles[0][0]).toBe(1);
  await first.page.reload();
  await expect.poll(first.scene).toEqual(edited);

  const secondPath = await saveAsOneFile(first.page, "second.html");
  const second = await openFile(browser, secondPath);
  expect(await second.scene()).toEqual(edited);
  expect(await results(second.page)).toEqual(await results(first.page));
  const withoutScene = (path: string) =>
    readFileSync(path, "utf8")
      .replace(/<meta name="tilescope-scene".*/, "")
      .trimEnd().length;
  expect(Math.abs(withoutScene(secondPath) - withoutScene(firstPath))).toBeLessThan(10);
  expect([...first.troubles, ...second.troubles]).toEqual([]);
});

test("HTML in a name or a comment stays text, through two savings", async ({
  page: site,
  browser,
}) => {
  const text = `"'></script></title><!--<script><b id=x>$&&amp;`;
  const source = `; ${text}\n${readFileSync("fixtures/routines/6809/add.asm", "utf8")}`;
  const given = {
    name: text,
    description: text,
    tiles: [[0]],
    legend: [{ name: "</script><b id=x>", property: 0 }],
    sources: { 6502: source },
  };
  await open(site, given);
  const first = await openFile(browser, await saveAsOneFile(site, "first.html"));
  const second = await openFile(browser, await saveAsOneFile(first.page, "second.html"));
  for (const { page, scene, troubles } of [first, second]) {
    expect(await scene()).toMatchObject(given);
    await expect(page).toHaveTitle(`${text} · Tilescope`);
    await expect(page.locator("#x")).toHaveCount(0);
    expect(troubles).toEqual([]);
  }
});

test("a file from a public site shares links to that site", async ({ page: site, browser }) => {
  await open(site);
  const address = "https://example.org/lessons/";
  await site
    .locator("meta[name=tilescope-address]")
    .evaluate((tag, to) => tag.setAttribute("content", to), address);
  const { page } = await openFile(browser, await saveAsOneFile(site, "public.html"));
  await expect(page.getByRole("link", { name: "Manual" })).toHaveAttribute(
    "href",
    `${address}manual/`,
  );
  await button(page, "Share link").click();
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(
    /^https:\/\/example\.org\/lessons\/#1\./,
  );
});
