// The level's metatiles, with the chosen one enlarged to paint on.

import { html, type TemplateResult } from "lit";
import { tileName } from "../../api/sentences/sums.ts";
import { counted } from "../../api/sentences/words.ts";
import { storePaneOf } from "../../panes/pane.ts";
import { type Cell, isSame, placeOf, put, type Size } from "../../ui/block.ts";
import { define } from "../../ui/component.ts";
import { button } from "../../ui/controls.ts";
import "../../ui/grid/index.ts";
import type { Face, GridModel } from "../../ui/grid/model.ts";
import { heading } from "../../ui/heading.ts";
import { picturesFace } from "../../ui/picture-face.ts";
import { looks } from "../../ui/tiles.ts";
import css from "./metatiles.css?inline";
import { type Metatile, metatilesOf, withEntries } from "./metatiles.ts";

/** Between metatiles in the list, in CSS pixels. */
const GAP = 4;
/** As in the style sheet. */
const PITCH = 36;
const SCROLL_BAR = 20;

class Metatiles extends storePaneOf("level", "settings", "brush", "cursor") {
  static override css = [css];
  static override properties = { room: { state: true } };
  declare size: Size;
  /** The list's width. */
  declare room?: number;

  /** The chosen metatile is the one at this cell, since an edit may give it another number. */
  #corner: Cell = [0, 0];
  #entry = 0;
  /** A stroke keeps to its places, even if it makes the metatile equal to another on its way. */
  #stroke?: Metatile;
  #read?: { from: unknown[]; all: Metatile[]; face: (number: number) => Face };

  get #table(): { all: Metatile[]; face: (number: number) => Face } {
    const { level, settings } = this.store.state;
    const from = [level, settings];
    if (!this.#read || this.#read.from.some((part, at) => part !== from[at])) {
      const [all, tiles] = [metatilesOf(level, this.size), looks(this.store.state)];
      const pictures = (number: number) => [...(all[number]?.cells ?? [])].map((id) => tiles(id));
      this.#read = {
        from,
        all,
        face: (number) => picturesFace(pictures(number), this.size.width, GAP),
      };
    }
    return this.#read;
  }

  protected override connected(): void {
    const measure = () => {
      this.room = this.querySelector(".list")?.clientWidth;
    };
    this.observe(new ResizeObserver(() => requestAnimationFrame(measure)));
  }

  protected override render(): TemplateResult {
    const { level, brush } = this.state;
    const [{ all, face }, { width, height }] = [this.#table, this.size];
    const isChosen = ({ corners }: Metatile) => corners.some((it) => isSame(it, this.#corner));
    const number = Math.max(all.findIndex(isChosen), 0);
    const chosen = all[number] as Metatile;
    const uses = (number: number) => counted(all[number]?.corners.length ?? 0, "place");
    const columns = Math.min(
      all.length,
      Math.max(Math.floor(((this.room ?? 0) - SCROLL_BAR) / PITCH), 1),
    );
    const list: GridModel = {
      label: "Metatiles",
      ...{
        columns,
        rows: Math.ceil(all.length / columns),
        count: all.length,
        cursor: number,
        face,
      },
      marks: [{ index: number, kind: "should" }],
      describe: (number) => `Metatile ${number}, in ${uses(number)}`,
      move: (number) => this.#choose(all[number]?.corners[0] as Cell),
    };
    return html`
      ${heading("Metatiles", `${counted(all.length, "block")} of ${width} × ${height}`)}
      <div class="flow">
        <tile-scope-grid class="list" .model=${list}></tile-scope-grid>
        <tile-scope-grid class="entries" .model=${this.#entries(chosen)}></tile-scope-grid>
        <div class="rows small">
          <h3>Metatile ${number}, in ${uses(number)}</h3>
          <p class="hint">Paint an entry with ${tileName(brush, level.legend)}, and it changes in every place.</p>
          <div class="flow control">
            ${button("Take from the cursor", () => this.#choose(this.#atCursor()))}
            ${button("Put it at the cursor", () => this.#place(chosen))}
          </div>
        </div>
      </div>`;
  }

  #entries(chosen: Metatile): GridModel {
    const [{ width, height, cells }, tiles] = [chosen, looks(this.state)];
    return {
      label: "Entries of the metatile",
      ...{ columns: width, rows: height, cursor: Math.min(this.#entry, cells.length - 1) },
      face: (at) => ({ picture: tiles(cells[at] as number), text: `${cells[at]}` }),
      describe: (at) =>
        `Entry ${placeOf(at, width).join(", ")}: ${tileName(cells[at] as number, this.state.level.legend)}`,
      move: (at) => {
        this.#entry = at;
        this.requestUpdate();
      },
      use: (entries, goesOn) => {
        if (!goesOn || !this.#stroke) this.#stroke = chosen;
        const { level, brush } = this.store.state;
        this.store.paint(0, withEntries(level, this.#stroke, entries, brush), goesOn);
      },
    };
  }

  #choose(corner: Cell): void {
    this.#corner = corner;
    this.requestUpdate();
  }

  #atCursor(): Cell {
    const [column, row] = placeOf(this.state.cursor, this.state.level.width);
    return [column - (column % this.size.width), row - (row % this.size.height)];
  }

  #place(chosen: Metatile): void {
    const { level } = this.state;
    const changed = { ...level, cells: level.cells.slice() };
    this.#corner = this.#atCursor();
    put(changed, chosen, this.#corner);
    this.store.paint(0, changed.cells);
  }
}

define("tile-scope-metatiles", Metatiles);
