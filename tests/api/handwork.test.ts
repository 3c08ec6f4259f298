// The generator's controls on a world that has been edited by hand.

import { expect, test } from "vitest";
import { generate, type Recipe, type Scene } from "../../www/api/index.ts";
import { loadWorld } from "../../www/api/world.ts";
import { loadEngine } from "../../www/engine/engine.ts";
import { shownBy } from "../../www/state/shown-world.ts";
import { Store } from "../../www/state/store.ts";
import {
  adjustWorld,
  editInLevel,
  handworkOn,
  openWorld,
} from "../../www/views/world/generating.ts";

const [engine, module] = await Promise.all([loadEngine(), loadWorld()]);

const RECIPE: Recipe = { generator: "terrain", seed: 3, width: 40, height: 25 };
const [WALL, WATER, DEEP] = [1, 4, 11];
const UNDO_NOTICE = /Undo brings back your own level/;

function workshopOf(scene: Scene) {
  const store = new Store(engine, { ...scene, view: "world" }, () => {});
  return {
    store,
    module,
    get shown() {
      return shownBy(store, module);
    },
  };
}

const paint = (store, column, row, id) => store.paint(row * store.state.level.width + column, [id]);
const flood = (water: number) => ({ settings: { water } });

test("a slider changes the world around the user's cells, places, legend, name and sheet", async () => {
  const made = await generate(RECIPE);
  const own: Scene = {
    name: "Isle",
    sheet: { characters: "ff".repeat(8) },
    legend: [
      ...made.legend.with(WALL, { name: "fence", property: 1 }),
      { name: "chest", property: 0 },
    ],
    spawns: [[2, 2]],
  };
  const camp = { tag: "camp", column: 1, row: 1, width: 3, height: 2 };
  const workshop = workshopOf({ ...made, ...own, regions: [...(made.regions ?? []), camp] });
  const { store } = workshop;
  paint(store, 39, 24, 14);
  const before = store.scene;

  adjustWorld(workshop, flood(60));
  adjustWorld(workshop, flood(70), true);
  const wetter = await generate({ ...RECIPE, ...flood(70) });
  expect(wetter.tiles).not.toEqual(made.tiles);
  wetter.tiles[24][39] = 14;
  const regions = [...(wetter.regions ?? []), camp];
  expect(store.scene).toEqual({ ...wetter, ...own, regions, view: "world" });
  expect(store.state.document).toBe(0);
  store.undo();
  expect(store.scene).toEqual(before);
});

test("a painted cell outlasts a setting at which the generator agrees with it", async () => {
  const [dry, wet] = await Promise.all(
    [0, 80].map((water) => generate({ ...RECIPE, ...flood(water) })),
  );
  const at = wet.tiles.flat().findIndex((id, at) => id === DEEP && dry.tiles.flat()[at] !== DEEP);
  const workshop = workshopOf(dry);
  const { store } = workshop;
  store.paint(at, [DEEP]);
  adjustWorld(workshop, flood(80));
  paint(store, 20, 12, WALL);
  adjustWorld(workshop, flood(0));
  expect(store.scene.tiles.flat()).toEqual(
    dry.tiles
      .flat()
      .with(at, DEEP)
      .with(12 * 40 + 20, WALL),
  );
});

test.each(["caves", "terrain", "rooms", "walk", "network"] as const)(
  "every slider of %s, taken to both ends and back, gives back the edited world",
  async (generator) => {
    const { settings } = module.generators().find(({ name }) => name === generator);
    const usual = Object.fromEntries(settings.map((each) => [each.name, each.default]));
    const workshop = workshopOf(await generate({ ...RECIPE, generator, settings: usual }));
    const { store } = workshop;
    for (let at = 7; at < 1000; at += 37) store.paint(at, [at % 14]);
    store.update({ spawns: [...store.scene.spawns, [0, 0]], regions: undefined });
    const edited = store.scene;
    for (const { name, min, max } of settings) {
      for (const value of [min, max, usual[name]])
        adjustWorld(workshop, { settings: { ...usual, [name]: value } });
    }
    expect(store.scene).toEqual(edited);
  },
);

test("a smaller size says what it cuts off, and a larger one brings that back", async () => {
  const workshop = workshopOf({ ...(await generate(RECIPE)), spawns: [[39, 0]] });
  const { store } = workshop;
  paint(store, 0, 0, WALL);
  paint(store, 30, 0, WALL);
  const edited = store.scene;
  adjustWorld(workshop, { width: 30 });
  expect(store.state.notice?.text).toContain("cuts off 2 of your edits");
  expect([store.scene.tiles[0][0], store.scene.spawns]).toEqual([WALL, undefined]);
  adjustWorld(workshop, { width: 29 });
  expect(store.state.notice).toBeUndefined();
  adjustWorld(workshop, { width: 40 });
  expect(store.scene).toEqual(edited);
});

test("another seed is another level, and says so only if there were edits", async () => {
  const workshop = workshopOf(await generate(RECIPE));
  const { store } = workshop;
  openWorld(workshop, { ...RECIPE, seed: 4 });
  expect(store.state.notice).toBeUndefined();
  paint(store, 0, 0, WALL);
  const edited = store.scene;
  openWorld(workshop, { ...RECIPE, seed: 5 });
  expect(store.state.notice?.text).toMatch(UNDO_NOTICE);
  adjustWorld(workshop, flood(50));
  const fresh = await generate({ ...RECIPE, seed: 5, ...flood(50) });
  expect(store.scene).toEqual({ ...fresh, view: "world" });
  expect(store.state.document).toBe(3);
  store.undo();
  store.undo();
  expect(store.scene).toEqual(edited);
});

test("a world that was resized, or has lost a tile, is no longer the generator's to adjust", async () => {
  const made = await generate(RECIPE);
  const resized = workshopOf(made);
  expect(handworkOn(resized)).toBeDefined();
  resized.store.resize(41, 25, [2, 0]);
  expect(handworkOn(resized)).toBeUndefined();

  const tiles = made.tiles.map((ids) => ids.map((id) => (id >= WATER ? id - 1 : id)));
  const legend = [...made.legend.toSpliced(WATER, 1), { name: "chest", property: 0 }];
  expect(handworkOn(workshopOf({ ...made, tiles, legend }))).toBeUndefined();
});

test("taking up the sample says that it replaces a standard level with the user's characters", () => {
  const sheet = { characters: "ff".repeat(8) };
  const slide = (workshop) =>
    [50, 51].map((water, at) => adjustWorld(workshop, flood(water), at > 0));
  for (const takeUp of [editInLevel, slide]) {
    const workshop = workshopOf({ sheet });
    takeUp(workshop);
    expect(workshop.store.state.notice?.text).toMatch(UNDO_NOTICE);
    expect([workshop.store.state.level.width, workshop.store.scene.sheet]).toEqual([
      152,
      undefined,
    ]);
    workshop.store.undo();
    expect(workshop.store.scene).toEqual({ version: 1, sheet, view: "world" });
  }
});
