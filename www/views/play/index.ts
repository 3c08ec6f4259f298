// The Play view: a level as a game, with the emulated CPU deciding every collision.

import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { FRAMES_A_SECOND, type Pair } from "../../api/play/game.ts";
import { type View, viewOf } from "../../panes/pane.ts";
import { notLoaded } from "../../state/attempt.ts";
import { define } from "../../ui/component.ts";
import { keptBy } from "../../ui/kept.ts";
import { Driver } from "./driver.ts";
import { heading, sharing } from "./heading.ts";
import { Lens } from "./lens.ts";
import padCss from "./pad.css?inline";
import { below, tools } from "./pad.ts";
import css from "./play.css?inline";
import { Screen } from "./screen.ts";
import { Session } from "./session.ts";
import sidewaysCss from "./sideways.css?inline";
import { BARE_CONTROLS, loadExtras, staging } from "./staging.ts";
import { ending, remarks, scores } from "./status.ts";
import xRayCss from "./x-ray.css?inline";

const PANES = ["details", "screen", "walk"];
/** For a walk in World. */
const WORLD_PANES = ["screen", "minimap", "walk", "routine"];

/** A wrong answer's sentence lies on the picture for this long. */
const TOLD_FRAMES = 4 * FRAMES_A_SECOND;

export const playView: View = (store, panes, controls) => {
  const isWalk = store.state.settings.view === "world";
  const usual = isWalk ? (loadExtras.loaded?.WORLD_CONTROLS ?? []) : BARE_CONTROLS;
  return html`<tile-scope-play .store=${store} .state=${store.state} .panes=${panes ?? (isWalk ? WORLD_PANES : PANES)} .controls=${controls ?? usual}></tile-scope-play>`;
};

class PlayView extends viewOf("visit", "replay", "cue") {
  static override css = [css, padCss, xRayCss, sidewaysCss];

  readonly #session = keptBy(this, () => new Session(this.store, () => this.#changed()));
  readonly #driver = keptBy(this, () => new Driver(this, this.#session(), this.#draw));
  readonly #screen = new Screen();
  readonly #lens = new Lens(() => this.#changed());
  #followed?: [Session, number];
  /** All that the last drawing of the text went by. */
  #shown = "";
  #hasAskedForFocus = false;

