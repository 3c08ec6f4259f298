// The pictures that tiles without art are given.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readScene } from "../../www/api/index.ts";
import { layersOf } from "../../www/ui/pictures.ts";
import { looks } from "../../www/ui/tiles.ts";

function pictures(legend, settings = {}) {
  const level = { width: 1, height: 1, cells: Uint8Array.of(0), legend };
  return legend.map((_, id) => looks({ level, settings })(id));
}

const tile = (name, property = 0) => ({ name, property });

test("a Tiled map's painted cells have a picture, and its empty ones are bare ground", async () => {
  const { scene } = await readScene(`<map><tileset firstgid="1"/>
    <layer name="a" width="2" height="1"><data encoding="csv">1,0</data></layer></map>`);
  const [painted, empty] = pictures(scene.legend);
  expect(painted.layers).not.toEqual([]);
  expect(empty.layers).toEqual([]);
});

test("a name chooses a picture in any letter case, but never hides what the property says of an exit", () => {
  const legend = [tile("Tree "), tile("coin", 4), tile("wall", 2), tile("exit", 1)];
  const expected = ["tree", "exit", "hazard", "wall"].map(layersOf);
  expect(pictures(legend).map(({ layers }) => layers)).toEqual(expected);
  expect(pictures(legend, { closedExit: true })[1].layers).toEqual(layersOf("shut"));
});

test("no two of 256 tiles with the same name and property look alike", () => {
  const all = pictures(Array(256).fill(tile("block", 1)));
  expect(new Set(all.map(({ layers }) => `${layers}`)).size).toBe(256);
});

test("each built-in picture is 16 × 16, and its paths cover exactly its pixels", () => {
  const [, ...drawings] = readFileSync("fixtures/tiles/pictures.txt", "utf8").trim().split("\n\n");
  for (const [names, ...rows] of drawings.map((drawing) => drawing.split("\n"))) {
    expect(
      rows.map(({ length }) => length),
      names,
    ).toEqual(Array(16).fill(16));
    const runs = layersOf(names.split(", ")[0]).flatMap(([, path]) => [
      ...path.matchAll(/h(\d+)/g),
    ]);
    const covered = runs.reduce((sum, [, length]) => sum + Number(length), 0);
    expect(covered, names).toBe(rows.join("").replaceAll(".", "").length);
  }
});
