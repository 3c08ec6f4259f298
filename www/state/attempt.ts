// Turns bad input, and a part that could not be fetched, into a notice.

import { asRefusal, TilescopeError } from "../api/error.ts";
import type { Store } from "./store.ts";

const NOT_LOADED = "that part could not be loaded. Check the connection and try again.";

/** Runs an action of the user's. `subject` goes before any complaint. */
export async function attempt(
  store: Store,
  work: () => Promise<void>,
  subject = "",
): Promise<void> {
  try {
    await work();
  } catch (error) {
    store.notify(subject + asRefusal(error).message, true);
  }
}

/** For a part that loads on demand within an attempt. */
export function fetched<Part>(part: Promise<Part>): Promise<Part> {
  return part.catch(() => {
    throw new TilescopeError(NOT_LOADED);
  });
}

export function notLoaded(store: Pick<Store, "notify">): void {
  store.notify(NOT_LOADED, true);
}
