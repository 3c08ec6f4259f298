// The keyboard, fingers and gamepads, as the buttons of each frame.

import { BUTTONS, type Pair } from "../../api/play/game.ts";

export type Button = keyof typeof BUTTONS;

/** By position, so that W, A, S and D are in a cluster on any keyboard. */
const KEYS: Record<string, Button> = {
  ArrowLeft: "left",
  ArrowRight: "right",
  ArrowUp: "up",
  ArrowDown: "down",
  KeyA: "left",
  KeyD: "right",
  KeyW: "up",
  KeyS: "down",
  Space: "jump",
  KeyZ: "jump",
  KeyX: "jump",
};

/** The numbers of the standard gamepad's buttons: the two lower face buttons, and the pad. */
const PAD = { 0: "jump", 1: "jump", 12: "up", 13: "down", 14: "left", 15: "right" } as const;
const START = 9;
/** Of a stick's travel. */
const DEAD_ZONE = 0.4;

/** A number pad's arrows have only a `key`. */
export const buttonOfKey = ({
  code,
  key,
}: Pick<KeyboardEvent, "code" | "key">): Button | undefined => KEYS[code] ?? KEYS[key];

/** The buttons that a stick or a finger points to. Each axis counts from `least`. */
export function towards([across, down]: Pair, least: number): number {
  const axis = (by: number, less: number, more: number) =>
    by <= -least ? less : by >= least ? more : 0;
  return axis(across, BUTTONS.left, BUTTONS.right) | axis(down, BUTTONS.up, BUTTONS.down);
}

export function gamepads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // A frame may be forbidden them, and a page without https has none.
    return [];
  }
}

export class Buttons {
  /** What each key, finger or gamepad holds. */
  readonly #held = new Map<string | number, number>();
  /** Presses that no frame has seen. One that is over before the next frame must still count. */
  #presses: number[] = [];
  #last = 0;
  #wasStarting = false;

  /** Whether a press is waiting for a frame. */
  get isPressed(): boolean {
    return this.#presses.length > 0;
  }

  get isIdle(): boolean {
    return !this.isPressed && this.held === 0;
  }

  get held(): number {
    return [...this.#held.values()].reduce((all, each) => all | each, 0);
  }

  hold(source: string | number, buttons: number): void {
    const pressed = buttons & ~(this.#held.get(source) ?? 0);
    if (pressed) this.#presses.push(pressed);
    if (buttons) this.#held.set(source, buttons);
    else this.#held.delete(source);
  }

  clear(): void {
    this.#held.clear();
    this.#presses = [];
  }

  /** Returns whether Start has just been pressed. */
  poll(pads: Pick<Gamepad, "axes" | "buttons">[]): boolean {
    let buttons = 0;
    for (const { axes, buttons: own } of pads) {
      buttons |= towards([axes[0] ?? 0, axes[1] ?? 0], DEAD_ZONE);
      for (const [number, name] of Object.entries(PAD)) {
        if (own[Number(number)]?.pressed) buttons |= BUTTONS[name];
      }
    }
    this.hold("gamepads", buttons);
    const wasStarting = this.#wasStarting;
    this.#wasStarting = pads.some((pad) => pad.buttons[START]?.pressed);
    return this.#wasStarting && !wasStarting;
  }

  /** For one frame. A second press of a button waits for a frame in which it is up. */
  next(): number {
    const [press = 0] = this.#presses;
    const waiting = this.#presses.reduce((all, each) => all | each, 0);
    const isReady = (press & this.#last) === 0;
    if (isReady) this.#presses.shift();
    this.#last = (this.held & ~waiting) | (isReady ? press : 0);
    return this.#last;
  }
}
