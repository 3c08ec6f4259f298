// The fields that version 2 of a scene adds, in the forms that people write them.

import { expect, test } from "vitest";
import { decodeLink, encodeLink, normalizeScene } from "../../www/api/index.ts";
import { layoutFromText } from "../../www/api/layout-text.ts";
import { conventionFor } from "../../www/api/own-lookup.ts";

const lookup = { entry: "get", column: "X", row: "Y", tile: "A" };
const row = (width: number) => [Array(width).fill(1)];

test.each([
  { layout: "zx-bitmap" },
  { layout: "column*height + row" },
  { layout: { offset: "row*32 + column" } },
  { layout: { offset: "row*4 + column//2", bits: 4, shift: "column%2*4" } },
  { layout: { rooms: [16, 15] } },
  { formula: "u8(row*width) + x//8" },
  { cellSize: [16, 256] },
  { origin: [-32_767, 8] },
  { edges: "wrap" },
  { stride: 256 },
  { tiles: row(256), spawns: [[255, 0]] },
  { world: { route: { to: { column: 255 } } } },
  { convention: { z80: lookup } },
  { convention: { ...lookup, valid: "!flag.Z" } },
  { convention: { entry: "at", x: "B", y: "C", address: "HL" } },
  { convention: { map: "level", setup: ["init"], given: { A0: "level+2", width: 20, dx: -1 } } },
])("%j is version 2, and is kept as written", async (fields) => {
  const scene = { version: 2, ...fields };
  expect(await normalizeScene({ ...fields, version: 1 })).toEqual(scene);
  const link = await encodeLink(fields);
  expect([link.slice(0, 2), await decodeLink(link)]).toEqual(["2.", scene]);
});

test("a scene that version 1 can hold is written in it", async () => {
  const scene = { tiles: row(255), stride: 255, convention: lookup };
  const defaults = {
    layout: "row-major",
    cellSize: 8,
    origin: [0, 0],
    edges: "refuse",
    formula: "",
  };
  expect(await normalizeScene({ version: 2, ...scene, ...defaults })).toEqual({
    version: 1,
    ...scene,
  });
  expect(await encodeLink({ ...scene, ...defaults })).toMatch(/^1\./);
});

test.each([
  [{ layout: " Column Major " }, { layout: "column-major" }],
  [{ cellSize: "16x8" }, { cellSize: [16, 8] }],
  [{ cellSize: "16 × 8" }, { cellSize: [16, 8] }],
  [{ cellSize: "0x10" }, { cellSize: [16, 16] }],
  [{ cellSize: "0x10x0x20" }, { cellSize: [16, 32] }],
  [{ origin: "-8, $10" }, { origin: [-8, 16] }],
  [{ Edges: "CLAMP" }, { edges: "clamp" }],
  [{ convention: { ...lookup, entry: 49_152 } }, { convention: { ...lookup, entry: "49152" } }],
  [
    { convention: { setup: "init", given: ["A0 = level", "w=7", "w=20"] } },
    { convention: { setup: ["init"], given: { A0: "level", w: 20 } } },
  ],
])("%j means %j", async (written, meant) => {
  expect(await normalizeScene(written)).toMatchObject(meant);
});

test.each([
  ['layout: unknown preset "colum-major" (known: row-major, ', { layout: "colum-major" }],
  ["layout: at character 6, ", { layout: "row *" }],
  ['layout: offset: at character 1, "x" counts pixels', { layout: { offset: "x" } }],
  ["layout: bits must be 1, 2, 4, 8, 16 or 32, not 3", { layout: { bits: 3 } }],
  ["layout may have blocks or rooms, but not both", { layout: { blocks: 2, rooms: 16 } }],
  ["formula: at character 1, ", { formula: "rwo*7" }],
  ["cellSize: number 1 must be a whole number from 1 to 256, not 0", { cellSize: [0, 8] }],
  ["cellSize must be [width, height], each a whole number", { cellSize: "big" }],
  ["origin: number 2 must be a whole number from -32767 to 32767", { origin: [0, -32_768] }],
  ['edges: unknown name "loop" (known: refuse, wrap, clamp)', { edges: "loop" }],
  ["convention has no arguments", { convention: { entry: "get", tile: "A" } }],
  ["convention: row is missing: it goes with column", { convention: { ...lookup, row: null } }],
  ["convention takes column and row, or x and y", { convention: { ...lookup, x: "B" } }],
  ["convention: z80 has no result", { convention: { z80: { ...lookup, tile: null } } }],
  ["convention: entry is missing", { convention: { tile: "A" } }],
  ["convention: given: item 1 must be a place and a value", { convention: { given: ["A0"] } }],
])("refuses with %j", async (message, scene) => {
  await expect(normalizeScene(scene)).rejects.toThrow(message);
});

test("a convention serves every CPU, or only its own", () => {
  expect(conventionFor({ convention: lookup }, "z80")).toBe(lookup);
  expect(conventionFor({ convention: { z80: lookup } }, "z80")).toBe(lookup);
  expect(conventionFor({ convention: { z80: lookup } }, "6502")).toBeUndefined();
});

test("a layout's text is JSON if it opens with a brace", async () => {
  expect(await layoutFromText(' {"bits": 4}')).toEqual({ bits: 4 });
  expect(await layoutFromText("row*32 + column")).toBe("row*32 + column");
  await expect(layoutFromText("{bits: 4}")).rejects.toThrow("layout: line 1, column 2");
});

test("the largest level survives a link", async () => {
  const ids = Array.from({ length: 4096 + 256 }, (_, at) => at % 251);
  const tiles = Array.from({ length: 256 }, (_, row) => ids.slice(row, row + 4096));
  const back = await decodeLink(await encodeLink({ tiles }));
  expect(`${back.tiles}` === `${tiles}`).toBe(true);
});
