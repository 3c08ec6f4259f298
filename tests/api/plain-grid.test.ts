// The short way to read a figure's map must never differ from the engine's.

import { expect, test } from "vitest";
import { readPlainGrid } from "../../www/api/markup/plain-grid.ts";
import { loadEngine } from "../../www/engine/engine.ts";

const engine = await loadEngine();

test("it reads what the Embed dialog writes", () => {
  const tiles = [
    [0, 1, 255],
    [12, 3, 0],
  ];
  expect(readPlainGrid(engine.writeGrid({ tiles }).trimEnd())).toEqual(tiles);
});

test("whatever it reads, the engine reads alike and without a note", () => {
  let [seed, read] = [1, 0];
  const below = (limit) => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed % limit;
  };
  const odd = ["", "256", "007", "-1", "$1F", "1,2", "x", "#", "\t", "\n", "1.0", "99 9"];
  for (let round = 0; round < 3000; round++) {
    const [width, height, style] = [1 + below(6), 1 + below(6), below(4)];
    const cell = (column, row) =>
      below(40) === 0
        ? odd[below(odd.length)]
        : [below(4), below(256), column + row, row + 1][style];
    const line = (_, row) =>
      " ".repeat(below(3)) +
      Array.from({ length: width }, (_, at) => cell(at, row)).join(" ".repeat(1 + below(2)));
    const text = Array.from({ length: height }, line).join("\n");
    const tiles = readPlainGrid(text);
    if (!tiles) continue;
    read++;
    expect(engine.readGrid(text), text).toEqual({ tiles, notes: [] });
  }
  expect(read).toBeGreaterThan(1000);
});
