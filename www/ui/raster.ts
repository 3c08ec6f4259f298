// Draws a level into a canvas's pixels at any zoom. With so many cells, a `drawImage` for each would
// miss the frame.

import { variantsOf } from "../api/art.ts";
import type { Level, LevelAndSettings } from "../api/level.ts";
import { hasGlyphs, hasLooks } from "../api/looks/needs.ts";
import { difference } from "./block.ts";
import { Camera, heightOf } from "./camera.ts";
import { isThemed, paintPicture } from "./pictures.ts";
import { type Looks, looks } from "./tiles.ts";

/** Each tile's variants at one size, as pixels. */
type Sprites = Int32Array[][];

export class Raster {
  /** Ground that follows the theme is left clear, for this CSS colour to show through. */
  ground = "transparent";
  #image?: ImageData;
  #level?: Level;
  #variants: Uint8Array = new Uint8Array();
  /** For each row, whether its variants are up to date. */
  #isFresh: boolean[] = [];
  #looks?: Looks;
  /** All that the tiles' pictures follow from. */
  #art: unknown[] = [];
  #size = 0;
  #tall = 0;
  #sprites: Sprites = [];
  #view = "";

  /** Does no work while the level's arrays, the art and the view are those of the last call. */
  draw(scene: LevelAndSettings, camera: Camera): ImageData {
    const { level, settings } = scene;
    const art = [level.legend, settings.sheet, settings.closedExit, settings.play?.movement];
    const isNewArt = art.some((part, at) => part !== this.#art[at]);
    if (isNewArt) this.#looks = looks(scene);
    const [size, tall] = [Math.ceil(camera.size), Math.ceil(camera.tall)];
    const { width, height } = camera.view;
    const view = `${camera.key} ${tall} ${width} ${height}`;
    if (this.#image?.width !== width || this.#image.height !== height) {
      this.#image = new ImageData(width, height);
    }
    if (isNewArt || size !== this.#size || tall !== this.#tall) this.#sprites = [];
    const isNewView = view !== this.#view || isNewArt;
    [this.#art, this.#size, this.#tall, this.#view] = [art, size, tall, view];
    const changed = this.#follow(level);
    const pixels = new Int32Array(this.#image.data.buffer);
    if (isNewView) pixels.fill(0);
    const [first, end] = isNewView ? [0, level.height] : changed;
    const { row, height: rows } = camera.visible;
    const [top, bottom] = [Math.max(first, row), Math.min(end, row + rows)];
    // In a single pixel, variants look alike.
    const mayVary = size > 1 && level.legend.some((tile) => hasGlyphs(tile)) && hasLooks(scene);
    if (mayVary) this.#freshen(level, top, bottom);
    if (camera.size < 1) this.#drawShrunk(pixels, level, [top, bottom], camera);
    else for (let at = top; at < bottom; at++) this.#drawRow(pixels, level, at, camera);
    return this.#image;
  }

  /** Returns the rows whose look may have changed. */
  #follow(level: Level): [first: number, end: number] {
    const [old, { cells, width, height, legend }] = [this.#level, level];
    this.#level = level;
    if (old?.legend !== legend || old.width !== width || old.height !== height) {
      [this.#variants, this.#isFresh] = [new Uint8Array(cells.length), Array(height).fill(false)];
      return [0, height];
    }
    const { first: start, end } = difference(old.cells, cells);
    if (start === end) return [0, 0];
    // A line joins the rows above and below it.
    const first = Math.max(Math.floor(start / width) - 1, 0);
    const last = Math.min(Math.ceil(end / width) + 1, height);
    this.#isFresh.fill(false, first, last);
    return [first, last];
  }

  #freshen(level: Level, top: number, bottom: number): void {
    const first = this.#isFresh.indexOf(false, top);
    if (first < 0 || first >= bottom) return;
    const end = this.#isFresh.lastIndexOf(false, bottom - 1) + 1;
    this.#variants.set(variantsOf(level, first, end), first * level.width);
    this.#isFresh.fill(true, first, end);
  }

  #drawRow(pixels: Int32Array, { cells, width }: Level, row: number, camera: Camera): void {
    const { size, tall, view, visible } = camera;
    const y = camera.y + row * tall;
    const [top, bottom] = [Math.max(0, -y), Math.min(tall, view.height - y)];
    for (let column = visible.column; column < visible.column + visible.width; column++) {
      const at = row * width + column;
      const sprite = this.#sprite(
        cells[at] as number,
        size > 1 ? (this.#variants[at] as number) : 0,
      );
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
        let [red, green, blue, alpha, count] = [0, 0, 0, 0, 0];
        for (let row = y * per; row < Math.min((y + 1) * per, height); row++) {
          const end = row * width + Math.min((x + 1) * per, width);
          for (let at = row * width + x * per; at < end; at++, count++) {
            const dot = dots[cells[at] as number] as number;
            const weight = dot >>> 24;
            red += (dot & 255) * weight;
            green += ((dot >> 8) & 255) * weight;
            blue += ((dot >> 16) & 255) * weight;
            alpha += weight;
          }
        }
        const mean = (red / alpha) | ((green / alpha) << 8) | ((blue / alpha) << 16);
        pixels[(camera.y + y) * view.width + camera.x + x] = mean | ((alpha / count) << 24);
      }
    }
  }

  #sprite(id: number, variant: number): Int32Array {
    this.#sprites[id] ??= [];
    const variants = this.#sprites[id];
    variants[variant] ??= this.#paint(id, variant);
    return variants[variant];
  }

  #paint(id: number, variant: number): Int32Array {
    const [size, tall, picture] = [this.#size, this.#tall, this.#looks?.(id, undefined, variant)];
    const context = new OffscreenCanvas(size, tall).getContext("2d", {
      willReadFrequently: true,
    }) as OffscreenCanvasRenderingContext2D;
    const { ground = "grey" } = picture ?? {};
    if (isThemed(ground)) this.ground = `var(--${ground})`;
    else Object.assign(context, { fillStyle: ground }).fillRect(0, 0, size, tall);
    if (picture) paintPicture(context, picture, size, tall, 1);
    return new Int32Array(context.getImageData(0, 0, size, tall).data.buffer);
  }
}

/**
 * Draws a whole level, on a canvas that takes its size from it. `size` is a cell's width, and `shape`
 * its height over that.
 */
export function drawWhole(
  canvas: HTMLCanvasElement,
  scene: LevelAndSettings,
  size: number,
  shape = 1,
): void {
  const [{ level }, camera, raster] = [scene, new Camera(), new Raster()];
  camera.shape = shape;
  canvas.width = Math.ceil(level.width * size);
  canvas.height = Math.ceil(level.height * heightOf(size, shape));
  camera.frame({ width: canvas.width, height: canvas.height }, level);
  camera.zoomTo(size, [0, 0]);
  canvas.getContext("2d")?.putImageData(raster.draw(scene, camera), 0, 0);
  canvas.style.cssText = `background:${raster.ground};forced-color-adjust:none`;
}
