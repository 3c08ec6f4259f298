// The first load stays small on every processor, on the site and in a figure.

import { expect, type Page } from "@playwright/test";
import {
  FAULT_LIMIT,
  firstLoad,
  LIMIT,
  MACHINES,
  TILES,
} from "../../benches/support/first-load.mjs";
import { encodeLink, machines, run, type Scene } from "../../www/api/index.ts";
import { tagCode } from "../../www/site/embed/code.ts";
import { test } from "../browser/host.ts";
import { HOUSE, results } from "../browser/page.ts";

test("the measured machines cover every processor", async () => {
  const all = await machines();
  const measured = all.filter(({ id }) => MACHINES.includes(id));
  expect(new Set(measured.map(({ cpu }) => cpu))).toEqual(new Set(all.map(({ cpu }) => cpu)));
});

async function expectWithinLimit(page: Page, address: string, scene: Scene) {
  const { files, total } = await firstLoad(page, address);
  expect(await results(page)).toEqual((await run(scene)).results);
  expect(files.map(({ name }) => name)).toContainEqual(expect.stringMatching(/\.wasm$/));
  expect(total, JSON.stringify(files, null, 1)).toBeLessThanOrEqual(
    scene.faults ? FAULT_LIMIT : LIMIT,
  );
}

test("the bare address's first result comes within the limit", async ({ page }) => {
  await expectWithinLimit(page, "./", HOUSE);
});

for (const machine of MACHINES) {
  test(`the site's first result on ${machine} comes within the limit`, async ({ page }) => {
    await expectWithinLimit(page, `./#${await encodeLink({ machine })}`, { machine });
  });

  for (const faults of [undefined, ["wrong-stride"]] satisfies Scene["faults"][]) {
    const figure = faults ? "a faulty figure" : "a figure";
    test(`${figure}'s first result on ${machine} comes within the limit`, async ({
      page,
      host,
      browser,
    }) => {
      const scene = { machine, tiles: TILES, faults };
      await host(await tagCode(scene, {}));
      const reader = await browser.newPage();
      await expectWithinLimit(reader, page.url(), scene);
      await reader.close();
    });
  }
}
