// The result table, filled by calling a listing's routines.

import { loadCore } from "../../engine/engine.ts";
import { workInSlices } from "../../engine/slices.ts";
import type { Diagnostic, Report } from "../../generated/basic/basic.js";
import { headline, verdictOf } from "../explain/verdict.ts";
import type { Level } from "../level.ts";
import type { StaticResult } from "../markup/static-table.ts";
import type { Scene } from "../scene.ts";
import { loadBasic, STATEMENTS_PER_ADVANCE } from "./index.ts";
import { type Interpreter, levelOf, type Setup, setupFor, usesMap, using } from "./setup.ts";

export type Table = Report & Pick<Level, "width" | "height">;

/** The caller frees it. Throws if the listing cannot be read. */
export function startTable(basic: Interpreter, setup: Setup): Diagnostic {
  return using(new basic.Program(setup.text), (program) =>
    using(levelOf(basic, setup), (level) => new basic.Diagnostic(program, level, setup.expansion)),
  );
}

export function tableOf(diagnostic: Diagnostic, { level: { width, height } }: Setup): Table {
  return { ...diagnostic.report(), width, height };
}

/** Whether the program is about something else, and so has no results to be wrong. */
export function lacksRoutines(setup: Pick<Setup, "text">): boolean {
  return !usesMap(setup) || !/^[^\S\n]*1000(?!\d)/m.test(setup.text);
}

/** What the BASIC view's table shows for a scene, unless it has none. */
export async function runTable(scene: Scene): Promise<StaticResult | undefined> {
  const [basic, engine] = await Promise.all([loadBasic(), loadCore()]);
  const setup = setupFor(basic, engine, scene);
  const diagnostic = startTable(basic, setup);
  try {
    if (lacksRoutines(setup)) return undefined;
    await workInSlices(() => diagnostic.advance(STATEMENTS_PER_ADVANCE));
    const table = tableOf(diagnostic, setup);
    const { passed, width, height } = table;
    const [results, expected] = [[...table.results], [...table.expected]];
    const verdicts = results.map((_, index) => verdictOf(table, index));
    return { passed, width, height, results, expected, verdicts, summary: headline(table) };
  } finally {
    diagnostic.free();
  }
}
