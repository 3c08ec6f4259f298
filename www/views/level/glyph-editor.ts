// The chosen tile's 8 × 8 glyphs, beside a patch of that tile as the map shows it.

import { html, nothing, type TemplateResult } from "lit";
import { type Art, cssColour, hasGlyphs } from "../../api/art.ts";
import type { Tile } from "../../api/scene.ts";
import { action, button } from "../../ui/controls.ts";
import type { GridModel } from "../../ui/grid/model.ts";
import { flat } from "../../ui/picture-face.ts";
import { drawPicture } from "../../ui/pictures.ts";
import "../../ui/grid/index.ts";
import { levelArt, pictureOfArt } from "../../api/looks/glyphs.ts";
import { storePaneOf } from "../../panes/pane.ts";
import { type Block, placeOf, solid, TURNS } from "../../ui/block.ts";
import { define } from "../../ui/component.ts";
import { drawWhole } from "../../ui/raster.ts";
import { looks } from "../../ui/tiles.ts";
import { BLANK, glyphOf, glyphsOf, pixelsOfGlyph, SIDE, SLOTS } from "./glyphs.ts";

/** In cells, and a cell's side in pixels. */
const PREVIEW = { width: 5, height: 4 };
const PREVIEW_CELL = 32;

const BUILT_IN = html`<p class="flow variants hint">Drawing a glyph replaces the built-in picture.</p>`;

class GlyphEditor extends storePaneOf("level", "settings", "brush") {
  declare change: (fields: Partial<Tile>, merge?: boolean) => void;

  readonly #preview = document.createElement("canvas");
  #previewed?: string;
  /** The variant that was chosen, and of which tile. */
  #chosen = { id: 0, at: 0 };
  #cursor = 0;
  /** What a stroke sets: the opposite of its first pixel. */
  #lit = 0;

  /** A tile that has no glyph yet is drawn on from what it shows. */
  get #glyphs(): string[] {
    const { level, brush } = this.store.state;
    const glyphs = glyphsOf(level.legend)[brush] ?? [];
    return glyphs.length > 0 ? glyphs : [BLANK];
  }

  get #variant(): number {
    const { id, at } = this.#chosen;
    return Math.min(id === this.store.state.brush ? at : 0, this.#glyphs.length - 1);
  }

  get #pixels(): Block {
    return pixelsOfGlyph(this.#glyphs[this.#variant] as string);
  }

  protected override render(): TemplateResult {
    const { level, brush } = this.state;
    const art = levelArt(this.state)[brush] as Art;
    const tile = level.legend[brush] as Tile;
    // Hidden rather than removed: laying 64 pixels out again would take a third of a frame.
    const idle = tile.line ? "idle" : "";
    const drawing = html`<tile-scope-grid class=${idle} .model=${this.#model(art)}></tile-scope-grid>`;
    const joining = html`<p class="hint">A line has no glyph to draw. Each cell joins its neighbours that have the same line.</p>`;
    const turn = (label: string, how: keyof typeof TURNS) =>
      button(label, () => this.#set(TURNS[how](this.#pixels)));
    const changes = html`
      <div class="buttons ${idle}" role="group" aria-label="Glyph">
        ${turn("Mirror", "mirror")} ${turn("Flip", "flip")} ${turn("Turn", "right")}
        ${button("Clear", () => this.#set(pixelsOfGlyph(BLANK)))}
      </div>`;
    return html`
      <div class="drawing">${drawing}${tile.line ? joining : nothing}</div>
      <div class="beside">
        <div role="img" aria-label="The tile, repeated">${this.#preview}</div>
        ${changes}
      </div>
      ${tile.line ? nothing : hasGlyphs(tile) ? this.#variants(art, tile) : BUILT_IN}`;
  }

  protected override updated(): void {
    const { level, settings, brush } = this.state;
    const key = looks(this.state)(brush)?.key;
    if (key === this.#previewed) return;
    this.#previewed = key;
    const patch = { ...solid(PREVIEW, brush), legend: level.legend };
    drawWhole(this.#preview, { level: patch, settings }, PREVIEW_CELL);
  }

  #variants(art: Art, tile: Tile): TemplateResult {
    const [glyphs, variant] = [this.#glyphs, this.#variant];
    const choose = (at: number) => {
      this.#chosen = { id: this.state.brush, at };
      this.requestUpdate();
    };
    const add = () => {
      this.change({ glyphs: [...glyphs, glyphs[variant] as string] });
      choose(glyphs.length);
    };
    // Without its last glyph, a tile goes back to its built-in picture.
    const remove = () =>
      this.change({ glyphs: glyphs.length > 1 ? glyphs.toSpliced(variant, 1) : undefined });
    const swatch = (_: string, at: number) =>
      html`<button type="button" aria-label="Variant ${at + 1}" aria-pressed=${at === variant} @click=${() => choose(at)}>${drawPicture(pictureOfArt(art, at))}</button>`;
    return html`
      <div class="flow variants">
        <div class="flow swatches" role="group" aria-label="Variants">${glyphs.map(swatch)}</div>
        <span class="buttons">
          ${action("Add a variant", glyphs.length < SLOTS, add)}
          ${action("Remove it", Boolean(tile.glyphs), remove)}
        </span>
      </div>`;
  }

  #model({ ink, ground }: Art): GridModel {
    const { cells } = this.#pixels;
    return {
      label: "Pixels of the glyph",
      columns: SIDE,
      rows: SIDE,
      cursor: this.#cursor,
      drawsByTouch: true,
      move: (index) => {
        this.#cursor = index;
        this.requestUpdate();
      },
      face: (index) => ({ picture: flat(cssColour(cells[index] ? ink : ground)) }),
      describe: (index) =>
        `Pixel ${placeOf(index, SIDE).join(", ")}: ${cells[index] ? "lit" : "dark"}`,
      use: (indices, goesOn) => this.#draw(indices, goesOn),
    };
  }

  #set({ cells }: Block, merge = false): void {
    this.change({ glyphs: this.#glyphs.with(this.#variant, glyphOf(cells)) }, merge);
  }

  #draw(indices: number[], goesOn: boolean): void {
    const pixels = this.#pixels;
    if (!goesOn) this.#lit = 1 - (pixels.cells[indices[0] ?? 0] ?? 0);
    for (const index of indices) pixels.cells[index] = this.#lit;
    this.#set(pixels, goesOn);
  }
}

define("tile-scope-glyph", GlyphEditor);
