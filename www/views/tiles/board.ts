// The one grid as a screen: cells of an exact size between margins, with outlines of any box on top.

import { html, nothing, type TemplateResult } from "lit";
import type { CharacterSheet } from "../../api/character-sheet.ts";
import type { Tile } from "../../api/scene.ts";
import { ARROWS } from "../../ui/arrows.ts";
import { Component, define } from "../../ui/component.ts";
import "../../ui/grid/index.ts";
import type { Face, Grid, GridModel } from "../../ui/grid/index.ts";

export type Point = [x: number, y: number];

/** In CSS pixels from the board's corner, as is every length here. */
export interface Outline {
  kind: string;
  at: Point;
  size: Point;
  text?: string;
}

export interface BoardModel extends Omit<GridModel, "rows" | "extra"> {
  count: number;
  /** From one cell to the next. */
  pitch: Point;
  /** Before the first cell, and after the last. */
  margins?: [left: number, top: number, right: number, bottom: number];
  outlines?: Outline[];
  /** The arrow keys with Shift. */
  nudge?(by: Point): void;
  /** For a board of points rather than cells. Without a point, the pointer has left. */
  point?(at: Point | undefined, isPressed: boolean): void;
}

/** Its key is its bytes, so drawing on one character paints no other again. */
export function charactersFace(
  sheet: CharacterSheet,
  characters: number[],
  { across = 1, gap = 0, colour }: { across?: number; gap?: number; colour?: string },
): Face {
  const { bytesPerCharacter: size, characterWidth } = sheet.layout;
  const bytes = characters.map((each) => sheet.bytes.subarray(each * size, (each + 1) * size));
  return {
    key: `${colour} ${across} ${characterWidth} ${size} ${bytes.join(" ")}`,
    paint(context, [width, height]) {
      context.imageSmoothingEnabled = false;
      context.drawImage(sheet.draw(characters, across, colour), 0, 0, width - gap, height - gap);
    },
  };
}

/** Each tile in its legend entry's colour. */
export function tileFaces(sheet: CharacterSheet, legend: Tile[]): (tile: number) => Face {
  const faces: Face[] = [];
  return (tile) => {
    const look = { across: sheet.layout.tileWidth, colour: legend[tile]?.colour };
    faces[tile] ??= charactersFace(sheet, sheet.charactersOf(tile), look);
    return faces[tile];
  };
}

class Board extends Component {
  static override properties = { fit: { attribute: false }, room: { state: true } };
  /** Gives the model for the width that there is. */
  declare fit: (room: number) => BoardModel;
  declare room: number;

  protected override connected(): void {
    const measure = () => {
      this.room = this.clientWidth;
    };
    measure();
    this.observe(new ResizeObserver(() => requestAnimationFrame(measure)));
  }

  protected override render(): TemplateResult {
    const board = this.fit(this.room);
    const { columns, count, pitch, margins = [0, 0, 0, 0], outlines = [], nudge, point } = board;
    const [left, top, right, bottom] = margins;
    const outline = ({ kind, at: [x, y], size: [width, height], text }: Outline) =>
      html`<div class="outline ${kind}" .style=${`left:${x}px;top:${y}px;width:${width}px;height:${height}px`}>${text ?? nothing}</div>`;
    const extra = () =>
      html`<div class="outlines" aria-hidden="true">${outlines.map(outline)}</div>`;
    const onKey = (event: KeyboardEvent) => {
      const arrow = ARROWS[event.key];
      if (!arrow || !event.shiftKey || !nudge) return;
      event.preventDefault();
      nudge(arrow);
    };
    // A finger that drags is scrolling, so it points only when it taps.
    const onPoint = (event: PointerEvent) => {
      const isTap = event.type === "click";
      if (!point || (isTap ? event.detail === 0 : event.pointerType === "touch")) return;
      if (!(event.target as Element).closest("[role=grid]")) return point(undefined, false);
      const { x, y, width } = (event.currentTarget as Grid).cells.getBoundingClientRect();
      // The page may be zoomed.
      const scale = (columns * pitch[0]) / width;
      const at: Point = [left + (event.clientX - x) * scale, top + (event.clientY - y) * scale];
      point(at, isTap || event.buttons === 1);
    };
    return html`<tile-scope-grid
      .model=${{ ...board, rows: Math.ceil(count / columns), extra }}
      .style=${`--across:${pitch[0]}px;--down:${pitch[1]}px;--margins:${top}px ${right}px ${bottom}px ${left}px;--outside:${-top}px ${-right}px ${-bottom}px ${-left}px`}
      @keydown=${{ handleEvent: onKey, capture: true }} @pointerdown=${onPoint} @pointermove=${onPoint} @click=${onPoint}
      @pointerleave=${() => point?.(undefined, false)}></tile-scope-grid>`;
  }
}

define("tile-scope-board", Board);
