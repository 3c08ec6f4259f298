// Saves work as it is made, and knows which saved level each of the store's documents is.
//
// A document is a saved level if its history entry says so, or if it holds just what the level
// holds. Any other gets a record of its own at its first edit. A tab writes only over the version
// that it last saw, so nothing that is opened can take the place of newer work.

import { TilescopeError } from "../api/error.ts";
import { decodeLink, MAX_BYTES, sealed } from "../api/link.ts";
import { loadDocuments } from "../engine/documents.ts";
import { pause } from "../engine/jobs.ts";
import { attempt, fetched } from "../state/attempt.ts";
import { type SavedLevel, type Shelf, shelves, titleOf } from "../state/shelf.ts";
import type { Snapshot } from "../state/state.ts";
import type { Store } from "../state/store.ts";
import { saveFile } from "../ui/save-file.ts";
import { finishTyping } from "../ui/typing.ts";
import { fragmentAt, type Origins } from "./address-bar.ts";
import {
  allLevels,
  causeOf,
  FULL,
  isFree,
  newId,
  PREFIX,
  readLevel,
  removeLevel,
  timeAfter,
  writeLevel,
} from "./level-records.ts";
import { isSame, isSameButForSwitches, levelHolding, type Work, workOf } from "./level-work.ts";
import { protect } from "./storage.ts";

/** Edits that follow each other closely, as in a stroke, are saved this far apart. */
const PAUSE_MILLISECONDS = 100;

/** What this tab knows of one of the store's documents. */
interface Draft {
  state: Snapshot;
  /** Its level, and the link that this tab last saw there. Documents of one level share this. */
  place?: Pick<SavedLevel, "id" | "link">;
  /** It is not saved until it is known whether it has a level already. */
  isIdentified?: boolean;
  /** What could not be saved stays here, and is tried again with the next save. */
  unsaved?: Store["packed"];
}

export class SavedLevels implements Shelf {
  failure?: string;
  readonly #store: Store;
  readonly #origins: Origins;
  readonly #drafts = new Map<number, Draft>();
  #open: Draft;
  /** Decoding and compressing take time, so the jobs that need them take turns. */
  #jobs: Promise<unknown> = Promise.resolve();
  #isSaveDue = false;
  #rested?: Promise<void>;

  /** `opening` is the state that the page opened on, since which there may have been edits. */
  constructor(store: Store, origins: Origins, opening: Snapshot) {
    this.#store = store;
    this.#origins = origins;
    this.#open = this.#begin(opening);
    this.follow();
  }

  get current(): string | undefined {
    const level = this.#levelOf(this.#open);
    return level?.isDeleted ? undefined : level?.id;
  }

  list(): SavedLevel[] {
    return allLevels();
  }

