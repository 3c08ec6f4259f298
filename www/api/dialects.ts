// Which dialect each of a scene's sources has been given, and the edit that gives one.

import type { Catalogue } from "../engine/documents.ts";
import type { Cpu, Dialect, Scene } from "./scene.ts";

export const CPUS: Cpu[] = ["6809", "6502", "z80", "sm83", "68000"];

/** Of a checked scene. Without one, the dialect is found from the source. */
export function dialectFor(engine: Catalogue, { dialect }: Scene, cpu: Cpu): Dialect | undefined {
  if (typeof dialect !== "string") return dialect?.[cpu];
  return engine.dialectsOf(cpu).includes(dialect) ? dialect : undefined;
}

/** The scene's `dialect` once some of its sources have others. A lone source's is just the name. */
export function withDialects(
  engine: Catalogue,
  scene: Scene,
  changes: Partial<Record<Cpu, Dialect>>,
): Scene {
  const chosen = CPUS.filter((cpu) => scene.sources?.[cpu] !== undefined).map(
    (cpu) => [cpu, cpu in changes ? changes[cpu] : dialectFor(engine, scene, cpu)] as const,
  );
  const isByCpu = chosen.length > 1 && chosen.some(([, dialect]) => dialect);
  return { dialect: isByCpu ? Object.fromEntries(chosen) : chosen[0]?.[1] };
}
