// Loads a WASM module, in a browser or in Node. Each is built from a crate in crates/bindings.

import "./handles.ts";

interface Bindings {
  default(options: { module_or_path: Response | Uint8Array }): Promise<unknown>;
}

/** What a module offers once it has loaded. */
export type Exports<Module> = Omit<Module, "default" | "initSync">;

export interface Loader<Module> {
  (): Promise<Module>;
  /** The load that is under way or over. */
  loading?: Promise<Module>;
  loaded?: Module;
}

/** Loads once. After a failure the next call tries again, in case the network is back. */
export function once<Module>(load: () => Promise<Module>): Loader<Module> {
  const attempt = async () => {
    try {
      loader.loaded = await load();
      return loader.loaded;
    } catch (error) {
      loader.loading = undefined;
      throw error;
    }
  };
  const loader: Loader<Module> = () => {
    loader.loading ??= attempt();
    return loader.loading;
  };
  return loader;
}

/**
 * Bundlers find a module's files only where both are in full: `import("../generated/NAME/NAME.js")`
 * and `new URL("../generated/NAME/NAME_bg.wasm?no-inline", import.meta.url)`.
 */
export function onDemand<Module extends Bindings>(
  importBindings: () => Promise<Module> | Module,
  url: URL,
): Loader<Exports<Module>> {
  return once(async () => {
    // A browser may remember a failed import for good, so it waits for a sign of the network.
    const source = await sourceAt(url);
    const bindings = await importBindings();
    await bindings.default({ module_or_path: source });
    return bindings;
  });
}

function sourceAt(url: URL): Promise<Response | Uint8Array> {
  // Node cannot fetch a file. Bundlers for the web would trip over an import of node:fs.
  const files = globalThis.process?.getBuiltinModule?.("node:fs/promises");
  return files && url.protocol === "file:" ? files.readFile(url) : fetch(url);
}
