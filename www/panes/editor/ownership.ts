// The edits that make the routines the user's own, and give them back.

import { withConvention } from "../../api/conventions.ts";
import { withDialects } from "../../api/dialects.ts";
import { unlessRefused } from "../../api/error.ts";
import { conventionFor } from "../../api/own-lookup.ts";
import type { Scene } from "../../api/scene.ts";
import type { General } from "../../engine/engine.ts";
import { inPlaceOfStrategy } from "../../state/shown.ts";
import { type State, sceneOf } from "../../state/state.ts";
import type { Store } from "../../state/store.ts";

/** What says whose routines run. */
export type Authorship = Pick<State, "settings" | "machine">;

export function ownSource({ settings, machine }: Authorship): string | undefined {
  return settings.sources?.[machine.cpu];
}

/** The user's source, and those of its files that are text. */
export function textsOf(state: Authorship): string[] {
  const all = [ownSource(state), ...Object.values(state.settings.files ?? {})];
  return all.filter((each) => typeof each === "string");
}

/** The built-in routines with the faults that are on: for a layout, those that are made for the level. */
export function starterSource(engine: General, state: Authorship & Pick<State, "level">): string {
  const { machine, faults, strategy, stride = state.level.width - 1 } = state.settings;
  // The messages say why there are none for this level.
  const made =
    inPlaceOfStrategy(state) && unlessRefused(() => engine.starterSource(sceneOf(state)));
  return made || engine.starterSource({ machine, faults, strategy, stride });
}

/** A source that comes or goes has no convention or dialect, and the other CPUs' sources keep theirs. */
export function withSource({ state, engine }: Store, text: string | undefined): Scene {
  const { settings, machine } = state;
  const sources = { ...settings.sources, [machine.cpu]: text };
  if (text !== undefined && ownSource(state) !== undefined) return { sources };
  return {
    sources,
    explain: undefined,
    ...withConvention(settings, machine.cpu, undefined, sources),
    ...withDialects(engine, { ...settings, sources }, { [machine.cpu]: undefined }),
  };
}

/** Joins an edit that brought in other text. What was said about a routine goes when its label does. */
export function forgetStaleCall(store: Store): void {
  const { settings, machine } = store.state;
  const entry = conventionFor(settings, machine.cpu)?.entry ?? settings.explain?.entry ?? "";
  const [label] = /[a-z_]\w*$/i.exec(/^(\$|\d)/.test(entry) ? "" : entry) ?? [];
  const mention = new RegExp(`\\b${label}\\b`, "i");
  if (!label || textsOf(store.state).some((text) => mention.test(text))) return;
  const fields = {
    explain: undefined,
    ...withConvention(settings, machine.cpu, undefined),
    ...withDialects(store.engine, settings, { [machine.cpu]: undefined }),
  };
  store.update(fields, { merge: true, draft: true });
}

/** For text that began as the starter. The faults, strategy and formula are in it now, so they go. */
export function adopting(store: Store, text: string): Scene {
  const builtIn = { faults: undefined, stride: undefined, strategy: undefined, formula: undefined };
  return { ...withSource(store, text), ...builtIn };
}

/** The scene in which the editor's text is the user's, as it will be once they type. */
export function asOwn(store: Store, text: string): Scene {
  const { scene, state } = store;
  if (ownSource(state) !== undefined) return scene;
  return { ...scene, ...adopting(store, text), patches: undefined };
}

/** Patches and files go with the last source that they could serve. */
export function withBuiltIn(store: Store): Scene {
  const fields = withSource(store, undefined);
  const isLast = Object.values(fields.sources ?? {}).every((text) => text === undefined);
  return isLast ? { ...fields, patches: undefined, files: undefined } : fields;
}

/** The line to open at: the fault that is on, or else the lookup's first. */
export function openingLine(state: Authorship & Pick<State, "outcome">, text: string): number {
  const lines = text.split(/\r\n?|\n/);
  const ours = state.outcome?.listings.find(({ unit }) => unit === "routines");
  const [faulty] = ours?.faulty[0] ?? [];
  // The starter differs only in some lines at the top.
  const isSameText = ["add", "multiply"].includes(state.settings.strategy ?? "add");
  if (ours && faulty && isSameText && ownSource(state) === undefined)
    return faulty + lines.length - ours.text.split("\n").length;
  const entry = (
    conventionFor(state.settings, state.machine.cpu)?.entry ?? "tile_get"
  ).toLowerCase();
  return (
    1 +
    Math.max(
      0,
      lines.findIndex((line) => line.trim().toLowerCase().split(/[\s:]/)[0] === entry),
    )
  );
}
