// The first load stays small on every processor, on the site and in a figure.

import { expect, type Page } from "@playwright/test";
import { firstLoad, LIMIT, MACHINES, TILES } from "../../benches/support/first-load.mjs";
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
  expect(await results(page)).toEqual((await run(scene)).expected);
  expect(files.map(({ name }) => name)).toContainEqual(expect.stringMatching(/\.wasm$/));
  expect(total, JSON.stringify(files, null, 1)).toBeLessThanOrEqual(LIMIT);
}

test("the bare address's first result comes within the limit", async ({ page }) => {
  await expectWithinLimit(page, "./", HOUSE);
});

for (const machine of MACHINES) {
  test(`the site's first result on ${machine} comes within the limit`, async ({ page }) => {
    await expectWithinLimit(page, `./#${await encodeLink({ machine })}`, { machine });
  });

  test(`a figure's first result on ${machine} comes within the limit`, async ({
    page,
    host,
    browser,
  }) => {
    await host(await tagCode({ machine, tiles: TILES }, {}));
    const reader = await browser.newPage();
    await expectWithinLimit(reader, page.url(), { machine, tiles: TILES });
    await reader.close();
  });
}
