import { expect, test } from "vitest";
import { into } from "../../www/ui/grid/scrolling.ts";

// Cells of 10 pixels, in a window of 100.
test.each([
  ["a cell in view stays put", [50], 0, 0],
  ["a cell at the edge gets two beside it", [90], 0, 20],
  ["a far cell goes in the middle", [500], 0, 455],
  ["two cells that fit together are both shown", [590, 500], 0, 500],
  ["of two that do not, the first is", [500, 400], 0, 455],
])("%s", (_, starts, scrolled, expected) => {
  expect(into(starts, 10, scrolled, 100)).toBe(expected);
});
