// A picture as plain pixels, for whatever has no canvas to draw it on.

import { hex } from "@scure/base";
import type { TilePicture } from "./colours.ts";
import type { Picture } from "./picture.ts";

export interface Bitmap {
  width: number;
  height: number;
  /** Row by row: red, green, blue and opacity. */
  data: Uint8ClampedArray;
}

/** The themed grounds, as the light theme has them. */
export const GROUNDS: Record<string, string> = { sky: "#dceefa", floor: "#f2eee2" };

/** Of `#rrggbb` or `#rrggbbaa`. */
const paintOf = (colour: string) => hex.decode(colour.slice(1).padEnd(8, "f"));

/** With a ground of `#00000000`, its clear pixels stay clear. */
export function bitmapOf({ width, height, ground, layers }: Picture): Bitmap {
  const data = new Uint8ClampedArray(4 * width * height);
  const all = [[GROUNDS[ground] ?? ground, `M0 0h${width}v${height}`], ...layers];
  for (const [colour = "", path = ""] of all) {
    const paint = paintOf(colour);
    for (const box of path.matchAll(/M(\d+) (\d+)h(\d+)v(\d+)/g)) {
      const [, left = 0, top = 0, across = 0, down = 0] = box.map(Number);
      for (let y = top; y < top + down; y++) {
        for (let x = left; x < left + across; x++) cover(data, 4 * (y * width + x), paint);
      }
    }
  }
  return { width, height, data };
}

function cover(data: Uint8ClampedArray, at: number, paint: Uint8Array): void {
  const over = (paint[3] as number) / 255;
  const under = ((data[at + 3] as number) / 255) * (1 - over);
  for (let part = 0; part < 3; part++) {
    const sum = (paint[part] as number) * over + (data[at + part] as number) * under;
    data[at + part] = sum / (over + under);
  }
  data[at + 3] = 255 * (over + under);
}

/** For each new pixel along one side: the old ones that it covers, and its share of each. */
function shares(from: number, to: number): [old: number, share: number][][] {
  return Array.from({ length: to }, (_, at) => {
    const [start, end] = [at * from, (at + 1) * from];
    const first = Math.floor(start / to);
    return Array.from({ length: Math.ceil(end / to) - first }, (_, nth) => {
      const old = first + nth;
      return [old, (Math.min(end, (old + 1) * to) - Math.max(start, old * to)) / from];
    });
  });
}

/** An opaque bitmap at another size. Each pixel is the mean of those that it covers. */
export function resampled(source: Bitmap, width: number, height: number): Bitmap {
  const [columns, rows] = [shares(source.width, width), shares(source.height, height)];
  const sums = new Float32Array(4 * width * height);
  let at = 0;
  for (const row of rows) {
    for (const column of columns) {
      for (const [y, tall] of row) {
        for (const [x, wide] of column) {
          for (let part = 0; part < 4; part++) {
            const old = source.data[4 * (y * source.width + x) + part] as number;
            sums[at + part] = (sums[at + part] as number) + old * tall * wide;
          }
        }
      }
      at += 4;
    }
  }
  return { width, height, data: new Uint8ClampedArray(sums) };
}

/** Each pixel as 8 hex digits. */
export const coloursOf = ({ data }: Bitmap): string[] =>
  hex.encode(Uint8Array.from(data)).match(/.{8}/g) ?? [];

/** From each pixel's 8 hex digits. The palette has just the colours in use, of which there may be 256. */
export function tilePictureOf(width: number, colours: string[]): TilePicture {
  const palette = [...new Set(colours)];
  const places = Uint8Array.from(colours, (colour) => palette.indexOf(colour));
  return { width, palette: palette.join(""), pixels: hex.encode(places) };
}
