// Keeps the scene in the address bar, opens the links that are put there, and follows Back.

import { TilescopeError } from "../api/error.ts";
import { decodeLink, fragmentOf, sealed } from "../api/link.ts";
import { normalizeScene, type Scene } from "../api/scene.ts";
import { pause } from "../engine/jobs.ts";
import type { Store } from "../state/store.ts";
import { roots } from "../ui/component.ts";
import { finishTyping } from "../ui/typing.ts";
import { goToPlace, placeOf } from "./place.ts";
import { homeScene, isHome } from "./saved-page.ts";
import { recall, remember } from "./storage.ts";

/** Safari refuses more than 100 changes of address in 10 seconds, or in 30 in older versions. */
const PAUSE_MILLISECONDS = 110;
const RETRY_MILLISECONDS = 1000;
const TWO_FRAMES_MILLISECONDS = 34;
/** Storing the link of a level with more cells takes longer than a frame. */
const BIG = { cells: 65_536, restMilliseconds: 400 };
/** Firefox takes an address of twice this at most, and every browser is slow to take one. */
const LONGEST_FRAGMENT = 500_000;
/** The addresses that the departure is newer than. None after a crash, which gives no warning. */
const JUST_LEFT = "just-left";

/** A link ends in its checksum, which is enough to know it by. */
const markOf = (hash: string) => hash.slice(-8);

/**
 * The saved level that a scene comes from, and the time of the version that it builds on. It is
 * in the state of the scene's history entry, and no part of the link, so it never leaves the tab.
 */
export interface Origin {
  id: string;
  time: number;
}

/** The origins of the store's documents. */
export interface Origins {
  get(document: number): Origin | undefined;
  set(document: number, origin?: Origin): void;
}

/** The state of a history entry. */
interface Entry extends Partial<Origin> {
  /** Entries with the same thread are places in one piece of work. A link begins another. */
  thread: number;
  /** When the work in its address was last changed. */
  edited: number;
  place: string;
}

interface Arrival {
  scene?: Scene;
  origin?: Origin;
  complaint?: string;
}

/** The tab's scene when it was last left, and the address that it had then. */
interface Departure extends Arrival {
  /** In place of a scene that is too big to be stored as it is. */
  link?: string;
  hash: string;
}

async function arrival(work: Promise<Scene>, origin?: Origin): Promise<Arrival> {
  try {
    return { scene: await work, origin };
  } catch (error) {
    if (!(error instanceof TilescopeError)) throw error;
    return { complaint: error.message };
  }
}

async function readAddress(): Promise<Arrival> {
  const { id, time } = history.state ?? {};
  const origin = id && { id, time };
  if (location.hash) return arrival(decodeLink(location.hash), origin);
  // A scene that is too big for the address is known only by its saved level.
  const saved = id && (recall("localStorage", `level.${id}`) as Departure);
  return saved?.link ? arrival(decodeLink(saved.link), origin) : { scene: homeScene() };
}

/** The link's scene. Where the link is damaged, the work that this tab had before. */
export async function openingScene(): Promise<Arrival & { scene: Scene }> {
  const linked = await readAddress();
  const { complaint } = linked;
  const left = recall("sessionStorage", "departure") as Departure | null;
  // The address can lag an edit, so after a reload or Back the stored scene is the newer one.
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const isSameAddress = visit?.type !== "navigate" && left?.hash === location.hash;
  // A reload goes to the address that it began at, which may have been rewritten since.
  const marks = recall("sessionStorage", JUST_LEFT);
  const isReload =
    visit?.type === "reload" && Array.isArray(marks) && marks.includes(markOf(location.hash));
  const isReturn = isSameAddress || isReload;
  const kept =
    left && (complaint || isReturn)
      ? await arrival(left.link ? decodeLink(left.link) : normalizeScene(left.scene), left.origin)
      : {};
  const { scene = homeScene(), origin } = kept.scene ? kept : linked;
  return { scene, origin, complaint };
}

const latest = new WeakMap<Store, { revision: number; fragment: Promise<string> }>();

/** Leaves the edit's own frame alone and, on a big level, the whole stroke. */
async function afterDrawing(store: Store, packed: Store["packed"]): Promise<string> {
  const isBig = store.state.level.cells.length > BIG.cells;
  let seen: number;
  do {
    seen = store.state.revision;
    await pause(isBig ? BIG.restMilliseconds : TWO_FRAMES_MILLISECONDS);
  } while (isBig && seen !== store.state.revision);
  return fragmentOf(packed);
}

/** The scene's link, made once for the address bar and the saved level. */
export function fragmentAt(
  store: Store,
  revision: number,
  packed?: Store["packed"],
): Promise<string> {
  let made = latest.get(store);
  if (made?.revision !== revision) {
    made = { revision, fragment: afterDrawing(store, packed ?? store.packed) };
    latest.set(store, made);
  }
  return made.fragment;
}

