// What the playground remembers. A browser may refuse storage; then it simply remembers nothing.

import type { Area } from "../state/storage.ts";

export function remember(area: Area, key: string, value: unknown): boolean {
  try {
    window[area].setItem(`tilescope.${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export function recall(area: Area, key: string): unknown {
  try {
    return JSON.parse(window[area].getItem(`tilescope.${key}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * Asks the browser not to clear the site's storage by itself. Firefox passes the question on to the
 * user, so it waits until there is work to lose, and is put once in a tab.
 */
export function protect(): void {
  if (recall("sessionStorage", "asked") || !remember("sessionStorage", "asked", true)) return;
  // A page without https has no storage manager.
  navigator.storage?.persist().catch(() => {});
}
