// The first load stays small on every processor, on the site and in a figure.

import { expect, type Page } from "@playwright/test";
import {
  FAULT_LIMIT,
  FORMULA_LIMIT,
  firstLoad,
  GAME,
  LIMIT,
  MACHINES,
  PLAY_LIMIT,
  playLoad,
  TILES,
  wholeLoad,
} from "../../benches/support/first-load.mjs";
import { encodeLink, layouts, machines, run, type Scene } from "../../www/api/index.ts";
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

  test(`a link to a game on ${machine} loads within its limit`, async ({ page }) => {
    const { files, total } = await playLoad(page, `./#${await encodeLink({ ...GAME, machine })}`);
    expect(total, JSON.stringify(files, null, 1)).toBeLessThanOrEqual(PLAY_LIMIT);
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

test("a formula figure loads within its limit and no WASM, and thirty load nothing more", async ({
  browser,
  baseURL,
}) => {
  const load = async (figures: string) => wholeLoad(await browser.newPage(), baseURL, figures);
  const one = await load(
    await tagCode({ ...HOUSE, view: "formula", formula: "row*11 + column" }, {}),
  );
  expect(one.total, JSON.stringify(one.files, null, 1)).toBeLessThanOrEqual(FORMULA_LIMIT);
  expect(one.files.filter(({ name }) => !name.endsWith(".js"))).toEqual([]);

  const names = (await layouts()).map(({ name }) => name);
  const pair = (name: string) =>
    `<tile-scope example="${name}" expect="offset 0,0 = 0"></tile-scope>
     <tile-scope example="${name}" formula="row + column" language="c" panes="results sum"></tile-scope>`;
  expect((await load(names.map(pair).join(""))).total).toBe(one.total);

  for (const panes of ["layout", "slide", "bits division", "loop neighbours"]) {
    const { total } = await load(
      `<tile-scope example="zx-bitmap" panes="map memory ${panes}"></tile-scope>`,
    );
    expect(total, panes).toBeLessThanOrEqual(FORMULA_LIMIT);
  }
});
