// The buttons of a game: those for thumbs, those on the picture, and the list of keys.

import { html, nothing, type TemplateResult } from "lit";
import { BUTTONS } from "../../api/play/game.ts";
import { playground } from "../../state/playground.ts";
import type { Store } from "../../state/store.ts";
import type { Button } from "./buttons.ts";
import type { Driver } from "./driver.ts";

const LABELS = { left: "Left", right: "Right", up: "Up", down: "Down", jump: "Jump" };

function thumbs(driver: Driver, canJump: boolean): TemplateResult {
  // A thumb slides from one button to the next without lifting.
  const onPointer = (event: PointerEvent) => {
    const { type, pointerId, clientX, clientY } = event;
    const pad = event.currentTarget as HTMLElement;
    if (type === "pointerdown") {
      event.preventDefault();
      pad.setPointerCapture(pointerId);
    }
    const isDown = type !== "lostpointercapture" && pad.hasPointerCapture(pointerId);
    const under = (pad.getRootNode() as ShadowRoot).elementFromPoint(clientX, clientY);
    const name = isDown && under?.closest<HTMLElement>("[data-button]")?.dataset.button;
    driver.hold(pointerId, name ? BUTTONS[name as Button] : 0);
  };
  const button = (name: Button) => {
    // A click without a pointer comes from a key or a screen reader.
    const onClick = ({ pointerType, detail }: PointerEvent) => {
      if (!pointerType && !detail)
        for (const buttons of [BUTTONS[name], 0]) driver.hold(name, buttons);
    };
    const isJump = name === "jump";
    return html`<button type="button" part="button" class="${name} ${isJump ? "primary" : ""}" data-button=${name} aria-label=${LABELS[name]} @click=${onClick}>${isJump ? LABELS.jump : nothing}</button>`;
  };
  const names: Button[] = canJump ? ["left", "right", "jump"] : ["left", "up", "down", "right"];
  return html`<div class="thumbs ${canJump ? "" : "cross"}" @pointerdown=${onPointer} @pointermove=${onPointer} @lostpointercapture=${onPointer} @contextmenu=${(event: Event) => event.preventDefault()}>${names.map(button)}</div>`;
}

function keys(canJump: boolean): TemplateResult {
  const key = (caps: string[], does: string) =>
    html`<span>${caps.map((cap) => html`<kbd>${cap}</kbd>`)}${does}</span>`;
  const moves = canJump
    ? [key(["←", "→"], "run"), key(["Space"], "jump")]
    : key([..."←↑↓→"], "move");
  return html`<p class="keys">${moves}${key(["P"], "pause")}${key(["R"], "start again")}</p>`;
}

export function below({ state }: Store, driver: Driver, canJump: boolean): TemplateResult {
  const isAlone = playground.share && state.settings.view === "play";
  const credit = html`<p>Made with <a href=${`${playground.address}`}>Tilescope</a></p>`;
  return html`<div class="below" part="pane walk">${thumbs(driver, canJump)}${keys(canJump)}${isAlone ? credit : nothing}</div>`;
}

export function tools(view: HTMLElement, driver: Driver, isPaused: boolean): TemplateResult {
  const tool = (label: string, icon: string, act: () => unknown) =>
    html`<button type="button" part="button" aria-label=${label} title=${label} @click=${driver.handler(act)}><svg viewBox="0 0 16 16" aria-hidden="true"><path d=${icon}/></svg></button>`;
  const fullScreen = () =>
    (document.fullscreenElement ? document.exitFullscreen() : view.requestFullscreen()).catch(
      () => {},
    );
  return html`
    <div class="tools">
      ${tool(isPaused ? "Go on" : "Pause", isPaused ? "M5 3v10l8-5z" : "M5 3v10M11 3v10", () => driver.pause(!isPaused))}
      ${tool("Start again", "M3 3v4h4M3.4 7A5 5 0 1 1 4 11.5", () => driver.restart())}
      ${document.fullscreenEnabled ? tool("Full screen", "M2 6V2h4M10 2h4v4M14 10v4h-4M6 14H2v-4", fullScreen) : nothing}
    </div>`;
}
