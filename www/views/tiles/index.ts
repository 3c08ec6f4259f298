// The Tiles view: tiles made of characters, and the arithmetic between tile, character and pixel.

import { html, nothing, type TemplateResult } from "lit";
import { partsOf } from "../../api/markup/view-parts.ts";
import type { Sheet } from "../../api/scene.ts";
import { type SheetArithmetic, sheetArithmetic } from "../../api/sheet.ts";
import { type View, viewOf } from "../../panes/pane.ts";
import type { Store } from "../../state/store.ts";
import { define } from "../../ui/component.ts";
import sharedCss from "../../ui/shared.css?inline";
import type { Point } from "./board.ts";
import "./board.ts";
import { CharacterSheet } from "../../api/character-sheet.ts";
import { starterCharacters } from "../../api/starter-sheet.ts";
import boardCss from "./board.css?inline";
import type { Desk } from "./desk.ts";
import { drawPane } from "./draw-pane.ts";
import { mapPane } from "./map-pane.ts";
import { type Choice, select } from "./selection.ts";
import { setPane } from "./set-pane.ts";
import { sheetPane } from "./sheet-pane.ts";
import { stepsPane } from "./steps-pane.ts";
import css from "./tiles.css?inline";
import { SETTINGS_PANE, settingsPane, toolbar } from "./toolbar.ts";

const PANES = {
  sheet: sheetPane,
  sum: stepsPane,
  draw: drawPane,
  characters: setPane,
  map: mapPane,
};
const CONTROLS = partsOf({ view: "tiles" }).controls;

/** On the standard sheet, its sum needs every term. */
const OPENING: Choice = { tile: 22 };

export async function tilesView(): Promise<View> {
  const arithmetic = await sheetArithmetic();
  return (store, panes = Object.keys(PANES), controls = CONTROLS) =>
    html`<tile-scope-tiles .store=${store} .state=${store.state} .arithmetic=${arithmetic} .panes=${panes} .controls=${controls}></tile-scope-tiles>`;
}

/** Kept while the user is in another view. */
const choices = new WeakMap<Store, { latest: Choice; held: Choice }>();

class Tiles extends viewOf("cursor") {
  static override css = [sharedCss, boardCss, css];
  static override properties = { hovered: { state: true }, picking: { state: true } };
  declare arithmetic: SheetArithmetic;
  declare hovered?: Point;
  declare picking?: number;

  /** Kept until the scene's sheet changes. */
  #sheets?: Pick<Desk, "sheet" | "asRead" | "settings"> & { own?: Sheet };

  protected override render(): TemplateResult {
    const desk = this.#desk();
    const { controls } = this;
    const pane = (name: keyof typeof PANES) => this.pane(name, () => PANES[name](desk));
    return html`
      ${toolbar(desk, controls)}
      ${this.state.opened.includes(SETTINGS_PANE) ? html`<div class="pane flow settings" part="pane settings">${settingsPane(desk)}</div>` : nothing}
      <div class="abreast panes">${pane("sheet")}${pane("sum")}${pane("draw")}${pane("characters")}${pane("map")}</div>`;
  }

  #desk(): Desk {
    const { store, hovered, picking } = this;
    const sheets = this.#read();
    const { sheet } = sheets;
    const { latest, held } = choices.get(store) ?? { latest: OPENING, held: OPENING };
    const [selection, inside] = [select(sheet, latest), select(sheet, held)];
    // New settings can leave the held pixel outside the sheet.
    const { character = 0, ...rest } =
      inside.character === undefined ? select(sheet, { tile: 0 }) : inside;
    return {
      ...sheets,
      store,
      selection,
      held: { ...rest, character },
      hovered,
      picking,
      pick: (character) => {
        this.picking = character;
      },
      choose: (choice) => {
        const isOutside = select(this.#read().sheet, choice).character === undefined;
        choices.set(store, { latest: choice, held: isOutside ? held : choice });
        this.hovered = undefined;
        this.requestUpdate();
      },
      hover: (pixel) => {
        if (`${pixel}` !== `${this.hovered}`) this.hovered = pixel;
      },
    };
  }

  #read(): Pick<Desk, "sheet" | "asRead" | "settings"> {
    const own = this.state.settings.sheet;
    if (!this.#sheets || this.#sheets.own !== own) {
      const make = (sheet: Sheet) => new CharacterSheet(this.arithmetic, sheet);
      const characters = own?.characters ?? starterCharacters(make(own ?? {}));
      const settings = { ...own, characters };
      const sheet = make({ ...settings, published64: false });
      this.#sheets = { own, settings, sheet, asRead: own?.published64 ? make(settings) : sheet };
    }
    return this.#sheets;
  }
}

define("tile-scope-tiles", Tiles);
