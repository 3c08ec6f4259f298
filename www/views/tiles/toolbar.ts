// The way back, the published mistake, the sheet's settings and its files.

import { html, nothing, type TemplateResult } from "lit";
import type { SheetLayout } from "../../api/sheet.ts";
import { withFiles } from "../../panes/files/on-demand.ts";
import { backTo, button, link, numberField, opener, toggle } from "../../ui/controls.ts";
import { history, toolbarOf } from "../../ui/toolbar.ts";
import { type Desk, setCharacters, setSheet } from "./desk.ts";

export const SETTINGS_PANE = "settings";

type Setting = [field: keyof SheetLayout, label: string];

const SETTINGS: [title: string, unit: string, min: number, max: number, Setting, Setting][] = [
  ["Sheet", "tiles", 1, 255, ["columns", "Sheet columns"], ["rows", "Sheet rows"]],
  ["Tile", "characters", 1, 16, ["tileWidth", "Tile width"], ["tileHeight", "Tile height"]],
  [
    "Character",
    "pixels",
    1,
    16,
    ["characterWidth", "Character width"],
    ["characterHeight", "Character height"],
  ],
  ["Drawn from", "", 0, 255, ["left", "Left pixel"], ["top", "Top pixel"]],
];

export function toolbar(desk: Desk, controls: string[]): unknown {
  const { store, sheet, settings } = desk;
  const rowStep = sheet.arithmetic.tileSteps(sheet.shape, 0)?.rowStep ?? 0;
  const published = toggle(
    `${rowStep === 63 ? "Published" : "Wrong step:"} ${rowStep + 1} for ${rowStep}`,
    settings.published64 ?? false,
    (published64) => setSheet(store, { published64 }),
    true,
  );
  const parts = {
    views: () => backTo("Level", store, "level"),
    "published-64": () => (settings.definitions ? nothing : published),
    settings: () => opener("Sheet settings", store, SETTINGS_PANE),
    files: () => [
      button("Load characters…", () =>
        withFiles(store, (files) => files.chooseFiles(store, "charset")),
      ),
      button("Save characters…", () =>
        withFiles(store, (files) => files.openExport(store, { format: "charset" })),
      ),
    ],
    history: () => history(store),
  };
  return toolbarOf(parts, controls, ["settings", "files"]);
}

export function settingsPane(desk: Desk): TemplateResult {
  const { store } = desk;
  const { layout, shape } = desk.sheet;
  // A table of tiles settles their number and their size.
  const settled = shape.definitions ? ["rows", "tileWidth", "tileHeight"] : [];
  const pair = ([title, unit, min, max, ...fields]: (typeof SETTINGS)[number]) => {
    const [first, second] = fields.map(([field, label]) => {
      const text = `${field === "rows" ? Math.ceil(layout.tileCount / layout.columns) : layout[field]}`;
      const set = (value?: number) => setSheet(store, { [field]: value });
      return settled.includes(field)
        ? text
        : numberField(store, { label, text, min, max, set, clear: set });
    });
    return html`<span><b>${title}</b> ${first} ${unit ? "×" : ","} ${second} <span class="hint">${unit}</span></span>`;
  };
  return html`
    ${SETTINGS.map(pair)}
    ${shape.definitions ? link("Drop the table of tiles", () => setSheet(store, { definitions: undefined })) : nothing}
    ${link("Clear every character", () => setCharacters(desk, new Uint8Array(layout.bytesPerCharacter)))}
    ${link("Use the starter sheet", () => store.update({ sheet: undefined }))}`;
}
