// Draws the part of a level that is in view, with each picture painted once for its size.

import type { LevelAndSettings } from "../api/level.ts";
import { type Looks, looks } from "../api/looks/index.ts";
import type { Pair } from "../api/play/game.ts";
import { drawBackdrop } from "./backdrop.ts";
import { isThemed, type Picture, paintPicture } from "./pictures.ts";

export type Pen = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** A game looks the same in both themes. */
const FLOOR = "#f2eee2";
const SKY = "#bde2f7";
const SURROUND = "#23263a";

/** Where the level is on a canvas, in its pixels. */
export interface Frame {
  corner: Pair;
  cell: Pair;
}

export const pointIn = ({ corner, cell }: Frame, [column, row]: Pair): Pair => [
  Math.round(column * cell[0]) + corner[0],
  Math.round(row * cell[1]) + corner[1],
];

export class Sprites {
  readonly #known = new Map<string, OffscreenCanvas | undefined>();
  #size = "";

  /** None for a picture of bare sky. */
  of(picture: Picture, [width, height]: Pair): OffscreenCanvas | undefined {
    const { key, ground, layers } = picture;
    if (this.#size !== `${width} ${height}`) this.#known.clear();
    this.#size = `${width} ${height}`;
    if (this.#known.has(key) || (ground === "sky" && layers.length === 0))
      return this.#known.get(key);
    const canvas = new OffscreenCanvas(width, height);
    const pen = canvas.getContext("2d") as OffscreenCanvasRenderingContext2D;
    pen.fillStyle = isThemed(ground) ? FLOOR : ground;
    if (ground !== "sky") pen.fillRect(0, 0, width, height);
    paintPicture(pen, picture, width, height, 1);
    this.#known.set(key, canvas);
    return canvas;
  }
}

export class Scenery {
  readonly scene: LevelAndSettings;
  readonly #sprites = new Sprites();
  readonly #open: Looks;
  readonly #locked: Looks;
  readonly hasSky: boolean;

  constructor(scene: LevelAndSettings) {
    this.scene = scene;
    this.#open = looks(scene);
    this.#locked = looks({ ...scene, settings: { ...scene.settings, closedExit: true } });
    this.hasSky = scene.level.legend.some((_, id) => this.#open(id)?.ground === "sky");
  }

  /** `tileAt` gives a cell's tile as the game has left it. */
  draw(
    pen: Pen,
    frame: Frame,
    tileAt: (cell: number) => number,
    isLocked: boolean,
    slides = true,
  ): void {
    const { corner, cell } = frame;
    const [{ width, height }, pictures] = [this.scene.level, isLocked ? this.#locked : this.#open];
    pen.fillStyle = this.hasSky ? SKY : SURROUND;
    if (this.scene.settings.play?.movement === "platform")
      drawBackdrop(pen, slides ? -corner[0] : 0);
    else pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
    const span = (axis: 0 | 1, screen: number, cells: number): Pair => [
      Math.max(Math.floor(-corner[axis] / cell[axis]), 0),
      Math.min(Math.ceil((screen - corner[axis]) / cell[axis]), cells),
    ];
    const [[left, right], [top, bottom]] = [
      span(0, pen.canvas.width, width),
      span(1, pen.canvas.height, height),
    ];
    for (let row = top; row < bottom; row++) {
      for (let column = left; column < right; column++) {
        const picture = pictures(tileAt(row * width + column), row * width + column);
        const sprite = picture && this.#sprites.of(picture, cell);
        if (sprite) pen.drawImage(sprite, corner[0] + column * cell[0], corner[1] + row * cell[1]);
      }
    }
  }
}
