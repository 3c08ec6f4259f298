import { expect, test } from "vitest";
import { check, routines, TilescopeError } from "../../www/api/index.ts";
import { loadEngine } from "../../www/engine/engine.ts";

const GET = `tile_get clr TM+6
 clr TM+7
 ldd TM+4
 cmpa #WIDTH
 bhs done
 cmpb #HEIGHT
 bhs done
 lda #WIDTH
 mul
 addb TM+4
 adca #0
 ldx #MAP
 lda d,x
 sta TM+6
 inc TM+7
done rts`;

const changed = (from: string, to: string) => check({ sources: { 6809: GET.replace(from, to) } });

test("a correct routine passes, and only it is checked", async () => {
  expect(await changed("", "")).toMatchObject({
    passed: true,
    diagnosis: null,
    counterexample: null,
    summary: "tile_get passes",
    routines: ["tile_get"],
  });
});

test("a hard-coded stride is named, with the smallest case and the line of the read", async () => {
  const result = await changed("lda #WIDTH", "lda #7");
  expect(result).toMatchObject({
    diagnosis: "wrong-stride",
    counterexample: { width: 1, height: 2, column: 0, row: 1, routine: "tile_get" },
    line: 13,
  });
  expect(result.explanation).toContain("hard-coded: a row is taken to be 7 bytes");
});

test.each([
  [" mul", " mul\n ldy #0", 10, /line 10 changed Y/],
  [" mul", " mul\n pshs x,y\n puls x,y", 10, /to 6 bytes .* limit is 4/],
  [" lda d,x", " lda d,x\n stb -300,x", 14, /line 14 stored 0 at \$\w+, which is not/],
  [" sta TM+6", " sta TM+6\n inc TM+3", 15, /context’s height \(byte 3\) from 1 to 2/],
  [" mul", " mul\n pshs cc\n orcc #$10\n puls cc", 11, /interrupt mask/],
  [" ldd TM+4", " assert WIDTH<100\n ldd TM+4", 3, /For a 255 × 2 map, line 3/],
])("an unknown mistake is told plainly: %j to %j", async (from, to, line, sentence) => {
  const result = await changed(from, to);
  expect(result).toMatchObject({ passed: false, diagnosis: "other", line });
  expect(result.explanation).toMatch(sentence);
});

test("an output that is never cleared is unknown state", async () => {
  const result = await changed(" clr TM+7", " nop");
  expect(result).toMatchObject({ passed: false, diagnosis: "unknown-state", line: 15 });
  expect(result.explanation).toMatch(
    /depends on the byte at TM\+7.*outputs and scratch bytes may hold anything/,
  );
});

test("a loop is reported with its line, and can be abandoned", async () => {
  const scene = { sources: { 6809: "tile_get nop\nagain bra again" } };
  expect(await check(scene)).toMatchObject({ diagnosis: "no-return", line: 2 });
  const tiles = Array.from({ length: 200 }, () => Array(200).fill(0));
  const convention = { entry: "tile_get", column: "X", row: "A", tile: "B" };
  const long = { tiles, convention, sources: { 6809: GET } };
  await expect(check(long, { signal: AbortSignal.abort() })).rejects.toThrow(/abort/);
});

test("a pasted fault gets the same name as its switch", async () => {
  const scene = { machine: "game-boy", faults: ["pixels-as-cells" as const] };
  const pasted = await check({ machine: "game-boy", sources: { sm83: await routines(scene) } });
  expect(pasted.summary).toBe("Pixels as cells in tile_pixel8");
  expect((await check(scene)).diagnosis).toBe("pixels-as-cells");
});

test("a convention of one's own gives every cell", async () => {
  const result = await check({
    tiles: [
      [1, 2, 3],
      [3, 0, 1],
    ],
    mapAt: 0x400,
    sources: { 6809: "go ldb #2\n mul\n leax MAP,x\n lda d,x\n rts" },
    convention: { entry: "go", column: "x", row: "a", tile: "a" },
  });
  expect(result).toMatchObject({
    diagnosis: "wrong-stride",
    summary: "2 of 6 cells are wrong",
    counterexample: { column: 0, row: 1 },
  });
  expect(result.cells).toEqual({
    width: 3,
    height: 2,
    expected: [1, 2, 3, 3, 0, 1],
    results: [1, 2, 3, 3, 3, 0],
    verdicts: ["right", "right", "right", "lucky", "wrong", "wrong"],
    addresses: [0x400, 0x401, 0x402, 0x402, 0x403, 0x404],
    mapAt: 0x400,
  });
});

test("the counterexample opens as a timeline", async () => {
  const text = GET.replace("lda #WIDTH", "lda #7");
  const handle = new (await loadEngine()).Check({ sources: { 6809: text } });
  while (!handle.advance(20_000));
  expect(handle.timeline()?.outline()).toMatchObject({ width: 1, height: 2, steps: 16 });
});

test("bad input is thrown", async () => {
  await expect(changed("#MAP", "#nowhere")).rejects.toMatchObject({ errors: [{ line: 12 }] });
  await expect(changed("tile_get", "lookup")).rejects.toThrow(TilescopeError);
});
