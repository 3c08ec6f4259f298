import { expect, test } from "vitest";
import { parseSum, parseSums } from "../../www/views/lessons/expression.ts";
import { pose } from "../../www/views/lessons/lesson.ts";
import { ownLesson } from "../../www/views/lessons/library.ts";
import { entry } from "./lessons-samples.ts";

test.each([
  ["2 + 3 x 4", 14],
  ["7 ÷ 2", 3],
  ["-1 mod 8", 7],
  ["5 & 1 = 1", 1],
  ["$1F + 0x10", 47],
  ["2x3", 6],
  ["x x 2", 10],
  ["not 0 and 3 ≠ 4", 1],
])("%s is %d", (text, value) => expect(parseSum(text)({ x: 5 })).toBe(value));

// The values are Python's.
test.each([
  ["not x > 7", 1],
  ["not x = 4", 1],
  ["NOT x & 2", 1],
  ["not x - 5", 1],
  ["not 0 < x < 3", 1],
  ["not not x = 5", 1],
  ["not (x) > 7", 1],
  ["not x > 7 and 0", 0],
  ["not x > 2 or x = 5", 1],
  ["x = 5 and not x > 7 and not (x < 2 or not x > 1)", 1],
  ["(not x) + 2", 2],
  ["(x > 7) < 1", 1],
  ["0 < (x < 7)", 1],
])("%s is %d", (text, value) => expect(parseSum(text)({ x: 5 })).toBe(value));

test("a not ends at a comma, may follow a sign, and is no part of a name, while ! is as in C", () => {
  const sums = parseSums("not x > 7, 3 * not 0, f(not x > 7, 4), note, !x > 7");
  const values = sums.map((sum) => sum({ x: 5, note: 9 }, { f: (a, b) => a + b }));
  expect(values).toEqual([1, 3, 5, 9, 0]);
});

test.each(["not", "x and not", "x not 3", "not x 3"])("%s is refused", (text) => {
  expect(() => parseSum(text)({ x: 5 })).toThrow(/sum|sign/);
});

test("the edges are guarded by an answer with not", async () => {
  const { question } = (await pose(entry("edges").file, 7)).steps[3];
  const verdict = async (text) => (await question.judge(text)).verdict;
  expect(await verdict("not column >= width and not row >= height")).toBe("right");
  expect(await verdict("not (column >= width or row >= height)")).toBe("right");
  expect(await verdict("not column > width and not row > height")).toBe("wrong");
});

test("a not before & may take one value or both", async () => {
  const text = (right) =>
    `# Bits\n## Try\n~~~question\nkind: formula\nask: Repair it.\ngiven: tile = 0 to 3\ngiven: valid = 0 to 1\nanswer: ${right}\nright: ${right}\n~~~\n`;
  const verdict = async (right) => {
    const [{ question }] = (await pose(ownLesson(text(right)).file, 1)).steps;
    return (await question.judge("not tile & valid")).verdict;
  };
  expect(await verdict("valid and tile = 0")).toBe("right");
  expect(await verdict("(tile & valid) = 0")).toBe("right");
  expect(await verdict("tile = 0")).toBe("wrong");
});
