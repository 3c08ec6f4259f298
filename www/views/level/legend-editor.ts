// The chosen tile's entry in the legend: its rules, and its art.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { type Art, cssColour, drawsLevel, hasGlyphs } from "../../api/art.ts";
import { PROPERTY_BITS } from "../../api/level.ts";
import { levelArt } from "../../api/looks/glyphs.ts";
import type { Tile } from "../../api/scene.ts";
import { capitalized } from "../../api/sentences/words.ts";
import { storePaneOf } from "../../panes/pane.ts";
import { define } from "../../ui/component.ts";
import { button } from "../../ui/controls.ts";
import { numberBox, textBox } from "../../ui/entry-fields.ts";
import { checkbox, type Options, select, typed } from "../../ui/fields.ts";
import { builtInPictures } from "./built-in.ts";
import "./glyph-editor.ts";
import "./picture-editor.ts";
import { SLOTS, slotsUsed } from "./glyphs.ts";
import { changedTile, markEmpty } from "./legend-edits.ts";

const DITHERS = [...["None", "¼", "½", "¾", "Solid"].entries()];
const LINES: Options<Tile["line"]> = [
  [undefined, "None"],
  ["single", "Single"],
  ["double", "Double"],
];

const KINDS = ["Picture", "Built-in", "Glyph"] as const;
type Kind = (typeof KINDS)[number];

class LegendEditor extends storePaneOf("level", "settings", "brush", "notice", "document") {
  /** The kind of art whose editor is open, and for which tile. Opening one changes nothing. */
  #open?: { tile: string; kind: Kind };

  protected override render(): TemplateResult {
    const { store, state } = this;
    const { brush: id, level } = state;
    const tile = level.legend[id] as Tile;
    const { name, property, cost = 1, cover = false, empty = false, coin = false } = tile;
    const bit = ([label, mask]: [string, number]) =>
      checkbox(capitalized(label), Boolean(property & mask), () =>
        this.#change({ property: property ^ mask }),
      );
    const setColour = typed((colour, merge) => this.#change({ colour }, merge));
    const ink = cssColour((levelArt(state)[id] as Art).ink);
    return html`
      <div class="flow row" role="group" aria-label="Tile ${id}">
        <h3 tabindex="-1">Tile ${id}</h3>
        ${textBox("Tile name", name, (name, merge) => this.#change({ name }, merge))}
        ${tile.picture ? nothing : html`<label>Colour <input type="color" .value=${live(ink)} @input=${setColour} @change=${setColour}></label>`}
      </div>
      <div class="flow row">
        ${Object.entries(PROPERTY_BITS).map(bit)}
        <label>Byte ${numberBox(store, "Property byte", [property, 0, 255], (property) => this.#change({ property }))}</label>
      </div>
      <div class="flow row">
        ${checkbox("Cover", cover, (cover) => this.#change({ cover }))}
        ${checkbox("Coin", coin, (coin) => this.#change({ coin }))}
        ${checkbox("Empty", empty, (on) => markEmpty(store, on ? id : undefined))}
        <label>Cost ${numberBox(store, "Cost of a step", [cost, 1, 255], (cost) => this.#change({ cost }))}</label>
      </div>
      ${this.#art(tile)}`;
  }

  #art(tile: Tile): TemplateResult {
    const { store, state } = this;
    const { level, settings, brush, document } = state;
    const key = `${document} ${brush}`;
    if (this.#open?.tile !== key) {
      const isAmongGlyphs = level.legend.some((other) => hasGlyphs(other, settings.sheet));
      this.#open = { tile: key, kind: isAmongGlyphs && !tile.picture ? "Glyph" : "Picture" };
    }
    const open = (kind: Kind) => {
      this.#open = { tile: key, kind };
      this.requestUpdate();
    };
    const { kind } = this.#open;
    const tab = (name: Kind) =>
      html`<button type="button" aria-pressed=${name === kind} @click=${() => open(name)}>${name}</button>`;
    const editors = {
      Picture: () =>
        html`<tile-scope-picture .store=${store} .state=${state} .change=${this.#change}></tile-scope-picture>`,
      "Built-in": () => builtInPictures(store),
      Glyph: () =>
        tile.picture
          ? this.#pictureNote()
          : drawsLevel(settings.sheet)
            ? this.#sheetNote()
            : this.#glyph(tile),
    };
    return html`<div class="art modes" role="group" aria-label="Kind of art">${KINDS.map(tab)}</div>${editors[kind]()}`;
  }

  /** For a button that goes with its note. */
  #leaving(label: string, act: () => unknown): TemplateResult {
    return button(label, () => {
      this.querySelector("h3")?.focus();
      act();
    });
  }

  #pictureNote(): TemplateResult {
    return html`
      <p class="remark">This tile has a picture in colour, which shows in place of any glyph.</p>
      <div class="flow row">${this.#leaving("Discard picture", () => this.#change({ picture: undefined }))}</div>`;
  }

  #sheetNote(): TemplateResult {
    const { store, state } = this;
    const useGlyphs = () => store.update({ sheet: { ...state.settings.sheet, keepGlyphs: true } });
    return html`
      <p class="remark">This level's pictures come from its sheet of characters.</p>
      <div class="flow row">
        ${button("Draw on the characters", () => store.update({ view: "tiles" }))}
        ${this.#leaving("Use glyphs instead", useGlyphs)}
      </div>`;
  }

  #glyph({ dither = 0, line, inverted = false }: Tile): TemplateResult {
    const { store, state } = this;
    const used = slotsUsed(state.level.legend);
    const slot = (_: unknown, at: number) => html`<i class=${at < used ? "used" : ""}></i>`;
    return html`
      <div class="flow row">
        <label>Dither ${select(DITHERS, dither, (dither) => this.#change({ dither }), "Dither")}</label>
        <label>Line ${select(LINES, line, (line) => this.#change({ line }), "Line")}</label>
        ${checkbox("Inverted", inverted, (inverted) => this.#change({ inverted }))}
      </div>
      <tile-scope-glyph .store=${store} .state=${state} .change=${this.#change}></tile-scope-glyph>
      <p class="flow hint budget ${used > SLOTS ? "bad over" : ""}">
        <span class="slots" aria-hidden="true">${Array.from({ length: SLOTS }, slot)}</span>
        <span>${used} of ${SLOTS} glyph slots${used > SLOTS ? html`: ${used - SLOTS} too many for the deck` : nothing}</span>
      </p>`;
  }

  readonly #change = (fields: Partial<Tile>, merge = false): void => {
    const { brush, level } = this.store.state;
    const tile = changedTile(level.legend[brush] as Tile, fields);
    this.store.update({ legend: level.legend.with(brush, tile) }, { merge });
  };
}

define("tile-scope-legend-editor", LegendEditor);
