// Makes the page that "Save as one file" gives: the whole playground, with a scene in it.

import { TilescopeError } from "../api/error.ts";
import type { Scene } from "../api/scene.ts";
import { ADDRESS_TAG, isLocal, publicAddress } from "./address.ts";
import { isSavedFile, SCENE_TAG, untouchedPage } from "./saved-page.ts";

/** `tags` are what a chat program shows of it, by their names in Open Graph. */
export async function oneFile(scene: Scene, tags: Record<string, string> = {}): Promise<string> {
  const blank = isSavedFile ? untouchedPage : await fetchBlank();
  const page = new DOMParser().parseFromString(blank, "text/html");
  const address = publicAddress();
  // The scene is an attribute's value, which the browser escapes, so no text in it becomes markup.
  page.querySelector(SCENE_TAG)?.setAttribute("content", JSON.stringify(scene));
  page.querySelector(ADDRESS_TAG)?.setAttribute("content", isLocal(address) ? "" : address);
  page.title = tags.title ?? page.title;
  for (const [name, content] of Object.entries(tags)) {
    for (const tag of page.querySelectorAll(`meta[property="og:${name}"], meta[name="${name}"]`)) {
      tag.setAttribute("content", content);
    }
  }
  return `<!doctype html>\n${page.documentElement.outerHTML}\n`;
}

/** The playground with everything inlined, which the build puts among the site's files. */
async function fetchBlank(): Promise<string> {
  const response = await fetch(import.meta.env.ONE_FILE).catch(() => undefined);
  if (response?.ok) return response.text();
  throw new TilescopeError("the file could not be made. Check the connection and reload the page.");
}
