// What the user has told Explain, and the edits that tell it more. A convention with an entry is a
// whole call, which corrections edit. Until there is one, they wait in the scene's `explain`.

import { RESULTS, withConvention, withoutEntry } from "../../api/conventions.ts";
import { conventionFor } from "../../api/own-lookup.ts";
import type { Convention, Corrections, Scene } from "../../api/scene.ts";
import type { Store } from "../../state/store.ts";
import { type Authorship, ownSource, withSource } from "../editor/ownership.ts";
import { sourceOnShow } from "./examples.ts";

export type Size = [width: number, height: number];

/** What `explaining` is given. */
export interface Subject {
  scene: Scene;
  size?: Size;
}

const ARGUMENTS = ["column", "row", "x", "y"] as const;

function sizeFrom([width, height = width]: number[] = []): Size | undefined {
  return width && height ? [width, height] : undefined;
}

function ownConvention(state: Authorship): Convention {
  const isOwn = ownSource(state) !== undefined;
  return (isOwn && conventionFor(state.settings, state.machine.cpu)) || {};
}

/** The parts of the call that are not to be guessed. */
export function told(state: Authorship): Convention {
  const convention = ownConvention(state);
  if (convention.entry || ownSource(state) === undefined) return convention;
  const { size, cellSize, ...call } = state.settings.explain ?? {};
  return { ...convention, ...call };
}

export const isStated = (state: Authorship): boolean => ownConvention(state).entry !== undefined;

export function isCorrected(state: Authorship): boolean {
  const hasAny = state.settings.explain || Object.keys(ownConvention(state)).length > 0;
  return ownSource(state) !== undefined && Boolean(hasAny);
}

/** The level and its layout are left out: they may be another routine's. */
export function subjectOf(state: Authorship): Subject {
  const { settings, machine } = state;
  const scene = { machine: machine.id, sources: { [machine.cpu]: sourceOnShow(state) } };
  if (ownSource(state) === undefined) return { scene };
  const { dialect, files, patches, explain = {} } = settings;
  const convention = told(state);
  const cellSize = sizeFrom(explain.cellSize);
  return {
    scene: { ...scene, dialect, files, patches, convention, cellSize },
    size: sizeFrom(explain.size),
  };
}

/** The guesses, under what has been told since they were made. */
export function overlaid(guessed: Convention, known: Convention): Convention {
  const superseded = [ARGUMENTS, RESULTS]
    .filter((names) => names.some((name) => known[name]))
    .flat();
  return {
    ...guessed,
    ...Object.fromEntries(superseded.map((name) => [name, undefined])),
    ...known,
    given: { ...guessed.given, ...known.given },
    define: { ...guessed.define, ...known.define },
  };
}

export function isWhole({ entry, column, row, x, y, ...rest }: Convention): boolean {
  return Boolean(entry && ((column && row) || (x && y)) && RESULTS.some((name) => rest[name]));
}

/** The example becomes the user's with its first correction. */
export function owning(store: Store): Scene {
  const { state } = store;
  return ownSource(state) === undefined ? withSource(store, sourceOnShow(state)) : {};
}

function saying(store: Store, convention: Convention, explain?: Corrections): Scene {
  const { settings, machine } = store.state;
  const fields = owning(store);
  const scene = { ...settings, ...fields };
  return { ...fields, ...withConvention(scene, machine.cpu, convention), explain };
}

const sizesOf = (state: Authorship): Corrections => {
  const { size, cellSize } = (ownSource(state) !== undefined && state.settings.explain) || {};
  return { size, cellSize };
};

/** `entry` is that of the routine on show, so that a correction is never taken for another's. */
export function withCorrection(
  store: Store,
  entry: string | undefined,
  changes: Convention,
): Scene {
  const { state } = store;
  const known = { entry, ...told(state), ...changes };
  if (changes.entry) return saying(store, withoutEntry(known), { entry: changes.entry });
  if (isStated(state)) return saying(store, known, sizesOf(state));
  const { map, setup, given, define, valid, ...call } = known;
  return saying(store, withoutEntry(known), { ...sizesOf(state), ...call });
}

export function withSizes(store: Store, entry: string | undefined, sizes: Corrections): Scene {
  const fields = withCorrection(store, entry, {});
  return { ...fields, explain: { ...fields.explain, ...sizes } };
}

/** Makes a whole call the scene's. The sizes that were given still hold. */
export function stating(store: Store, convention: Convention): Scene {
  return saying(store, convention, sizesOf(store.state));
}

export const guessingAgain = (store: Store): Scene => saying(store, {});
