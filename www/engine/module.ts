// Loads a WASM module, in a browser or in Node. Each crates/wasm-NAME is one.

import "./handles.ts";

export type Source = Response | Uint8Array<ArrayBuffer>;

interface Bindings {
  default(options: { module_or_path: Promise<Source> }): Promise<unknown>;
}

/**
 * Makes the function that loads a module once. Bundlers find its files only where both are in full:
 * `import("../generated/NAME/NAME.js")` and
 * `new URL("../generated/NAME/NAME_bg.wasm?no-inline", import.meta.url)`.
 */
export function onDemand<T extends Bindings>(
  importBindings: () => Promise<T>,
  url: URL,
): () => Promise<T> {
  let loading: Promise<T> | undefined;
  const load = async () => {
    try {
      const [bindings, bytes] = await Promise.all([importBindings(), source(url)]);
      await bindings.default({ module_or_path: Promise.resolve(bytes) });
      return bindings;
    } catch (error) {
      // The next call tries again, in case the network is back.
      loading = undefined;
      throw error;
    }
  };
  return () => {
    loading ??= load();
    return loading;
  };
}

export function source(url: URL): Promise<Source> {
  // Node cannot fetch a file. Bundlers for the web would trip over an import of node:fs.
  const files = globalThis.process?.getBuiltinModule?.("node:fs/promises");
  return files && url.protocol === "file:" ? files.readFile(url) : fetch(url);
}
