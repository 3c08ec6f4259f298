// The same characters as memory holds them: one after another, with the tile's own marked.

import { html, nothing, type TemplateResult } from "lit";
import { AMBER, type CharacterSheet, MAX_BYTES } from "../../api/character-sheet.ts";
import { counted, grouped } from "../../api/sentences/words.ts";
import { opener } from "../../ui/controls.ts";
import { heading } from "../../ui/heading.ts";
import { type BoardModel, charactersFace, type Outline, type Point } from "./board.ts";
import { type Desk, mistaken, SET_SIZE } from "./desk.ts";
import { heldEntry, setEntry, tileTable } from "./table.ts";

/** For characters outside the selected tile. */
const DIM = "#a88c55";
const GAP = 2;
/** Room for the number of each row's first character, and for an outline round the last. */
const MARGINS = { left: 34, top: 3, right: 3 };
const LABELLED_ROWS = 128;

const TABLE = "table";
const isTableOpen = ({ store }: Desk) => store.state.opened.includes(TABLE);

export function setPane(desk: Desk): TemplateResult {
  return html`
    ${heading("Character set", "the same characters, in the order of memory")}
    <div class="flow beside">
      <tile-scope-board .fit=${(room: number) => model(desk, room)}></tile-scope-board>
      <div class="rows">
        <p class="hint limit">${whereTheyRunOut(desk.sheet)}</p>
        <span class="control">${opener("Edit the table", desk.store, TABLE)}</span>
      </div>
    </div>
    ${isTableOpen(desk) ? tileTable(desk) : nothing}`;
}

function whereTheyRunOut(sheet: CharacterSheet): string {
  const { extent, layout, arithmetic, shape } = sheet;
  const machines = "a C64, PET or VIC-20 set";
  if (extent <= SET_SIZE)
    return `All ${counted(extent, "character")} fit in the 256 of ${machines}.`;
  const fits = (tile: number) =>
    sheet.charactersOf(tile).every((character) => character < SET_SIZE);
  const whole = Array.from(
    { length: Math.min(layout.tileCount, SET_SIZE) },
    (_, tile) => tile,
  ).filter(fits).length;
  const tile = arithmetic.characterSteps(shape, SET_SIZE)?.tile;
  const where = tile === undefined ? "" : `, in tile ${tile}`;
  return `There are ${grouped(extent)} characters, but ${machines} holds 256. They run out at the dotted line${where}: ${whole} of the ${counted(layout.tileCount, "tile")} ${whole === 1 ? "fits" : "fit"} whole.`;
}

function model(desk: Desk, room: number): BoardModel {
  const { sheet, selection, held } = desk;
  const target = desk.picking === undefined || !isTableOpen(desk) ? undefined : heldEntry(desk);
  const { characterWidth, characterHeight } = sheet.layout;
  const zoom = Math.max(1, Math.floor(16 / Math.max(characterWidth, characterHeight)));
  const size: Point = [characterWidth * zoom, characterHeight * zoom];
  const pitch: Point = [size[0] + GAP, size[1] + GAP];
  const { left, top, right } = MARGINS;
  // Each divides 256, so the set runs out at the end of a row.
  const columns = [32, 16].find((count) => left + count * pitch[0] + right - GAP <= room) ?? 8;
  const count = Math.min(sheet.extent, MAX_BYTES);
  const rows = Math.ceil(count / columns);
  const own = selection.tile === undefined ? [] : sheet.charactersOf(selection.tile);
  const mark =
    (kind: string) =>
    (character: number): Outline[] => {
      const at: Point = [
        left + (character % columns) * pitch[0],
        top + Math.floor(character / columns) * pitch[1],
      ];
      return character < count ? [{ kind, at, size }] : [];
    };
  const labels = Array.from(
    { length: Math.min(rows, LABELLED_ROWS) },
    (_, row): Outline => ({
      kind: "number",
      at: [0, top + row * pitch[1]],
      size: [left - 5, size[1]],
      text: `${row * columns}`,
    }),
  );
  const bright = new Set([...own, ...mistaken(desk), selection.character]);
  const fitting = SET_SIZE / columns;
  const past: Outline = {
    kind: "past edge",
    at: [left, top + fitting * pitch[1] - GAP],
    size: [columns * pitch[0] - GAP, (rows - fitting) * pitch[1]],
  };
  return {
    label: "Character set",
    columns,
    count,
    pitch,
    margins: [left, top, right - GAP, top - GAP],
    cursor: Math.min((target && desk.picking) ?? held.character, count - 1),
    describe: (character) =>
      `Character ${character}${own.includes(character) ? `, in tile ${selection.tile}` : ""}${character < SET_SIZE ? "" : ", past the first 256"}`,
    face: (character) =>
      charactersFace(sheet, [character], {
        gap: GAP,
        colour: target || bright.has(character) ? AMBER : DIM,
      }),
    outlines: [
      ...labels,
      ...(rows > fitting ? [past] : []),
      ...own.flatMap(mark("should")),
      ...mistaken(desk).flatMap(mark("did")),
      ...(selection.character === undefined ? [] : mark("chosen")(selection.character)),
    ],
    move: (character) => (target ? desk.pick(character) : desk.choose({ character })),
    use: ([character = 0], goesOn) => {
      if (!target || goesOn) return;
      setEntry(desk, target.tile, target.entry, character);
      desk.pick(undefined);
    },
  };
}