  open(id: string): Promise<void> {
    return this.#inTurn(async () => {
      const level = readLevel(id);
      if (!level) throw new TilescopeError("that level is no longer in this browser.");
      const { place } = this.#open;
      if (place?.id === id && place.link === level.link) return;
      const scene = await decodeLink(level.link).catch((error: Error) => {
        const cause = error.message.includes("newer") ? "needs a newer Tilescope" : "is damaged";
        throw new TilescopeError(`that saved level ${cause}, and was left as it is.`);
      });
      if (this.#store.replace({ ...scene, view: "level" })) this.#adopt(this.#open, level);
    });
  }

  duplicate(id: string): void {
    this.#rewrite(id, "copied", (level) => ({ ...level, id: newId() }));
  }

  setDeleted(id: string, isDeleted: boolean): void {
    this.#rewrite(id, isDeleted ? "deleted" : "brought back", (level) => ({ ...level, isDeleted }));
  }

  erase(id: string): void {
    // Another tab may have brought it back.
    if (readLevel(id)?.isDeleted) removeLevel(id);
    this.retry();
  }

  async backUp(): Promise<void> {
    const { backupName, writeBackup } = await loadBackups();
    await this.settled();
    const unsaved = [...this.#drafts.values()].flatMap(({ state, unsaved }) =>
      isLinkable(unsaved) ? asLevel(newId(), state, sealed(unsaved)) : [],
    );
    saveFile(backupName(), writeBackup(this.#store, unsaved));
  }

  async takeBackups(files: File[]): Promise<File[]> {
    let others: File[] = [];
    await attempt(this.#store, async () => {
      const { openBackups } = await loadBackups();
      others = await this.#inTurn(() => openBackups(this.#store, files));
    });
    if (others.length < files.length && !this.#open.place) this.#identifySoon(this.#open);
    announce();
    return others;
  }

  /** Called after each change of the store. */
  follow(): void {
    const [left, { state }] = [this.#open, this.#store];
    if (state.revision === left.state.revision) return;
    const draft = this.#drafts.get(state.document) ?? this.#begin(state);
    const before = draft.state;
    [this.#open, draft.state] = [draft, state];
    if (before !== state) this.#noteChange(draft, before);
    if (draft === left) return;
    if (!left.place && !left.unsaved) this.#drafts.delete(left.state.document);
    announce();
  }

  /** Shows what another tab has made of the open level. */
  catchUp(): void {
    void this.#inTurn(async () => {
      const level = this.#levelOf(this.#open);
      if (level && level.link !== this.#open.place?.link) await this.#showLatest(this.#open, level);
    });
  }

  /** Storage has changed, so there may be room for what is waiting. */
  retry(): void {
    this.#saveSoon();
    announce();
  }

  /** Saves at once, as when the page is about to go. There is no time to compress. */
  flush(): void {
    finishTyping();
    for (const draft of this.#drafts.values()) {
      const { state, unsaved } = draft;
      if (isLinkable(unsaved)) this.#write(draft, state, unsaved, sealed(unsaved));
    }
  }

  /** Resolves once all that is under way is done. */
  async settled(): Promise<void> {
    for (let last: unknown; last !== this.#jobs; await last) last = this.#jobs;
  }

  #inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
    const result = this.#jobs.then(job);
    this.#jobs = result.catch(() => {});
    return result;
  }

  get #hasUnsaved(): boolean {
    return [...this.#drafts.values()].some(({ unsaved }) => unsaved);
  }

  #levelOf({ place }: Draft): SavedLevel | undefined {
    return place && readLevel(place.id);
  }

  #begin(state: Snapshot): Draft {
    const draft: Draft = { state };
    this.#drafts.set(state.document, draft);
    this.#identifySoon(draft);
    return draft;
  }

  #identifySoon(draft: Draft): void {
    const opened = draft.state;
    void this.#inTurn(async () => {
      try {
        if (!draft.place && (draft === this.#open || draft.unsaved))
          await this.#identify(draft, opened);
      } finally {
        draft.isIdentified = true;
        this.#saveSoon();
      }
    });
  }

  async #identify(draft: Draft, opened: Snapshot): Promise<void> {
    const origin = this.#origins.get(opened.document);
    const named = origin && readLevel(origin.id);
    const saved = named && (await workOf(named));
    if (!saved) {
      const level = await levelHolding(opened, allLevels());
      if (level) this.#adopt(draft, level);
    } else if (isSame(saved, opened) || named.time === origin.time) {
      this.#adopt(draft, named);
      // The history entry is ahead of the level if storage was full.
      if (draft === this.#open) this.#noteChange(draft, saved);
    } else await this.#showLatest(draft, named);
  }

  /** The version on show becomes a step of undo, and is saved apart if it is edited again. */
  async #showLatest(draft: Draft, level: SavedLevel): Promise<void> {
    const store = this.#store;
    const latest = await workOf(level);
    if (!latest) return;
    // Two tabs may show one level on two machines.
    if (isSameButForSwitches(latest, draft.state)) return this.#adopt(draft, level);
    const scene = await decodeLink(level.link);
    finishTyping();
    if (draft !== this.#open || draft.unsaved) return;
    const { view, lesson } = store.state.settings;
    if (!store.replace({ ...scene, view, lesson })) return;
    this.#place(draft, undefined);
    this.#adopt(this.#open, level);
    store.notify(`${titleOf(level)} was changed elsewhere, and this is its latest version.`);
  }

  #adopt(draft: Draft, { id, link, time }: SavedLevel): void {
    let place = { id, link };
    for (const other of this.#drafts.values()) {
      if (other === draft || other.place?.id !== id) continue;
      // Undo may go on into an earlier visit to the level only if that leads up to this version.
      if (other.place.link === link && !other.unsaved) place = other.place;
      else this.#place(other, undefined);
    }
    this.#place(draft, place, time);
  }

  #place(draft: Draft, place: Draft["place"], time = 0): void {
    draft.place = place;
    this.#origins.set(draft.state.document, place && { id: place.id, time });
    announce();
  }

  /** For the open document, whose state was `before`. */
  #noteChange(draft: Draft, before: Work): void {
    const isKept = draft.unsaved || this.current;
    if ((isKept ? isSame : isSameButForSwitches)(before, draft.state)) return;
    draft.unsaved = this.#store.packed;
    this.#saveSoon();
  }

  #saveSoon(): void {
    if (this.#isSaveDue || !this.#hasUnsaved) return;
    this.#isSaveDue = true;
    void this.#inTurn(async () => {
      await this.#rested;
      this.#isSaveDue = false;
      for (const draft of this.#drafts.values()) {
        const { state, unsaved, isIdentified } = draft;
        if (!unsaved || !isIdentified) continue;
        const link = await fragmentAt(this.#store, state.revision, unsaved).catch(() => undefined);
        if (!link) this.#fail("it is past the limit of 2 MB");
        else if (draft.unsaved) this.#write(draft, state, unsaved, link);
      }
      this.#rested = pause(PAUSE_MILLISECONDS);
    });
  }

  #write(draft: Draft, state: Snapshot, packed: Draft["unsaved"], link: string): void {
    const { place } = draft;
    const before = this.#levelOf(draft);
    try {
      const isOwn =
        place && (isFree(place.id) || (before?.link === place.link && !before.isDeleted));
      const id = isOwn ? place.id : newId();
      const level = asLevel(id, state, link, before);
      writeLevel(level);
      if (draft.unsaved === packed) draft.unsaved = undefined;
      if (this.failure && !this.#hasUnsaved) this.failure = undefined;
      this.#place(draft, Object.assign(isOwn ? place : { id }, { link }), level.time);
      protect();
      if (place && !isOwn && !before?.isDeleted) {
        const title = titleOf(readLevel(id) ?? level);
        this.#store.notify(
          `This level was changed elsewhere too, so this version is saved separately, as ${title}. Both are under Levels, in the Level view.`,
        );
      }
    } catch (error) {
      this.#fail(causeOf(error));
    }
  }

  #rewrite(id: string, done: string, change: (level: SavedLevel) => SavedLevel): void {
    // The last stroke belongs to the level, and must not start another once that is deleted.
    this.flush();
    const level = readLevel(id);
    try {
      if (level) writeLevel({ ...change(level), time: timeAfter(level) });
    } catch (error) {
      this.#store.notify(`That level could not be ${done}: ${causeOf(error)}.`, true);
    }
    announce();
  }

  /** Says so once. The Level view goes on showing it. */
  #fail(failure: string): void {
    if (failure === this.failure) return;
    this.failure = failure;
    const room = failure === FULL ? "Delete a level for good to make room, or save" : "Save";
    this.#store.notify(
      `Your work is not being saved: ${failure}. ${room} the scene as a file.`,
      true,
    );
    announce();
  }
}

