import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readScene, run } from "../../www/api/index.ts";
import {
  type Block,
  blockOf,
  type Cell,
  flood,
  idAt,
  TURNS,
  textOf,
  whole,
} from "../../www/ui/block.ts";

test.each(readdirSync("fixtures/levels"))(
  "%s runs, fits 16 slots and can be walked",
  async (file) => {
    const { scene, notes } = await readScene(readFileSync(`fixtures/levels/${file}`, "utf8"));
    const { tiles = [], legend = [], spawns = [] } = scene;
    expect(notes).toEqual([]);
    expect((await run(scene)).passed).toBe(true);
    expect(new Set(legend.flatMap(({ glyphs = [] }) => glyphs)).size).toBeLessThanOrEqual(16);

    const has = (bit: number) => (id: number) => Number(Boolean((legend[id]?.property ?? 0) & bit));
    const walls = blockOf(tiles.map((row) => row.map(has(1))));
    flood(walls, (spawns[0] ?? [0, 0]) as Cell, 2, whole(walls));
    expect(walls.cells[tiles.flat().findIndex(has(4))]).toBe(2);
  },
);

test("a block turns each way", () => {
  const block = blockOf([
    [1, 2, 3],
    [4, 5, 6],
  ]);
  expect(textOf(TURNS.mirror(block))).toBe("3,2,1\n6,5,4\n");
  expect(textOf(TURNS.flip(block))).toBe("4,5,6\n1,2,3\n");
  expect(textOf(TURNS.right(block))).toBe("4,1\n5,2\n6,3\n");
  expect(textOf(TURNS.left(block))).toBe("3,6\n2,5\n1,4\n");
});

test.each([[[[12], [13]]], [[[12]]], [[[0, 1, 2, 3]]]])(
  "the copy of %j pastes as itself",
  async (tiles) => {
    expect((await readScene(textOf(blockOf(tiles)))).scene.tiles).toEqual(tiles);
  },
);

test("a fill reaches what a four-way walk does, on every 4 × 3 map", () => {
  const walk = (block: Block, [x, y]: Cell, old: number) => {
    if (x < 0 || x > 3 || y < 0 || y > 2 || idAt(block, [x, y]) !== old) return;
    block.cells[y * 4 + x] = 2;
    for (const next of [
      [x - 1, y],
      [x + 1, y],
      [x, y - 1],
      [x, y + 1],
    ])
      walk(block, next as Cell, old);
  };
  const wrong = [];
  for (let bits = 0; bits < 4096; bits++) {
    const map = () => ({
      width: 4,
      height: 3,
      cells: new Uint8Array(12).map((_, at) => (bits >> at) & 1),
    });
    for (const at of [5, 11]) {
      const [filled, walked, from] = [map(), map(), [at % 4, at >> 2] as Cell];
      flood(filled, from, 2, whole(filled));
      walk(walked, from, idAt(walked, from));
      if (textOf(filled) !== textOf(walked)) wrong.push({ bits, at });
    }
  }
  expect(wrong).toEqual([]);
});
