// Draws cells into a canvas's pixels. With so many, a `drawImage` for each would miss the frame.

import { type Art, artOf, pixelsOf, variantsOf } from "../../api/art.ts";
import type { Level } from "../../api/level.ts";
import { Camera } from "./camera.ts";

/** Each tile's variants at one size, as pixels. */
type Sprites = Int32Array[][];

export class Raster {
  #image?: ImageData;
  #level?: Level;
  #variants: Uint8Array = new Uint8Array();
  #art?: Art[];
  #size = 0;
  #sprites: Sprites = [];
  #view = "";

  /** Does no work while the level's arrays, the art and the view are those of the last call. */
  draw(level: Level, art: Art[], camera: Camera): ImageData {
    const { width, height } = camera.view;
    const view = `${camera.key} ${width} ${height}`;
    if (this.#image?.width !== width || this.#image.height !== height) {
      this.#image = new ImageData(width, height);
    }
    if (art !== this.#art || camera.size !== this.#size) this.#sprites = [];
    const isNewView = view !== this.#view || art !== this.#art;
    [this.#art, this.#size, this.#view] = [art, camera.size, view];
    const changed = this.#follow(level);
    const pixels = new Int32Array(this.#image.data.buffer);
    if (isNewView) pixels.fill(0);
    const [first, end] = isNewView ? [0, level.height] : changed;
    const { row, height: rows } = camera.visible;
    const [top, bottom] = [Math.max(first, row), Math.min(end, row + rows)];
    if (camera.size < 1) this.#drawShrunk(pixels, level, [top, bottom], camera);
    else for (let at = top; at < bottom; at++) this.#drawRow(pixels, level, at, camera);
    return this.#image;
  }

  /** Brings the variants up to date. Returns the rows whose look may have changed. */
  #follow(level: Level): [first: number, end: number] {
    const [old, { cells, width, height, legend }] = [this.#level, level];
    this.#level = level;
    if (old?.legend !== legend || old.width !== width || old.height !== height) {
      this.#variants = variantsOf(level);
      return [0, height];
    }
    let [start, end] = [0, old.cells === cells ? 0 : cells.length];
    while (start < end && old.cells[start] === cells[start]) start++;
    while (start < end && old.cells[end - 1] === cells[end - 1]) end--;
    if (start === end) return [0, 0];
    // A line joins the rows above and below it.
    const first = Math.max(Math.floor(start / width) - 1, 0);
    const last = Math.min(Math.ceil(end / width) + 1, height);
    this.#variants.set(variantsOf(level, first, last), first * width);
    return [first, last];
  }

  #drawRow(pixels: Int32Array, { cells, width }: Level, row: number, camera: Camera): void {
    const { size, view, visible } = camera;
    const y = camera.y + row * size;
    const [top, bottom] = [Math.max(0, -y), Math.min(size, view.height - y)];
    for (let column = visible.column; column < visible.column + visible.width; column++) {
      const at = row * width + column;
      const sprite = this.#sprite(cells[at] as number, this.#variants[at] as number);
      const x = camera.x + column * size;
      const [left, right] = [Math.max(0, -x), Math.min(size, view.width - x)];
      for (let down = top; down < bottom; down++) {
        const target = (y + down) * view.width + x;
        const source = down * size;
        for (let across = left; across < right; across++) {
          pixels[target + across] = sprite[source + across] as number;
        }
      }
    }
  }

  /** Where cells share a pixel it has their mean colour, so that a thin wall still shows. */
  #drawShrunk(
    pixels: Int32Array,
    level: Level,
    [top, bottom]: [number, number],
    camera: Camera,
  ): void {
    const { cells, width, height } = level;
    const { view, visible } = camera;
    const per = Math.round(1 / camera.size);
    const dots = Int32Array.from(level.legend, (_, id) => this.#sprite(id, 0)[0] as number);
    for (let y = Math.floor(top / per); y * per < bottom; y++) {
      for (
        let x = Math.floor(visible.column / per);
        x * per < visible.column + visible.width;
        x++
      ) {
        let [red, green, blue, count] = [0, 0, 0, 0];
        for (let row = y * per; row < Math.min((y + 1) * per, height); row++) {
          const end = row * width + Math.min((x + 1) * per, width);
          for (let at = row * width + x * per; at < end; at++, count++) {
            const dot = dots[cells[at] as number] as number;
            red += dot & 255;
            green += (dot >> 8) & 255;
            blue += (dot >> 16) & 255;
          }
        }
        const mean = (red / count) | ((green / count) << 8) | ((blue / count) << 16);
        pixels[(camera.y + y) * view.width + camera.x + x] = mean | (255 << 24);
      }
    }
  }

  #sprite(id: number, variant: number): Int32Array {
    this.#sprites[id] ??= [];
    const variants = this.#sprites[id];
    variants[variant] ??= scaled(this.#art?.[id], variant, Math.ceil(this.#size));
    return variants[variant];
  }
}

/** Enlarges by repeating pixels, and shrinks by averaging them. A tile without art is grey. */
function scaled(art: Art | undefined, variant: number, size: number): Int32Array {
  const bytes = new Uint8ClampedArray(4 * size * size).fill(128);
  const sprite = new Int32Array(bytes.buffer);
  if (!art) return sprite;
  const { width, height, ink, ground } = art;
  const pixels = pixelsOf(art, variant);
  const start = (at: number, length: number) => Math.floor((at * length) / size);
  for (let at = 0; at < size * size; at++) {
    const [across, down] = [at % size, Math.floor(at / size)];
    const [left, top] = [start(across, width), start(down, height)];
    const right = Math.max(start(across + 1, width), left + 1);
    const bottom = Math.max(start(down + 1, height), top + 1);
    let lit = 0;
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) lit += pixels[y * width + x] as number;
    }
    const share = lit / ((right - left) * (bottom - top));
    for (let channel = 0; channel < 3; channel++) {
      const shift = 16 - 8 * channel;
      bytes[4 * at + channel] =
        ((ink >> shift) & 255) * share + ((ground >> shift) & 255) * (1 - share);
    }
    bytes[4 * at + 3] = 255;
  }
  return sprite;
}

/** Draws a whole level, on a canvas that takes its size from it. `size` is a cell's side. */
export function drawWhole(
  canvas: HTMLCanvasElement,
  level: Level,
  size: number,
  art = artOf(level.legend),
): void {
  [canvas.width, canvas.height] = [Math.ceil(level.width * size), Math.ceil(level.height * size)];
  const camera = new Camera();
  camera.frame({ width: canvas.width, height: canvas.height }, level);
  camera.zoomTo(size, [0, 0]);
  canvas.getContext("2d")?.putImageData(new Raster().draw(level, art, camera), 0, 0);
}
