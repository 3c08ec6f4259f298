// The map as a grid to paint on.

import { html, nothing, type TemplateResult } from "lit";
import { emptyTile } from "../api/scene.ts";
import { cellIndex, type Grid, type GridModel } from "../ui/grid.ts";
import "../ui/grid.ts";
import { tileName } from "../api/explain/sums.ts";
import { capitalized } from "../api/explain/words.ts";
import { addressFormat, cellAddress, marks, replayed, stepMark } from "../state/state.ts";
import { define } from "../ui/component.ts";
import { cellName, isDense, smallestCell } from "./cells.ts";
import "./legend.ts";
import tilesCss from "../ui/tiles.css?inline";
import { type Look, looks, swatch } from "../ui/tiles.ts";
import css from "./map.css?inline";
import { Pane } from "./pane.ts";

/** How long the digits of one ID may be apart, in milliseconds. */
const TYPING_PAUSE = 900;
/** More tiles than this are chosen from a list. */
const PALETTE_SIZE = 8;

/** What a view adds to the pane, when the map is not the emulated machine's. */
export interface MapGuest {
  hint: string;
  /** Follows the palette. */
  note: unknown;
  adapt(model: GridModel): GridModel;
}

export class MapPane extends Pane {
  static override css = [tilesCss, css];
  static override properties = { showsLegend: { state: true }, guest: { attribute: false } };
  declare guest?: MapGuest;
  declare showsLegend: boolean;

  /** The cell that a stroke last reached. */
  #stroke?: number;
  #typed = { index: -1, id: 0, at: 0 };

  protected override render(): TemplateResult {
    const { width, height } = replayed(this.state).level;
    const tiles = looks(replayed(this.state));
    const open = Boolean(this.showsLegend);
    return html`
      <div class="heading">
        <h2>Map</h2>
        <span class="hint">${width} × ${height} · ${this.guest?.hint ?? (this.state.replay?.picks ? "choose a cell to inspect" : "click or type to edit")}</span>
        <button type="button" class="link" aria-expanded=${open} @click=${() => {
          this.showsLegend = !open;
        }}>Size and tiles</button>
      </div>
      ${open ? html`<tile-scope-legend .store=${this.store} .state=${this.state}></tile-scope-legend>` : nothing}
      <tile-scope-grid
        .style=${smallestCell(this.state)}
        .model=${this.guest?.adapt(this.#model(tiles)) ?? this.#model(tiles)}
        @pointerdown=${this.#onPointerDown}
        @pointermove=${this.#onPointerMove}
        @click=${this.#onTap}
        @keydown=${this.#onKey}
      ></tile-scope-grid>
      <div class="palette" role="group" aria-label="Tile to paint with">${this.#palette(tiles)}</div>
      ${this.guest?.note}`;
  }

  #model(tiles: Look[]): GridModel {
    const { level, cursor, selected, replay } = replayed(this.state);
    const { should, did } = marks(this.state);
    const [address, dense] = [addressFormat(this.state), isDense(replayed(this.state))];
    const names = tiles.map((_, id) => tileName(id, level.legend));
    return {
      label: "Map",
      dense,
      columns: level.width,
      rows: level.height,
      cursor,
      selected,
      follow: replay?.touched ?? replay?.pointer?.at ?? should,
      move: (index) => this.store.point(index),
      cell: (index) => {
        const id = level.cells[index] ?? 0;
        const look = tiles[id];
        const [pointer, words] = stepMark(this.state, index);
        return {
          className: look?.className ?? "",
          mark: (index === should ? "should" : index === did ? "did" : "") + pointer,
          style: look?.style,
          label: () => {
            const byte = cellAddress(this.state, index);
            const at = byte === undefined ? "" : `, address ${address(byte)}${words}`;
            return `${cellName(index, level.width)}: ${names[id]}${at}${index === did ? ", used by mistake" : ""}`;
          },
          content: dense ? id : html`${look?.pictureAt?.(index) ?? look?.picture}<b>${id}</b>`,
        };
      },
    };
  }

  #palette(tiles: Look[]): unknown {
    const { brush, level } = this.state;
    const choose = (id: number) => this.store.view({ brush: id });
    if (this.state.replay?.picks) return nothing;
    if (level.legend.length > PALETTE_SIZE) {
      return html`${swatch(tiles[brush])}
        <select aria-label="Tile" @change=${(event: Event) => choose((event.target as HTMLSelectElement).selectedIndex)}>
          ${level.legend.map((_, id) => html`<option .selected=${id === brush}>${tileName(id, level.legend)}</option>`)}
        </select>`;
    }
    return level.legend.map(
      ({ name }, id) => html`
        <button type="button" part="button" aria-pressed=${id === brush} @click=${() => choose(id)}>
          ${swatch(tiles[id])}<span>${capitalized(name || `${id}`)}</span>
        </button>`,
    );
  }

  #paint(index: number, id: number, merge = false): void {
    this.store.point(index);
    this.store.paint(index, [id], merge);
  }

  #onPointerDown(event: PointerEvent): void {
    // A finger that drags is scrolling, so it paints only when it taps.
    const paints = event.button === 0 && event.pointerType !== "touch";
    this.#stroke = paints ? cellIndex(event.target) : undefined;
    if (this.#stroke !== undefined) this.#paint(this.#stroke, this.state.brush);
  }

  #onTap(event: MouseEvent): void {
    const index = cellIndex(event.target);
    if (index !== undefined && this.#stroke === undefined) this.#paint(index, this.state.brush);
    this.#stroke = undefined;
  }

  /** A quick stroke skips cells between two events, so they are filled in. */
  #onPointerMove(event: PointerEvent): void {
    if (event.buttons !== 1) this.#stroke = undefined;
    const [from, to] = [this.#stroke, cellIndex(event.target)];
    if (from === undefined || to === undefined || to === from) return;
    const { level, brush } = this.store.state;
    const [column, row] = [from % level.width, Math.floor(from / level.width)];
    const [across, down] = [(to % level.width) - column, Math.floor(to / level.width) - row];
    const steps = Math.max(Math.abs(across), Math.abs(down));
    const cells = level.cells.slice();
    for (let step = 1; step <= steps; step++) {
      const part = (distance: number) => Math.round((distance * step) / steps);
      cells[from + part(down) * level.width + part(across)] = brush;
    }
    this.#stroke = to;
    (event.currentTarget as Grid).moveTo(to);
    this.store.paint(0, cells, true);
  }

  #onKey(event: KeyboardEvent): void {
    const { cursor, brush, level } = replayed(this.store.state);
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (/^\d$/.test(event.key)) {
      // A second digit makes a longer ID only where there is such a tile, so "2" then "3" is 3.
      const { index, id, at } = this.#typed;
      const longer = id * 10 + Number(event.key);
      const continues =
        index === cursor &&
        event.timeStamp - at < TYPING_PAUSE &&
        id > 0 &&
        longer < level.legend.length;
      this.#typed = {
        index: cursor,
        id: continues ? longer : Number(event.key),
        at: event.timeStamp,
      };
      this.#paint(cursor, this.#typed.id, continues);
    } else if (event.key === "Enter" || event.key === " ") this.#paint(cursor, brush);
    else if (event.key === "Delete" || event.key === "Backspace")
      this.#paint(cursor, emptyTile(level));
    else return;
    event.preventDefault();
  }
}

define("tile-scope-map", MapPane);
