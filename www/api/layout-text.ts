import { TilescopeError } from "./error.ts";
import type { Layout } from "./scene.ts";

/** @internal A layout as a flag, an attribute or a form gives it, where an object is JSON. */
export async function layoutFromText(text: string): Promise<string | Layout> {
  if (!text.trimStart().startsWith("{")) return text;
  const { parseJson } = await import("./json.ts");
  try {
    return parseJson(text) as Layout;
  } catch (error) {
    throw new TilescopeError(`layout: ${(error as Error).message}`);
  }
}
