// The engines that the first load leaves out arrive when they are needed.

import { expect, test } from "@playwright/test";
import { encodeLink, run, type Scene } from "../../www/api/index.ts";
import { button, HOUSE, open, results, striped } from "./page.ts";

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

test("a script's scene with fields that the first engine cannot run is shown all the same", async ({
  page,
}) => {
  await open(page);
  const scene = { layout: "column-major", faults: ["wrong-stride"] } satisfies Scene;
  await page.locator("tile-scope").evaluate((element, scene) => {
    element.scene = scene;
  }, scene);
  await expect.poll(() => results(page)).toEqual((await run(scene)).results);
});

test("the default processor is asked for before the documents' module has arrived", async ({
  page,
}) => {
  const asked = page.waitForRequest(/6809-first.*\.wasm$/);
  await page.route(/document_bg.*\.wasm$/, (route) => asked.then(() => route.continue()));
  await page.goto("./");
  await expect.poll(() => results(page)).toEqual((await run(HOUSE)).expected);
});

test("the editor fetches only its own CPU, and follows the scene to another", async ({ page }) => {
  const engines: string[] = [];
  page.on("request", (request) => {
    engines.push(...(/\w+-general(?=_bg)|engine(?=_bg)/.exec(request.url()) ?? []));
  });
  await open(page, { machine: "c64" });
  await button(page, "Edit code").click();
  const editor = page.locator("tile-scope-editor");
  await expect(editor).toContainText("6502 assembly");
  expect(engines).toEqual(["6502-general"]);

  let release = () => {};
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route(/z80-general.*\.wasm$/, (route) => held.then(() => route.continue()));
  await page.locator("tile-scope").evaluate((element) => element.setAttribute("machine", "zx81"));
  await expect(editor).toHaveAttribute("inert");
  release();
  await expect(editor).toContainText("Z80 assembly");
  await expect(editor).not.toHaveAttribute("inert");
  expect(engines).toEqual(["6502-general", "z80-general"]);
});
