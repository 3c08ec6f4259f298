// The playground's saving under Node: tabs with real stores, which share one localStorage.

import { beforeEach, vi } from "vitest";
import { decodeLink, type Scene } from "../../www/api/index.ts";
import { loadEngine } from "../../www/engine/engine.ts";
import { allLevels } from "../../www/site/level-records.ts";
import { SavedLevels } from "../../www/site/saved-levels.ts";
import { protect, recall, remember } from "../../www/site/storage.ts";
import { titleOf } from "../../www/state/shelf.ts";
import { storage } from "../../www/state/storage.ts";
import { Store } from "../../www/state/store.ts";

vi.mock("../../www/site/pause.ts", () => ({ pause: async () => {} }));

const engine = await loadEngine();
const sizeOf = (items) => Object.entries(items).flat().join("").length;
let quota = Infinity;

/** Its items are its own properties, as a browser's are. */
class MemoryStorage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, value) {
    if (this === localStorage && sizeOf({ ...this, [key]: value }) > quota)
      throw new DOMException("Full", "QuotaExceededError");
    this[key] = value;
  }
  removeItem(key) {
    delete this[key];
  }
}

export const persist = vi.fn(async () => true);

export function newBrowser() {
  quota = Infinity;
  persist.mockClear();
  vi.stubGlobal("localStorage", new MemoryStorage());
  vi.stubGlobal("sessionStorage", new MemoryStorage());
  vi.stubGlobal("window", { localStorage, sessionStorage });
  vi.stubGlobal("navigator", { storage: { persist } });
  Object.assign(storage, { protect, recall, remember });
}

beforeEach(newBrowser);

export function fillStorage() {
  quota = sizeOf(localStorage);
}

/** One row of single digits. */
export const room = (name: string, cells = "000"): Scene => ({
  name,
  tiles: [[...cells].map(Number)],
});

export async function openTab(scene: Scene = {}, origin?) {
  const origins = new Map([[0, origin]]);
  const store = new Store(engine, scene, () => levels.follow());
  const levels = new SavedLevels(store, origins, store.state);
  await levels.settled();
  const act = async (action: () => unknown) => {
    await action();
    await levels.settled();
  };
  return {
    store,
    levels,
    act,
    paint: (at: number, id = 1) => act(() => store.paint(at, [id])),
    cells: () => store.state.level.cells.join(""),
    notice: () => store.state.notice?.text,
    /** What the tab's history entry holds. */
    entry: () => ({ scene: store.scene, origin: origins.get(store.state.document) }),
    /** Back, Forward or a pasted link. */
    goTo: ({ scene, origin }) =>
      act(() => {
        const left = store.state.document;
        store.replace(scene);
        if (store.state.document !== left) origins.set(store.state.document, origin);
      }),
  };
}

/** A tab that has saved a level by painting its first cell. */
export async function tabWith(name: string, cells = "000") {
  const tab = await openTab(room(name, cells));
  await tab.paint(0);
  return tab;
}

/** Each level as its title and its cells, in brackets if it is deleted. */
export async function saved() {
  const lines = allLevels().map(async (level) => {
    const line = `${titleOf(level)} ${(await decodeLink(level.link)).tiles?.flat().join("")}`;
    return level.isDeleted ? `[${line}]` : line;
  });
  return (await Promise.all(lines)).sort();
}
