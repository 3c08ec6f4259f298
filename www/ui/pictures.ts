// Pixel art as a path for each colour, which SVG and a canvas can both draw. The built-in set is
// fixtures/tiles/pictures.txt: a palette of letters, then each picture under its names.

import { html, nothing, svg, type TemplateResult } from "lit";
import builtIn from "../../fixtures/tiles/pictures.txt?raw";

export type Layer = [colour: string, path: string];

export interface Picture {
  /** Equal for pictures that look alike. */
  key: string;
  width: number;
  height: number;
  /** A colour, or `sky` or `floor`, which follow the theme. */
  ground: string;
  layers: Layer[];
}

export const SIDE = 16;

const [palette = "", ...drawings] = builtIn.trim().split(/\r?\n\r?\n/);

/** The pixels of the rows that are this letter or digit. */
export function outline(rows: string[], letter: string): string {
  const runs = (row: string, y: number) =>
    [...row.matchAll(new RegExp(`${letter}+`, "g"))].map(
      (run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`,
    );
  return rows.flatMap(runs).join("");
}

const ROWS = new Map(
  drawings.flatMap((drawing) => {
    const [names = "", ...rows] = drawing.split(/\r?\n/);
    return names.split(", ").map((name) => [name, rows]);
  }),
);
const traced = new Map<string, Layer[]>();

export const isBuiltIn = (name: string): boolean => ROWS.has(name);

/** Of a built-in picture. A name that has none gives bare ground. */
export function layersOf(name: string): Layer[] {
  const rows = ROWS.get(name) ?? [];
  const layer = ([, letter = "", colour = ""]: string[]): Layer => [colour, outline(rows, letter)];
  const layers =
    traced.get(name) ?? [...palette.matchAll(/(\w) (#\w+)/g)].map(layer).filter(([, path]) => path);
  traced.set(name, layers);
  return layers;
}

export const isThemed = (ground: string): boolean => ["sky", "floor"].includes(ground);

export function flat(colour: string): Picture {
  return { key: colour, width: 1, height: 1, ground: colour, layers: [] };
}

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
  const times = Math.ceil(across / dot / width - 0.01);
  const large = new OffscreenCanvas(width * times, height * times);
  const pen = large.getContext("2d", { willReadFrequently: true }) as typeof context;
  pen.scale(times, times);
  for (const [colour, path] of layers) {
    pen.fillStyle = colour;
    pen.fill(new Path2D(path));
  }
  context.drawImage(large, 0, 0, across, down);
}
