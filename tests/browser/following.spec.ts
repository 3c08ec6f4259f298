// What follows a press: the pane that it opens comes into view, and the keys go on working.

import { expect, type Page } from "@playwright/test";
import { test } from "./host.ts";
import { button, goTo, mapCell, open, toggle } from "./page.ts";

const pane = (page: Page, name: string) => page.locator(`[part~=pane][part~=${name}]`);

for (const [width, reducedMotion] of [
  [1366, "no-preference"],
  [360, "reduce"],
] as const) {
  test(`at ${width} px, each pane that is opened comes into view`, async ({ page }) => {
    await page.setViewportSize({ width, height: 600 });
    await page.emulateMedia({ reducedMotion });
    await open(page, { faults: ["wrong-stride"] });
    await button(page, "Why, and the fix").click();
    await expect(page.getByRole("insertion").first()).toBeInViewport();
    await button(page, "Edit code").click();
    await expect(pane(page, "editor").getByRole("heading").first()).toBeInViewport();
    await button(page, "More: open the timeline").click();
    await expect(pane(page, "timeline").getByRole("heading").first()).toBeInViewport();
    await goTo(page, { view: "lines" });
    await page.locator("tile-scope-lines").getByRole("button", { name: "Edit code" }).click();
    await expect(pane(page, "editor").getByRole("heading").first()).toBeInViewport();
  });
}

test("a figure that is given such panes does not scroll its page", async ({ page, host }) => {
  await host('<tile-scope faults="wrong-stride" panes="map code editor faults"></tile-scope>');
  await page.getByRole("insertion").first().waitFor();
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("the timeline's keys work after a switch, and after a button that goes away", async ({
  page,
}) => {
  const position = pane(page, "timeline").locator(".heading .hint");
  const expectToStep = async () => {
    const before = await position.textContent();
    await page.keyboard.press("s");
    await expect(position).not.toHaveText(before);
  };
  await open(page);
  await button(page, "More: open the timeline").click();
  await expect(button(page, "Step")).toBeFocused();
  await page.keyboard.press("k");
  await button(page, "Clear 1 breakpoint").click();
  await expect(pane(page, "timeline").locator(":focus")).toHaveCount(1);
  await expectToStep();
  await toggle(page, "Closed exit").click();
  await expectToStep();
});

test("the map and a game take keys after a switch", async ({ page }) => {
  await open(page);
  await mapCell(page, 0, 1).focus();
  await toggle(page, "Closed exit").click();
  await page.keyboard.press("ArrowRight");
  await expect(mapCell(page, 1, 1)).toBeFocused();

  await goTo(page, { view: "lines" });
  await button(page, "Play").click();
  await toggle(page, "Stride 10").click();
  await page.keyboard.press("Space");
  await page.keyboard.press("p");
  await expect(button(page, "Resume")).toBeVisible();
  await expect(toggle(page, "Stride 10")).toBeChecked();
});
