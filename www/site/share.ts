// The Share button: one click copies the link, and a panel then says what to know about it.

import { encodeLink } from "../api/link.ts";
import { fetched } from "../state/attempt.ts";
import type { Store } from "../state/store.ts";
import { publicAddress } from "./address.ts";

export async function share(store: Store): Promise<void> {
  const link = encodeLink(store.scene, publicAddress());
  const [text, isCopied, { showLink }] = await Promise.all([
    link,
    copy(link),
    fetched(import("./share-panel.ts")),
  ]);
  showLink(store, text, isCopied);
}

/** Safari copies only during the click itself, so the clipboard is handed a promise. */
async function copy(text: Promise<string>): Promise<boolean> {
  const type = "text/plain";
  try {
    const blob = text.then((content) => new Blob([content], { type }));
    await navigator.clipboard.write([new ClipboardItem({ [type]: blob })]);
    return true;
  } catch {
    // Refused, or a page without https, which has no clipboard.
    return false;
  }
}
