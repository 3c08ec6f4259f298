import { expect, type Page, test } from "@playwright/test";
import { encodeLink, type Scene } from "../../www/api/index.ts";
import { ROOM } from "../walk-room.ts";
import { fromMenu } from "./files-page.ts";
import { button, expectAccessible, sceneOf, striped, tabTo, toggle } from "./page.ts";

const screen = (page: Page) => page.getByRole("application", { name: "World screen" });
const pane = (page: Page, name: string) => page.getByRole("region", { name });
const camera = (page: Page) => page.getByRole("table", { name: "Camera" }).getByRole("cell");
const picture = (page: Page) =>
  screen(page).evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
const field = (page: Page, name: string) => page.getByRole("textbox", { name });

async function openWorld(page: Page, scene: Scene = {}) {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto(`./#${await encodeLink({ ...scene, view: "world" })}`);
  await expect(screen(page)).toBeVisible();
}

async function press(page: Page, ways: string) {
  for (const way of ways.split(" ")) await screen(page).press(`Arrow${way}`);
}

async function type(page: Page, name: string, text: string) {
  await field(page, name).fill(text);
  await field(page, name).press("Enter");
}

test("the sample world stands in for the standard level, and is exported and edited in its place", async ({
  page,
}) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await openWorld(page);
  await expect(screen(page)).toHaveJSProperty("width", 1024);
  expect(await screen(page).boundingBox()).toMatchObject({ width: 1024, height: 600 });
  await expect(field(page, "Width")).toHaveValue("152");
  await fromMenu(page, "Export the level…");
  await expect(page.getByLabel("The file")).toHaveValue(/^((\d+,){151}\d+\n){96}$/);
  await page.keyboard.press("Escape");
  expect(await sceneOf(page)).toEqual({ version: 1, view: "world" });

  await button(page, "Edit in Level").click();
  await expect.poll(async () => (await sceneOf(page)).tiles?.length).toBe(96);
});

test("a slider keeps hand edits, another generator replaces them, and Undo brings them back", async ({
  page,
}) => {
  const recipe = { generator: "rooms", width: 22, height: 13, edits: { cells: [[0, 0, 8]] } };
  await openWorld(page, { name: "Hall", recipe });
  await page.getByRole("slider").first().press("Home");
  const adjusted = await sceneOf(page);
  expect([adjusted.recipe?.settings, adjusted.tiles?.[0][0]]).toEqual([{ size: 7 }, 8]);

  const own = await picture(page);
  await page.getByRole("combobox", { name: "Generator" }).selectOption("caves");
  await expect(page.locator("[part=notice]")).toContainText("Undo brings back your own level");
  expect((await sceneOf(page)).name).toBeUndefined();
  await type(page, "Seed", "42");
  await type(page, "Width", "30");
  await type(page, "Height", "5");
  await expect(page.getByRole("alert")).toContainText(
    "Height must be a whole number from 13 to 255",
  );
  const generated = await picture(page);
  expect(generated).not.toBe(own);
  expect((await sceneOf(page)).recipe).toMatchObject({ generator: "caves", seed: 42, width: 30 });
  await page.getByRole("slider").first().press("Home");
  expect(await picture(page)).not.toBe(generated);

  for (let edits = 0; edits < 4; edits++) await button(page, "Undo").click();
  expect(await picture(page)).toBe(own);
});

test("keys, a drag and the minimap move the camera, which stops at the edges", async ({ page }) => {
  await openWorld(page, { tiles: striped(60, 40), world: { viewport: "32x24" } });
  await press(page, "Left Up");
  await expect(camera(page)).toHaveText(["0", "0", "0", "0"]);
  await press(page, "Down");
  for (let pixel = 0; pixel < 7; pixel++) await page.keyboard.press("Shift+ArrowRight");
  await expect(camera(page)).toHaveText(["0", "7", "1", "0"]);
  await screen(page).press("Shift+ArrowRight");
  await expect(page.locator("[part=strip]")).toHaveText("Loaded column 33: only 23 of 759 cells.");

  const box = (await screen(page).boundingBox()) ?? { x: 0, y: 0, width: 0 };
  const scale = box.width / 256;
  expect(scale % 1).toBe(0);
  await page.mouse.move(box.x + 100 * scale, box.y + 100 * scale);
  await page.mouse.down();
  await page.mouse.move(box.x + 81 * scale, box.y + 98 * scale, { steps: 3 });
  await page.mouse.up();
  await expect(camera(page)).toHaveText(["3", "3", "1", "2"]);

  await page.getByRole("img", { name: "Minimap" }).click({ position: { x: 188, y: 124 } });
  await expect(camera(page)).toHaveText(["28", "0", "18", "0"]);
});

test("a route, a line of sight and Play by keyboard alone", async ({ page }) => {
  await openWorld(page, ROOM);
  await expect(pane(page, "Generator")).toContainText("This is your own 5 × 4 level");
  const said = pane(page, "From A to B").getByRole("status");
  for (const name of ["Cheapest route", "Line of sight"]) {
    await tabTo(page, toggle(page, name));
    await page.keyboard.press("Space");
  }
  await expect(said).toContainText(/route costs 3\..*A can see B/);
  await tabTo(page, screen(page));
  for (const key of ["Down", "Down", "Left", "Left", "Left"])
    await page.keyboard.press(`Arrow${key}`);
  await page.keyboard.press("Enter");
  await expect(said).toContainText("route costs 4.");
  await type(page, "B’s row", "2");
  await expect(said).toContainText("There is no route: B is on wall, which blocks.");

  expect((await sceneOf(page)).world?.route?.to).toEqual({ column: 1, row: 2 });

  await tabTo(page, button(page, "Play"), "Shift+Tab");
  await page.keyboard.press("Enter");
  await expect.poll(async () => (await sceneOf(page)).world?.walk).toBe(true);
});

test.describe("on a phone", () => {
  test.use({
    viewport: { width: 360, height: 740 },
    hasTouch: true,
    isMobile: true,
    deviceScaleFactor: 2,
  });

  test("exploring fits, with the deck chosen too", async ({ page }) => {
    await openWorld(page, { world: { viewport: "128x75", route: { from: { column: 9 } } } });
    await expect(pane(page, "From A to B").getByRole("status")).toContainText("route");
    await button(page, "More controls").tap();
    await page.getByText("Display").tap();
    await expectAccessible(page);
  });
});
