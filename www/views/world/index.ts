// The World view: any level through a scrolling viewport.

import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { prepareAllLooks } from "../../api/looks/all.ts";
import { loadWorld } from "../../api/world.ts";
import { type View, viewOf } from "../../panes/pane.ts";
import type { WorldModule } from "../../state/shown-world.ts";
import { define } from "../../ui/component.ts";
import { keptBy } from "../../ui/kept.ts";
import sharedCss from "../../ui/shared.css?inline";
import { cameraNumbers, measurePane, reticleWords } from "./explore-panes.ts";
import { generatorPane } from "./generator-pane.ts";
import { minimap, screen } from "./screen.ts";
import { Session } from "./session.ts";
import { CONTROLS, toolbar } from "./toolbar.ts";
import css from "./world.css?inline";

const PANES = ["screen", "minimap", "camera", "measure", "generator"];

/** From this width the other panes stand beside the screen, and take this much of it. */
const TWO_COLUMNS = 800;
const SIDE = 264;

export async function worldView(): Promise<View> {
  const [module] = await Promise.all([loadWorld(), prepareAllLooks()]);
  return (store, panes = PANES, controls = CONTROLS) =>
    html`<tile-scope-world .module=${module} .store=${store} .state=${store.state} .panes=${panes} .controls=${controls}></tile-scope-world>`;
}

class World extends viewOf() {
  static override css = [sharedCss, css];
  declare module: WorldModule;

  readonly #session = keptBy(
    this,
    () => new Session(this.store, this.module, () => this.requestUpdate()),
  );
  #width = 0;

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
    const session = this.#session();
    const has = (name: string, draw: () => unknown) => (panes.includes(name) ? draw() : nothing);
    const { route, sight } = state.settings.world ?? {};
    const hasSide = ["minimap", "camera", "generator", (route || sight) && "measure"].some(
      (name) => name && panes.includes(name),
    );

    this.#width ||= this.clientWidth;
    const isWide = hasSide && this.#width >= TWO_COLUMNS && panes.includes("screen");
    const room = this.#width - (isWide ? SIDE : 0);
    session.follow(room);
    const { shown } = session;

    const overview = () => {
      const parts = [
        has("minimap", () => minimap(session)),
        has("camera", () => cameraNumbers(session)),
      ];
      return parts.some((part) => part !== nothing)
        ? html`<section class="pane overview" part="pane camera" aria-label="Overview">${parts}</section>`
        : nothing;
    };
    const side = [
      has("measure", () => measurePane(session)),
      overview(),
      guard([shown, panes.join()], () => has("generator", () => generatorPane(session))),
    ];
    return html`
      ${guard([state, controls], () => toolbar(session, controls))}
      <div class="body ${isWide ? "wide" : ""}">
        ${has("screen", () => screen(session))}
        ${hasSide ? html`<div class="side">${side}</div>` : nothing}
      </div>
      ${reticleWords(session)}`;
  }

  protected override updated(): void {
    const context = (name: string) =>
      this.querySelector<HTMLCanvasElement>(`canvas.${name}`)?.getContext("2d");
    this.#session().draw(context("screen"), context("minimap"));
  }
}

define("tile-scope-world", World);
