// A whole level at a glance, as an import would leave it.

import { html, type PropertyValues, type TemplateResult } from "lit";
import { drawsLevel } from "../../api/art.ts";
import { CharacterSheet } from "../../api/character-sheet.ts";
import { counted } from "../../api/explain/words.ts";
import type { Level } from "../../api/level.ts";
import { PROPERTY_BITS, takenApart } from "../../api/level.ts";
import type { Scene, Tile } from "../../api/scene.ts";
import { sheetArithmetic } from "../../api/sheet.ts";
import { loadCore } from "../../engine/engine.ts";
import { Component, define } from "../../ui/component.ts";
import { hueOf, isFloor } from "../../ui/tiles.ts";
import { fitPicture } from "./dialog.ts";

/** The canvas's longest side, in pixels. */
const ROOM = 2048;
/** Past this many cells, a tile is too small to make out. */
const MOST_PATTERNED = 256 * 256;
/** A level up to this size is drawn large enough to show its IDs. */
const NUMBERED = { columns: 40, rows: 25, side: 48 };

class Preview extends Component {
  static override properties = { scene: { attribute: false }, showsSheet: { attribute: false } };
  declare scene: Scene;
  /** Shows the sheet's tiles in order, in place of the level. */
  declare showsSheet: boolean;

  readonly #canvas = Object.assign(document.createElement("canvas"), {
    role: "img",
    ariaLabel: "Preview",
  });
  #summary = "";

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("scene")) void this.#draw(this.scene);
  }

  protected override render(): TemplateResult {
    return html`<div class="picture">${this.#canvas}</div><p class="summary">${this.#summary}</p>`;
  }

  async #draw(scene: Scene): Promise<void> {
    const { level } = takenApart(await loadCore(), { tiles: scene.tiles, legend: scene.legend });
    const sheet =
      scene.sheet?.characters && new CharacterSheet(await sheetArithmetic(), scene.sheet);
    if (scene !== this.scene) return;
    const canvas = this.#canvas;
    const isNumbered = level.width <= NUMBERED.columns && level.height <= NUMBERED.rows;
    const isDrawn = this.showsSheet || drawsLevel(scene.sheet);
    if (sheet && this.showsSheet) {
      const { columns, tileCount } = sheet.layout;
      const cells = Uint8Array.from({ length: Math.min(tileCount, 256) }, (_, tile) => tile);
      const order = { ...level, cells, width: columns, height: Math.ceil(cells.length / columns) };
      drawCells(canvas, order, sheet.layout.boxWidth, sheet.layout.boxHeight, (id) =>
        sheet.picture(id, level.legend),
      );
      this.#summary = `${counted(sheet.characterCount, "character")}, as the sheet lays them out`;
    } else {
      const side = isNumbered ? NUMBERED.side : 4;
      if (sheet && isDrawn)
        drawCells(canvas, level, sheet.layout.boxWidth, sheet.layout.boxHeight, (id) =>
          sheet.picture(id, level.legend),
        );
      else
        drawCells(canvas, level, side, side, (id) =>
          square(id, level.legend[id] as Tile, side, isNumbered),
        );
      this.#summary = summary(scene, level, sheet ? sheet.characterCount : 0);
    }
    fitPicture(canvas);
    // Digits blur if they are enlarged.
    canvas.style.maxWidth = !isDrawn && isNumbered ? `${canvas.width}px` : "";
    this.requestUpdate();
  }
}

function summary({ spawns = [], regions = [] }: Scene, level: Level, characters: number): string {
  const counts: [number, string][] = [
    [new Set(level.cells).size, "different tile"],
    [spawns.length, "spawn"],
    [regions.length, "region"],
    [characters, "character"],
  ];
  const parts = counts.filter(([count]) => count > 0).map(([count, noun]) => counted(count, noun));
  return [`${level.width} × ${level.height} cells`, ...parts].join(" · ");
}

