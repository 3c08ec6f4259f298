// The edits that give one CPU's source a convention, and leave every other source with its own.

import { conventionFor } from "./own-lookup.ts";
import type { Convention, Cpu, Scene } from "./scene.ts";

export const RESULTS = ["tile", "address", "offset", "property", "blocked"] as const;
export type Result = (typeof RESULTS)[number];

/**
 * The scene's `convention` once `cpu` has this one, where `sources` are those that the scene will
 * have. One that all of them share is written once, which the first version of a link can hold.
 */
export function withConvention(
  scene: Scene,
  cpu: Cpu,
  convention: Convention | undefined,
  sources = scene.sources,
): Scene {
  const cpus = (Object.keys(sources ?? {}) as Cpu[]).filter(
    (each) => sources?.[each] !== undefined,
  );
  const all = cpus.map((each) => (each === cpu ? convention : conventionFor(scene, each)));
  if (new Set(all.map((each) => JSON.stringify(each))).size <= 1) return { convention: all[0] };
  return { convention: Object.fromEntries(cpus.map((each, at) => [each, all[at]])) };
}

/** What still holds when the four context routines are called. */
export function withoutEntry({ map, setup, given, define }: Convention): Convention {
  return { map, setup, given, define };
}

/** "A0=level, flag.C=0". */
export function givenText({ given = {} }: Convention): string {
  return Object.entries(given)
    .map(([place, value]) => `${place}=${value}`)
    .join(", ");
}

/** Items are apart by commas outside brackets, or by spaces before another `place=`. */
export function readGiven(text: string): Convention["given"] | string {
  const items = text.split(/[,;](?![^(]*\))|(?<=[\w)])\s+(?=[!$\w][^\s=,]*\s*=)/);
  const given: Record<string, string> = Object.create(null);
  for (const item of items.map((each) => each.trim()).filter(Boolean)) {
    const [, place, value] = /^([^=]+?)\s*=\s*([^=]+)$/.exec(item) ?? [];
    if (!place || !value) return `“${item}” needs a place and a value, as in A0=level.`;
    given[place] = value;
  }
  return { ...given };
}
