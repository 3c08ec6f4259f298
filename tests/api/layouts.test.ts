import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  check,
  cost,
  isMeasured,
  layouts,
  machineOf,
  normalizeScene,
  recommend,
  run,
  verify,
} from "../../www/api/index.ts";
import { tagCode } from "../../www/site/embed/code.ts";

const level = (width, height) =>
  Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, column) => (row * 3 + column) % 4),
  );

/** For a level 4 cells wide, with cells of 16 pixels. */
const PROBE = `probe tya
 and #$f0
 lsr
 lsr
 sta 0
 txa
 lsr
 lsr
 lsr
 lsr
 ora 0
 tax
 lda MAP,x
 rts`;
const PIXELS = {
  machine: "nes",
  tiles: level(4, 3),
  cellSize: [16, 16],
  sources: { 6502: PROBE },
  convention: { entry: "probe", x: "X", y: "Y", tile: "A" },
};

test("the manual lists every preset with its offset", async () => {
  const rows = readFileSync("docs/layouts.md", "utf8").split("\n");
  const presets = await layouts();
  expect(presets[0]?.name).toBe("row-major");
  for (const { name, layout } of presets) {
    const row = rows.find(
      (line) => line.startsWith(`| \`${name}\` |`) && line.split("|")[5] === "",
    );
    expect(row, name).toContain(name === "morton" ? "interleaved" : (layout.offset ?? ""));
  }
});

test("a run gives the address of each cell", async () => {
  const result = await run({ tiles: level(3, 2), layout: "column-major", mapAt: 0x3000 });
  expect(result).toMatchObject({ passed: true, diagnosis: null });
  expect(result.addresses).toEqual([0, 2, 4, 1, 3, 5].map((offset) => 0x3000 + offset));
  const unread = await run({ tiles: [[1]], sources: { 6809: "tile_get rts" } });
  expect(unread.addresses).toEqual([null]);
  expect((await run({ faults: ["swapped-axes"] })).diagnosis).toBe("swapped-axes");
});

test.each([
  [{ edges: "clamp" }, "Outside reads clamped", /refused|31, 23/],
  [{ cellSize: [16, 16] }, "Tile at a world position", /31, 23|Far/],
  [{ machine: "nes", mapAt: 0xe000 }, "Tile in ROM unchanged", /guard|Written|Exit/],
])("the checks of %j are named for what they ask", async (scene, name, untrue) => {
  const { passed, checks } = await run(scene);
  expect([passed, checks.length]).toEqual([true, 9]);
  expect(checks).toContain(name);
  expect(checks.join()).not.toMatch(untrue);
});

test("a lookup is proved for every pixel, with progress", async () => {
  const steps = [];
  const result = await check(PIXELS, { onProgress: (done) => steps.push(done) });
  expect(result).toMatchObject({ passed: true, fitsLayout: null });
  expect(result.coverage).toMatchObject({ exhaustive: true, calls: 64 * 48 });
  expect(steps).toEqual([...new Set(steps)].sort((a, b) => a - b));
  expect(steps.at(-1)).toBe(1);
});

test("a failure is told in pixels, and one that fits another layout names it", async () => {
  const taller = await check({ ...PIXELS, cellSize: [16, 32] });
  expect(taller.counterexample).toMatchObject({ x: 0, y: 16, column: 0, row: 0 });
  const turned = await check({ ...PIXELS, layout: "column-major" });
  expect(turned).toMatchObject({ passed: false, fitsLayout: "row-major" });
});

test("only --prove claims a proof of routines for any map, and it can be abandoned", async () => {
  const sources = { 6809: "tile_property clr TM+7\n clr TM+11\n rts" };
  expect((await check({ sources })).coverage.exhaustive).toBe(false);
  const stop = new AbortController();
  const options = { prove: true, signal: stop.signal, onProgress: () => stop.abort() };
  await expect(check({}, options)).rejects.toThrow(/abort/);
});

test("a frame's lookups count the MSX's wait state on each instruction", async () => {
  const rows = await cost({
    machine: "msx",
    tiles: [[1]],
    sources: { z80: "get: ld a,(MAP)\n ret" },
    convention: { entry: "get", column: "B", row: "C", tile: "A" },
  });
  // 13 and 10 cycles in the Z80's manual, in a frame of 262 lines of 228.
  const lookupsPerFrame = Math.floor((262 * 228) / 25);
  expect(rows.at(-1)).toMatchObject({ worstCycles: 23, waitCycles: 2, lookupsPerFrame });
});

test("a layout's routines have the only figures, and a map that only ROM holds is told", async () => {
  const scene = { machine: "nes", tiles: level(300, 8) };
  const steps = [];
  const rows = await cost(scene, { onProgress: (done) => steps.push(done) });
  expect([steps[0], steps.length > 2, steps.at(-1)]).toEqual([0, true, 1]);
  expect(rows.filter(isMeasured)).toMatchObject([
    { strategy: "layout", mapBytes: 2400, fits: false, shortOf: "RAM", isInRom: true },
  ]);
  expect(recommend(rows, await machineOf(scene))).toEqual({
    sentence: expect.stringContaining("would fit in ROM if nothing wrote to the map"),
  });
  const [rooms] = (await cost({ layout: { rooms: [4, 4] } })).filter(isMeasured);
  expect(rooms?.roomCycles).toBeGreaterThan(16);
});

test("Embed writes the layout as attributes, which verify reads back", async () => {
  const scene = { layout: { bits: 16 }, cellSize: [16, 8], origin: [-8, 16], edges: "wrap" };
  const code = await tagCode(await normalizeScene(scene), {});
  expect(code).toContain('cell-size="16x8" origin="-8,16" edges="wrap"');
  expect(await verify(code)).toMatchObject([{ status: "passed" }]);
  expect(await verify(code.replace(' edges="wrap"', ""))).toMatchObject([{ status: "failed" }]);
});

test.each([
  [`formula="row*6 + column" expect="wrong-stride"`, "passed"],
  [`formula="row*6 + column" expect="lost-carry"`, "failed"],
  [`layout="column-major" expect="wrong-stride"`, "failed"],
  [`layout='{"bits": 3}' expect="pass"`, "invalid"],
  [`convention="entry" expect="pass"`, "invalid"],
])("a figure with %s is %s", async (attributes, status) => {
  expect(await verify(`<tile-scope ${attributes}></tile-scope>`)).toMatchObject([{ status }]);
});

test("a figure takes its convention from an attribute", async () => {
  const convention = JSON.stringify(PIXELS.convention);
  const figure = `<tile-scope machine="nes" cell-size="16" convention='${convention}' expect="All 8 cells are right">
<pre>0 1 2 3\n3 2 1 0</pre><pre data-source>\n${PROBE}</pre></tile-scope>`;
  expect(await verify(figure)).toMatchObject([{ status: "passed" }]);
});
