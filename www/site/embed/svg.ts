// A figure as one static SVG: the level, what was read, the line of memory and the sum. It has no
// script, style sheet or outside file, so that print and strict hosts take it whole.

import { type Arrangement, arrange, negativeIn, valuesAt } from "../../api/formula/arrange.ts";
import { bitSources } from "../../api/formula/digits.ts";
import { readsIn } from "../../api/formula/figure.ts";
import { grammarFor, inLanguage } from "../../api/formula/languages.ts";
import { mistakeIn } from "../../api/formula/mistake.ts";
import { printed } from "../../api/formula/print.ts";
import { changed, NAMES, number, type Term } from "../../api/formula/term.ts";
import { type LevelAndSettings, takenApart } from "../../api/level.ts";
import { figureResult } from "../../api/markup/static-table.ts";
import type { Scene } from "../../api/scene.ts";
import { capitalized, counted, hexAddress, placeName } from "../../api/sentences/words.ts";
import { loadDocuments } from "../../engine/documents.ts";
import { looks, prepareLooks } from "../../ui/tiles.ts";
import { COLOURS, Sheet, WIDTH } from "./sheet.ts";

/** The panes that have a static form. */
export const STILL_PANES = ["map", "results", "memory", "sum", "bits"];

/** A picture of more cells would make a file of megabytes. */
export const MOST_STILL_CELLS = 20_000;

const BYTE = 30;

/** What was read, by a sum or by a CPU. */
interface Subject extends LevelAndSettings {
  arrangement: Arrangement;
  cell: number;
  results: ArrayLike<number>;
  summary: string;
  passed: boolean;
  /** The byte that the selected cell should read, and the one that it did. */
  should: number;
  did: number;
}

export async function svgCode(
  scene: Scene,
  panes: string[],
  cell: number,
  caption?: string,
): Promise<string> {
  const parts = takenApart(await loadDocuments(), scene);
  await prepareLooks(parts);
  const arrangement = arrange(parts);
  const { results = [], summary = "", passed = true, found } = (await figureResult(scene)) ?? {};
  const place = arrangement.placeOf(cell);
  const should = arrangement.offsets[place] as number;
  const isByCell = scene.view !== "formula";
  // A run reads a block's table or a room's buffer, and a wide cell's last byte on some CPUs.
  const isComparable =
    !isByCell ||
    (arrangement.noun === "cell" && arrangement.bytes === 1 && !arrangement.layout.rooms);
  const read = found?.addresses[isByCell ? cell : place] ?? Number.NaN;
  const did = isComparable ? read - Number(found?.mapAt) : should;
  const subject = { ...parts, arrangement, cell, results, summary, passed, should, did };

  const sheet = new Sheet();
  const grids = panes.filter((pane) => pane === "map" || pane === "results");
  if (grids[0]) drawGrids(sheet, subject, grids);
  if (panes.includes("memory")) drawMemory(sheet, subject);
  if (panes.includes("bits")) drawBits(sheet, subject);
  if (panes.includes("sum")) await drawSums(sheet, subject, scene);
  if (caption) sheet.paragraph(caption, COLOURS.muted);
  return sheet.finished(caption || `${scene.name ?? "A level"}: ${summary}`);
}

function drawGrids(sheet: Sheet, subject: Subject, panes: string[]): void {
  const { level, arrangement, results, summary, passed, cell, should, did } = subject;
  const [{ width, height }, tiles] = [level, looks(subject)];
  const [room, shape] = [WIDTH / panes.length, arrangement.cellSize[1] / arrangement.cellSize[0]];
  const across = Math.min((room - 44) / width, 320 / height / shape, 44);
  const [down, top] = [across * shape, sheet.top + 58];
  for (const [nth, pane] of panes.toSorted().entries()) {
    const [left, isMap] = [nth * room + 30, pane === "map"];
    const size = `${counted(width, "column")} × ${counted(height, "row")}`;
    sheet.text(nth * room, top - 44, isMap ? "The level" : "What is read", { "font-weight": 700 });
    sheet.text(nth * room, top - 26, isMap ? size : summary, {
      fill: isMap ? COLOURS.muted : passed ? COLOURS.right : COLOURS.did,
    });
    level.cells.forEach((id, at) => {
      const box = [left + (at % width) * across, top + Math.floor(at / width) * down, across, down];
      sheet.tile(box, isMap ? tiles(id, at) : tiles(results[at] ?? -1, at));
    });
    const every = (side: number) => 2 ** Math.max(Math.ceil(Math.log2(16 / side)), 0);
    for (let at = 0; at < width; at += every(across)) {
      sheet.label(left + (at + 0.5) * across, top - 6, at, COLOURS.column);
    }
    for (let at = 0; at < height; at += every(down)) {
      sheet.label(left - 15, top + (at + 0.5) * down + 4, at, COLOURS.row);
    }
    const box = [
      left + (cell % width) * across,
      top + Math.floor(cell / width) * down,
      across,
      down,
    ];
    sheet.mark(box, isMap || did === should ? "should" : "did");
  }
  sheet.top = top + height * down + 12;
}

