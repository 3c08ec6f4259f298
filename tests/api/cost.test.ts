import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  assemble,
  check,
  compareMachines,
  cost,
  exportLevel,
  exportSource,
  isMeasured,
  machineOf,
  recommend,
  routines,
  type Scene,
} from "../../www/api/index.ts";

const striped = (width: number, height: number) =>
  Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, column) => (row * width + column) % 4),
  );

test("the manual's table is what is measured", async () => {
  const lines = readFileSync("docs/strategies.md", "utf8").split("\n");
  const start = lines.findIndex((line) => line.startsWith("| Strategy | `dragon-32`"));
  const cells = (line = "") => line.replaceAll("`", "").slice(2, -2).split(" | ");
  const [, ...machines] = cells(lines[start]);
  expect(machines).toHaveLength(5);
  for (const [at, machine] of machines.entries()) {
    const rows = (await cost({ machine, tiles: striped(40, 25) })).filter(isMeasured);
    const stated = lines.slice(start + 2, start + 8).map(cells);
    expect(stated.map((row) => [row[0], row[at + 1]])).toEqual(
      rows.map((row) => [row.strategy, `${row.worstCycles} / ${row.codeBytes}`]),
    );
  }
});

test("a frame's lookups come from the worst case", async () => {
  const [add] = (await cost({ machine: "c64" })).filter(isMeasured);
  // A PAL C64 has 312 lines of 63 cycles.
  expect(add?.lookupsPerFrame).toBe(Math.floor((312 * 63) / Math.max(...(add?.cycles ?? []))));
  expect(add).toMatchObject({ dataBytes: 35 + 4, fits: true, frameRate: 50.12 });
});

test("packed is not offered above ID 15, and a source gets a row", async () => {
  const rows = await cost({ tiles: [[16]], sources: { 6809: await routines() } });
  expect(rows.map((row) => `${row.strategy}${isMeasured(row) ? "" : "?"}`).join(" ")).toBe(
    "add multiply shift row-table packed? overlay own",
  );
  expect(rows[6]).toEqual({ ...rows[0], strategy: "own" });
});

test("a big level can be cancelled", async () => {
  const controller = new AbortController();
  const scene = { machine: "amiga-500", tiles: striped(255, 255) };
  const costing = cost(scene, { signal: controller.signal });
  setTimeout(() => controller.abort());
  await expect(costing).rejects.toMatchObject({ name: "AbortError" });
});

test.each([
  ["c64", 40, 25, "row-table", /^Use row-table: it is the quickest of the six, at most 48 cycles/],
  ["zx81", 40, 25, "packed", /274 bytes of the Sinclair ZX81’s 1 kB.*row-table does not fit/],
  ["zx81", 28, 25, "packed", /row-table would take 724/],
  ["nes", 100, 100, "overlay", /^Use overlay: it takes 73 bytes/],
  ["atari-2600", 100, 100, undefined, /^No strategy fits/],
])("on the %s, %i × %i gets %s", async (machine, width, height, strategy, sentence) => {
  const scene = { machine, tiles: striped(width, height) };
  const choice = recommend(await cost(scene), await machineOf(scene));
  expect([choice.strategy, choice.sentence]).toEqual([strategy, expect.stringMatching(sentence)]);
});

test("an export holds the level, or says why it cannot", async () => {
  const scene: Scene = { machine: "pet", strategy: "overlay", tiles: [[3, 1, 2]] };
  expect(await exportSource(scene)).toMatch(/^MAP:\n +!byte +3,1,2$/m);
  const big = exportSource({ ...scene, strategy: "add", tiles: striped(70, 70) });
  await expect(big).rejects.toThrow(/bytes of ROM, and the Commodore PET.* has 4090 free/);
});

test("an export assembles, with its strategy's code and its map", async () => {
  const source = await exportSource({ strategy: "multiply" });
  expect(source).toMatch(/\bmul\b/);
  expect((await assemble(source, "6809")).bytes.join()).toContain(striped(7, 5).join());
});

test("every machine runs an overlay, and the checker tries the overlay itself", async () => {
  const rows = await compareMachines({ strategy: "overlay" });
  expect(rows.filter(({ result }) => result?.passed)).toHaveLength(30);
  // Only an overlay cannot have this fault, so any other strategy would fail.
  expect((await check({ strategy: "overlay", faults: ["unguarded-write"] })).passed).toBe(true);
});

test.each(["dragon-32", "c64", "zx-spectrum", "game-boy", "amiga-500"])(
  "on the %s, a level is written with the directive that the routines use",
  async (machine) => {
    const directive = (text: string, label: string) =>
      text.split(`${label}:\n`)[1].trim().split(" ")[0];
    const level = new TextDecoder().decode((await exportLevel({ machine }, "asm")).bytes);
    expect(directive(level, "level")).toBe(
      directive(await exportSource({ machine }), "properties"),
    );
  },
);
