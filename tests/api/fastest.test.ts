import { expect, test } from "vitest";
import {
  check,
  cost,
  type FastLookup,
  fastest,
  machineOf,
  recommend,
} from "../../www/api/index.ts";
import {
  headlineOf,
  hitboxNote,
  layoutNote,
  overheadNote,
} from "../../www/api/sentences/fastest.ts";

const level = (width: number, height: number) =>
  Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => (x * 7 + y * y) % 4),
  );

const C64 = { machine: "c64", tiles: level(40, 25) };
const XY = { column: "X", row: "Y", tile: "A" };

test("each answer is quicker or smaller than the next, and passes a check as it is given", async () => {
  const answers = await fastest(C64, { convention: XY });
  expect(answers[0]).toMatchObject({
    worstCycles: 23,
    layout: "row-major",
    mapBytes: 1000,
    extraMapBytes: 0,
  });
  expect(answers.length).toBeGreaterThan(2);
  for (const [
    at,
    { source, convention, layout, mapAt, worstCycles, bytes, coverage },
  ] of answers.entries()) {
    expect(convention).toEqual({ entry: "lookup", ...XY });
    expect(worstCycles).toBeGreaterThan(answers[at - 1]?.worstCycles ?? 0);
    expect(bytes).toBeLessThan(answers[at - 1]?.bytes ?? Number.POSITIVE_INFINITY);
    const scene = { ...C64, sources: { 6502: source }, convention, layout, mapAt };
    expect(await check(scene)).toMatchObject({ passed: true, coverage });
    expect((await cost(scene)).at(-1)).toMatchObject({ worstCycles, lookupBytes: bytes });
  }
});

test("a hitbox's share of a frame counts the machine's wait states", async () => {
  // A PAL C64's frame is 312 lines of 63 cycles.
  const [plain] = await fastest(C64, { convention: XY, bytes: 256 });
  expect(plain.hitboxShare).toBeCloseTo((4 * 23) / (312 * 63), 10);
  expect(hitboxNote(plain)).toBe(
    "The four corners of a hitbox take 92 cycles, which is 0.47% of a frame.",
  );
  // An MSX adds a cycle to each of the nine instructions.
  const [held] = await fastest(
    { ...C64, machine: "msx" },
    { convention: { column: "B", row: "C" } },
  );
  expect(held).toMatchObject({ worstCycles: 61, waitCycles: 9 });
});

test("with any layout, the list is still in order of its own bytes, and says what the map takes", async () => {
  const answers = await fastest({ ...C64, machine: "zx-spectrum" }, { anyLayout: true });
  const sizes = answers.map(({ bytes }) => bytes);
  expect(sizes).toEqual([...new Set(sizes)].sort((a, b) => b - a));
  expect(answers[0].extraMapBytes).toBe(answers[0].mapBytes - 1000);
  expect(layoutNote(answers[0])).toMatch(
    /\*256 \+ .* at \$9000, which takes [\d,]+ bytes more than yours\.$/,
  );
});

test("it reports progress and early answers, and stops at a signal", async () => {
  const [controller, seen] = [new AbortController(), [] as number[]];
  const searching = fastest(
    { machine: "game-boy", tiles: level(20, 18) },
    {
      convention: { x: "any", y: "any" },
      signal: controller.signal,
      onProgress: (done) => seen.push(done),
      onAnswers: ([first]) => controller.abort(new Error(`${first.coverage.exhaustive}`)),
    },
  );
  await expect(searching).rejects.toThrow("true");
  expect(Math.max(...seen)).toBeLessThan(0.5);
});

test.each([
  [{ bytes: 1.5 }, "bytes must be a whole number"],
  [{ codeAt: -1 }, "codeAt must be a whole number"],
  [{ dialect: "pasmo" }, "pasmo is no dialect of the 6502"],
  [{ convention: { column: "X" } }, "row is missing"],
  [{ convention: { colour: "X" } }, "colour"],
])("%j is refused", async (options, message) => {
  await expect(fastest(C64, options)).rejects.toThrow(message);
});

test("a strategy is not recommended over a quicker routine of the user's", async () => {
  const [{ source, convention, mapAt }] = await fastest(C64, { convention: XY });
  const scene = { ...C64, sources: { 6502: source }, convention, mapAt };
  expect(recommend(await cost(scene), await machineOf(scene))).toEqual({
    sentence: "Keep yours: it takes at most 23 cycles a lookup, against 48 for row-table.",
  });
});

test("the sentences never call an answer the fastest that there is", () => {
  const answer = { worstCycles: 68, bytes: 60 } as FastLookup;
  const found = "The fastest that we found takes 68 cycles and 60 bytes.";
  expect(headlineOf(answer)).toBe(found);
  expect(headlineOf(answer, 64)).toContain("found within 64 bytes takes");
  const beside = (worstCycles: number, isRight = true) =>
    headlineOf(answer, undefined, { worstCycles, isRight }).slice(found.length + 1);
  expect([beside(84), beside(69), beside(68), beside(60), beside(60, false)]).toEqual([
    "That is 16 cycles fewer than your 84.",
    "That is 1 cycle fewer than your 69.",
    "Yours is as quick.",
    "Yours is quicker, at 60.",
    "Yours takes 60, but is not right.",
  ]);
  expect(overheadNote({ bare: 23, checked: 31, inContext: 48 })).toContain(
    "Edge checks add 8, and the context adds 17 more.",
  );
});
