// The user's saved levels, as the Level view sees them. Only the playground has any.

import type { Store } from "./store.ts";

export interface SavedLevel {
  id: string;
  name: string;
  /** From 2 up. It tells levels of one name apart. */
  copy?: number;
  width: number;
  height: number;
  /** When it was last saved or deleted, in milliseconds since 1970. */
  time: number;
  isDeleted: boolean;
  /** The whole scene, as a link's fragment. */
  link: string;
}

export interface Shelf {
  /** The level that is open, while it is saved. */
  readonly current?: string;
  /** Why the latest work is not saved. */
  readonly failure?: string;
  /** Deleted ones too. The newest first. */
  list(): SavedLevel[];
  open(id: string): Promise<void>;
  duplicate(id: string): void;
  /** A deleted level stays in the list, and can be brought back. */
  setDeleted(id: string, isDeleted: boolean): void;
  /** Removes a deleted level for good. */
  erase(id: string): void;
  /** Hands the user one file with all levels and lesson answers. */
  backUp(): Promise<void>;
  /** Adds the work in those files that are backups, and returns the other files. */
  takeBackups(files: File[]): Promise<File[]>;
}

/** It sends `change` when a shelf has something new to show. */
export const shelves = Object.assign(new EventTarget(), { of: new WeakMap<Store, Shelf>() });

export function titleOf({ name, copy }: SavedLevel): string {
  return (name || "Untitled") + (copy ? ` (${copy})` : "");
}
