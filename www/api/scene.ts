// The document that files, links, embeds and the API all carry.

import { loadDocuments, loadDocumentsFor } from "../engine/documents.ts";
import type { Scene } from "../generated/document/document.js";
import { TilescopeError } from "./error.ts";

// crates/scene/src/schema declares these.
export type {
  Basic,
  Convention,
  Corrections,
  Cpu,
  Dialect,
  Edges,
  Ends,
  Fault,
  Language,
  Layout,
  Lesson,
  LessonAnswer,
  LessonWork,
  Lines,
  Loop,
  Patch,
  Play,
  Region,
  Scene,
  Sheet,
  SourceFiles,
  Strategy,
  Tile,
  View,
  WorldView,
} from "../generated/document/document.js";

/** What stays in place on resizing: 0 is the left or top, 1 the middle, 2 the right or bottom. */
export type Anchor = [across: 0 | 1 | 2, down: 0 | 1 | 2];

/** The most columns or rows that a level has. */
export const MAX_SIDE = 4096;
/** The most cells that it has in all. */
export const MAX_CELLS = 1024 * 1024;

/** The most `files` that a scene has, and the most bytes in all of them. */
export const MOST_FILES = 256;
export const MOST_FILE_BYTES = 1024 * 1024;

/** Checks a scene, and returns it with its version, without its defaults, and with a recipe's tiles. */
export async function normalizeScene(scene: unknown): Promise<Scene> {
  const whole = await expanded(scene);
  return (await loadDocumentsFor(whole)).normalizeScene(whole);
}

/** What an erased cell holds: the legend's empty tile, or else tile 0. */
export function emptyTile({ legend = [] }: Pick<Scene, "legend">): number {
  return Math.max(
    0,
    legend.findIndex((tile) => tile.empty),
  );
}

/** Whether a scene, which may be unchecked, has a recipe in place of tiles. */
export function isRecipeOnly(scene: unknown): boolean {
  const has = (field: string) =>
    Object.entries(scene ?? {}).some(
      ([key, value]) => key.toLowerCase() === field && value != null,
    );
  return typeof scene === "object" && has("recipe") && !has("tiles");
}

/** The engine refuses a recipe without tiles, so every scene from outside passes through here. */
export async function expanded<T>(scene: T): Promise<T | Scene> {
  if (!isRecipeOnly(scene)) return scene;
  const world = await loadGenerators().catch(() => {
    throw new TilescopeError("the world could not be generated. Check the connection and reload");
  });
  return world.expandScene(scene);
}

/** @internal */
export async function loadGenerators() {
  return (await import("./world.ts")).loadWorld();
}

/** A scene's tiles as aligned text, which `readScene` reads back. */
export async function writeGrid(scene: Scene): Promise<string> {
  return (await loadDocuments()).writeGrid(await expanded(scene));
}
