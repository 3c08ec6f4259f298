// A game's title, and the ways on from it.

import { html, nothing, type TemplateResult } from "lit";
import type { ViewOf } from "../../panes/pane.ts";
import { attempt, fetched } from "../../state/attempt.ts";
import { playground } from "../../state/playground.ts";
import { button } from "../../ui/controls.ts";

type Host = ViewOf<"settings">;

/** What Share does, unless it is left out or there is no playground for a link to lead to. */
export function sharing(view: Host): (() => void) | undefined {
  const { store, controls } = view;
  const own = (view.getRootNode() as ShadowRoot).host.getAttribute("playground");
  const address = own === "none" ? undefined : (own ?? playground.address);
  if (!controls.includes("share") || !(playground.share || address)) return undefined;
  const fromFigure = async () => {
    // Its notice lies outside the game.
    if (view.matches(":fullscreen")) await document.exitFullscreen();
    await (await fetched(import("../../panes/game-link.ts"))).copyGameLink(store, `${address}`);
  };
  return () => void attempt(store, () => playground.share?.(store) ?? fromFigure());
}

export function heading(view: Host): TemplateResult {
  const [{ store, state, controls }, share] = [view, sharing(view)];
  const { name, author, description } = state.settings;
  const remixes = controls.includes("views") && state.settings.view === "play";
  const details = html`
    <div class="details" part="pane details">
      <h2 aria-level=${playground.share ? 1 : nothing}>${name || "Untitled level"}</h2>
      <p>${author ? html`<span class="author">by ${author}</span> ` : nothing}${description}</p>
    </div>`;
  return html`
    ${view.isShown("details") ? details : nothing}
    <div class="ways-on">
      ${remixes ? button("Remix", () => store.update({ view: "level" })) : nothing}
      ${share ? html`<button type="button" part="button" class="primary" @click=${share}>Share</button>` : nothing}
    </div>`;
}
