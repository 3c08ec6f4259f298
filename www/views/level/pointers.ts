// Mouse, pen and fingers on the canvas. One pointer uses the tool; two fingers pan and pinch.

import { isSame } from "../../ui/block.ts";
import type { Point } from "../../ui/camera.ts";
import type { Surface } from "./surface.ts";
import { TOOLS } from "./tools.ts";

const [LEFT, MIDDLE, RIGHT] = [0, 1, 2];
/** What a wheel that counts in lines scrolls for each. */
const LINE_PIXELS = 32;

export class Pointers {
  /** Whether Space is held, and whether it has panned since it went down. */
  space?: { hasPanned: boolean };
  readonly #down = new Map<number, Point>();
  #pans = false;

  constructor(readonly surface: Surface) {}

  press(event: PointerEvent): void {
    if (![LEFT, MIDDLE, RIGHT].includes(event.button)) return;
    const { surface } = this;
    const { bench, camera } = surface;
    const target = event.currentTarget as HTMLElement;
    // The middle button would start the browser's own scrolling.
    if (event.button === MIDDLE) event.preventDefault();
    target.focus({ preventScroll: true });
    target.setPointerCapture(event.pointerId);
    const point = surface.pointOf(event);
    this.#down.set(event.pointerId, point);
    const isHand = event.button === MIDDLE || (event.button === LEFT && bench.tool === "pan");
    this.#pans = this.#down.size > 1 || isHand || Boolean(this.space);
    if (this.space) this.space.hasPanned = true;
    // The first finger of a pinch has painted nothing but a draft.
    bench.cancel();
    const cell = camera.cellAt(point);
    if (!this.#pans) {
      const joins = event.shiftKey && TOOLS[bench.tool].trails && bench.tool !== "fill";
      if (event.button === RIGHT) bench.begin(cell, "picker");
      else bench.begin(joins ? bench.cursor : cell);
      bench.reach(cell);
    }
    surface.hover(cell);
  }

  move(event: PointerEvent): void {
    const { surface } = this;
    const { bench, camera } = surface;
    const point = surface.pointOf(event);
    const isDown = this.#down.has(event.pointerId);
    const before = this.#spread();
    if (isDown) this.#down.set(event.pointerId, point);
    if (isDown && this.#pans) {
      const { middle, distance } = this.#spread();
      camera.pan(middle[0] - before.middle[0], middle[1] - before.middle[1]);
      if (before.distance > 0 && distance > 0) camera.zoom(distance / before.distance, middle);
      surface.hover(undefined);
      return;
    }
    const cell = camera.cellAt(point);
    if (isDown) {
      // A quick curve passes through points between two frames.
      const steps = event.getCoalescedEvents?.() ?? [];
      bench.reach(...steps.map((step) => camera.cellAt(surface.pointOf(step))), cell);
    }
    if (isDown || !isSame(cell, surface.hovered)) surface.hover(cell);
  }

  /** Also for a pointer that the browser took away, whose work is dropped. */
  release(event: PointerEvent): void {
    // On Linux, the middle button would paste whatever text was last selected.
    if (event.button === MIDDLE) event.preventDefault();
    if (!this.#down.delete(event.pointerId)) return;
    const { bench } = this.surface;
    if (event.type === "pointerup") bench.end();
    else bench.cancel();
    if (event.pointerType === "touch") this.surface.hover(undefined);
  }

  /** Scrolls, or zooms with Ctrl, which is also how a touchpad's pinch arrives. */
  wheel(event: WheelEvent): void {
    const { surface } = this;
    const { camera } = surface;
    const scale = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : LINE_PIXELS;
    const [x, y] = [event.deltaX * scale, event.deltaY * scale];
    const [before, zooms, point] = [
      camera.key,
      event.ctrlKey || event.metaKey,
      surface.pointOf(event),
    ];
    const [across, down] = event.shiftKey && x === 0 ? [y, 0] : [x, y];
    if (!zooms) camera.pan(-across * surface.unit, -down * surface.unit);
    else if (Math.abs(y) >= 50) camera.step(y < 0 ? 1 : -1, point);
    else camera.zoom(Math.exp(-y / 100), point);
    // At the level's edge, the page scrolls on.
    if (zooms || camera.key !== before) event.preventDefault();
    surface.hover(camera.cellAt(point));
  }

  #spread(): { middle: Point; distance: number } {
    const [a = [0, 0], b = a] = this.#down.values();
    const middle: Point = [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];
    return { middle, distance: Math.hypot(a[0] - b[0], a[1] - b[1]) };
  }
}
