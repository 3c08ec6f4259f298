// The World view: any level through a scrolling viewport, to explore or to walk.

import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { loadWorld } from "../../api/world.ts";
import { loadEngine } from "../../engine/engine.ts";
import type { Work } from "../../engine/jobs.ts";
import { type View, viewOf } from "../../panes/pane.ts";
import { notLoaded } from "../../state/attempt.ts";
import { setWorldView, type WorldModule } from "../../state/shown-world.ts";
import { define } from "../../ui/component.ts";
import { keptBy, PaneJob } from "../../ui/lifetime.ts";
import sharedCss from "../../ui/shared.css?inline";
import { cameraNumbers, measurePane, reticleWords } from "./explore-panes.ts";
import { generatorPane } from "./generator-pane.ts";
import { minimap, screen } from "./screen.ts";
import { Session } from "./session.ts";
import { toolbar, usualControls } from "./toolbar.ts";
import walkCss from "./walk.css?inline";
import { routinePane, walkPane } from "./walk-panes.ts";
import css from "./world.css?inline";

const PANES = ["screen", "minimap", "camera", "measure", "generator", "walk", "routine"];

/** From this width the other panes stand beside the screen, and take this much of it. */
const TWO_COLUMNS = 800;
const SIDE = 264;

export async function worldView(): Promise<View> {
  const module = await loadWorld();
  return (store, panes = PANES, controls = usualControls(store)) =>
    html`<tile-scope-world .module=${module} .store=${store} .state=${store.state} .panes=${panes} .controls=${controls}></tile-scope-world>`;
}

class World extends viewOf() {
  static override css = [sharedCss, css, walkCss];
  declare module: WorldModule;

  readonly #session = keptBy(
    this,
    () => new Session(this.store, this.module, () => this.requestUpdate()),
  );
  readonly #loading = new PaneJob(this);
  #width = 0;
  #isWalking = false;

  protected override connected(): void {
    const onResize = () => {
      if (this.clientWidth === this.#width) return;
      this.#width = this.clientWidth;
      // Drawing changes the height, which within this callback would be reported as a loop.
      requestAnimationFrame(() => this.requestUpdate());
    };
    this.observe(new ResizeObserver(onResize));
    this.#width = 0;
  }

  protected override render(): unknown {
    const { state, panes, controls } = this;
    this.#loading.follow([state.settings.world?.walk], () => this.#engineLoaded());
    const session = this.#session();
    const has = (name: string, draw: () => unknown) => (panes.includes(name) ? draw() : nothing);
    const beside = state.settings.world?.walk
      ? ["minimap", "walk", "routine"]
      : ["minimap", "camera", "generator"];
    const { route, sight } = state.settings.world ?? {};
    const hasSide = [...beside, (route || sight) && "measure"].some(
      (name) => name && panes.includes(name),
    );

    this.#width ||= this.clientWidth;
    const isWide = hasSide && this.#width >= TWO_COLUMNS && panes.includes("screen");
    const room = this.#width - (isWide ? SIDE : 0);
    session.follow(room, loadEngine.loaded);
    const { walker, shown } = session;

    const overview = () => {
      const parts = [
        has("minimap", () => minimap(session)),
        walker ? nothing : has("camera", () => cameraNumbers(session)),
      ];
      return parts.some((part) => part !== nothing)
        ? html`<section class="pane overview" part="pane camera" aria-label="Overview">${parts}</section>`
        : nothing;
    };
    const side = walker
      ? [
          has("walk", () => walkPane(session, walker)),
          guard([walker.survey, state.plain], () =>
            has("routine", () => routinePane(session, walker)),
          ),
          overview(),
        ]
      : [
          has("measure", () => measurePane(session)),
          overview(),
          guard([shown, panes.join()], () => has("generator", () => generatorPane(session))),
        ];
    return html`
      ${guard([state, controls], () => toolbar(session, controls, () => this.#canvas("screen")?.focus({ preventScroll: true })))}
      <div class="body ${isWide ? "wide" : ""}">
        ${has("screen", () => screen(session, room))}
        ${hasSide ? html`<div class="side">${side}</div>` : nothing}
      </div>
      ${reticleWords(session)}`;
  }

  protected override updated(): void {
    const context = (name: string) => this.#canvas(name)?.getContext("2d");
    this.#session().draw(context("screen"), context("minimap"));
    // A figure never takes the focus. The playground does, so that a link opens ready to play.
    const isWalking = Boolean(this.#session().walker);
    if (isWalking && !this.#isWalking) {
      this.#canvas("screen")?.dispatchEvent(
        new Event("tilescope-play", { bubbles: true, composed: true }),
      );
    }
    this.#isWalking = isWalking;
  }

  #canvas(name: string): HTMLCanvasElement | null {
    return this.querySelector(`canvas.${name}`);
  }

  /** A walk may run on any processor, if only to find a machine that holds the level. */
  *#engineLoaded(): Work {
    if (!this.state.settings.world?.walk || loadEngine.loaded) return;
    try {
      yield loadEngine();
    } catch {
      setWorldView(this.store, { walk: false }, true);
      notLoaded(this.store);
    }
  }
}

define("tile-scope-world", World);
