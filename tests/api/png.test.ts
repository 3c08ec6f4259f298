// What an exported PNG shows of the pictures that only the page knows.

import { inflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { exportLevel, type Scene } from "../../www/api/index.ts";

/** The writer uses no filter, and no alpha where all is opaque. */
async function pngOf(scene: Scene) {
  const file = Buffer.from((await exportLevel(scene, "png")).bytes);
  const size = [file.readUInt32BE(16), file.readUInt32BE(20)];
  const parts: Buffer[] = [];
  for (let at = 8; at < file.length; at += 12 + file.readUInt32BE(at)) {
    if (file.toString("latin1", at + 4, at + 8) === "IDAT")
      parts.push(file.subarray(at + 8, at + 8 + file.readUInt32BE(at)));
  }
  const rows = inflateSync(Buffer.concat(parts));
  const at = (x: number, y: number) =>
    rows.subarray(y * (3 * size[0] + 1) + 1 + 3 * x).toString("hex", 0, 3);
  return { size, at };
}

test("built-in pictures, a tile's own and glyphs share one PNG, over the level's ground", async () => {
  const picture = { width: 2, palette: "00000000102030ff", pixels: "0001" };
  const glyph = { colour: "#fa0000", glyphs: [`80${"00".repeat(7)}`] };
  const legend = [{ name: "sky" }, { name: "grass" }, { picture }, glyph];
  const { size, at } = await pngOf({ tiles: [[0, 1, 2, 3]], legend });
  expect(size).toEqual([64, 16]);
  const expected = ["dceefa", "8fd45f", "dceefa", "102030", "fa0000", "320000"];
  expect([0, 16, 39, 40, 49, 50].map((x) => at(x, 1))).toEqual(expected);
});

test("a cell has the level's shape, and glyphs alone keep their 8 pixels", async () => {
  const legend = [{ empty: true }, { dither: 2 }];
  expect((await pngOf({ tiles: [[0, 1]], legend, cellSize: [16, 32] })).size).toEqual([16, 16]);
});
