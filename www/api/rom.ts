// What a scene builds, for use outside Tilescope.

import { loadEngine } from "../engine/engine.ts";
import { expanded, type Scene } from "./scene.ts";

export interface Rom {
  image: Uint8Array<ArrayBuffer>;
  /** The file name ending that emulators expect, without its dot. */
  extension: string;
  /** A stand-in BIOS that starts the cartridge, on a machine that needs one. */
  bios?: Uint8Array<ArrayBuffer>;
}

/** The diagnostic, the routines and the level as the machine's ROM image. */
export async function rom(given: Scene = {}): Promise<Rom> {
  const [engine, scene] = await Promise.all([loadEngine(), expanded(given)]);
  const bios = engine.standInBios(scene) as Rom["bios"];
  const { romExtension } = engine.machineOf(scene);
  return { image: engine.romImage(scene), extension: romExtension, ...(bios && { bios }) };
}

/** The built-in routines with the scene's strategy and faults, as source for the CPU's usual assembler. */
export async function routines(scene: Scene = {}): Promise<string> {
  const listings = (await loadEngine()).listingsOf(builtIn(await expanded(scene)));
  return listings.find(({ unit }) => unit === "routines")?.text ?? "";
}

/** As `routines`, with the level's map and properties, and `tile_init`, which sets up the context. */
export async function exportSource(scene: Scene = {}): Promise<string> {
  return (await loadEngine()).exportSource(await expanded(scene));
}

/** What a scene asks for that does not apply, such as a fault that its strategy cannot have. */
export async function setupNotes(scene: Scene = {}): Promise<string[]> {
  return (await loadEngine()).setupNotes(await expanded(scene));
}

export function builtIn(scene: Scene): Scene {
  const { sources, dialect, files, patches, convention, ...rest } = scene;
  return rest;
}
