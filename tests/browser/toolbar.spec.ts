// How much room the toolbars take, and figures without controls.

import { expect, type Page } from "@playwright/test";
import type { Scene } from "../../www/api/index.ts";
import { test } from "./host.ts";
import { button, expectNoSpill, flipFault, goTo, menu, open, toggle } from "./page.ts";
import { VIEWS } from "./views.ts";

const ROW = 40;

/** The most rows at each width. */
const LIMITS = [
  [1366, 1],
  [1280, 1],
  [1024, 1],
  [800, 2],
  [360, 2],
];

const BUSIEST: Scene = {
  machine: "nes",
  strategy: "row-table",
  closedExit: true,
  faults: ["wrong-stride", "unguarded-write", "lost-carry"],
};

const height = (page: Page) =>
  page.locator("[part=toolbar]").evaluate((row: HTMLElement) => row.offsetHeight);

test("every toolbar is one row on a laptop or a projector, and at most two on a phone", async ({
  page,
}) => {
  const views = VIEWS.filter(
    ({ view }) => !["lesson", "explain", "examples", "play"].includes(view),
  ).map(({ view }): Scene => ({ view }));
  for (const scene of views) {
    await page.goto("about:blank");
    await goTo(page, { ...BUSIEST, ...scene });
    for (const [width, rows] of LIMITS) {
      await page.setViewportSize({ width, height: 768 });
      expect(await height(page), `${scene.view} at ${width}`).toBeLessThan(rows * ROW);
    }
    await page.setViewportSize({ width: 1366, height: 768 });
    await page.evaluate(() => document.body.classList.add("projector"));
    expect(await height(page), `${scene.view} on a projector`).toBeLessThan(ROW);
  }
});

test("at no width does a switch change the toolbar's height", async ({ page }) => {
  const heights = async () => {
    const found = [];
    for (let width = 320; width < 1100; width += 13) {
      await page.locator("tile-scope").evaluate(({ style }, to) => {
        style.width = `${to}px`;
      }, width);
      found.push(await height(page));
    }
    return found;
  };
  await open(page);
  const before = await heights();
  for (const name of ["Closed exit", "Broken stride"]) await toggle(page, name).click();
  await flipFault(page, "Lost carry");
  expect(await heights()).toEqual(before);
});

test("on a phone the rest is one tap away, and each menu stays on the screen", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await open(page);
  await expect(page.getByRole("switch")).toHaveText(["Closed exit", "Broken stride"]);
  await expect(button(page, "Layout…")).toBeHidden();
  await button(page, "More controls").click();
  for (const name of ["Layout…", "Reset"]) await expect(button(page, name)).toBeVisible();
  for (const name of ["More faults", "Machine:"]) {
    await menu(page, name).click();
    await expect(page.locator("[open] > .panel")).toBeInViewport({ ratio: 1 });
    await expectNoSpill(page);
    await page.keyboard.press("Escape");
  }
});

const STILL_PANES = {
  lookup: "results sum code faults",
  explain: "explain",
  cost: "costs heat plot",
  lines: "screen results code",
  level: "map",
  tiles: "sheet characters map",
  world: "screen minimap camera",
  basic: "listing screen results",
};

test("a figure with no controls has no buttons, in any view", async ({ page, host }) => {
  for (const [view, panes] of Object.entries(STILL_PANES)) {
    const faults = view === "lookup" ? 'faults="index-wrap"' : "";
    await host(`<tile-scope view="${view}" panes="${panes}" ${faults} controls=""></tile-scope>`);
    await page.locator(".pane h2").first().waitFor();
    await page.waitForLoadState("networkidle");
    await expect(page.locator("[part=toolbar]")).toHaveCount(0);
    await page.locator("tile-scope").evaluate((figure) => figure.setAttribute("controls", "none"));
    // A check's name in Results is a button that selects it.
    const controls = page.locator("button:not(th *), select, [type=range]");
    await expect(controls.filter({ visible: true }), view).toHaveText([]);
  }
});
