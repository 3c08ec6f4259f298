// The JavaScript API, for Node and browsers.

export type { SourceMessage } from "../generated/engine.js";
export * from "./assemble.ts";
export {
  type BasicOptions,
  type BasicProgram,
  type BasicResult,
  type Expansion,
  listBasic,
  runBasic,
  tokeniseBasic,
} from "./basic/index.ts";
export { type BuiltOptions, type BuiltProgram, type BuiltReading, readBuilt } from "./built.ts";
export {
  type CheckOptions,
  type CheckResult,
  type Counterexample,
  type Coverage,
  check,
  type Diagnosis,
} from "./check.ts";
export { compareMachines, type MachineResult } from "./compare.ts";
export {
  type Cost,
  type CostName,
  type CostOptions,
  cost,
  isMeasured,
  type MeasuredCost,
  type MissingCost,
} from "./cost.ts";
export { type Cure, TilescopeError } from "./error.ts";
export { explain } from "./explain/index.ts";
export type * from "./explain/types.ts";
export { type FastestOptions, type FastLookup, fastest, type SourceForm } from "./fastest.ts";
export * from "./formats.ts";
export { layouts, type Preset } from "./layouts.ts";
export { clearLines, type LinesResult } from "./lines/index.ts";
export { decodeLink, encodeLink } from "./link.ts";
export { type Machine, machineOf, machines } from "./machines.ts";
export { type Reading, readScene } from "./read.ts";
export type { FormatId } from "./recognise.ts";
export { exportSource, type Rom, rom, routines, setupNotes } from "./rom.ts";
export { type RunOptions, type RunResult, run } from "./run.ts";
export type {
  Convention,
  Cpu,
  Dialect,
  Edges,
  Fault,
  Language,
  Layout,
  Lines,
  Loop,
  Patch,
  Region,
  Scene,
  Sheet,
  SourceFiles,
  Strategy,
  Tile,
  View,
} from "./scene.ts";
export { normalizeScene, writeGrid } from "./scene.ts";
export { type Recommendation, recommend } from "./sentences/recommend.ts";
export type { Verdict } from "./sentences/verdict.ts";
export * from "./sheet.ts";
export { type FigureCheck, type VerifyOptions, verify } from "./verify.ts";
export {
  type Generator,
  type GeneratorName,
  generate,
  generators,
  type Recipe,
  type Setting,
  type Stamp,
} from "./world.ts";
