// The keyboard on the canvas. docs/levels.md lists the keys.

import { ARROWS } from "../../ui/arrows.ts";
import { boxBetween, type Cell, isSame, nearest, whole } from "../../ui/block.ts";
import type { Surface } from "./surface.ts";
import { TOOLS, type ToolName } from "./tools.ts";

/** How long the digits of one ID may be apart, in milliseconds. */
const TYPING_PAUSE = 900;

export class Keys {
  #typed = { id: 0, at: 0 };
  /** Where the arrows began to move with Shift held, and how they last left things. */
  #run?: { anchor: Cell; cursor: Cell; revision: number };

  constructor(readonly surface: Surface) {}

  /** Keys that work wherever the focus is in the map's pane or the palette. Returns whether it was one. */
  shortcut(event: KeyboardEvent): boolean {
    const { surface } = this;
    const { bench } = surface;
    const { brush, level } = bench.store.state;
    const { length } = level.legend;
    const key = event.key.toLowerCase();
    const zoom = {
      "+": () => surface.zoom(1),
      "=": () => surface.zoom(1),
      "-": () => surface.zoom(-1),
      "/": () => surface.fit(),
    };
    const withControl: Record<string, () => void> = {
      ...zoom,
      0: () => surface.actualSize(),
      a: () => bench.select(event.shiftKey ? undefined : whole(level)),
      g: () => bench.set({ showsGrid: !bench.showsGrid }),
    };
    const alone: Record<string, () => void> = {
      ...zoom,
      x: () => bench.turn("mirror"),
      y: () => bench.turn("flip"),
      z: () => bench.turn(event.shiftKey ? "left" : "right"),
      "[": () => bench.take((brush + length - 1) % length),
      "]": () => bench.take((brush + 1) % length),
      delete: () => bench.erase(),
      backspace: () => bench.erase(),
      escape: () => bench.cancel() || (bench.tool === "stamp" ? bench.take(brush) : bench.select()),
    };
    for (const [name, tool] of Object.entries(TOOLS)) {
      alone[tool.key.toLowerCase()] = () => bench.choose(name as ToolName);
    }
    if (/^\d$/.test(key)) alone[key] = () => this.#typeDigit(Number(key), event.timeStamp);
    // Many layouts need AltGr, which Windows reports as Ctrl+Alt, for the brackets.
    const isPlain = event.getModifierState("AltGraph") || !(event.ctrlKey || event.metaKey);
    const act =
      event.altKey && !"[]".includes(key) ? undefined : (isPlain ? alone : withControl)[key];
    act?.();
    return Boolean(act);
  }

  /** Keys that need the canvas to have the focus. Returns whether it was one. */
  press(event: KeyboardEvent): boolean {
    const { bench, pointers } = this.surface;
    const to = this.#target(event);
    if (event.altKey) return false;
    if (to) this.#go(nearest(bench.shown, to), event.shiftKey);
    else if (event.key === "Enter") this.#use();
    else if (event.key === " ") pointers.space ??= { hasPanned: false };
    else return false;
    return true;
  }

  release({ key }: KeyboardEvent): void {
    const { pointers, hovered } = this.surface;
    if (key === "Shift") this.endRun();
    if (key !== " ") return;
    // To someone who is pointing, Space is for panning alone.
    if (pointers.space?.hasPanned === false && !hovered) this.#use();
    pointers.space = undefined;
  }

  /** Shift was let go, or the focus left, after which its release is not heard. */
  endRun(): void {
    this.#run = undefined;
  }

  #target({ key, ctrlKey, metaKey }: KeyboardEvent): Cell | undefined {
    const { cursor, shown } = this.surface.bench;
    const [[column, row], isFar] = [cursor, ctrlKey || metaKey];
    const [arrow, step] = [ARROWS[key], isFar ? 10 : 1];
    if (arrow) return [column + arrow[0] * step, row + arrow[1] * step];
    const targets: Record<string, Cell> = {
      PageUp: [column, row - 10],
      PageDown: [column, row + 10],
      Home: [0, isFar ? 0 : row],
      End: [shown.width - 1, isFar ? shown.height - 1 : row],
    };
    return targets[key];
  }

  /** With Shift, the pencil and the eraser paint on the way, and any other tool selects. */
  #go(to: Cell, hasShift: boolean): void {
    const { bench } = this.surface;
    const [from, { origin, tool }] = [bench.cursor, bench];
    // Redo and a click are both possible with Shift held.
    const run = this.#run;
    const continues = run?.revision === bench.store.state.revision && isSame(run.cursor, from);
    const anchor = continues ? run.anchor : from;
    bench.cursor = to;
    if (origin) {
      bench.reach(to);
      const { width, height } = boxBetween(origin, to);
      bench.say(`${bench.describe(to)}. ${width} × ${height}`);
    } else if (!hasShift) bench.say(bench.describe(to) + (isSame(from, to) ? ". Edge" : ""));
    else if (tool === "pencil" || tool === "eraser") {
      bench.begin(from);
      bench.reach(to);
      bench.end(continues);
    } else bench.select(boxBetween(anchor, to));
    this.#run = hasShift ? { anchor, cursor: to, revision: bench.store.state.revision } : undefined;
    this.surface.follow();
  }

  #use(): void {
    const { bench } = this.surface;
    const { spans, label } = TOOLS[bench.tool];
    const wasBusy = bench.isBusy;
    if (!wasBusy) bench.begin(bench.cursor);
    if (wasBusy || !spans) bench.end();
    else bench.say(`${label} started. Move with the arrows, then press Enter. Escape cancels.`);
    this.surface.follow();
  }

  /** A second digit makes a longer ID only where there is such a tile. */
  #typeDigit(digit: number, at: number): void {
    const { bench } = this.surface;
    const { length } = bench.store.state.level.legend;
    const longer = this.#typed.id * 10 + digit;
    const id = at - this.#typed.at < TYPING_PAUSE && longer < length ? longer : digit;
    this.#typed = { id, at };
    if (id < length) bench.take(id);
    else bench.say(`There is no tile ${id}`);
  }
}
