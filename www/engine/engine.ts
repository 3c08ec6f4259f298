// The modules that run scenes, each loaded when it is first needed. An engine can do
// all that a smaller one can, so the largest that has loaded serves every caller.

import cpuEngines, { type Sizes } from "../generated/cpu-engines.js";
import type { Cpu } from "../generated/document/document.js";
import { loadDocuments } from "./documents.ts";
import { loadArt, loadGrid } from "./libraries.ts";
import { type Exports, type Loader, once, onDemand } from "./module.ts";

const EVERY_CPU = new URL("../generated/engine/engine_bg.wasm?no-inline", import.meta.url);

/** The engine with every CPU, and the tools that only it has. */
export const loadEveryCpu = onDemand(() => import("../generated/engine/engine.js"), EVERY_CPU);

/** That engine, the documents' module and the two libraries, as one. */
export const loadEngine = once(async () => {
  const all = await Promise.all([loadDocuments(), loadGrid(), loadArt(), loadEveryCpu()]);
  return { ...all[0], ...all[1], ...all[2], ...all[3] };
});
export type Engine = Awaited<ReturnType<typeof loadEngine>>;

/**
 * Each CPU has three engines. `first` gives the results of an ordinary scene with no fault,
 * `ordinary` adds faults, diagnoses and the timeline, and `general` runs and checks any scene.
 */
export type Size = keyof Sizes;
export type EngineOf<Least extends Size> = Exports<Sizes[Least]>;
export type General = EngineOf<"general">;

const LARGEST_FIRST: Size[] = ["general", "ordinary", "first"];

/** A quick build and a saved page have none of these. */
const loaders = new Map(
  Object.entries(cpuEngines).map(([name, files]) => [name, onDemand(...files)]),
);

/** Those that are at least as large, the largest first. */
function loadersFor<Least extends Size>(cpu: Cpu, size: Least): Loader<EngineOf<Least>>[] {
  const sizes = LARGEST_FIRST.slice(0, LARGEST_FIRST.indexOf(size) + 1);
  const own = sizes.flatMap((each) => loaders.get(`${cpu}-${each}`) ?? []);
  return [loadEveryCpu, ...own] as unknown as Loader<EngineOf<Least>>[];
}

export function engineFor<Least extends Size>(cpu: Cpu, size: Least): EngineOf<Least> | undefined {
  return loadersFor(cpu, size).find(({ loaded }) => loaded)?.loaded;
}

export async function loadEngineFor<Least extends Size>(
  cpu: Cpu,
  size: Least,
): Promise<EngineOf<Least>> {
  const isStored = await isEveryCpuStored();
  // A page that has its first result is being used, and would soon fetch the next size as well.
  const isLater = size === "first" && [...loaders.values()].some(({ loaded }) => loaded);
  const able = loadersFor(cpu, size);
  const wanted = able.at(isStored ? 0 : isLater ? -2 : -1) as Loader<EngineOf<Least>>;
  return engineFor(cpu, size) ?? (able.findLast(({ loading }) => loading) ?? wanted)();
}

/** Fetches an engine that may soon be wanted. If that fails, whoever wants it tries again. */
export async function preload(cpu: Cpu, size: Size): Promise<void> {
  await loadEngineFor(cpu, size).catch(() => {});
}

/** The site keeps that engine for offline use, and none of the others. */
export async function isEveryCpuStored(): Promise<boolean> {
  try {
    return Boolean(
      navigator.serviceWorker.controller && (await caches.match(EVERY_CPU, { ignoreVary: true })),
    );
  } catch {
    // Node, a page without https and a sandboxed frame have no such store.
    return false;
  }
}
