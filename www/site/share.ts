// The Share button: one click copies the link, and a panel then says what to know about it.

import { fetched } from "../state/attempt.ts";
import type { Store } from "../state/store.ts";

export async function share(store: Store): Promise<void> {
  const panel = fetched(import("./share-panel.ts"));
  const offer = panel.then(({ firstOffer }) => firstOffer(store));
  const isCopied = copy(offer.then(({ link }) => link ?? Promise.reject()));
  (await panel).showOffer(store, await offer, await isCopied);
}

/** Safari copies only during the click itself, so the clipboard is handed a promise. */
export async function copy(text: Promise<string>): Promise<boolean> {
  const type = "text/plain";
  try {
    const blob = text.then((content) => new Blob([content], { type }));
    await Promise.all([blob, navigator.clipboard.write([new ClipboardItem({ [type]: blob })])]);
    return true;
  } catch {
    // Refused, or a page without https, which has no clipboard.
    return false;
  }
}
