// A whole level at a glance, as an import would leave it.

import { html, type PropertyValues, type TemplateResult } from "lit";

import { drawsLevel } from "../../api/art.ts";
import { CharacterSheet } from "../../api/character-sheet.ts";
import { type Level, PROPERTY_BITS, takenApart } from "../../api/level.ts";
import type { Scene, Tile } from "../../api/scene.ts";
import { counted } from "../../api/sentences/words.ts";
import { sheetArithmetic } from "../../api/sheet.ts";
import { loadDocuments } from "../../engine/documents.ts";
import { clamp } from "../../ui/block.ts";
import { Component, define } from "../../ui/component.ts";
import { SIDE } from "../../ui/pictures.ts";
import { drawWhole } from "../../ui/raster.ts";
import { prepareLooks } from "../../ui/tiles.ts";
import { fitPicture } from "./dialog.ts";

/** The canvas's longest side, in pixels. */
const ROOM = 1024;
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
  #summary: string[] = [];

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("scene")) void this.#draw(this.scene);
  }

  protected override render(): TemplateResult {
    const parts = this.#summary.map((part, at) => html`${at > 0 ? " · " : ""}<span>${part}</span>`);
    return html`<div class="picture">${this.#canvas}</div><p class="summary">${parts}</p>`;
  }

  async #draw(scene: Scene): Promise<void> {
    const { level } = takenApart(await loadDocuments(), {
      tiles: scene.tiles,
      legend: scene.legend,
    });
    await prepareLooks({ level, settings: scene });
    const sheet =
      scene.sheet?.characters && new CharacterSheet(await sheetArithmetic(), scene.sheet);
    if (scene !== this.scene) return;
    const canvas = this.#canvas;
    if (sheet && this.showsSheet) {
      drawSheet(canvas, sheet, level.legend);
      this.#summary = [`${counted(sheet.characterCount, "character")}, as the sheet lays them out`];
    } else {
      const picture = level.legend.find((tile) => tile.picture && !tile.empty)?.picture;
      const box = sheet && drawsLevel(scene.sheet) ? sheet.layout : undefined;
      const [across = SIDE, down = SIDE] = picture
        ? [picture.width, picture.pixels.length / 2 / picture.width]
        : [box?.boxWidth, box?.boxHeight];
      const isSmall = level.width <= NUMBERED.columns && level.height <= NUMBERED.rows;
      const isNumbered = isSmall && !box && !picture;
      const fitting = Math.floor(ROOM / Math.max(level.width, level.height));
      const side = isNumbered ? NUMBERED.side : clamp(fitting, 1, Math.max(across, down));
      drawWhole(canvas, { level, settings: scene }, side);
      fitPicture(canvas, across / down);
      drawSpawns(canvas, scene, side);
      if (isNumbered) drawIds(canvas, level);
      this.#summary = summary(scene, level, sheet ? sheet.characterCount : 0);
    }
    this.requestUpdate();
  }
}

function summary(scene: Scene, level: Level, characters: number): string[] {
  const { spawns = [], regions = [], play } = scene;
  const cellsWith = (test: (tile: Tile) => unknown) => {
    const isSuch = level.legend.map(test);
    return level.cells.reduce((count, id) => count + (isSuch[id] ? 1 : 0), 0);
  };
  const counts: [number, string][] = [
    [new Set(level.cells).size, "different tile"],
    [spawns.length, "spawn"],
    [cellsWith((tile) => tile.coin), "coin"],
    [spawns.length && cellsWith((tile) => tile.property & PROPERTY_BITS.exit), "exit"],
    [regions.length, "region"],
    [characters, "character"],
  ];
  const parts = counts.filter(([count]) => count > 0).map(([count, noun]) => counted(count, noun));
  const movement = play?.movement ? [`${play.movement} movement`] : [];
  return [`${level.width} × ${level.height} cells`, ...parts, ...movement];
}

function drawSpawns(canvas: HTMLCanvasElement, { spawns = [] }: Scene, side: number): void {
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  Object.assign(context, { fillStyle: "#fff", strokeStyle: "#111", lineWidth: side / 8 });
  context.beginPath();
  for (const [column, row] of spawns) {
    context.roundRect((column + 0.2) * side, (row + 0.2) * side, 0.6 * side, 0.6 * side, side);
  }
  context.fill();
  context.stroke();
}

function drawSheet(canvas: HTMLCanvasElement, sheet: CharacterSheet, legend: Tile[]): void {
  const { columns, tileCount, tileWidth, boxWidth, boxHeight } = sheet.layout;
  const count = Math.min(tileCount, 256);
  const rows = Math.ceil(count / columns);
  const scale = Math.min(1, ROOM / (columns * boxWidth), ROOM / (rows * boxHeight));
  const [across, down] = [Math.ceil(boxWidth * scale), Math.ceil(boxHeight * scale)];
  Object.assign(canvas, { width: columns * across, height: rows * down, style: "" });
  for (let tile = 0; tile < count; tile++) {
    const picture = sheet.draw(sheet.charactersOf(tile), tileWidth, legend[tile]?.colour);
    const [x, y] = [(tile % columns) * across, Math.floor(tile / columns) * down];
    canvas.getContext("2d")?.drawImage(picture, x, y, across, down);
  }
  fitPicture(canvas);
}

function drawIds(canvas: HTMLCanvasElement, { cells, width }: Level): void {
  const { side } = NUMBERED;
  const context = Object.assign(canvas.getContext("2d") as CanvasRenderingContext2D, {
    font: `600 ${side * 0.42}px sans-serif`,
    textAlign: "right",
    lineWidth: 4,
    lineJoin: "round",
    strokeStyle: "#fff",
    fillStyle: "#111",
  });
  cells.forEach((id, at) => {
    const [x, y] = [((at % width) + 1) * side - 3, (Math.floor(at / width) + 1) * side - 4];
    context.strokeText(`${id}`, x, y);
    context.fillText(`${id}`, x, y);
  });
  // Digits blur if they are enlarged, and break up unless they are smoothed.
  Object.assign(canvas.style, { maxWidth: `${canvas.width}px`, imageRendering: "auto" });
}

define("tile-scope-preview", Preview);
