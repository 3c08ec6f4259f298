// The scene that a page opens on: the house or, in a file from "Save as one file", its own.

// As text, it is no module that a view shares, and so stays in the page's own script.
import house from "../../fixtures/levels/house.json?raw";
import type { Scene } from "../api/scene.ts";
import type { Store } from "../state/store.ts";

export const HOUSE: Scene = JSON.parse(house);

/** Comparing a bigger level would slow the brush. */
const MOST_CELLS_COMPARED = 4096;

/** The build sets this when it makes that file, and the site's own build drops what depends on it. */
export const isSavedFile = import.meta.env.MODE === "one-file";

export const SCENE_TAG = 'meta[name="tilescope-scene"]';

/** The page before anything was drawn. A file cannot fetch itself, so it saves itself from this. */
export const untouchedPage = isSavedFile ? document.documentElement.outerHTML : "";

/** The scene that opens when the address names none, and that Reset goes back to. */
export function homeScene(): Scene {
  const saved = isSavedFile && document.querySelector<HTMLMetaElement>(SCENE_TAG)?.content;
  return saved ? JSON.parse(saved) : HOUSE;
}

export function isHome(store: Store): boolean {
  const { settings, level } = store.state;
  if (level.cells.length > MOST_CELLS_COMPARED) return false;
  const home = homeScene();
  return settings.name === home.name && JSON.stringify(store.scene) === JSON.stringify(home);
}
