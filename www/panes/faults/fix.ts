// A fault's fix, as the difference between the faulty routines and the correct ones.

import { diffLines } from "diff";
import { routines } from "../../api/rom.ts";
import type { Fault, Scene } from "../../api/scene.ts";

export interface DiffLine {
  /** `gap` stands for unchanged lines that are left out. */
  kind: "kept" | "removed" | "added" | "gap";
  text: string;
}

const CONTEXT_LINES = 2;

export async function fix(scene: Scene, fault: Fault): Promise<DiffLine[]> {
  const faulty = await routines({ ...scene, faults: [fault] });
  const correct = await routines({ ...scene, faults: [] });
  const lines = diffLines(faulty, correct).flatMap(({ added, removed, value }) => {
    const kind = added ? "added" : removed ? "removed" : "kept";
    return value
      .replace(/\n$/, "")
      .split("\n")
      .map((text): DiffLine => ({ kind, text }));
  });
  const isShown = (at: number) =>
    lines
      .slice(Math.max(0, at - CONTEXT_LINES), at + CONTEXT_LINES + 1)
      .some(({ kind }) => kind !== "kept");
  const shown = lines.flatMap((line, at): DiffLine[] => {
    if (isShown(at)) return [line];
    return at > 0 && isShown(at - 1) ? [{ kind: "gap", text: "…" }] : [];
  });
  return shown.slice(0, shown.findLastIndex(({ kind }) => kind !== "gap") + 1);
}
