// The pictures that tiles without art are given.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readScene } from "../../www/api/index.ts";
import { pictureNamed } from "../../www/api/looks/named.ts";
import { loadColours, loadersOf, loadGameSet, loadRichLooks } from "../../www/api/looks/needs.ts";
import { plainLayers } from "../../www/api/looks/plain.ts";
import { looks, prepareLooks } from "../../www/ui/tiles.ts";

const layersOf = (name) => pictureNamed(name)?.layers() ?? plainLayers(name);

async function pictures(legend, settings = {}) {
  const level = { width: 1, height: 1, cells: Uint8Array.of(0), legend };
  await prepareLooks({ level, settings });
  return legend.map((_, id) => looks({ level, settings })(id));
}

const tile = (name, property = 0) => ({ name, property });

test("a Tiled map's painted cells have a picture, and its empty ones are bare ground", async () => {
  const { scene } = await readScene(`<map><tileset firstgid="1"/>
    <layer name="a" width="2" height="1"><data encoding="csv">1,0</data></layer></map>`);
  const [painted, empty] = await pictures(scene.legend);
  expect(painted.layers).not.toEqual([]);
  expect(empty.layers).toEqual([]);
});

test("a name chooses a picture in any letter case, but never hides what the property says of an exit", async () => {
  const legend = [tile("Tree "), tile("coin", 4), tile("wall", 2), tile("exit", 1)];
  const expected = ["tree", "exit", "hazard", "wall"].map(layersOf);
  expect((await pictures(legend)).map(({ layers }) => layers)).toEqual(expected);
  expect((await pictures(legend, { closedExit: true }))[1].layers).toEqual(layersOf("shut"));
});

test("no two of 256 tiles with the same name and property look alike", async () => {
  const all = await pictures(Array(256).fill(tile("block", 1)));
  expect(new Set(all.map(({ layers }) => `${layers}`)).size).toBe(256);
});

test("a tile's own picture is drawn over the level's ground", async () => {
  const picture = { width: 3, palette: "00000000ff0000ff0000ff80", pixels: "000101020001" };
  const [, own] = await pictures([tile("sky"), { ...tile("lava"), dither: 2, picture }]);
  expect(own).toMatchObject({ width: 3, height: 2, ground: "sky" });
  expect(own.layers).toEqual([
    ["#ff0000ff", "M1 0h2v1H1zM2 1h1v1H2z"],
    ["#0000ff80", "M0 1h1v1H0z"],
  ]);
});

test("a coin looks like one, unless it is named as a treasure", async () => {
  const coins = ["gold", "gem"].map((name) => ({ ...tile(name), coin: true }));
  const [, gold, gem] = await pictures([tile("floor"), ...coins]);
  expect([gold.layers, gem.layers]).toEqual(["coin", "gem"].map(layersOf));
});

const drawingsIn = (file) =>
  readFileSync(`fixtures/tiles/${file}.txt`, "utf8")
    .trim()
    .split("\n\n")
    .slice(1)
    .map((drawing) => {
      const [heading, ...rows] = drawing.split("\n");
      return { names: heading.split(":")[0].split(", "), rows };
    });

test("a legend loads the sets that it names, and no others", () => {
  const needs = (entry) => loadersOf({ level: { legend: [entry] }, settings: {} });
  const sets = {
    plain: [],
    common: [loadRichLooks],
    games: [loadRichLooks, loadColours, loadGameSet],
  };
  for (const [file, loaders] of Object.entries(sets)) {
    for (const name of drawingsIn(file).flatMap(({ names }) => names)) {
      expect(needs(tile(name)), name).toEqual(loaders);
    }
  }
  expect(needs(tile("sandstone"))).toEqual([]);
  expect(needs({ ...tile("sand"), dither: 1 })).not.toContain(loadGameSet);
});

test("each built-in picture is 16 × 16, and its paths cover exactly its pixels", async () => {
  await loadGameSet();
  const drawn = ["plain", "common", "games"].flatMap(drawingsIn).filter(({ rows }) => rows[0]);
  for (const { names, rows } of drawn) {
    expect(
      rows.map(({ length }) => length),
      names[0],
    ).toEqual(Array(16).fill(16));
    const runs = layersOf(names[0]).flatMap(([, path]) => [...path.matchAll(/h(\d+)/g)]);
    const covered = runs.reduce((sum, [, length]) => sum + Number(length), 0);
    expect(covered, names[0]).toBe(rows.join("").replaceAll(".", "").length);
  }
});

test("a name that belies what its tile does is passed over", async () => {
  const above = await pictures([tile("floor"), tile("path", 1), tile("sand", 2), tile("hedge", 1)]);
  expect(above.slice(1).map(({ layers }) => layers)).toEqual(
    ["wall", "hazard", "hedge"].map(layersOf),
  );
  const [, sand] = await pictures([tile("sky"), tile("sand", 1)]);
  expect(sand.layers).toEqual(layersOf("sand"));
});

test("from above, things stand on the legend's lawn, and a platform level has sky", async () => {
  const picture = { width: 1, palette: "00000000", pixels: "00" };
  const legend = [tile("lawn"), { ...tile("gold"), coin: true }, { ...tile("own"), picture }];
  const [lawn, coin, own] = await pictures(legend);
  expect(coin.layers).toEqual([...layersOf("lawn"), ...layersOf("coin")]);
  const [mainColour] = lawn.layers.toSorted(([, a], [, b]) => b.length - a.length)[0];
  expect(own.ground).toBe(mainColour);
  const [floor] = await pictures([tile("floor")], { play: { movement: "platform" } });
  expect(floor).toMatchObject({ ground: "sky", layers: [] });
});
