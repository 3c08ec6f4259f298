// What lies over the map while Pixels is open: a ruler, and the point or box to drag.

import { html, type TemplateResult } from "lit";
import type { MapData } from "../../../panes/map.ts";
import type { Store } from "../../../state/store.ts";
import { ARROWS } from "../../../ui/arrows.ts";
import type { Box } from "../../../ui/block.ts";
import { place, range } from "../../../ui/grid/rulers.ts";
import { type Axis, cornersOf, locate, type Placed, spanOf, spriteOf } from "./sums.ts";

/** With more cells than this in view, only some have their first pixel's number. */
const MOST_NUMBERS = 14;

/** Where in the sprite a drag holds it, in pixels. */
let grip: [number, number] | undefined;

/** Every pane then follows the cell under its first corner. */
export function moveSprite(store: Store, changes: Partial<Placed>): void {
  const { at, ...sprite } = { ...spriteOf(store.state), ...changes };
  const { cursor, within } = locate(store.state, at);
  store.view({ sprite: { ...sprite, within } });
  if (cursor !== store.state.selected) store.select(cursor);
}

export function withPixels(map: MapData, store: Store): MapData {
  const sprite = spriteOf(store.state);
  const corners = cornersOf(map, sprite);
  const name = sprite.isBox ? "box" : "point";
  return {
    ...map,
    isLocked: true,
    hint: `Drag the ${name}, or use the arrow keys.`,
    marks: corners.map(({ index, isAstray }) => ({ index, kind: isAstray ? "did" : "should" })),
    extra: (view) => overlay(store, sprite, view),
  };
}

function overlay(store: Store, sprite: Placed, view: Box): TemplateResult {
  const { at, isBox } = sprite;
  const spans = [spanOf(store.state, 0), spanOf(store.state, 1)] as const;
  const along = (side: string, axis: Axis, pixels: number) =>
    place(side, pixels, spans[axis].cell * spans[axis].cells);
  const size = isBox ? sprite.size : ([1, 1] as const);
  const [left, top] = [
    along("left", 0, at[0] - spans[0].first),
    along("top", 1, at[1] - spans[1].first),
  ];
  const [width, height] = [along("width", 0, size[0]), along("height", 1, size[1])];
  const ruler = (side: string, axis: Axis, from: number, length: number) => {
    const { first, cell } = spans[axis];
    const every = Math.ceil(Math.max(view.width, view.height) / MOST_NUMBERS);
    return range(from, length)
      .filter((nth) => nth % every === 0 && (axis === 0 || nth > 0))
      .map(
        (nth) =>
          html`<span class=${side} .style=${along(side, axis, nth * cell)}>${first + nth * cell}</span>`,
      );
  };

  const pixelAt = ({ clientX, clientY, currentTarget }: MouseEvent) => {
    const { x, y, width, height } = (currentTarget as Element).getBoundingClientRect();
    const shares = [(clientX - x) / width, (clientY - y) / height];
    return spans.map(
      ({ first, cell, cells }, axis) => first + Math.floor((shares[axis] ?? 0) * cell * cells),
    ) as [number, number];
  };
  const drag = (event: MouseEvent, hold = grip) => {
    const [x, y] = pixelAt(event);
    if (hold) moveSprite(store, { at: [x - hold[0], y - hold[1]] });
  };
  const middle: [number, number] = [size[0] >> 1, size[1] >> 1];
  const onPress = (event: PointerEvent) => {
    const [x, y] = pixelAt(event);
    const isOnSprite = event.target !== event.currentTarget;
    // Beside the sprite, a finger that drags is scrolling.
    if (event.button !== 0 || (event.pointerType === "touch" && !isOnSprite)) return;
    event.preventDefault();
    grip = isOnSprite ? [x - at[0], y - at[1]] : middle;
    const layer = event.currentTarget as Element;
    layer.setPointerCapture(event.pointerId);
    layer.querySelector("button")?.focus({ preventScroll: true });
    drag(event);
  };
  const onRelease = (event: PointerEvent) => {
    if (!grip && event.type === "pointerup" && event.pointerType === "touch") drag(event, middle);
    grip = undefined;
  };
  const onKey = (event: KeyboardEvent) => {
    const [across, down] = ARROWS[event.key] ?? [];
    if (across === undefined || down === undefined) return;
    event.preventDefault();
    const [by, byDown] = event.shiftKey ? [spans[0].cell, spans[1].cell] : [1, 1];
    moveSprite(store, { at: [at[0] + across * by, at[1] + down * byDown] });
  };
  return html`
    <div class="pixel-layer" @pointerdown=${onPress} @pointermove=${drag} @pointerup=${onRelease} @pointercancel=${onRelease}>
      <div aria-hidden="true">
        ${ruler("left", 0, view.column, view.width)} ${ruler("top", 1, view.row, view.height)}
        <i class="guide column" .style=${left + width}></i><i class="guide row" .style=${top + height}></i>
      </div>
      <button type="button" class=${isBox ? "box" : "point"} aria-label="${isBox ? "Box" : "Point"} at X ${at[0]}, Y ${at[1]}. The arrow keys move it." .style=${left + top + width + height} @keydown=${onKey}></button>
    </div>`;
}
