// Whether a scene calls a lookup of the user's own, and how.

import type { Convention, Cpu, Scene } from "./scene.ts";

/** @internal How a checked scene calls its source for a CPU. */
export function conventionFor(
  { convention }: Pick<Scene, "convention">,
  cpu: Cpu,
): Convention | undefined {
  // Every CPU's name has a digit, and no field's does.
  const isByCpu = Object.keys(convention ?? {}).some((key) => /\d/.test(key));
  return isByCpu ? convention?.[cpu] : convention;
}

/** @internal Whether a lookup with the scene's `convention` runs in place of the diagnostic. */
export function hasOwnLookup(scene: Scene, { cpu }: { cpu: Cpu }): boolean {
  return conventionFor(scene, cpu)?.entry !== undefined && scene.sources?.[cpu] !== undefined;
}
