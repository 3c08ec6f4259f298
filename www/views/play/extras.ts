// What a bare game goes without, and so loads on demand: switches, a minimap and World's sample.

import { html, nothing } from "lit";
import { ref } from "lit/directives/ref.js";
import { loadWorld } from "../../api/world.ts";
import { DEFAULT_CONTROLS, lookupParts } from "../../panes/toolbar.ts";
import { setWorldView, shownBy } from "../../state/shown-world.ts";
import type { Store } from "../../state/store.ts";
import { button } from "../../ui/controls.ts";
import { drawWhole } from "../../ui/raster.ts";
import { toolbarOf } from "../../ui/toolbar.ts";
import type { Staged, Started } from "./session.ts";

export const WORLD_CONTROLS = ["walk", "x-ray", ...DEFAULT_CONTROLS];
const MINOR = ["faults", "machine", "strategy"];

/** In pixels, along the longer side. */
const MINIMAP = 160;

export function toolbar(
  store: Store,
  controls: string[],
  staged?: Staged,
  xRay?: () => unknown,
): unknown {
  // The Stride field is about the store's level, which World's sample is not.
  const isSample = staged && staged.level !== store.state.level;
  const offered = controls.filter((name) => !(isSample && name === "stride"));
  const explore = () => setWorldView(store, { walk: false });
  const walk = () => (store.state.settings.view === "world" ? button("Explore", explore) : nothing);
  return toolbarOf({ walk, "x-ray": xRay, ...lookupParts(store, offered) }, offered, MINOR);
}

let sample: Staged["level"] | undefined;

/** The world that stands in for an untouched level, if one does. */
export async function sampleOf(store: Store): Promise<Staged | undefined> {
  const { scene, level, isSample } = shownBy(store, await loadWorld());
  if (!isSample) return undefined;
  // A switch keeps the player only while the level is the same object.
  sample ??= level;
  const { tiles, legend, ...settings } = scene;
  const { play } = store.state.settings;
  return {
    level: sample,
    settings: { ...settings, play },
    cpu: store.state.machine.cpu,
    scene: () => ({ ...scene, play }),
  };
}

const drawn = new WeakMap<Element, Staged>();

export function minimap({ staged, player }: Started): unknown {
  const { width, height } = staged.level;
  const exact = MINIMAP / Math.max(width, height);
  const draw = (canvas?: Element) => {
    if (!canvas || drawn.get(canvas) === staged) return;
    drawn.set(canvas, staged);
    drawWhole(
      canvas as HTMLCanvasElement,
      staged,
      exact >= 1 ? Math.floor(exact) : 1 / Math.ceil(1 / exact),
    );
  };
  const [left, top] = [(player.at[0] + 0.5) / width, (player.at[1] + 0.5) / height];
  return html`<div class="overview" part="pane minimap" role="img" aria-label="Minimap"><canvas ${ref(draw)}></canvas><i .style=${`left:${100 * left}%;top:${100 * top}%`}></i></div>`;
}
