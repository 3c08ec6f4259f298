// A card's picture. A level's is drawn from the scene that the card opens.

import { html } from "lit";
import { arrange } from "../../api/formula/arrange.ts";
import { type LevelAndSettings, takenApart } from "../../api/level.ts";
import { cellShape } from "../../api/looks/shape.ts";
import { expanded } from "../../api/scene.ts";
import { loadedDocuments } from "../../engine/documents.ts";
import { drawPicture } from "../../ui/pictures.ts";
import { drawWhole } from "../../ui/raster.ts";
import type { Card } from "./cards.ts";

/** In pixels, along the longer side. */
const SIDE = 400;

function levelPicture(scene: LevelAndSettings): HTMLCanvasElement {
  const canvas = document.createElement("canvas");
  const { width, height } = scene.level;
  drawWhole(
    canvas,
    scene,
    Math.max(Math.floor(SIDE / Math.max(width, height)), 3),
    cellShape(scene.settings),
  );
  return canvas;
}

function orderPicture(scene: LevelAndSettings): HTMLCanvasElement {
  const { width, height, cells } = scene.level;
  const { offsets, size, placeOf } = arrange(scene);
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  for (let cell = 0; cell < cells.length; cell++) {
    const share = Number(offsets[placeOf(cell)]) / size;
    pen.fillStyle = `hsl(${60 + 220 * share} 70% ${88 - 62 * share}%)`;
    pen.fillRect(cell % width, Math.floor(cell / width), 1, 1);
  }
  canvas.className = "order";
  return canvas;
}

/** It needs the tile art to have loaded. */
export async function thumbnailOf({ scene, source, art }: Card): Promise<unknown> {
  if (source) return html`<pre>${source.join("\n")}</pre>`;
  if (art)
    return html`<div .style=${`--shape:${art.width / art.height}`}>${drawPicture(art)}</div>`;
  const parts = takenApart(loadedDocuments(), await expanded(scene));
  const [across, down] = scene.cellSize ?? [1, 1];
  const shape = (parts.level.width * across) / (parts.level.height * down);
  const pictures = [
    levelPicture(parts),
    ...(scene.view === "formula" ? [orderPicture(parts)] : []),
  ];
  return pictures.map((canvas) => html`<div .style=${`--shape:${shape}`}>${canvas}</div>`);
}