function drawMemory(sheet: Sheet, subject: Subject): void {
  const { level, arrangement, cell, should, did } = subject;
  const [{ size, placesIn, cellAt }, tiles] = [arrangement, looks(subject)];
  const count = Math.min(Math.floor(WIDTH / BYTE), size);
  const middle = Math.abs(did - should) < count - 1 ? (did + should) / 2 : should;
  const first = Math.max(Math.min(Math.round(middle - count / 2 + 0.5), size - count), 0);
  sheet.paragraph(`Memory: ${counted(size, "byte")} in a line`, COLOURS.text, 700);
  const box = (byte: number) => [(byte - first) * BYTE, sheet.top, BYTE - 1, BYTE - 1];
  for (let byte = first; byte < first + count; byte++) {
    const [place] = placesIn(byte);
    const owner = place === undefined ? -1 : cellAt(place, cell);
    sheet.tile(box(byte), tiles(level.cells[owner] ?? -1, owner));
    sheet.label(
      (byte - first + 0.5) * BYTE,
      sheet.top + BYTE + 14,
      byte,
      COLOURS.muted,
      size > 9999 ? 9 : 11,
    );
  }
  if (did !== should && did >= first && did < first + count) sheet.mark(box(did), "did");
  sheet.mark(box(should), "should");
  sheet.top += BYTE + 26;
}

function drawBits(sheet: Sheet, { arrangement, settings: { mapAt }, should }: Subject): void {
  const [sources, address] = [bitSources(arrangement, mapAt), (mapAt ?? 0) + should];
  sheet.paragraph(
    `Address bits of ${mapAt === undefined ? `byte ${should}` : hexAddress(address)}`,
    COLOURS.text,
    700,
  );
  sources.forEach(({ axes: [axis, second], copies = "" }, at) => {
    const [x, colour] = [(at + 0.5) * BYTE, second ? COLOURS.text : COLOURS[axis ?? "muted"]];
    sheet.label(x, sheet.top + 14, (address >> (sources.length - 1 - at)) & 1, colour, 18);
    sheet.label(x, sheet.top + 30, second ? "r+c" : axis ? `${axis[0]}${copies}` : "·", colour);
  });
  sheet.top += 42;
}

async function drawSums(sheet: Sheet, subject: Subject, scene: Scene): Promise<void> {
  const { level, arrangement, cell, should, did } = subject;
  const { language = "python" } = scene;
  const values = valuesAt(arrangement, arrangement.placeOf(cell));
  const worked = (formula: Term) => {
    const own = inLanguage(formula, language, negativeIn(arrangement));
    const filled = changed(own, ({ kind, text }) =>
      kind === "name" ? number(values[NAMES.indexOf(text)] as number) : undefined,
    );
    return [own, filled].map((term) => printed(term, grammarFor(language))).join(" = ");
  };
  sheet.paragraph(capitalized(placeName(level, cell)), COLOURS.text, 700);
  sheet.paragraph(`Should be: ${worked(arrangement.formula)} = ${should}`, COLOURS.should);
  const reads = scene.view === "formula" ? await readsIn(scene) : undefined;
  const mistake = reads && mistakeIn(reads);
  const byte = Number.isNaN(did) ? "nothing" : did;
  if (mistake) {
    sheet.paragraph(`You read: ${worked(reads.formula)} = ${byte}`, COLOURS.did);
    sheet.paragraph(mistake.sentence, COLOURS.text);
  } else if (did !== should) sheet.paragraph(`The CPU read: ${byte}`, COLOURS.did);
}
