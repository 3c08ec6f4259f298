// Runs a session in the page: takes the buttons, makes the frames that are due, and draws.

import { BUTTONS, type Pair } from "../../api/play/game.ts";
import { playground } from "../../state/playground.ts";
import { Buttons, buttonOfKey, gamepads, towards } from "./buttons.ts";
import { Pace } from "./pace.ts";
import type { Session } from "./session.ts";

/** Is given the share of a frame that has passed, and the time. Returns whether anything still moves. */
export type Draw = (share: number, time: number) => boolean;

/** A control that is redrawn loses the focus for a moment. */
const REFOCUS_MILLISECONDS = 50;

export class Driver {
  readonly buttons = new Buttons();
  hasXRay = false;
  readonly #host: HTMLElement;
  readonly #session: Session;
  readonly #draw: Draw;
  readonly #pace = new Pace();
  #request?: number;
  /** Whether the pause came of looking away. */
  #wasInterrupted = false;

  constructor(host: HTMLElement, session: Session, draw: Draw) {
    [this.#host, this.#session, this.#draw] = [host, session, draw];
  }

  get canvas(): HTMLCanvasElement | null {
    return this.#host.querySelector("canvas.screen");
  }

  /** Whether frames are being taken one at a time. Otherwise any button ends a pause. */
  get isStepping(): boolean {
    return this.hasXRay && this.#session.isPaused && !this.#wasInterrupted;
  }

  /** The playground's game is the page's only business, and takes the keys that nothing else has. */
  get #hasFocus(): boolean {
    const isAlone = playground.share && document.activeElement === document.body;
    return isAlone || this.#host.matches(":focus-within");
  }

  listen(signal: AbortSignal): void {
    const [host, options] = [this.#host, { signal }];
    const onKey = (event: KeyboardEvent) => {
      const target = event.composedPath()[0] as Element;
      // The element passes a switch's keys on to the canvas.
      const isTaken =
        target.closest(".toolbar, [role=switch], tile-scope-timeline") ||
        (target.matches("button, a") && [" ", "Enter"].includes(event.key));
      if (event.type === "keyup") this.hold(event.code, 0);
      else if (!isTaken) this.#onKeyDown(event);
    };
    for (const type of ["keydown", "keyup"] as const) {
      host.addEventListener(type, onKey, options);
      addEventListener(type, (event) => this.#hasFocus && onKey(event), options);
    }
    const checkFocus = () => signal.aborted || this.#hasFocus || this.#interrupt();
    host.addEventListener("focusout", () => setTimeout(checkFocus, REFOCUS_MILLISECONDS), options);
    host.addEventListener("focusin", () => this.wake(), options);
    addEventListener("blur", () => this.#interrupt(), options);
    document.addEventListener("visibilitychange", () => this.#interrupt(), options);
    addEventListener("gamepadconnected", () => this.wake(), options);
  }

  /** For a button. After a press with a pointer, the keys are for the game again. */
  handler(act: () => unknown): (event: Event) => void {
    return (event) => {
      act();
      if ((event as MouseEvent).detail) this.canvas?.focus({ preventScroll: true });
    };
  }

  /** A game in which nothing happens asks for no frames. */
  wake(): void {
    this.#request ??= requestAnimationFrame((time) => this.#tick(time));
  }

  /** Pauses, and lets go of keys whose release will never be heard. */
  #interrupt(): void {
    this.buttons.clear();
    if (this.#session.isRunning) this.pause(true, true);
  }

  pause(isPaused: boolean, isInterrupted = false): void {
    this.#wasInterrupted = isInterrupted;
    this.#session.pause(isPaused);
  }

  hold(source: string | number, buttons: number): void {
    this.buttons.hold(source, buttons);
    this.wake();
  }

  /** A finger on the level steers towards itself. `away` is from the player, in cells. */
  steer(pointer: number, [across, down]: Pair): void {
    const longer = Math.max(Math.abs(across), Math.abs(down));
    const least = this.#session.movement === "cells" ? longer : longer / 2;
    this.hold(pointer, towards([across, down], Math.max(least, 0.5)));
  }

  nextFrame(): void {
    this.#frame();
    this.pause(true);
  }

  #onKeyDown(event: KeyboardEvent): void {
    const [session, button] = [this.#session, buttonOfKey(event)];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.toLowerCase();
    const isAgain = key === "r" || (key === "enter" && session.isOver);
    if (isAgain) {
      if (!event.repeat) this.restart();
    } else if (key === "p" || (key === "escape" && session.isRunning)) {
      if (!event.repeat) this.pause(!session.isPaused);
    } else if (key === "." && session.isPaused) this.nextFrame();
    else if (button) {
      // Space would otherwise press whichever button had the focus.
      this.canvas?.focus({ preventScroll: true });
      this.hold(event.code, BUTTONS[button]);
    } else return;
    event.preventDefault();
  }

  restart(): void {
    this.buttons.clear();
    this.#session.restart();
    // The card at the end may have had the focus.
    if (this.#host.matches(":focus-within")) this.canvas?.focus({ preventScroll: true });
  }

  #frame(): void {
    const [session, buttons] = [this.#session, this.buttons.next()];
    const { left, right, up, down, jump } = BUTTONS;
    const ways =
      session.movement === "platform"
        ? buttons & (left | right)
        : buttons & (left | right | up | down);
    const all = ways | (session.movement === "platform" && buttons & (up | jump) ? jump : 0);
    if (all || session.player?.frames) session.frame(all);
  }

  #tick(time: number): void {
    this.#request = undefined;
    const [session, { buttons }] = [this.#session, this];
    const pads = this.#hasFocus ? gamepads() : [];
    if (buttons.poll(pads)) {
      if (session.isOver) this.restart();
      else this.pause(!session.isPaused);
    }
    if (session.isPaused && !this.isStepping && buttons.isPressed) session.pause(false);
    const isActive = () =>
      session.isRunning || !(buttons.isIdle || session.isPaused || session.isOver);
    if (isActive() && session.game) {
      for (let due = this.#pace.due(time); due > 0; due--) this.#frame();
    }
    if (!session.isRunning) this.#pace.rest();
    if (this.#draw(this.#pace.share, time) || isActive() || pads.length > 0) this.wake();
  }

  [Symbol.dispose](): void {
    cancelAnimationFrame(this.#request ?? 0);
  }
}
