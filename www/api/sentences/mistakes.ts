// A judgement's mistakes in words: the same for a run, a walk and a check.

import type { Judgement, Mistake } from "../../generated/engine.js";
import { isLookup } from "./failed-call.ts";
import { lineName } from "./line-name.ts";
import { describeSought, describeUnknown, originFor } from "./unknown.ts";
import {
  type AddressFormat,
  capitalized,
  counted,
  grouped,
  hexAddress,
  listed,
  sentences,
} from "./words.ts";

/**
 * Empty if the calls show nothing that has a name. With `hasExample`, the caller goes on to describe
 * the first failed call, so no sentence here does.
 */
export function nameMistakes(
  judgement: Judgement,
  address: AddressFormat = hexAddress,
  hasExample = false,
): string {
  const { mistakes, soughtAt, unknown } = judgement;
  const isSwapped = mistakes.some(({ kind }) => kind === "swapped");
  const named = mistakes.map((mistake, index) =>
    sentences(
      !(hasExample && index === 0) && instance(mistake, address),
      WORDS[mistake.kind](mistake, isSwapped),
    ),
  );
  return sentences(
    fittingLayout(judgement),
    soughtAt ? describeSought(judgement, address) : sentences(...named),
    !soughtAt && unknown.length > 0 && describeUnknown(judgement, address),
    wrongEntry(judgement),
  );
}

const WORDS: Record<Mistake["kind"], (mistake: Mistake, isSwapped: boolean) => string> = {
  "kept-bits": (mistake) => {
    const bits = Math.max(...mistake.amounts);
    const lost = bits === 8 ? "The high byte" : `Everything above the lowest ${bits} bits`;
    return `${lost} of ${argumentNames(mistake)} is ignored, so ${grouped(2 ** bits)} is taken for 0.`;
  },
  "signed-arguments": (mistake) =>
    `From 128 on, the routine takes ${argumentNames(mistake)} as negative. Widen the byte with zeros, not with its sign.`,
  "moved-arguments": (mistake) => moved(mistake, mistake.example.call.routine === "tile_pixel8"),
  undivided: ({ example }) => {
    const { cellSize } = example;
    const size = cellSize[0] === cellSize[1] ? `${cellSize[0]}` : cellSize.join(" × ");
    return sentences(
      !isLookup(example) &&
        "Cells are found correctly, but a world position leads to the wrong one.",
      `X and Y are used as they are, but a cell is ${size} pixels: divide them by ${listed([...new Set(cellSize)].map(String))}.`,
    );
  },
  "cell-size": ({ amounts, example }) =>
    `Pixels are divided as if a cell were ${amounts.join(" × ")}, but a cell is ${example.cellSize.join(" × ")}. If the routine has the size right, give --cell-size ${amounts.join("x")}.`,
  "one-over": () =>
    "The edge check is off by one: columns end at width − 1, and rows at height − 1.",
  unchecked: ({ example }) =>
    `The column is not compared with the width${example.isInOrder ? ", so it spills into the next row" : ""}.`,
  "signed-limit": ({ amounts: [isColumn] }) =>
    `The ${isColumn ? "column is compared with the width" : "row is compared with the height"} as if both had signs, so a large value counts as negative. Use the branch for unsigned numbers.`,
  "signed-tile": () =>
    "The tile is compared with the highest ID as if both had signs, so an ID from 128 on counts as negative. Use the branch for unsigned numbers.",
  unguarded: () => "A cell outside the map is refused, but the tile is stored all the same.",
  "moved-cell": (mistake) => moved(mistake, false),
  swapped: () =>
    "Column and row have changed places, so the map is read mirrored along its diagonal.",
  stride,
  "element-bits": ({ amounts: [bits], example }) => {
    const size = (each: number) => (each < 8 ? counted(each, "bit") : counted(each / 8, "byte"));
    return sentences(
      `The index is scaled for cells of ${size(bits)}, but a cell is ${size(example.bits)}.`,
      // The other sizes have presets, which are named first.
      example.isInOrder &&
        [2, 4, 16].includes(bits) &&
        `If the routine has the size right, give --layout '{"bits": ${bits}}'.`,
    );
  },
  "wrapped-number": () =>
    "The first 256 cells work; then the cell’s number wraps round to the start of the map.",
  "lost-shift": () =>
    "A shift loses its carry out of the low byte, so the address falls short by whole pages. Rotate each carry into the high byte.",
  "moved-map": ({ amounts: [bytes] }) => `Every cell is read ${distance(bytes, "byte")}.`,
  "wrapped-offset": ({ amounts: [bits], example }) =>
    `The first ${grouped(2 ** bits)} ${example.bits === 8 ? "cells" : "bytes"} work; then the offset wraps round to the start of the map.`,
  "wrapped-rows": () =>
    "Rows that start in the first 256 bytes work; then the row’s offset, kept in 8 bits, wraps round to the start of the map.",
  "signed-offset": (mistake) => signed("The offset", mistake),
  "signed-along": (mistake) => signed("The offset along the row", mistake),
  "signed-rows": (mistake) => signed("The offset of the row", mistake),
  "in-page": () =>
    "Cells work up to the end of the page; then the address wraps round to its start.",
  "in-row-page": () =>
    "A row works up to the end of the page; then the address wraps round to its start.",
  "in-bank": () =>
    "A carry out of the address’s low word is lost, so the address falls short by 64 kB.",
  "no-carry": () =>
    "A carry out of the low byte is lost, so the address falls short by whole pages.",
  "refuses-zero": () => "Tile 0 is reported as “no tile”, but it is a tile like any other.",
};

