// The sums of the Pixels pane.

import { expect, test } from "vitest";
import { cornersOf, locate, overshootStory, spriteOf } from "../../www/views/lookup/pixels/sums.ts";

const scene = (settings = {}) => ({ level: { width: 12, height: 8 }, settings });

function placed(around, at, more = {}) {
  const { cursor, within } = locate(around, at);
  return spriteOf({ ...around, cursor, sprite: { within, size: [8, 8], ...more } });
}

const cells = (around, sprite) =>
  cornersOf(around, sprite).map(({ edges }) => edges.map(({ cell }) => cell));

test("X = 23 is column 2, and X = 24 is column 3", () => {
  const [{ edges, index }] = cornersOf(scene(), placed(scene(), [23, 24]));
  expect(edges).toMatchObject([
    { division: "23 ÷ 8", cell: 2, remainder: 7 },
    { division: "24 ÷ 8", cell: 3, remainder: 0 },
  ]);
  expect(index).toBe(38);
});

test("a box on one cell has four corners in it, and without the − 1 three are astray", () => {
  const box = placed(scene(), [16, 48], { isBox: true });
  expect(cells(scene(), box)).toEqual(Array(4).fill([2, 6]));
  expect(cornersOf(scene(), box)[1].edges[0].sum).toBe("16 + 8 − 1 = 23");
  const wrong = { ...box, overshoots: true };
  expect(cells(scene(), wrong).join(" ")).toBe("2,6 3,6 2,7 3,7");
  expect(cornersOf(scene(), wrong).map(({ isAstray }) => isAstray)).toEqual([
    false,
    true,
    true,
    true,
  ]);
  expect(overshootStory(scene(), box)).toContain(
    "x + w = 24 is in column 3 and y + h = 56 is in row 7",
  );
  expect(overshootStory(scene(), placed(scene(), [17, 49], { isBox: true }))).toContain(
    "unnoticed",
  );
});

test("a corner past the last column is outside, and not the next row's first cell", () => {
  const corners = cornersOf(scene(), placed(scene(), [90, 0], { isBox: true }));
  expect(corners.map(({ index }) => index)).toEqual([11, undefined, 11, undefined]);
});

test("with any cell size and origin, each pixel is in the cell that counting from the corner reaches", () => {
  const around = scene({ cellSize: [5, 3], origin: [-7, 100] });
  let x = -7;
  for (let column = 0; column < 12; column++) {
    for (let pixel = 0; pixel < 5; pixel++, x++) {
      expect(cells(around, placed(around, [x, 104]))).toEqual([[column, 1]]);
    }
  }
  expect(placed(around, [-99, 999]).at).toEqual([-7, 123]);
  expect(
    cornersOf(around, placed(around, [3, 104]))[0].edges.map(({ division }) => division),
  ).toEqual(["(3 + 7) ÷ 5", "(104 − 100) ÷ 3"]);
});
