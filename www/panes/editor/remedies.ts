// The settings that a verdict suggests, each as an edit with a name.

import { givenText, withConvention } from "../../api/conventions.ts";
import { conventionFor } from "../../api/own-lookup.ts";
import type { Convention, Scene } from "../../api/scene.ts";
import { remedies } from "../../api/sentences/unknown.ts";
import { hexAddress } from "../../api/sentences/words.ts";
import type { Judgement } from "../../generated/engine.js";
import { type Authorship, ownSource } from "./ownership.ts";

export interface Offer {
  label: string;
  fields: Scene;
}

export function offerFor(state: Authorship, judgement: Judgement): Offer | undefined {
  // The built-in routines would only be made anew for the other setting.
  if (ownSource(state) === undefined) return undefined;
  const { settings, machine } = state;
  const { given, setup, map, mapAt, origin, cellSize, layout } = remedies(judgement);
  const old = conventionFor(settings, machine.cpu) ?? {};
  const calling = (label: string, changes: Convention) => ({
    label,
    fields: withConvention(settings, machine.cpu, { ...old, ...changes }),
  });
  if (given)
    return calling(`Give it ${givenText({ given })}`, { given: { ...old.given, ...given } });
  if (setup) return calling(`Call ${setup} first`, { setup: [...(old.setup ?? []), setup] });
  if (map) return calling(`Put the level at ${map}`, { map });
  if (layout) return { label: `Use the layout ${layout}`, fields: { layout } };
  if (origin) return { label: `Set the origin to ${origin.join(", ")}`, fields: { origin } };
  if (cellSize) return { label: `Use cells of ${cellSize.join(" × ")}`, fields: { cellSize } };
  if (mapAt !== undefined)
    return { label: `Put the level at ${hexAddress(mapAt)}`, fields: { mapAt } };
  return undefined;
}
