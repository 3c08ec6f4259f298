// A tile's picture in the page: as SVG, or on a canvas.

import { html, nothing, svg, type TemplateResult } from "lit";
import type { Picture } from "../api/looks/picture.ts";

export { type Layer, outline, type Picture, SIDE } from "../api/looks/picture.ts";

export const isThemed = (ground: string): boolean => ["sky", "floor"].includes(ground);

export function drawPicture(picture?: Picture): TemplateResult | typeof nothing {
  if (!picture) return nothing;
  const { width, height, ground, layers } = picture;
  const background = isThemed(ground) ? `var(--${ground})` : ground;
  const paths = layers.map(([colour, path]) => svg`<path fill=${colour} d=${path}></path>`);
  return html`<svg viewBox="0 0 ${width} ${height}" preserveAspectRatio="none" shape-rendering="crispEdges" aria-hidden="true" .style=${`background:${background}`}>${paths}</svg>`;
}

export function swatch(picture?: Picture): TemplateResult {
  return html`<span class="swatch">${drawPicture(picture)}</span>`;
}

/** Enlarges by a whole number and then shrinks to fit, so that pixels are sharp and of one size. */
export function paintPicture(
  context: OffscreenCanvasRenderingContext2D,
  { width, height, layers }: Picture,
  across: number,
  down: number,
  dot: number,
): void {
  if (layers.length === 0) return;
  const times = (zoom: number) => Math.ceil(zoom / dot - 0.01) || 1;
  const [wide, tall] = [times(across / width), times(down / height)];
  const large = new OffscreenCanvas(width * wide, height * tall);
  const pen = large.getContext("2d", { willReadFrequently: true }) as typeof context;
  pen.scale(wide, tall);
  for (const [colour, path] of layers) {
    pen.fillStyle = colour;
    pen.fill(new Path2D(path));
  }
  context.drawImage(large, 0, 0, across, down);
}
