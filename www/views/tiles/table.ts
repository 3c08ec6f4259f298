// The sheet's table of tiles: the characters that each tile is made of.

import { html, type TemplateResult } from "lit";
import { AMBER } from "../../api/character-sheet.ts";
import { counted } from "../../api/sentences/words.ts";
import { placeOf } from "../../ui/block.ts";
import { action, toggle } from "../../ui/controls.ts";
import { numberBox } from "../../ui/entry-fields.ts";
import { type BoardModel, charactersFace, type Point } from "./board.ts";
import { type Desk, setCharacters } from "./desk.ts";

const MOST_TILES = 256;
const LAST_CHARACTER = 0xffff;
/** In CSS pixels. */
const [ROOM, GAP] = [96, 2];

type Table = Pick<Desk, "store" | "sheet">;

/** A sheet without a table gets one from its layout, so that no other tile changes. */
function changeTable(desk: Table, change: (tiles: number[][]) => number[][]): boolean {
  const { store, sheet } = desk;
  const { tileCount } = sheet.layout;
  if (!sheet.shape.definitions && store.state.settings.sheet?.published64) {
    store.notify(
      "The published mistake is on. Switch it off before you change a tile’s characters.",
      true,
    );
    return false;
  }
  if (tileCount > MOST_TILES) {
    const cure = "Make the sheet smaller in Sheet settings first.";
    store.notify(
      `A table holds ${MOST_TILES} tiles, and the sheet has ${tileCount}. ${cure}`,
      true,
    );
    return false;
  }
  const tiles = Array.from({ length: tileCount }, (_, tile) => sheet.charactersOf(tile));
  setCharacters(desk, sheet.bytes, false, { definitions: change(tiles) });
  return true;
}

export function setEntry(desk: Table, tile: number, entry: number, character: number): void {
  const old = desk.sheet.charactersOf(tile);
  if (old[entry] !== character)
    changeTable(desk, (tiles) => tiles.with(tile, old.with(entry, character)));
}

/** The copy shares its characters, and is the last tile. */
export const copyTile = (desk: Table, tile: number): boolean =>
  changeTable(desk, (tiles) => [...tiles, desk.sheet.charactersOf(tile)]);

/** The entry that the selection is in, if it is in a tile. */
export function heldEntry({ sheet, held: { tile, pixel } }: Desk) {
  const corner = tile !== undefined && sheet.arithmetic.tileSteps(sheet.shape, tile);
  if (!corner || !pixel || tile === undefined) return undefined;
  const { characterWidth, characterHeight, tileWidth } = sheet.layout;
  const column = Math.floor((pixel[0] - corner.x) / characterWidth);
  return {
    tile,
    corner,
    entry: Math.floor((pixel[1] - corner.y) / characterHeight) * tileWidth + column,
  };
}

export function tileTable(desk: Desk): TemplateResult {
  const held = heldEntry(desk);
  if (!held) return html`<p class="hint">No tile has this character. Choose a tile to edit.</p>`;
  const [{ store, sheet, picking }, { tile, entry }] = [desk, held];
  const { character } = desk.held;
  const { tileCount } = sheet.layout;
  const uses = store.state.level.cells.reduce((sum, id) => sum + Number(id === tile), 0);
  const copy = () => copyTile(desk, tile) && desk.choose({ tile: tileCount });
  return html`
    <div class="flow table control" role="group" aria-label="Characters of tile ${tile}">
      <tile-scope-board .fit=${() => model(desk, held)}></tile-scope-board>
      <div class="rows small">
        <p><b>Tile ${tile}</b> <span class="hint">${uses > 0 ? `is in ${counted(uses, "cell")} of the map, and changes there too.` : "is not in the map."}</span></p>
        <div class="flow">
          <label>Entry ${entry} holds ${numberBox(store, `Entry ${entry} holds`, [character, 0, LAST_CHARACTER], (to) => setEntry(desk, tile, entry, to))}</label>
          ${toggle("Take it from the set", picking !== undefined, (on) => desk.pick(on ? character : undefined))}
          ${action("Copy to a new tile", tileCount < MOST_TILES, copy)}
        </div>
      </div>
    </div>`;
}

function model(
  desk: Desk,
  { tile, entry, corner }: NonNullable<ReturnType<typeof heldEntry>>,
): BoardModel {
  const { sheet, store } = desk;
  const {
    characterWidth: width,
    characterHeight: height,
    tileWidth,
    boxWidth,
    boxHeight,
  } = sheet.layout;
  const zoom = Math.min(4, Math.max(1, Math.floor(ROOM / Math.max(boxWidth, boxHeight))));
  const size: Point = [width * zoom, height * zoom];
  const pitch: Point = [size[0] + GAP, size[1] + GAP];
  const [characters, [column, row]] = [sheet.charactersOf(tile), placeOf(entry, tileWidth)];
  const colour = store.state.level.legend[tile]?.colour ?? AMBER;
  return {
    label: "Entries of the tile",
    columns: tileWidth,
    count: characters.length,
    pitch,
    margins: [3, 3, 1, 1],
    cursor: entry,
    describe: (at) => `Entry ${at}: character ${characters[at]}`,
    face: (at) => charactersFace(sheet, characters.slice(at, at + 1), { gap: GAP, colour }),
    outlines: [{ kind: "chosen", at: [3 + column * pitch[0], 3 + row * pitch[1]], size }],
    move: (at) => {
      const [column, row] = placeOf(at, tileWidth);
      desk.choose({ pixel: [corner.x + column * width, corner.y + row * height] });
    },
  };
}
