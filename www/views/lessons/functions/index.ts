// The functions that a lesson's sums can use. They run whatever the step's view runs.

import type { Scene } from "../../../api/scene.ts";
import type { Engine } from "../../../engine/engine.ts";
import { Slot } from "../../../engine/handles.ts";
import type { Functions } from "../expression.ts";
import type { Kit, Lazily } from "./kit.ts";
import { linesKit } from "./lines.ts";
import { lookupKit } from "./lookup.ts";
import { tilesKit } from "./tiles.ts";

const kits = new Map<string | undefined, Kit>([
  ["tiles", tilesKit],
  ["lines", linesKit],
]);

/** BASIC and World have modules of their own, which most lessons never need. */
export async function loadFunctions(view?: string): Promise<void> {
  if (view === "basic") kits.set(view, await (await import("./basic.ts")).basicKit());
  if (view === "world") kits.set(view, await (await import("./world.ts")).worldKit());
}

/** Whether a view's sums depend on the size of the map. */
export function isAboutMap({ view }: Scene): boolean {
  return view !== "tiles" && view !== "lines" && view !== "world";
}

export function withFunctions<T>(
  engine: Engine,
  scene: Scene,
  work: (functions: Functions) => T,
): T {
  const slots: Slot<Disposable>[] = [];
  const lazily: Lazily = (make) => {
    const slot = new Slot<ReturnType<typeof make>>();
    slots.push(slot);
    return () => slot.held ?? slot.hold(make());
  };
  try {
    const own = kits.get(scene.view)?.(engine, scene, lazily);
    return work({ ...lookupKit(engine, scene, lazily), ...own });
  } finally {
    for (const slot of slots) slot.clear();
  }
}