/** Past their limit, Safari and Firefox throw and Chrome does nothing. Returns whether it took. */
function replaceAddress(fragment: string, entry: Entry): boolean {
  const hash = fragment && fragment.length <= LONGEST_FRAGMENT ? `#${fragment}` : "";
  const link = location.href.split("#")[0] + hash;
  try {
    history.replaceState(entry, "", link);
  } catch {
    return false;
  }
  return location.href === link && history.state?.id === entry.id;
}

export function followAddressBar(element: EventTarget, store: Store, opening?: Origin): Origins {
  const origins = new Map([[store.state.document, opening]]);
  const currentOrigin = () => origins.get(store.state.document);
  const wanted = () => `${store.state.revision} ${currentOrigin()?.id}`;
  let written: string | undefined;
  let isWriting = false;
  let ownHash = location.hash;
  const marks = new Set<string>();
  let { thread = Math.random(), edited = 0 }: Partial<Entry> = history.state ?? {};
  let place = placeOf(store.state.settings);
  let { revision } = store.state;

  const writeOnce = async () => {
    const [origin, hash] = [currentOrigin(), ownHash];
    const link = () =>
      store.linksByRecipe
        ? fragmentOf(store.packed, true)
        : fragmentAt(store, store.state.revision);
    const fragment = !origin && isHome(store) ? "" : await link();
    // Another hash is a link that was pasted meanwhile, or Back, and is about to be opened.
    while (location.hash === hash) {
      const took = replaceAddress(fragment, { ...origin, thread, edited, place });
      ownHash = location.hash;
      marks.add(markOf(ownHash));
      await pause(took ? PAUSE_MILLISECONDS : RETRY_MILLISECONDS);
      if (took || written !== wanted()) return;
    }
  };

  const write = async () => {
    if (isWriting) return;
    isWriting = true;
    // Whoever has just opened a document gets to name its origin.
    await Promise.resolve();
    while (written !== wanted()) {
      written = wanted();
      // A scene that is too big for a link leaves the address alone. Saving it tells the user.
      await writeOnce().catch(() => {});
    }
    isWriting = false;
  };

  const open = async (entry: Partial<Entry>) => {
    const { hash } = location;
    const { scene, origin, complaint } = await readAddress();
    if (location.hash !== hash) return false;
    const left = store.state.document;
    if (scene) {
      place = placeOf(scene);
      store.replace(scene);
    } else store.notify(`${complaint}. Your work is unchanged.`, true);
    const isOther = store.state.document !== left;
    if (isOther) origins.set(store.state.document, origin);
    thread = entry.thread ?? (isOther ? Math.random() : thread);
    edited = entry.edited ?? edited;
    return true;
  };

  addEventListener("popstate", async () => {
    const entry: Partial<Entry> = history.state ?? {};
    finishTyping();
    // A dialog is about the place that is being left.
    for (const root of [document, roots.get(store)])
      root?.querySelector<HTMLDialogElement>("dialog[open]")?.close();
    // The entry's link is older than the work, so only its place counts.
    if (entry.place && entry.thread === thread && (entry.edited ?? 0) <= edited) {
      const before = edited;
      place = entry.place;
      goToPlace(store, place);
      edited = before;
    } else if ((history.state || location.hash !== ownHash) && !(await open(entry))) return;
    [ownHash, written, place] = [location.hash, undefined, placeOf(store.state.settings)];
    await write();
  });
  element.addEventListener("tilescope-change", () => {
    if (revision === store.state.revision) return;
    const left = place;
    [revision, edited, place] = [store.state.revision, Date.now(), placeOf(store.state.settings)];
    try {
      if (place !== left) history.pushState({ ...history.state, place }, "");
    } catch {
      // Past the browser's limit, the new place takes over the last one's entry.
    }
    void write();
  });
  addEventListener("pagehide", () => {
    finishTyping();
    const from: Departure = { origin: currentOrigin(), hash: ownHash };
    const keep = (departure: Departure | null) =>
      remember("sessionStorage", "departure", departure);
    // If neither fits, an older departure must not pass for this one.
    void (
      keep({ ...from, scene: store.scene }) ||
      keep({ ...from, link: sealed(store.packed) }) ||
      keep(null)
    );
    remember("sessionStorage", JUST_LEFT, location.hash === ownHash ? [...marks] : []);
  });
  const arrive = () => remember("sessionStorage", JUST_LEFT, []);
  addEventListener("pageshow", arrive);
  arrive();
  void write();
  return {
    get: (document) => origins.get(document),
    set(document, origin) {
      origins.set(document, origin);
      void write();
    },
  };
}