function drawCells(
  canvas: HTMLCanvasElement,
  level: Level,
  width: number,
  height: number,
  picture: (id: number) => OffscreenCanvas,
): void {
  if (level.cells.length > MOST_PATTERNED) {
    drawDots(canvas, level, picture);
    return;
  }
  const scale = Math.min(1, ROOM / (level.width * width), ROOM / (level.height * height));
  const [across = 1, down = 1] = [width, height].map((side) =>
    Math.max(1, Math.floor(side * scale)),
  );
  Object.assign(canvas, { width: level.width * across, height: level.height * down });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  // One pattern for each tile, and one rectangle for each run of it, keep a big map quick.
  const runs = new Map<number, Path2D>();
  for (let at = 0, length = 1; at < level.cells.length; at += length) {
    const id = level.cells[at] ?? 0;
    for (length = 1; (at + length) % level.width > 0 && level.cells[at + length] === id; ) length++;
    const path = runs.get(id) ?? new Path2D();
    path.rect(
      (at % level.width) * across,
      Math.floor(at / level.width) * down,
      length * across,
      down,
    );
    runs.set(id, path);
  }
  for (const [id, path] of runs) {
    const pattern = context.createPattern(picture(id), "repeat") as CanvasPattern;
    pattern.setTransform(new DOMMatrix().scale(across / width, down / height));
    context.fillStyle = pattern;
    context.fill(path);
  }
}

/** A pixel for each cell, in the mean colour of its tile. */
function drawDots(
  canvas: HTMLCanvasElement,
  { width, height, cells }: Level,
  picture: (id: number) => OffscreenCanvas,
): void {
  Object.assign(canvas, { width, height });
  const colours = new Int32Array(256);
  for (const id of new Set(cells)) colours[id] = meanColour(picture(id));
  const image = new ImageData(width, height);
  const pixels = new Int32Array(image.data.buffer);
  for (let at = 0; at < cells.length; at++) pixels[at] = colours[cells[at] as number] as number;
  canvas.getContext("2d")?.putImageData(image, 0, 0);
}

/** As an opaque pixel of an image. */
function meanColour(picture: OffscreenCanvas): number {
  const context = picture.getContext("2d") as OffscreenCanvasRenderingContext2D;
  const { data } = context.getImageData(0, 0, picture.width, picture.height);
  const mean = (channel: number) =>
    (4 * data.reduce((sum, byte, at) => (at % 4 === channel ? sum + byte : sum), 0)) / data.length;
  return mean(0) | (mean(1) << 8) | (mean(2) << 16) | (255 << 24);
}

function square(id: number, tile: Tile, side: number, isNumbered: boolean): OffscreenCanvas {
  const sprite = new OffscreenCanvas(side, side);
  const context = sprite.getContext("2d") as OffscreenCanvasRenderingContext2D;
  const inner = isNumbered ? side - 2 : side;
  context.fillStyle = tile.colour ?? colourOf(tile, id);
  context.fillRect(0, 0, inner, inner);
  if (!isNumbered) return sprite;
  Object.assign(context, {
    font: `600 ${side * 0.46}px sans-serif`,
    textAlign: "center",
    lineWidth: 4,
    lineJoin: "round",
    strokeStyle: "#fff",
    fillStyle: "#111",
  });
  if (tile.colour) context.strokeText(`${id}`, inner / 2, side * 0.64);
  context.fillText(`${id}`, inner / 2, side * 0.64);
  return sprite;
}

function colourOf(tile: Tile, id: number): string {
  const { property, empty } = tile;
  if (property & PROPERTY_BITS.exit) return "#7fd6a0";
  if (property & PROPERTY_BITS.hazard) return "#f7b15c";
  if (property & PROPERTY_BITS.blocking) return "#9aa3b8";
  return empty || isFloor(tile, id) ? "#e9e4d4" : `oklch(0.8 0.1 ${hueOf(id)})`;
}

define("tile-scope-preview", Preview);
