import { loadColours, loadGameSet, loadGlyphs, loadRichLooks } from "./needs.ts";

/** For a view that draws many levels, or in which any edit may give a tile art. */
export async function prepareAllLooks(): Promise<void> {
  await Promise.all([loadColours(), loadGlyphs(), loadRichLooks(), loadGameSet()]);
}
