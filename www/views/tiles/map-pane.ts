// The level drawn with the sheet's tiles, to paint on with the selected one.

import { html, nothing, type TemplateResult } from "lit";
import { drawsLevel } from "../../api/art.ts";
import { cellName } from "../../panes/cells.ts";
import { withFiles } from "../../panes/files/on-demand.ts";
import { toggle } from "../../ui/controls.ts";
import type { Face } from "../../ui/grid/model.ts";
import { heading } from "../../ui/heading.ts";
import { picturesFace } from "../../ui/picture-face.ts";
import { looks } from "../../ui/tiles.ts";
import { type BoardModel, type Point, tileFaces } from "./board.ts";
import { type Desk, hidesArt, setSheet, zoomFor } from "./desk.ts";

const HIGHEST_ID = 255;
const TALLEST = 240;
/** A larger map gets a row of the page to itself. */
const SMALL = { columns: 14, rows: 10 };

export function mapPane(desk: Desk): TemplateResult {
  const { store } = desk;
  const { width, height, cells } = store.state.level;
  const { tileCount, tileWidth, tileHeight } = desk.sheet.layout;
  const { tile } = desk.held;
  const stranger = cells.find((id) => id >= tileCount);
  const exportCodes = () => withFiles(store, (files) => files.openExport(store, { codes: true }));
  return html`
    ${heading("Map", `${width} × ${height} tiles are ${width * tileWidth} × ${height * tileHeight} characters`)}
    <div class="flow beside ${width > SMALL.columns || height > SMALL.rows ? "large" : ""}">
      <tile-scope-board .fit=${(room: number) => model(desk, room)}></tile-scope-board>
      <div>
        <p class="hint">${tile === undefined ? "Choose a tile to paint with." : `Paint with tile ${tile}.`}</p>
        ${stranger === undefined ? nothing : html`<p class="remark error">The map has tile ${stranger}, and the sheet ends at ${tileCount - 1}.</p>`}
        ${store.state.level.legend[tile ?? -1]?.picture ? html`<p class="remark">Tile ${tile} has a picture in colour, which shows in place of its characters. Level can discard it.</p>` : nothing}
        ${choiceOfArt(desk)}
        <button type="button" part="button" class="control" @click=${exportCodes}>Export codes…</button>
      </div>
    </div>`;
}

/** Only for a level that has two looks to choose from. */
function choiceOfArt(desk: Desk): unknown {
  const { store, settings } = desk;
  const { sheet } = store.state.settings;
  if (!sheet?.characters && !hidesArt(desk)) return nothing;
  const choose = (on: boolean) =>
    setSheet(store, { characters: settings.characters, keepGlyphs: !on });
  return html`<div class="control">${toggle("Use in other views", drawsLevel(sheet), choose)}</div>`;
}

function model({ store, asRead, held: { tile } }: Desk, room: number): BoardModel {
  const { level, cursor } = store.state;
  const { boxWidth, boxHeight } = asRead.layout;
  const fitting = zoomFor(
    room,
    level.width * boxWidth,
    Math.floor(TALLEST / level.height / boxHeight),
  );
  // A tile of one character would be too small to aim at.
  const zoom = Math.max(fitting, Math.ceil(16 / Math.max(boxWidth, boxHeight)));
  const pitch: Point = [boxWidth * zoom, boxHeight * zoom];
  const [inCharacters, tiles] = [tileFaces(asRead, level.legend), looks(store.state)];
  const faceOf = (id: number): Face => {
    const picture = level.legend[id]?.picture && tiles(id);
    return picture ? picturesFace([picture]) : inCharacters(id);
  };
  return {
    label: "Map",
    columns: level.width,
    count: level.cells.length,
    pitch,
    cursor,
    describe: (index) => `${cellName(index, level.width)}: tile ${level.cells[index]}`,
    face: (index) => faceOf(level.cells[index] ?? 0),
    move: (index) => store.select(index),
    use: (indices, goesOn) => {
      if (tile === undefined) return;
      if (tile > HIGHEST_ID)
        return store.notify(
          `Tile ${tile} cannot be painted: a cell is one byte, which holds at most 255.`,
          true,
        );
      const cells = store.state.level.cells.slice();
      for (const index of indices) cells[index] = tile;
      store.paint(0, cells, goesOn);
    },
  };
}
