import { readFileSync } from "node:fs";
import crc32 from "crc-32";
import { expect, test } from "vitest";
import * as api from "../../www/api/index.ts";
import { loadDocuments } from "../../www/engine/documents.ts";

const frozen = (file: string) => readFileSync(`fixtures/frozen/${file}`, "utf8");
const recipe: api.Recipe = { generator: "rooms", seed: 7, width: 22, height: 13 };

test("WASM gives the bytes that the native build gives", async () => {
  const lines = frozen("worlds.txt").trim().split("\n");
  expect(lines.length).toBeGreaterThanOrEqual(25);
  for (const line of lines) {
    const { tiles = [], spawns = [], regions = [] } = await api.generate(JSON.parse(line.slice(9)));
    const tagged = regions.map(({ tag, ...area }) => [...Buffer.from(tag), ...Object.values(area)]);
    expect(crc32.buf([...tiles, ...spawns, ...tagged].flat()) >>> 0, line).toBe(
      Number.parseInt(line.slice(0, 8), 16),
    );
  }
}, 60_000);

test("the largest world has a short link, which grows only by its edits", async () => {
  const scene = await api.generate({ generator: "rooms", width: 255, height: 255 });
  expect((await api.encodeLink(scene)).length).toBeLessThan(50);
  scene.tiles?.[200]?.fill(2, 100, 110);
  scene.legend?.splice(6, 1, { name: "lawn", property: 0 });
  scene.regions?.splice(100, 1);
  scene.spawns = undefined;
  const link = await api.encodeLink(scene);
  expect(link.length).toBeLessThan(250);
  expect(await api.decodeLink(link)).toEqual(scene);
}, 60_000);

test("a link holds plain tiles when that is shorter, or the size has changed", async () => {
  const world = await api.generate({ generator: "caves" });
  const blank = (width: number) => Array.from({ length: 73 }, () => Array(width).fill(200));
  for (const tiles of [blank(128), blank(129)]) {
    const scene = await api.normalizeScene({ recipe: world.recipe, tiles });
    const link = await api.encodeLink(scene);
    expect(link.length).toBeLessThan(120);
    expect(await api.decodeLink(link)).toEqual(scene);
  }
});

test("every function takes a recipe in place of tiles", async () => {
  const [short, whole] = [{ recipe }, await api.generate(recipe)];
  expect(whole.tiles).toHaveLength(13);
  const text = JSON.stringify(short).replace("recipe", "Recipe");
  expect((await api.readScene(text)).scene).toEqual(whole);
  expect((await api.importLevel(text)).scene).toEqual(whole);
  const exportCsv = (scene: api.Scene) => api.exportLevel(scene, "csv");
  const { normalizeScene, encodeLink, writeGrid, machineOf, run, rom, routines, cost } = api;
  const ways = [normalizeScene, encodeLink, writeGrid, machineOf, run, rom, routines, cost];
  for (const way of [...ways, exportCsv, api.exportSource, api.setupNotes])
    expect(await way(short)).toEqual(await way(whole));
  const source = "tile_get\n rts\n";
  expect((await api.check({ recipe, sources: { 6809: source } })).passed).toBe(false);
  const figure = `<tile-scope expect="All 295 bytes are right"><pre data-scene>${text}</pre></tile-scope>`;
  expect(await api.verify(figure)).toMatchObject([{ problems: [] }]);
}, 60_000);

test.each(["json", "map", "tmx", "tmj"] as const)("a world survives %s", async (format) => {
  const { tiles, legend, spawns, regions } = await api.generate(recipe);
  const { bytes } = await api.exportLevel({ recipe }, format);
  const { scene } = await api.importLevel(bytes, { from: format });
  expect(scene).toMatchObject({ tiles, legend, spawns, regions });
});

test("the engine refuses a recipe that nobody has expanded", async () => {
  const core = await loadDocuments();
  expect(() => new core.Editor({ recipe })).toThrow("recipe has no tiles yet");
});

test.each([
  [{ generator: "maze" }, 'unknown name "maze"'],
  [{ version: 2 }, "version 2 comes from a newer Tilescope"],
  [{ settings: { water: 1 } }, 'unknown field "water"'],
  [{ seed: -1 }, "seed must be a whole number from 0 to 4294967295, not -1"],
])("%j is refused, with tiles or without", async (change, message) => {
  for (const tiles of [undefined, [[0]]]) {
    const refusal = api.normalizeScene({ tiles, recipe: { ...recipe, ...change } });
    await expect(refusal).rejects.toThrow(api.TilescopeError);
    await expect(refusal).rejects.toThrow(message);
  }
});
