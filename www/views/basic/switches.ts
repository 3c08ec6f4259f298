// The joystick and the modifier keys: which keys stand for them, and buttons for those that a program reads.

import { html, nothing, type TemplateResult } from "lit";
import type { Computer } from "./computer.ts";

/** In the order of the interpreter's bits: the name, the button's face, and the key. */
const SWITCHES = [
  ["Up", "", "ArrowUp"],
  ["Down", "", "ArrowDown"],
  ["Left", "", "ArrowLeft"],
  ["Fire", "Fire", " "],
  ["Right", "", "ArrowRight"],
  ["Shift", "Shift", "Shift"],
  ["Commodore", "Commodore", "Alt"],
  ["Ctrl", "Ctrl", "Control"],
] as const;

export const JOYSTICK = 0x1f;
export const ALL_SWITCHES = 0xff;

/** How long a press with no end of its own counts as held down, in milliseconds. */
export const TAP = 120;

/** The bit of the switch that a key stands for, or 0. */
export function switchOf(key: string): number {
  const at = SWITCHES.findIndex((each) => each[2] === key);
  return at < 0 ? 0 : 1 << at;
}

export function switchButtons(computer: Computer): TemplateResult | typeof nothing {
  const consulted = computer.moment?.consulted ?? 0;
  if (!consulted) return nothing;
  const button = (at: number) => {
    const [[name, face] = [], bit] = [SWITCHES[at], 1 << at];
    if (!(consulted & bit)) return nothing;
    const release = () => computer.hold(bit, false);
    const press = ({ target, pointerId }: PointerEvent) => {
      (target as Element).setPointerCapture(pointerId);
      computer.hold(bit, true);
    };
    // A click without a pointer comes from a key or a screen reader.
    const tap = ({ pointerType, detail }: PointerEvent) => {
      if (pointerType || detail) return;
      computer.hold(bit, true);
      setTimeout(release, TAP);
    };
    // The screen keeps the focus, and a long touch opens no menu.
    const refuse = (event: Event) => event.preventDefault();
    return html`<button type="button" part="button" class="${name?.toLowerCase()} ${computer.held & bit ? "held" : ""}" aria-label=${face ? nothing : name} @pointerdown=${press} @lostpointercapture=${release} @click=${tap} @mousedown=${refuse} @contextmenu=${refuse}>${face}</button>`;
  };
  return html`
    <div class="rows switches">
      ${consulted & JOYSTICK ? html`<div class="arrows stick" role="group" aria-label="Joystick">${[0, 2, 1, 4, 3].map(button)}</div>` : nothing}
      ${consulted & ~JOYSTICK ? html`<div class="modifiers" role="group" aria-label="Keys to hold">${[5, 6, 7].map(button)}</div>` : nothing}
    </div>`;
}