  protected override connected(signal: AbortSignal): void {
    this.#driver().listen(signal);
    this.observe(new ResizeObserver(() => this.#driver().wake()));
  }

  #changed(): void {
    this.requestUpdate();
    if (this.isConnected) this.#driver().wake();
  }

  protected override willUpdate(): void {
    const [session, { store, panes, controls, state }] = [this.#session(), this];
    if (this.#followed?.[0] !== session || this.#followed[1] !== state.revision) {
      this.#followed = [session, state.revision];
      session.follow(staging(store, panes, controls)).catch((error: unknown) => {
        if (error instanceof WebAssembly.RuntimeError) throw error;
        notLoaded(store);
      });
    }
    this.#lens.follow(session, this.isShown("routine"));
    this.#driver().hasXRay = this.#lens.isOn;
  }

  readonly #draw = (share: number, time: number): boolean => {
    const [session, lens, { canvas }] = [this.#session(), this.#lens, this.#driver()];
    if (!session.isStarted() || !canvas) return false;
    const { player, game, event, isOver } = session;
    const hasEachFrame = lens.isOn || this.isShown("minimap");
    const tick = hasEachFrame ? player.frames : Math.floor(player.frames / FRAMES_A_SECOND);
    lens.keepClearOf(this.#screen.focus[0] / canvas.clientWidth);
    const shown = [tick, game.taken.length, player.steps, event?.text, isOver, lens.isOnLeft];
    if (`${shown}` !== this.#shown) {
      this.#shown = `${shown}`;
      this.requestUpdate();
      this.performUpdate();
    }
    return this.#screen.draw(canvas, session, share, time, lens.xRay, this.querySelector(".x-ray"));
  };

  protected override updated(): void {
    this.#driver().wake();
    if (this.#hasAskedForFocus) return;
    this.#hasAskedForFocus = true;
    // A figure never takes the focus. The playground does, so that a link opens ready to play.
    const asking = new Event("tilescope-play", { bubbles: true, composed: true });
    this.#driver().canvas?.dispatchEvent(asking);
  }

  readonly #onPointer = (event: PointerEvent): void => {
    const [canvas, { pointerId, type }] = [event.currentTarget as HTMLElement, event];
    if (this.#session().movement === "platform") return;
    if (type === "pointerdown" && event.button === 0) canvas.setPointerCapture(pointerId);
    const { focus, cellWidth } = this.#screen;
    const away = [event.offsetX - focus[0], event.offsetY - focus[1]].map((by) => by / cellWidth);
    const isDown = type !== "lostpointercapture" && canvas.hasPointerCapture(pointerId);
    if (isDown || type !== "pointermove")
      this.#driver().steer(pointerId, isDown ? (away as Pair) : [0, 0]);
  };

  #stage(session: Session, canJump: boolean): TemplateResult {
    const [driver, onPointer, { event }] = [this.#driver(), this.#onPointer, session];
    const started = session.isStarted() ? session : undefined;
    const how = canJump
      ? "Run with the left and right arrows, and jump with Space"
      : "Move with the arrow keys";
    const age = (started?.player.frames ?? 0) - (event?.frame ?? 0);
    // X-ray's card shows every event.
    const isTold = event?.isWrong && !this.#lens.isOn && age < TOLD_FRAMES;
    const again = driver.handler(() => driver.restart());
    return html`
      <div class="stage" part="pane screen">
        <canvas class="screen" data-keys tabindex="0" role="application" aria-label="The game. ${how}." aria-busy=${!started} @pointerdown=${onPointer} @pointermove=${onPointer} @lostpointercapture=${onPointer}></canvas>
        ${tools(this, driver, session.isPaused)}
        ${started && this.isShown("minimap") ? loadExtras.loaded?.minimap(started) : nothing}
        <p role="status" class="event ${isTold ? "" : "visually-hidden"}">${event?.text}</p>
        ${session.isPaused && !driver.isStepping ? html`<p class="paused">Paused. Move to go on.</p>` : nothing}
        ${started?.isOver ? ending(started, again, sharing(this)) : nothing}
      </div>`;
  }

  protected override render(): unknown {
    const { store, state, controls } = this;
    const [session, driver, lens, extras] = [
      this.#session(),
      this.#driver(),
      this.#lens,
      loadExtras.loaded,
    ];
    const started = session.isStarted() ? session : undefined;
    const canJump = state.settings.play?.movement === "platform";
    // Where there is a toolbar and no title, X-ray's switch joins the others.
    const isInToolbar = extras && !this.isShown("details");
    const toolbar = () =>
      extras?.toolbar(
        store,
        controls,
        session.staged,
        isInToolbar ? () => lens.toggle() : undefined,
      );
    const hasTimeline = state.visit && state.opened.includes("timeline");
    return html`
      ${guard([state.revision, `${controls}`, extras, session.staged, lens.isOn], toolbar)}
      <div class="game ${canJump ? "side-on" : ""} ${this.isShown("screen") ? "" : "unseen"}">
        ${guard([state.settings, `${controls} ${this.panes}`], () => heading(this))}
        ${controls.includes("x-ray") && !isInToolbar ? html`<div class="switch">${lens.toggle()}</div>` : nothing}
        <div class="remarks">${started && remarks(started, controls.includes("views"))}</div>
        ${started && scores(started)}
        ${this.#stage(session, canJump)}
        ${started && lens.card(started, driver)}
        ${this.isShown("walk") ? guard([canJump, driver, state.settings.view], () => below(store, driver, canJump)) : nothing}
      </div>
      ${hasTimeline ? html`<tile-scope-timeline class="pane" part="pane timeline" .store=${store} .state=${store.state}></tile-scope-timeline>` : nothing}`;
  }
}

define("tile-scope-play", PlayView);
