// The result table that stands in for a figure without JavaScript, as rows of text.

import { formulaResult } from "../formula/figure.ts";
import { type RunResult, run } from "../run.ts";
import { SAMPLE, showsSample } from "../sample-world.ts";
import type { Scene } from "../scene.ts";
import { CHECKS } from "../sentences/checks.ts";
import type { Found } from "./addresses.ts";

/** A bigger map's cells would swamp the article's source, so its table has only the checks. */
const MAX_CELLS = 1000;

export type StaticResult = Pick<
  RunResult,
  "passed" | "summary" | "width" | "height" | "results" | "expected" | "verdicts"
> &
  Partial<Pick<RunResult, "checks" | "diagnosis">> & { found?: Found };

/** The results that a scene's figure shows. A BASIC program may have none. */
export async function figureResult(
  scene: Scene,
): Promise<(StaticResult & { notes?: string[] }) | undefined> {
  if (scene.view === "basic") return (await import("../basic/table.ts")).runTable(scene);
  if (scene.view === "formula") return formulaResult(scene);
  const result = await run(
    scene.view === "world" && showsSample(scene) ? { ...scene, recipe: SAMPLE } : scene,
  );
  const { cellSize = [8, 8], origin = [0, 0] } = scene;
  return { ...result, found: { ...result, cellSize, origin } };
}

/** Each row starts with its heading. */
export function staticRows({
  width,
  height,
  results,
  expected,
  verdicts,
  checks = [],
}: StaticResult): string[][] {
  const cell = (index: number) => {
    const got = results[index];
    const texts = { right: `${got}`, wrong: `${got}≠${expected[index]}`, lucky: `${got}≈` };
    const verdict = verdicts[index] ?? "missing";
    return verdict === "missing" ? "–" : texts[verdict];
  };
  const cells = width * height;
  const rows = Array.from({ length: cells > MAX_CELLS ? 0 : height }, (_, row) => [
    `Row ${row}`,
    ...Array.from({ length: width }, (_, column) => cell(row * width + column)),
  ]);
  return [...rows, ...CHECKS.map((name, check) => [checks[check] ?? name, cell(cells + check)])];
}
