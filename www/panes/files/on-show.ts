// What an export holds. Some views show a stand-in for what the scene leaves out.

import { routines } from "../../api/rom.ts";
import type { Scene } from "../../api/scene.ts";
import { loadEngine } from "../../engine/engine.ts";
import { fetched } from "../../state/attempt.ts";
import { sceneOf } from "../../state/state.ts";
import type { Store } from "../../state/store.ts";

/** The store's scene with the sample world, the sample room or the starter sheet, if one is on show. */
export async function sceneOnShow(store: Store): Promise<Scene> {
  const { scene, state } = store;
  if (scene.view === "world") return fetched(inWorld(store));
  if (scene.view === "basic") return fetched(inBasic(scene, state));
  if (scene.view === "tiles") return fetched(inTiles(scene));
  return scene;
}

/** Lines has routines of its own. Every other view has the lookup's. */
export async function routinesOnShow(store: Store): Promise<string> {
  const { view, lines = {} } = store.state.settings;
  if (view !== "lines") return routines(await sceneOnShow(store));
  const { sourceAsRun } = await fetched(import("../../api/lines/clearing.ts"));
  return sourceAsRun(await fetched(loadEngine()), lines);
}

async function inWorld(store: Store): Promise<Scene> {
  const [{ loadWorld }, { shownBy }] = await Promise.all([
    import("../../api/world.ts"),
    import("../../state/shown-world.ts"),
  ]);
  return shownBy(store, await loadWorld()).scene;
}

async function inBasic(scene: Scene, state: Store["state"]): Promise<Scene> {
  const [{ loadBasic }, { setupOf, takesLevel }] = await Promise.all([
    import("../../api/basic/index.ts"),
    import("../../api/basic/setup.ts"),
  ]);
  if (!takesLevel(state.level)) return scene;
  const { isSample, level } = setupOf(await loadBasic(), state);
  return isSample ? { ...scene, tiles: sceneOf({ ...state, level }).tiles } : scene;
}

async function inTiles(scene: Scene): Promise<Scene> {
  const [{ sheetArithmetic }, { CharacterSheet }, { starterCharacters }] = await Promise.all([
    import("../../api/sheet.ts"),
    import("../../api/character-sheet.ts"),
    import("../../api/starter-sheet.ts"),
  ]);
  const { sheet = {} } = scene;
  const characters =
    sheet.characters ?? starterCharacters(new CharacterSheet(await sheetArithmetic(), sheet));
  return { ...scene, sheet: { ...sheet, characters } };
}