/** A bigger scene's link would not open, so it must not take the place of one that does. */
function isLinkable(packed?: Store["packed"]): packed is Store["packed"] {
  return packed !== undefined && packed.length <= MAX_BYTES;
}

function asLevel(id: string, work: Work, link: string, before?: SavedLevel): SavedLevel {
  const { width, height } = work.level;
  const name = work.settings.name ?? "";
  return { id, name, width, height, time: timeAfter(before), isDeleted: false, link };
}

function announce(): void {
  shelves.dispatchEvent(new Event("change"));
}

export async function keepLevels(
  element: HTMLElement,
  store: Store,
  origins: Origins,
  opening: Snapshot,
): Promise<void> {
  const levels = new SavedLevels(store, origins, opening);
  element.addEventListener("tilescope-change", () => levels.follow());
  addEventListener("pagehide", () => levels.flush());
  // A phone may end a hidden page without another word.
  document.addEventListener("visibilitychange", () =>
    document.hidden ? levels.flush() : levels.catchUp(),
  );
  addEventListener("storage", ({ key }) => {
    if (!(key ?? PREFIX).startsWith(PREFIX)) return;
    // A hidden tab waits, so that a whole sitting in another tab is one step of its undo.
    if (!document.hidden) levels.catchUp();
    levels.retry();
  });
  await levels.settled();
  shelves.of.set(store, levels);
  announce();
}

/** A backup holds lesson answers, which the larger documents' module checks. */
async function loadBackups() {
  return (await fetched(Promise.all([import("./backup.ts"), loadDocuments()])))[0];
}
