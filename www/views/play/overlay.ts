// What is drawn over the level: X-ray's hitbox and probes, the marks of wrong answers, and labels.

import type { Pair, Question } from "../../api/play/game.ts";
import { type Frame, type Pen, pointIn } from "../../ui/scenery.ts";
import type { Mark } from "./session.ts";

/** The light theme's colours, since the picture is always in daylight. */
const INK = {
  probe: "#2254d6",
  wrong: "#c8281d",
  column: "#04777a",
  row: "#8135bd",
  text: "#1b1c22",
};

/** The grid shows for this many cells around the player. */
const GRID = 4;

export interface Probe {
  question: Question;
  /** In cells. */
  at: Pair;
}

export const isWrong = ({ seen, truth }: Question): boolean =>
  seen.tile !== truth.tile || seen.effect !== truth.effect;

export const isStopped = ({ seen }: Question): boolean =>
  ["blocked", "shut", "refused"].includes(seen.effect);

/** Sizes that are not in cells are in CSS pixels. */
export class Overlay {
  readonly #pen: Pen;
  readonly #frame: Frame;
  readonly #density: number;

  constructor(pen: Pen, frame: Frame, density: number) {
    [this.#pen, this.#frame, this.#density] = [pen, frame, density];
  }

  /** Strokes the current path, with a white edge so that it shows on any tile. */
  #stroke(colour: string, width: number, dashes: number[] = []): void {
    const pen = this.#pen;
    for (const [style, extra] of [
      ["#ffffffd0", 2.5],
      [colour, 0],
    ] as const) {
      pen.setLineDash(extra ? [] : dashes.map((length) => length * this.#density));
      Object.assign(pen, {
        strokeStyle: style,
        lineWidth: (width + extra) * this.#density,
      }).stroke();
    }
    pen.setLineDash([]);
  }

  #box(at: Pair, [width, height]: Pair = [1, 1]): void {
    const { cell } = this.#frame;
    this.#pen.beginPath();
    this.#pen.rect(...pointIn(this.#frame, at), width * cell[0], height * cell[1]);
  }

  /** `shift` moves it from `at` by its own half width and half height, with a gap. */
  label(text: string, at: Pair, shift: Pair, ground = "#fff", ink = INK.text): void {
    const [pen, density] = [this.#pen, this.#density];
    Object.assign(pen, {
      font: `650 ${14 * density}px system-ui, sans-serif`,
      textAlign: "center",
      textBaseline: "middle",
    });
    const half: Pair = [
      Math.max(pen.measureText(text).width / 2 + 7 * density, 12 * density),
      11 * density,
    ];
    const [x = 0, y = 0] = pointIn(this.#frame, at).map(
      (from, axis) => from + Number(shift[axis]) * (Number(half[axis]) + 5 * density),
    );
    pen.beginPath();
    pen.roundRect(x - half[0], y - half[1], 2 * half[0], 2 * half[1], 6 * density);
    Object.assign(pen, { fillStyle: ground }).fill();
    Object.assign(pen, { fillStyle: ink }).fillText(text, x, y + density);
  }

  /** A phantom is filled in, and a wall that was walked through is dashed. */
  mark({ column, row, isPhantom }: Mark): void {
    this.#box([column + 0.06, row + 0.06], [0.88, 0.88]);
    if (isPhantom) Object.assign(this.#pen, { fillStyle: `${INK.wrong}55` }).fill();
    this.#stroke(INK.wrong, 2, isPhantom ? [] : [5, 4]);
    if (isPhantom) this.label("?", [column + 0.5, row + 0.5], [0, 0], INK.wrong, "#fff");
  }

  /** The cell whose byte was read in place of a probe's own. */
  misread(cell: Pair): void {
    this.#box(cell);
    this.#stroke(INK.wrong, 3);
    this.label("read", [cell[0] + 0.5, cell[1]], [0, -1], INK.wrong, "#fff");
  }

  /** What lies under the player: the grid, and the cells that were asked about. */
  cells(middle: Pair, probes: Probe[]): void {
    const [pen, frame] = [this.#pen, this.#frame];
    const [[x, y], reach] = [pointIn(frame, middle), GRID * Math.max(...frame.cell)];
    const fading = pen.createRadialGradient(x, y, reach / 3, x, y, reach);
    fading.addColorStop(0, "#1b3a8a60");
    fading.addColorStop(1, "#1b3a8a00");
    pen.fillStyle = fading;
    for (let by = -GRID; by <= GRID; by++) {
      const [left, top] = pointIn(frame, [Math.round(middle[0]) + by, Math.round(middle[1]) + by]);
      pen.fillRect(left, y - reach, this.#density, 2 * reach);
      pen.fillRect(x - reach, top, 2 * reach, this.#density);
    }
    const asked = new Map(
      probes.map(({ question }) => [`${question.column} ${question.row}`, question]),
    );
    for (const question of asked.values()) {
      this.#box([question.column, question.row]);
      Object.assign(pen, { fillStyle: isStopped(question) ? "#ffffff30" : "#ffffff70" }).fill();
      this.#stroke(isWrong(question) ? INK.wrong : INK.probe, isStopped(question) ? 3 : 1);
    }
    const [columns, rows] = (["column", "row"] as const).map((axis) => [
      ...new Set([...asked.values()].map((it) => it[axis])),
    ]) as [number[], number[]];
    for (const column of columns)
      this.label(`${column}`, [column + 0.5, Math.min(...rows)], [0, -1], INK.column, "#fff");
    for (const row of rows)
      this.label(`${row}`, [Math.min(...columns), row + 0.5], [-1, 0], INK.row, "#fff");
  }

  /** What lies over the player. `card` is where the chosen probe's line ends, on the canvas. */
  probes(hitbox: [at: Pair, size: Pair], probes: Probe[], chosen?: Probe, card?: Pair): void {
    const [pen, frame] = [this.#pen, this.#frame];
    this.#box(...hitbox);
    this.#stroke(INK.probe, 1.5, [5, 3]);
    if (chosen && card) {
      const [x, y] = pointIn(frame, chosen.at);
      pen.beginPath();
      pen.moveTo(x, y);
      pen.lineTo(...card);
      this.#stroke(INK.probe, 2);
    }
    for (const probe of probes) {
      const colour = isWrong(probe.question) ? INK.wrong : INK.probe;
      pen.beginPath();
      pen.arc(
        ...pointIn(frame, probe.at),
        (probe === chosen ? 6 : 4) * this.#density,
        0,
        2 * Math.PI,
      );
      this.#stroke(colour, 3);
      Object.assign(pen, { fillStyle: isStopped(probe.question) ? colour : "#fff" }).fill();
    }
  }

  /** `age` runs from 0 to 1. */
  sparkle(at: Pair, age: number): void {
    const [pen, frame] = [this.#pen, this.#frame];
    const side = (frame.cell[0] / 7) * (1 - age);
    for (let ray = 0; ray < 8; ray++) {
      const [turn, far] = [(ray * Math.PI) / 4, 0.2 + age * (ray % 2 ? 0.5 : 0.8)];
      const [x, y] = pointIn(frame, [at[0] + far * Math.cos(turn), at[1] + far * Math.sin(turn)]);
      Object.assign(pen, { fillStyle: ray % 2 ? "#fff" : "#f5b81c" }).fillRect(
        x - side / 2,
        y - side / 2,
        side,
        side,
      );
    }
  }
}
