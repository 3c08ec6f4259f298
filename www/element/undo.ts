// Undo's keys and menu commands. A field that shows part of the scene says so with
// `data-scene-text`, and has the scene's undo. Any other text field keeps the browser's.

import type { Store } from "../state/store.ts";
import { finishTyping } from "../ui/typing.ts";

type Way = "undo" | "redo";

interface Owner {
  root: Document | ShadowRoot;
  store(): Store | undefined;
}

const SCENE_FIELD = "[data-scene-text]";
const COMMANDS: Record<string, Way> = { historyUndo: "undo", historyRedo: "redo" };

/** The figure that the user was last in. A click on plain text or, in Safari, a button focuses nothing. */
let visited: Owner | undefined;
/** The figure that the whole page is about. */
let principal: Owner | undefined;

/** Gives a figure the keys that are pressed anywhere in its page. Only the playground does so. */
export function lendUndo(store: Store): void {
  principal = { root: document, store: () => store };
}

/** Listens for the keys outside every figure. */
export function watchUndoKeys(): void {
  const leave = () => {
    visited = undefined;
  };
  addEventListener("pointerdown", leave, true);
  addEventListener("focusin", leave, true);
  const onStrayKey = (event: KeyboardEvent) => {
    if (event.target === document.body && visited?.store()) onKey(event, visited);
  };
  // Ahead of a host's own shortcuts, which a key inside a figure does not reach either.
  addEventListener("keydown", onStrayKey, true);
  addEventListener("keydown", (event) => principal && onKey(event, principal));
}

export function handleUndo(root: ShadowRoot, store: Owner["store"]): void {
  const owner = { root, store };
  const visit = () => {
    visited = owner;
  };
  root.addEventListener("pointerdown", visit, true);
  root.addEventListener("focusin", visit, true);
  root.addEventListener("keydown", (event) => onKey(event as KeyboardEvent, owner));

  // A menu's undo, or a phone's, comes with no key, and to whichever field was last typed in.
  const onCommand = (event: Event) => {
    const [field, way] = [event.target as HTMLElement, COMMANDS[(event as InputEvent).inputType]];
    if (!field.matches(SCENE_FIELD)) return;
    if (!way) {
      forgetOnLeaving(field);
      return;
    }
    event.preventDefault();
    event.stopPropagation();
    // A script's `execCommand` cannot be cancelled, so it is put right afterwards.
    if (event.type === "input") revert(field);
    else if (field === root.activeElement) travel(way, field, owner);
  };
  root.addEventListener("beforeinput", onCommand, true);
  root.addEventListener("input", onCommand, true);
}

function wayOf({ key, code, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): Way | undefined {
  if (altKey || !(ctrlKey || metaKey)) return undefined;
  // On a keyboard of another alphabet, shortcuts go by the key's place.
  const letter = (key > "\u024f" ? code.replace("Key", "") : key).toLowerCase();
  if (letter === "z") return shiftKey ? "redo" : "undo";
  return letter === "y" ? "redo" : undefined;
}

function onKey(event: KeyboardEvent, owner: Owner): void {
  const [way, target] = [wayOf(event), event.target as HTMLElement];
  if (!way || !owner.store() || target.matches(`:read-write:not(${SCENE_FIELD})`)) return;
  event.preventDefault();
  event.stopPropagation();
  travel(way, target, owner);
}

function travel(way: Way, target: HTMLElement, { root, store }: Owner): void {
  if (root.querySelector(":modal") || (way === "undo" && revert(target))) return;
  finishTyping();
  const current = store();
  if (current) stepInSight(current, way);
}

/**
 * Lessons shows none of the level, so undo does not begin there. A run of undo may pass through,
 * and then comes out in Lookup.
 */
export function stepInSight(store: Store, way: Way): void {
  const lessonOnShow = () => {
    const { view, lesson = {} } = store.state.settings;
    return view === "lesson" && JSON.stringify(lesson);
  };
  const { canRedo, revision } = store.state;
  const before = lessonOnShow();
  if (before && !canRedo) return;
  store[way]();
  if (before && before === lessonOnShow() && store.state.revision !== revision)
    store.update({ view: undefined });
}

/** Takes back text that has not been entered yet. Returns whether there was any. */
function revert(field: HTMLElement): boolean {
  const text = field.dataset.sceneText;
  const isField = field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement;
  if (!isField || text === undefined) return false;
  const typed = field.value;
  field.value = text;
  field.dispatchEvent(new Event("revert"));
  return field.value !== typed;
}

function forgetOnLeaving(field: HTMLElement): void {
  field.addEventListener("blur", forgetSteps, { once: true });
}

/**
 * Chromium has one undo stack for the whole page, where our steps would stand before a host's own.
 * It drops the steps of a field that leaves the document, however briefly.
 */
function forgetSteps({ target }: Event): void {
  const field = target as HTMLElement;
  setTimeout(() => {
    if ((field.getRootNode() as ShadowRoot).activeElement === field) {
      forgetOnLeaving(field);
      return;
    }
    const { scrollTop } = field;
    field.parentNode?.insertBefore(field, field.nextSibling);
    field.scrollTop = scrollTop;
  });
}
