// The map's size and its property table.

import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { type LevelAndSettings, PROPERTY_BITS } from "../api/level.ts";
import { MAX_SIDE, type Tile } from "../api/scene.ts";
import { capitalized } from "../api/sentences/words.ts";
import { Component, define } from "../ui/component.ts";
import { action, numberField } from "../ui/controls.ts";
import { textBox } from "../ui/entry-fields.ts";
import { type Picture, swatch } from "../ui/pictures.ts";
import sharedCss from "../ui/shared.css?inline";
import { looks } from "../ui/tiles.ts";
import css from "./legend.css?inline";
import type { MapActions } from "./map.ts";

export class LegendPane extends Component {
  static override css = [sharedCss, css];
  static override properties = { scene: { attribute: false } };
  declare scene: LevelAndSettings;
  declare actions: MapActions;

  protected override render(): TemplateResult {
    const { actions, scene } = this;
    const { width, height, legend, cells } = scene.level;
    const side = (label: string, value: number, set: (value: number) => void) =>
      html`<label>${label} ${numberField(actions, { label, text: `${value}`, min: 1, max: MAX_SIDE, set })}</label>`;
    const added = { name: `tile ${legend.length}`, property: 0 };
    const lastIsUnused = legend.length > 1 && !cells.includes(legend.length - 1);
    const tiles = looks(scene);
    return html`
      <div class="flow">
        ${side("Width", width, (value) => actions.resize(value, height))}
        ${side("Height", height, (value) => actions.resize(width, value))}
      </div>
      <div class="tiles">
        <table aria-label="Property table">
          <thead>
            <tr>
              <th>ID</th><th>Name</th>
              ${Object.keys(PROPERTY_BITS).map((name) => html`<th>${capitalized(name)}</th>`)}
              <th>Byte</th>
            </tr>
          </thead>
          <tbody>${legend.map((tile, id) => this.#row(tile, id, tiles(id)))}</tbody>
        </table>
      </div>
      <div class="flow">
        ${action("Add a tile", legend.length < 256, () => actions.update({ legend: [...legend, added] }))}
        ${action("Remove the last", lastIsUnused, () => actions.update({ legend: legend.slice(0, -1) }))}
      </div>`;
  }

  #row(tile: Tile, id: number, picture?: Picture): TemplateResult {
    const change = (fields: Partial<Tile>, merge = false) =>
      this.actions.update(
        { legend: this.scene.level.legend.with(id, { ...tile, ...fields }) },
        { merge },
      );
    const bit = ([name, mask]: [string, number]) => html`
      <td><input type="checkbox" aria-label="Tile ${id} ${name}" .checked=${live(Boolean(tile.property & mask))} @change=${() => change({ property: tile.property ^ mask })}></td>`;
    const byte = { label: `Tile ${id} property byte`, text: `${tile.property}`, min: 0, max: 255 };
    return html`
      <tr>
        <th scope="row">${swatch(picture)} ${id}</th>
        <td class="name">${textBox(`Tile ${id} name`, tile.name, (name, merge) => change({ name }, merge))}</td>
        ${Object.entries(PROPERTY_BITS).map(bit)}
        <td>${numberField(this.actions, { ...byte, set: (property) => change({ property }) })}</td>
      </tr>`;
  }
}

define("tile-scope-legend", LegendPane);
