// Keeps each first load in a few files. Left alone, the bundler makes a file of every module that
// two views share, and small files compress badly.

import { join } from "node:path";
import { root } from "../shell.mjs";

/** Each chunk, with the modules that it starts from. It takes what no earlier chunk has. */
const ROOTS = {
  "tile-scope": ["element/tile-scope.ts"],
  markup: ["api/markup/in-page.ts"],
  lookup: ["element/with-cpu.ts"],
  formula: ["views/formula/index.ts", "api/formula/preview.ts", "api/markup/addresses.ts"],
  play: [
    "views/play/index.ts",
    "engine/game-document.ts",
    "generated/game-document/game-document.js",
  ],
  sharing: ["api/link.ts", "panes/files/on-demand.ts", "ui/save-file.ts", "state/storage.ts"],
  site: ["site/main.ts"],
};

/** Of the first loads only Play has this, and another view must not fetch all of Play for it. */
const FOR_MANY_VIEWS = /\/www\/ui\/kept\.ts$/;

export function firstLoadChunks() {
  let reached;
  const name = (id, graph) => {
    const reach = (paths) => {
      const ids = new Set(paths.map((path) => join(root, "www", path).replaceAll("\\", "/")));
      for (const each of ids)
        for (const next of graph.getModuleInfo(each).importedIds) ids.add(next);
      return ids;
    };
    reached ??= Object.entries(ROOTS).map(([chunk, paths]) => [chunk, reach(paths)]);
    const owners = reached.flatMap(([chunk, ids]) => (ids.has(id) ? chunk : []));
    return FOR_MANY_VIEWS.test(id) ? undefined : chunkOf(owners);
  };
  return { includeDependenciesRecursively: false, groups: [{ name, debugName: "first loads" }] };
}

/** What two first loads share goes where neither fetches the other's view. */
function chunkOf(owners) {
  const [first] = owners;
  const has = (...names) => names.some((name) => owners.includes(name));
  if (first === "site") return undefined;
  if (first === "tile-scope" || owners.length === 1) return first;
  if (has("play", "sharing", "site"))
    return has("formula", "markup") ? "tile-scope" : has("lookup") ? "running" : "sharing";
  return has("lookup") ? "panes" : first;
}
