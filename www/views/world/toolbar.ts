// The World view's own controls. A figure may name Lookup's too.

import { html, nothing, type TemplateResult } from "lit";
import type { WorldView } from "../../api/scene.ts";
import { VIEWPORTS, type Viewport } from "../../api/world-camera.ts";
import { lookupParts } from "../../panes/toolbar.ts";
import { setWorldView, usualEnds } from "../../state/shown-world.ts";
import { button, toggle } from "../../ui/controls.ts";
import { select } from "../../ui/fields.ts";
import { menu } from "../../ui/menu.ts";
import { toolbarOf } from "../../ui/toolbar.ts";
import { editInLevel } from "./generating.ts";
import type { Session } from "./session.ts";

export const CONTROLS = ["walk", "route", "sight", "display", "views", "history"];
const MINOR = ["faults", "machine", "strategy", "display", "views"];

export function toolbar(session: Session, controls: string[]): unknown {
  const { store, shown } = session;
  const { world = {} } = store.state.settings;
  const set = (changes: WorldView) => setWorldView(store, changes);
  const measure = (name: "route" | "sight", label: string) => {
    const ends = () => session.measures[0]?.ends ?? usualEnds(shown.scene, shown.level);
    return toggle(label, Boolean(world[name]), (on) => set({ [name]: on ? ends() : undefined }));
  };
  // The Stride field is about the store's level, which the sample is not.
  const offered = controls.filter((name) => !(shown.isSample && name === "stride"));
  const parts = {
    walk: () => button("Play", () => set({ walk: true })),
    route: () => measure("route", "Cheapest route"),
    sight: () => measure("sight", "Line of sight"),
    ...lookupParts(store, offered),
    display: () => display(world, session, set),
    views: () => button("Edit in Level", () => editInLevel(session)),
  };
  return toolbarOf(parts, offered, MINOR);
}

function display(
  world: WorldView,
  { shown, isGlyphArt }: Session,
  set: (changes: WorldView) => void,
): TemplateResult {
  const sizes = VIEWPORTS.map((each) => [each, each.replace("x", " × ")] as const);
  const choose = (viewport?: Viewport) => set({ viewport });
  return menu("Display", [
    html`<label class="flow fields">Viewport ${select([[undefined, "To suit"], ...sizes], world.viewport, choose)}</label>`,
    isGlyphArt ? toggle("Colour", world.colour ?? false, (colour) => set({ colour })) : nothing,
    shown.scene.regions
      ? toggle("Region borders", world.regions ?? false, (regions) => set({ regions }))
      : nothing,
  ]);
}