/** For a mistake that only calls at the edge can show, what the first of them did. */
function instance({ kind, example }: Mistake, address: AddressFormat): string | undefined {
  const { call, stray, should } = example;
  if (kind === "unguarded" && stray) {
    const luck = stray.value === stray.previous ? ", which happened to hold that already" : "";
    return `A write was refused, yet it stored ${stray.value} at ${address(stray.address)}${luck}.`;
  }
  if (["one-over", "unchecked", "signed-limit"].includes(kind) && should === undefined)
    return `Column ${call.column}, row ${call.row} is outside the map, but was accepted.`;
  return undefined;
}

function stride({ amounts: [found, right], stride, example }: Mistake, isSwapped: boolean): string {
  const { counter, unit = "byte" } = stride ?? {};
  if (isSwapped || (counter !== "row" && counter !== "column")) {
    const due = right === example.width && counter === "row" ? "the width is" : "the layout’s is";
    const term = counter && !isSwapped ? ` for ${counter}` : "";
    return `The stride${term} is ${found}, but ${due} ${right}.`;
  }
  const drift = Math.abs(found - right);
  const more = drift === 1 ? `one more ${unit}` : counted(drift, `more ${unit}`);
  return `${capitalized(counter)} 0 works; each later ${counter} starts ${more} too ${found < right ? "early" : "late"}.`;
}

/** Where a wrong stride comes from, for a reader who cannot see it in the sum. */
export function strideRule({ mistakes }: Judgement): string | undefined {
  const [mistake, second] = mistakes;
  const { counter, unit = "byte", rule } = mistake?.stride ?? {};
  if (!mistake || second?.kind === "swapped" || (counter !== "row" && counter !== "column"))
    return undefined;
  const [found, right] = mistake.amounts;
  const taken = `${counter} is taken to be ${counted(found, unit)}`;
  if (rule === "fixed")
    return `The stride is hard-coded: a ${taken}, whatever the width. Use the context’s width, or WIDTH.`;
  const isWidth = counter === "row" && right === mistake.example.width;
  return `A ${taken}${rule === "height" ? ", which is the height" : ""}, but ${isWidth ? "the width is" : "the layout has"} ${right}.`;
}

function moved(mistake: Mistake, isPixels: boolean): string {
  const { amounts, example } = mistake;
  const inCells = isPixels ? amounts.map((by, at) => by / (example.cellSize[at] ?? 1)) : amounts;
  const [across = 0, down = 0] = inCells;
  let found: string;
  if (inCells.every(Number.isInteger)) {
    const isBytes = down === 0 && example.isInOrder && example.bits === 8 && !isPixels;
    const parts = [distance(across, isBytes ? "byte" : "column"), distance(down, "row")];
    found = `Every cell is read ${listed(parts.filter(Boolean))}.`;
  } else {
    const parts = amounts.map((by, axis) => {
      const way = [by < 0 ? "left" : "right", by < 0 ? "up" : "down"][axis];
      return by ? `${"XY"[axis]} is ${spelt(by, "pixel")} too far ${way}` : "";
    });
    found = `${listed(parts.filter(Boolean))}.`;
  }
  const origin = originFor(mistake);
  return sentences(
    found,
    origin &&
      `If the level is meant to start ${origin[1] > example.origin[1] ? "lower down, as under a status bar" : "further right"}, give --origin ${origin}.`,
  );
}

const NUMBERS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];

/** "three rows", whatever the sign. */
function spelt(amount: number, noun: string): string {
  const count = Math.abs(amount);
  return counted(count, noun).replace(/^\d /, `${NUMBERS[count - 1]} `);
}

/** "three rows early", or nothing for 0. */
function distance(amount: number, noun: string): string {
  return amount ? `${spelt(amount, noun)} ${amount < 0 ? "early" : "late"}` : "";
}

function signed(offset: string, { amounts: [bits] }: Mistake): string {
  return `${offset} is taken as a number of ${bits} bits with a sign, so from ${grouped(2 ** (bits - 1))} on it counts backwards.`;
}

function argumentNames({ amounts, example }: Mistake): string {
  const names = example.call.routine === "tile_pixel8" ? ["X", "Y"] : ["the column", "the row"];
  return listed(names.filter((_, axis) => amounts[axis]));
}

function fittingLayout({ fitsLayout, example }: Judgement): string | undefined {
  if (!fitsLayout || !example) return undefined;
  const { name, formula } = fitsLayout;
  const [layout, flag] = name === formula ? [name, `"${name}"`] : [`${name} (${formula})`, name];
  return `The ${isLookup(example) ? "lookup" : "routine"} is right for the layout ${layout}. If your level is stored that way, give --layout ${flag}. For this level’s layout it is wrong.`;
}

function wrongEntry({ wrongEntry, place }: Judgement): string | undefined {
  if (!wrongEntry) return undefined;
  const { of, index, found, wanted } = wrongEntry;
  return `The table’s entry for ${of} ${index} is wrong: ${place ? lineName(place) : "it"} has ${found} where ${wanted} belongs.`;
}
