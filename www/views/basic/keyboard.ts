// An unseen text field over the screen, so that real keyboards and those of phones both reach it.

import { html, type TemplateResult } from "lit";
import type { Session } from "./session.ts";
import { ALL_SWITCHES, JOYSTICK, switchOf, TAP } from "./switches.ts";

const DELETE = 20;
/** The PETSCII codes of the keys that type no character. */
const KEYS: Record<string, number> = {
  Enter: 13,
  Backspace: DELETE,
  Insert: 148,
  Home: 19,
  ArrowDown: 17,
  ArrowUp: 145,
  ArrowRight: 29,
  ArrowLeft: 157,
};
/** The browser keeps these, except while a program runs. */
const FUNCTION_KEYS: Record<string, number> = {
  F1: 133,
  F2: 137,
  F3: 134,
  F4: 138,
  F5: 135,
  F6: 139,
  F7: 136,
  F8: 140,
};
/** A phone sends no backspace to an empty field. */
const PADDING = " ";

/** Typing must follow the padding. */
function toEnd({ target }: Event): void {
  const field = target as HTMLInputElement;
  field.setSelectionRange(field.value.length, field.value.length);
}

export class Keyboard {
  /** What the field held when it was last read. A phone rewrites a word as it is composed. */
  #held = PADDING;
  #tap?: ReturnType<typeof setTimeout>;

  constructor(readonly session: Session) {}

  render(): TemplateResult {
    const release = (switches: number) => {
      this.session.computer.hold(switches, false);
      this.session.computer.release();
    };
    return html`<input
      aria-label="Type on the VIC-20"
      aria-describedby="basic-keys"
      data-keys
      autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false" enterkeyhint="enter"
      data-scene-text=${PADDING}
      .value=${PADDING}
      @keydown=${(event: KeyboardEvent) => this.#onKey(event)}
      @input=${(event: InputEvent) => this.#onInput(event)}
      @compositionend=${(event: InputEvent) => this.#onInput(event)}
      @focus=${toEnd}
      @click=${toEnd}
      @keyup=${({ key }: KeyboardEvent) => release(switchOf(key))}
      @blur=${() => release(ALL_SWITCHES)}
    >`;
  }

  #onKey(event: KeyboardEvent): void {
    const { key, ctrlKey, metaKey, altKey, isComposing } = event;
    const { computer, basic } = this.session;
    if (metaKey || isComposing) return;
    const { mode, steers } = computer.moment ?? {};
    const code = KEYS[key] ?? (mode === "ready" ? undefined : FUNCTION_KEYS[key]);
    computer.hold(switchOf(key), true);
    if (ctrlKey || altKey) return;
    if (key === "Escape" && mode !== "ready") computer.stop();
    else if (!code && key.length > 1) return;
    else if (!(steers && switchOf(key) & JOYSTICK))
      computer.press(code ? [code] : basic.keyCodes(key));
    event.preventDefault();
  }

  #onInput({ target, isComposing }: InputEvent): void {
    const field = target as HTMLInputElement;
    const { computer, basic } = this.session;
    const [old, text] = [this.#held, field.value];
    let same = 0;
    while (same < old.length && old[same] === text[same]) same++;
    computer.press([...Array(old.length - same).fill(DELETE), ...basic.keyCodes(text.slice(same))]);
    clearTimeout(this.#tap);
    this.#tap = setTimeout(() => computer.release(), TAP);
    if (!isComposing) field.value = PADDING;
    this.#held = field.value;
  }
}
