// Makes an explanation the scene's, so that the user's routine runs in every view.

import { unlessRefused } from "../../api/error.ts";
import { type Level, takenApart } from "../../api/level.ts";
import { conventionFor } from "../../api/own-lookup.ts";
import { emptyTile, type Scene } from "../../api/scene.ts";
import type { Engine } from "../../engine/engine.ts";
import { advanced, type Work } from "../../engine/jobs.ts";
import { placementOf } from "../../state/level-fields.ts";
import { isSameBytes } from "../../state/sharing.ts";
import { sceneOf } from "../../state/state.ts";
import type { Store } from "../../state/store.ts";
import { stating } from "./corrections.ts";

/** The level that going on last made. */
const made = new WeakMap<Store, Scene>();

/** Whether the level is the user's work, and none that the page opened on or made. */
export function isDrawn(engine: Engine, store: Store): boolean {
  const { level } = store.state;
  const isSame = ({ width, cells }: Level) =>
    width === level.width && isSameBytes(cells, level.cells);
  const others = [{}, store.home, made.get(store) ?? {}];
  return !others.some(({ tiles }) => isSame(takenApart(engine, { tiles }).level));
}

/** Undefined if the scene cannot run at all. */
function* passes(engine: Engine, scene: Scene): Work<boolean | undefined> {
  using run = unlessRefused(() => new engine.Run(scene));
  if (!run) return undefined;
  yield* advanced(run);
  return run.report().passed;
}

/**
 * The user's level, if the routine can serve it. One that is smaller grows to the explained size,
 * and one of another size stays as it is where that is no cause of a failure.
 */
function* keptTiles(engine: Engine, own: Scene, explained: Level): Work<number[][] | undefined> {
  const { tiles = [] } = own;
  const [width, height] = [tiles[0]?.length ?? 0, tiles.length];
  const verdict = yield* passes(engine, own);
  if (verdict || (verdict === false && width === explained.width)) return tiles;
  if (width > explained.width || height > explained.height) return undefined;
  const grown = Array.from({ length: explained.height }, (_, row) =>
    Array.from({ length: explained.width }, (_, column) => tiles[row]?.[column] ?? emptyTile(own)),
  );
  const canRun = (yield* passes(engine, { ...own, tiles: grown })) !== undefined;
  return canRun ? grown : undefined;
}

/** One edit, which ends in Lookup. `explained` is the explanation's scene. */
export function* goingOn(
  engine: Engine,
  store: Store,
  explained: Scene,
  view?: Scene["view"],
): Work {
  const { state } = store;
  const { level } = takenApart(engine, explained);
  const { cpu } = state.machine;
  const fields: Scene = {
    ...stating(store, conventionFor(explained, cpu) ?? {}),
    // A fragment that ran off its end has been given a return.
    sources: { ...state.settings.sources, [cpu]: explained.sources?.[cpu] },
    ...placementOf(explained),
    mapAt: explained.mapAt,
    // None of these applies to a routine with a call of its own.
    ...{ faults: undefined, stride: undefined, strategy: undefined, formula: undefined },
    view,
  };
  const hasOwn = isDrawn(engine, store);
  const tiles = hasOwn && (yield* keptTiles(engine, { ...sceneOf(state), ...fields }, level));
  // An edit has come in between.
  if (store.state.revision !== state.revision) return;
  const size = `${level.width} × ${level.height}`;
  if (tiles) {
    const hasGrown = tiles.length * (tiles[0]?.length ?? 0) > state.level.cells.length;
    if (store.update({ ...fields, tiles }, { reveal: true }) && hasGrown)
      store.notify(`Your level has grown to ${size} cells, the size that the routine expects.`);
    return;
  }
  const fresh = { tiles: explained.tiles, legend: explained.legend };
  made.set(store, fresh);
  if (store.openLevel({ ...fields, ...fresh }, { reveal: true }) && hasOwn)
    store.notify(
      `Your level does not fit this routine, so this is a new one of ${size} cells. Undo brings yours back.`,
    );
}
