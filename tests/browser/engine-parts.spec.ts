// The parts of the engine that the first load leaves out arrive when they are needed.

import { expect, test } from "@playwright/test";
import { encodeLink, run, type Scene } from "../../www/api/index.ts";
import { HOUSE, open, results, striped } from "./page.ts";

test("a level too big for one processor's machines is offered another's", async ({ page }) => {
  const scene = { machine: "game-boy", tiles: striped(255, 255) };
  const refusal = await run(scene).catch((error) => error);
  expect(refusal.message).toContain("holds it");
  await page.goto(`./#${await encodeLink(scene)}`);
  await expect(page.getByText(refusal.message)).toBeVisible({ timeout: 20_000 });
});

test("a processor that fails to load says so, and the next edit tries again", async ({ page }) => {
  const setScene = (scene: Scene) =>
    page.locator("tile-scope").evaluate((element, scene) => {
      element.scene = scene;
    }, scene);
  await open(page);
  await page.route("**/*.wasm", (route) => route.abort());
  await setScene({ machine: "c64" });
  await expect(page.getByText("could not be loaded")).toBeVisible();
  await page.unrouteAll();
  const scene = { machine: "c64", closedExit: true };
  await setScene(scene);
  await expect.poll(() => results(page)).toEqual((await run(scene)).expected);
});

test("a script's scene with fields that the first load cannot read is shown all the same", async ({
  page,
}) => {
  await open(page);
  const scene = { layout: "column-major", faults: ["wrong-stride"] } satisfies Scene;
  await page.locator("tile-scope").evaluate((element, scene) => {
    element.scene = scene;
  }, scene);
  await expect.poll(() => results(page)).toEqual((await run(scene)).results);
});

test("the default processor is asked for before the core has arrived", async ({ page }) => {
  const asked = page.waitForRequest(/engine-6809.*\.wasm$/);
  await page.route(/engine_bg.*\.wasm$/, (route) => asked.then(() => route.continue()));
  await page.goto("./");
  await expect.poll(() => results(page)).toEqual((await run(HOUSE)).expected);
});
