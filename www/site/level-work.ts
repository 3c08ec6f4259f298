// Whether two scenes hold the same work.

import { orUndefined } from "../api/error.ts";
import { takenApart } from "../api/level.ts";
import { decodeLink } from "../api/link.ts";
import { loadDocumentsFor } from "../engine/documents.ts";
import { isSameBytes } from "../state/sharing.ts";
import type { SavedLevel } from "../state/shelf.ts";
import type { Snapshot } from "../state/state.ts";

export type Work = Pick<Snapshot, "level" | "settings">;

/** Where the user is, which is no part of the work. */
const WHEREABOUTS = ["view", "lesson"];
/** Switches to try. They are saved with a level, but alone they do not make one. */
const SWITCHES = [
  "version",
  "machine",
  "closedExit",
  "faults",
  "strategy",
  "stride",
  "mapAt",
  "world",
];

export const isSame = (a: Work, b: Work) => agree(a, b, WHEREABOUTS);

export const isSameButForSwitches = (a: Work, b: Work) =>
  agree(a, b, [...WHEREABOUTS, ...SWITCHES]);

function agree(a: Work, b: Work, ignored: string[]): boolean {
  const text = ({ level: { width, legend }, settings }: Work) => {
    const fields = Object.entries(settings).filter(([name]) => !ignored.includes(name));
    return JSON.stringify([width, legend, fields]);
  };
  return isSameBytes(a.level.cells, b.level.cells) && text(a) === text(b);
}

/** The latest version that was read of each level, since a slider opens a world at every step. */
const decoded = new Map<string, { link: string; work?: Work }>();

/** Undefined if the level's link is damaged, or needs a later release. */
export async function workOf({ id, link }: SavedLevel): Promise<Work | undefined> {
  let known = decoded.get(id);
  if (known?.link !== link) {
    known = { link, work: await decode(link) };
    decoded.set(id, known);
  }
  return known.work;
}

function decode(link: string): Promise<Work | undefined> {
  return orUndefined(async () => {
    const scene = await decodeLink(link);
    return takenApart(await loadDocumentsFor(scene), scene);
  });
}

/** The level that holds this work. One that is not deleted is preferred. */
export async function levelHolding(
  work: Work,
  levels: SavedLevel[],
): Promise<SavedLevel | undefined> {
  const { level, settings } = work;
  const likely = levels
    .filter(({ width, height }) => width === level.width && height === level.height)
    .filter(({ name }) => name === (settings.name ?? ""))
    .sort((a, b) => Number(a.isDeleted) - Number(b.isDeleted));
  for (const each of likely) {
    const held = await workOf(each);
    if (held && isSame(held, work)) return each;
  }
  return undefined;
}
