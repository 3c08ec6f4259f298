// The press that closes a panel does nothing else.

import { expect, type Locator, type Page, test } from "@playwright/test";
import { edit, editor } from "./editor-page.ts";
import { button, goTo, mapCell, open, sceneOf, takeBrush, toggle } from "./page.ts";

const opener = (page: Page, name: string) =>
  page.locator("summary, button").filter({ hasText: new RegExp(`^${name}$`) });
const panels = (page: Page) => page.locator("details[open] > .panel, dialog:visible");

async function middle(target: Locator, across = 0.5): Promise<[number, number]> {
  const { x, y, width, height } = await target.boundingBox();
  return [x + width * across, y + height / 2];
}

for (const device of ["mouse", "finger"]) {
  test.describe(device, () => {
    test.use({ hasTouch: device === "finger", viewport: { width: 1366, height: 1000 } });

    test("a press outside a panel closes it, and only the next press edits", async ({ page }) => {
      const press = ([x, y]) =>
        device === "finger" ? page.touchscreen.tap(x, y) : page.mouse.click(x, y);
      const expectOnlyCloses = async (name: string, target: Locator, across?: number) => {
        const [place, before] = [await middle(target, across), await sceneOf(page)];
        await press(await middle(opener(page, name)));
        await expect(panels(page)).toHaveCount(1);
        await press(place);
        await expect(panels(page)).toHaveCount(0);
        expect(await sceneOf(page), name).toEqual(before);
      };
      await open(page);
      await takeBrush(page);
      await expectOnlyCloses("Share link", mapCell(page, 0, 0));
      await expectOnlyCloses("More faults", mapCell(page, 0, 0));
      await expectOnlyCloses("Menu", toggle(page, "Closed exit"));
      await press(await middle(mapCell(page, 2, 0)));
      await expect(mapCell(page, 2, 0)).toHaveAccessibleName(/wall/);

      await goTo(page, { view: "level" });
      await expectOnlyCloses("Resize", page.getByRole("application"), 0.7);
      await goTo(page, { view: "world" });
      await expectOnlyCloses("Display", page.getByRole("slider").first(), 0.9);
    });
  });
}

test("nor does a drag or a double click that closes something go on to edit", async ({ page }) => {
  await page.setViewportSize({ width: 500, height: 1000 });
  await open(page);
  await takeBrush(page);
  const before = await sceneOf(page);
  const [from, to] = [await middle(mapCell(page, 0, 4)), await middle(mapCell(page, 6, 4))];
  await button(page, "Share link").dblclick();
  await expect(panels(page)).toHaveCount(1);
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 3 });
  await page.mouse.up();
  await button(page, "Share link").click();
  await expect(panels(page)).toHaveCount(1);
  await page.mouse.dblclick(...from);
  await expect(panels(page)).toHaveCount(0);

  await opener(page, "Menu").click();
  await button(page, "Download the routines").dblclick();
  expect(await sceneOf(page)).toEqual(before);

  // The map takes the place of the editor.
  await edit(page);
  await button(page, "Close").dblclick();
  await expect(editor(page)).toHaveCount(0);
  await expect(button(page, "Undo")).toBeDisabled();
  await expect(button(page, "Size and tiles")).toHaveAttribute("aria-expanded", "false");
});
