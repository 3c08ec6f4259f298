// An export holds what the view shows, and what its words say.

import { expect, test } from "vitest";
import { exportSource, generate, rom, routines, type Scene } from "../../www/api/index.ts";
import { loadEngine } from "../../www/engine/engine.ts";
import { routinesOnShow, sceneOnShow } from "../../www/panes/files/on-show.ts";
import { Store } from "../../www/state/store.ts";
import { exportRow, sourceOfRow } from "../../www/views/cost/actions.ts";

const engine = await loadEngine();
const storeOf = (scene: Scene) => new Store(engine, scene, () => {});
const onShow = (scene: Scene) => sceneOnShow(storeOf(scene));

test("on a first visit to World it is the sample world, which every download can hold", async () => {
  const scene = await onShow({ view: "world" });
  const sample = await generate({ generator: "terrain", width: 152, height: 96 });
  expect(scene).toEqual({ ...sample, view: "world" });
  expect((await rom(scene)).image.join()).toContain(sample.tiles.join());
  expect(await routines({ ...scene, strategy: "shift" })).toMatch(/^WIDTH +equ +152/m);
});

test("in BASIC it is the sample room, and in Tiles the starter's characters", async () => {
  const { tiles } = await onShow({ view: "basic" });
  expect(`${tiles[0].length} × ${tiles.length}`).toBe("8 × 6");
  expect((await onShow({ view: "tiles" })).sheet?.characters).toMatch(/[1-9a-f]/);
});

test.each<Scene>([
  { view: "level" },
  { view: "world", tiles: [[1, 0]] },
  { view: "basic", basic: { standardLevel: true } },
  { view: "tiles", sheet: { characters: "00".repeat(8) } },
])("where nothing stands in, it is the scene: %j", async (scene) => {
  expect(await onShow(scene)).toEqual({ version: 1, ...scene });
});

test("the routines are those of Lines while that is on show, as they run or as typed", async () => {
  const routinesIn = (scene: Scene) => routinesOnShow(storeOf(scene));
  expect(await routinesIn({ view: "cost" })).toMatch(/^tile_get/m);
  expect(await routinesIn({ view: "lines" })).toMatch(/^STRIDE += 40/m);
  expect(await routinesIn({ view: "lines", lines: { wrongStride: true } })).toMatch(
    /^STRIDE += (10|WIDTH)/m,
  );
  expect(await routinesIn({ view: "lines", lines: { source: " ldq" } })).toBe(" ldq");
});

test("Cost exports the row that was measured: its strategy, with no fault", async () => {
  const tiles = [
    [16, 0],
    [1, 2],
  ];
  const source = await sourceOfRow({ tiles, strategy: "packed", faults: ["wrong-stride"] }, "add");
  expect(source).toBe(await exportSource({ tiles }));
});

test("Cost says why a row that does not fit has no export", async () => {
  const store = storeOf({ machine: "atari-2600", tiles: Array(60).fill(Array(80).fill(0)) });
  await exportRow(store, "add");
  const text = /^Cannot export add\. .*too big for the Atari 2600.* holds it\.$/;
  expect(store.state.notice).toEqual({ text: expect.stringMatching(text), isError: true });
});
