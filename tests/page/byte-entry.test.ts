// What typing and pasting in the line of bytes do to the map.

import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { expect, test } from "vitest";
import { loadEngine } from "../../www/engine/engine.ts";
import { ByteEntry } from "../../www/panes/memory/byte-entry.ts";
import { Store } from "../../www/state/store.ts";

const engine = await loadEngine();
const HEX = { hex: true, digits: 2 };
const DECIMAL = { hex: false, digits: 3 };
const NIBBLES = { hex: true, digits: 1 };

/** Five bytes that are all 7, with the first chosen. `\b` is Backspace. */
function line(notation = HEX) {
  const store = new Store(engine, { tiles: [[7, 7, 7, 7, 7]] }, () => {});
  const entry = new ByteEntry(store);
  let at = 0;
  return {
    store,
    entry,
    bytes: () => [...store.state.level.cells],
    type(keys: string) {
      for (const key of keys) {
        const draft = entry.draftAt(at) ?? "";
        at = entry.enter(at, key === "\b" ? draft.slice(0, -1) : draft + key, notation);
      }
    },
    paste: (text: string) => entry.enter(at, `${text} `, notation),
  };
}

test.each([
  "03 02 01 03",
  "03020103",
  "3 2 1 3",
  " 3,  2;\t01 , 3\r\n",
  "$03,$02,$1,$03",
  "{0x03, 0X02, 0x1, 0x03}",
  "[&03, &h2, 01, 3]",
  "０３　０２　０１　０３",
])("%j is the same four bytes, typed or pasted", (text) => {
  for (const way of ["type", "paste"] as const) {
    const memory = line();
    memory[way](text);
    expect([memory.bytes(), memory.store.state.notice], way).toEqual([[3, 2, 1, 3, 7], undefined]);
  }
});

test.each([
  ["a refused first key", HEX, "G2 3", [2, 3, 7, 7, 7]],
  ["a refused second key", HEX, "1-2 3", [0x12, 3, 7, 7, 7]],
  ["Backspace", HEX, "1\b", [7, 7, 7, 7, 7]],
  ["Backspace, and another digit", HEX, "1\b2 ", [2, 7, 7, 7, 7]],
  ["a prefix alone", HEX, "0x", [7, 7, 7, 7, 7]],
  ["decimal", DECIMAL, "12 255 $1F 0", [12, 255, 31, 0, 7]],
  ["a number that is too big", DECIMAL, "1 256", [1, 7, 7, 7, 7]],
  ["a number after one that is too big", DECIMAL, "2563 ", [3, 7, 7, 7, 7]],
  ["packed cells", NIBBLES, "1 2F3", [1, 2, 15, 3, 7]],
])("typing: %s", (_, notation, keys, bytes) => {
  const memory = line(notation);
  memory.type(keys);
  expect(memory.bytes()).toEqual(bytes);
});

test("typing stops at the end of the map, until a byte is chosen again", () => {
  const memory = line();
  memory.type("01 02 03 04 05 06");
  expect(memory.bytes()).toEqual([1, 2, 3, 4, 5]);
  expect(memory.store.state.notice?.text).toContain("The map ends here");
  memory.entry.end();
  memory.type("09");
  expect(memory.bytes()).toEqual([1, 2, 3, 4, 9]);
});

test.each([
  ["01 02 GG", "“GG” is not a byte: type 00 to FF, in hex."],
  ["21F0 01 02", "“21F0” is not a byte"],
  ["01 $", "“$” is not a byte"],
  ["1 2 3 4 5 6", "6 bytes from offset 0 would run past the end"],
])("pasting %j is refused whole", (text, message) => {
  const memory = line();
  expect(memory.paste(text)).toBe(0);
  expect(memory.bytes()).toEqual([7, 7, 7, 7, 7]);
  expect(memory.store.state.notice?.text).toContain(message);
});

test("a byte is one step of undo, and undo ends a half-typed one", () => {
  const memory = line();
  memory.type("12 0x34 5");
  memory.store.undo();
  expect(memory.entry.draftAt(2)).toBeUndefined();
  memory.store.undo();
  expect(memory.bytes()).toEqual([0x12, 7, 7, 7, 7]);
  memory.store.undo();
  expect(memory.store.state.canUndo).toBe(false);
});

test("any bytes arrive, however each is spelt and whatever stray keys come between", () => {
  const random = xoroshiro128plus(14);
  const pick = (...choices) => choices[uniformInt(random, 0, choices.length - 1)];
  for (let round = 0; round < 40; round++) {
    const bytes = Array.from({ length: 5 }, () => uniformInt(random, 0, pick(15, 255)));
    const spelt = (byte: number) =>
      pick("", "$", "0x") + byte.toString(16).padStart(pick(1, 2), "0") + pick(" ", ", ", ";");
    const keys = bytes
      .map(spelt)
      .join("")
      .replace(/./g, (key) => pick("", "", "", "g", "-") + key);
    const memory = line();
    memory.type(keys);
    expect(memory.bytes(), keys).toEqual(bytes);
  }
});
