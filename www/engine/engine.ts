// Loads the WASM engine when it is first needed: its core, and the parts that
// scripts/engine/parts.mjs splits from it. A call into a part that has not loaded traps.

import "./handles.ts";
import * as bindings from "../generated/engine.js";
import { type Source, source } from "./module.ts";

export type Engine = Omit<typeof bindings, "default" | "initSync">;

/** The one place that knows where the engine's bytes come from. Bundlers need each in full. */
const FILES = {
  core: new URL("../generated/engine_bg.wasm?no-inline", import.meta.url),
  "6809": new URL("../generated/engine-6809.wasm?no-inline", import.meta.url),
  "6502": new URL("../generated/engine-6502.wasm?no-inline", import.meta.url),
  z80: new URL("../generated/engine-z80.wasm?no-inline", import.meta.url),
  sm83: new URL("../generated/engine-sm83.wasm?no-inline", import.meta.url),
  "68000": new URL("../generated/engine-68000.wasm?no-inline", import.meta.url),
  extras: new URL("../generated/engine-extras.wasm?no-inline", import.meta.url),
  sheet: new URL("../generated/engine-sheet.wasm?no-inline", import.meta.url),
  source: new URL("../generated/engine-source.wasm?no-inline", import.meta.url),
  strategies: new URL("../generated/engine-strategies.wasm?no-inline", import.meta.url),
  layouts: new URL("../generated/engine-layouts.wasm?no-inline", import.meta.url),
  general: new URL("../generated/engine-general.wasm?no-inline", import.meta.url),
  diagnosis: new URL("../generated/engine-diagnosis.wasm?no-inline", import.meta.url),
  grid: new URL("../generated/engine-grid.wasm?no-inline", import.meta.url),
  timeline: new URL("../generated/engine-timeline.wasm?no-inline", import.meta.url),
  tools: new URL("../generated/engine-tools.wasm?no-inline", import.meta.url),
};

export type Part = keyof typeof FILES;

const EVERY_PART = Object.keys(FILES) as Part[];
const loading = new Map<Part, Promise<unknown>>();
const loaded = new Set<Part>();

/** The whole engine, on which any call is safe. */
export async function loadEngine(): Promise<Engine> {
  await Promise.all(EVERY_PART.map(load));
  return bindings;
}

/** Enough for any scene and its edits, for links and for the list of machines. */
export function loadCore(): Promise<Engine> {
  return loadPart("extras");
}

/** The fields that the core reads without the part `extras`. */
const USUAL_FIELDS =
  /^(version|name|description|author|tiles|legend|view|machine|closedExit|faults|strategy|stride|mapAt)$/;

function partToRead(scene: unknown): Part {
  const fields = Object.entries(scene ?? {}).filter(([, value]) => value != null);
  return fields.every(([name]) => USUAL_FIELDS.test(name)) ? "core" : "extras";
}

/** As `loadCore`, for a first result: enough for one scene. Edits that add rarer fields are refused. */
export function loadFor(scene?: unknown): Promise<Engine> {
  return loadPart(partToRead(scene));
}

export function isLoadedFor(scene: unknown): boolean {
  return loaded.has(partToRead(scene));
}

/** Fetches parts that may soon be wanted. If that fails, whoever wants them tries again. */
export async function preload(...parts: Part[]): Promise<void> {
  await Promise.allSettled(parts.map(load));
}

/** The core and one part. */
export async function loadPart(part: Part): Promise<Engine> {
  await load(part);
  return bindings;
}

/** Whether a part has loaded or, without one, the whole engine. */
export function isLoaded(part?: Part): boolean {
  return part ? loaded.has(part) : loaded.size === EVERY_PART.length;
}

/**
 * Starts the run of an editor's scene or, if it needs more of the engine, loads that: try again
 * when the promise settles. The run's report, findings and listings need no more, nor does the
 * diagnosis of one that fails.
 */
export function startRun(editor: bindings.Editor): bindings.Run | Promise<unknown> {
  if (isLoaded()) return editor.run();
  const parts = partsOf(editor);
  if (!parts.every(isLoaded)) return Promise.all(parts.map(load));
  return editor.runIfItFits() ?? loadEngine();
}

/** What a scene's run needs, if its level fits beside the diagnostic. */
export function partsFor(scene: ConstructorParameters<Engine["Editor"]>[0]): Part[] {
  using editor = new bindings.Editor(scene);
  return partsOf(editor);
}

const partsOf = (editor: bindings.Editor) => editor.parts().split(" ") as Part[];

function load(part: Part): Promise<unknown> {
  const promise = loading.get(part) ?? instantiate(part);
  loading.set(part, promise);
  return promise;
}

/** The core resolves to its exports, which are every part's imports. */
async function instantiate(part: Part): Promise<unknown> {
  try {
    const exports = await (part === "core"
      ? bindings.default({ module_or_path: source(FILES.core) })
      : link(source(FILES[part])));
    if (part === "extras") bindings.admitExtras();
    loaded.add(part);
    return exports;
  } catch (error) {
    // The next call tries again, in case the network is back.
    loading.delete(part);
    throw error;
  }
}

async function link(fetched: Promise<Source>): Promise<unknown> {
  const [found, core] = await Promise.all([fetched, load("core")]);
  const bytes = "arrayBuffer" in found ? await found.arrayBuffer() : found;
  return WebAssembly.instantiate(bytes, { core: core as WebAssembly.ModuleImports });
}
