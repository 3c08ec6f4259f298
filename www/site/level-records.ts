// Saved levels in localStorage. Each has a key of its own and there is no index, so a tab that
// saves one level cannot touch another. docs/levels.md gives the format.

import type { SavedLevel } from "../state/shelf.ts";

export const PREFIX = "tilescope.level.";

/** A record's version is that of its link. */
const VERSIONS = [1, 2];

export const FULL = "this browser's storage is full";

export function causeOf(storageError: unknown): string {
  const isFull = (storageError as Error).name === "QuotaExceededError";
  return isFull ? FULL : "this browser blocks storage";
}

/** Undefined if the record is damaged, or of a later version. */
export function levelOf(id: string, record: unknown): SavedLevel | undefined {
  const { version, name, copy, width, height, saved, trash, link } = Object(record);
  const time = saved ?? trash;
  const isWhole =
    [name, link].every((text) => typeof text === "string") &&
    [width, height, time, copy ?? 0].every(Number.isFinite);
  if (!VERSIONS.includes(version) || !isWhole) return undefined;
  return { id, name, copy, width, height, time, isDeleted: time !== saved, link };
}

/** `trash` is as long as `saved`, so a level can be deleted and brought back in full storage. */
export function recordOf({ name, copy, width, height, time, isDeleted, link }: SavedLevel): object {
  return {
    version: link.startsWith("2.") ? 2 : 1,
    name,
    copy,
    width,
    height,
    [isDeleted ? "trash" : "saved"]: time,
    link,
  };
}

function storedRecord(id: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + id) ?? "");
  } catch {
    return undefined;
  }
}

/** By ID, those of later versions too. */
export function storedRecords(): [string, unknown][] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length))
      .map((id) => [id, storedRecord(id)]);
  } catch {
    return [];
  }
}

export function readLevel(id: string): SavedLevel | undefined {
  return levelOf(id, storedRecord(id));
}

/** The newest first. */
export function allLevels(): SavedLevel[] {
  return storedRecords()
    .flatMap(([id, record]) => levelOf(id, record) ?? [])
    .sort((a, b) => b.time - a.time);
}

export function isFree(id: string): boolean {
  return localStorage.getItem(PREFIX + id) === null;
}

/**
 * Gives the level a number if another has its title. It throws where storage is blocked or full,
 * and then leaves the old record as it was.
 */
export function writeLevel(level: SavedLevel): void {
  const copy = level.isDeleted ? level.copy : copyNumber(level);
  localStorage.setItem(PREFIX + level.id, JSON.stringify(recordOf({ ...level, copy })));
}

function copyNumber({ id, name, copy }: SavedLevel): number | undefined {
  const isNamesake = (other: SavedLevel) => other.name === name && !other.isDeleted;
  const before = readLevel(id);
  if (before && isNamesake(before)) return before.copy;
  const namesakes = allLevels().filter(isNamesake);
  let free = copy ?? 1;
  while (namesakes.some((other) => (other.copy ?? 1) === free)) free++;
  return free > 1 ? free : undefined;
}

export function removeLevel(id: string): void {
  localStorage.removeItem(PREFIX + id);
}

/** A version's time identifies it, so it is later than the last even if the clock is not. */
export function timeAfter(level?: SavedLevel): number {
  return Math.max(Date.now(), (level?.time ?? 0) + 1);
}

/** `randomUUID` needs https, which a school's own server may lack. */
export function newId(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");
}
