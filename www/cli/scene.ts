// The SCENE operand and the SETUP options that several commands share.

import { existsSync } from "node:fs";
import { dialectFor, withDialects } from "../api/dialects.ts";
import {
  type Cpu,
  decodeLink,
  machineOf,
  normalizeScene,
  readScene,
  type Scene,
  TilescopeError,
} from "../api/index.ts";
import { layoutFromText } from "../api/layout-text.ts";
import { isLink } from "../api/link.ts";
import { conventionFor } from "../api/own-lookup.ts";
import { loadEngine } from "../engine/engine.ts";
import { BUILT, isBuilt, readProgram, withBuilt } from "./built.ts";
import type { Options, Values } from "./command.ts";
import { type CALL, isAboutCall, withCall } from "./convention.ts";
import { besideFile, printNotes, readBytes, readText, withFile } from "./files.ts";
import { DIALECT, readDialect, readIncluded, withAdvice } from "./source.ts";

export const SCENE_HELP = `SCENE is a scene file, a level file of any format, a link or its fragment, or - for
standard input. Without it, the standard level is used.`;

export const SETUP = {
  machine: { value: "ID", help: "the machine to run on (default: dragon-32)" },
  "closed-exit": { help: "make the exit tile blocking" },
  fault: { value: "NAME", multiple: true, help: "add a fault, such as wrong-stride; repeatable" },
  strategy: { value: "NAME", help: "add (default), multiply, shift, row-table, packed or overlay" },
  stride: { value: "N", help: "what wrong-stride takes a row to be (default: width - 1)" },
  "map-at": { value: "ADDRESS", help: "where the map goes, such as 0x2000" },
  layout: { value: "LAYOUT", help: 'where each cell is: a formula, JSON, or one of "layouts"' },
  formula: { value: "SUM", help: "your own sum for a cell's offset, in the strategy's place" },
  language: { value: "NAME", help: "what the Formula view writes in: python, c or javascript" },
  "cell-size": { value: "WxH", help: "a cell in pixels (default: 8x8)" },
  origin: { value: "X,Y", help: "the world position of the map's corner (default: 0,0)" },
  edges: { value: "RULE", help: "for a cell outside the map: refuse (default), wrap or clamp" },
  source: { value: "FILE", help: "your own routines, as source or as a built program" },
  ...DIALECT,
  ...BUILT,
} as const satisfies Options;

export type Setup = Values<typeof SETUP & typeof CALL>;

/**
 * The scene that an operand names, changed by the options. Notes go to standard error. `whole` is
 * for a scene that is only run: see `withBuilt`.
 */
export async function loadScene(
  operand: string | undefined,
  setup: Setup = {},
  { whole = false } = {},
): Promise<Scene> {
  // Without a call, a program's file may be meant as a level.
  const isCalled = (setup.entry ?? setup.symbols ?? setup.load) !== undefined;
  const path = setup.source ?? (isCalled ? operand : undefined);
  if (path === undefined || !(await isBuilt(path, setup))) {
    if (setup.symbols === undefined && setup.load === undefined) return loadWritten(operand, setup);
    throw new TilescopeError("--symbols and --load describe a built program, but none is named");
  }
  const level = await loadLevel(setup.source === undefined ? undefined : operand, setup);
  const { cpu } = await machineOf(level);
  const convention = conventionFor(level, cpu);
  const called = await withCall({ ...level, sources: { [cpu]: ";" }, convention }, cpu, setup);
  return withBuilt(called, await readProgram(path, setup), whole);
}

async function loadLevel(operand: string | undefined, setup: Setup): Promise<Scene> {
  if (operand === "-" && setup.source === "-") {
    throw new TilescopeError("standard input can give the scene or the source, but not both");
  }
  const given = operand === undefined ? {} : await readOperand(operand);
  const addedFaults = setup.fault?.flatMap((names) => names.split(",")) ?? [];
  const scene = await normalizeScene({
    ...given,
    machine: setup.machine ?? given.machine,
    closedExit: setup["closed-exit"] ?? given.closedExit,
    faults: [...addedFaults, ...(given.faults ?? [])],
    strategy: setup.strategy ?? given.strategy,
    stride: setup.stride ?? given.stride,
    mapAt: setup["map-at"] ?? given.mapAt,
    layout: setup.layout === undefined ? given.layout : await layoutFromText(setup.layout),
    formula: setup.formula ?? given.formula,
    language: setup.language ?? given.language,
    cellSize: setup["cell-size"] ?? given.cellSize,
    origin: setup.origin ?? given.origin,
    edges: setup.edges ?? given.edges,
  });
  if (setup.stride !== undefined && !scene.faults?.includes("wrong-stride")) {
    console.error("note: --stride has no effect without --fault wrong-stride");
  }
  return scene;
}

async function loadWritten(operand: string | undefined, setup: Setup): Promise<Scene> {
  const scene = await loadLevel(operand, setup);
  const { cpu } = await machineOf(scene);
  const { source, dialect } = setup;
  let own = source === undefined ? scene : await withSource(scene, cpu, source);
  if (dialect !== undefined) own = await withDialect(own, dialect);
  own = await withCall(own, cpu, setup);
  return source === undefined ? own : withIncluded(own, cpu, source);
}

/** Does some work with a loaded scene, and names the file that a complaint is about. */
export async function blamingSource<T>(
  operand: string | undefined,
  setup: Setup,
  work: () => Promise<T>,
): Promise<T> {
  try {
    return await work();
  } catch (error) {
    const isInSource =
      error instanceof TilescopeError &&
      (error.errors.length > 0 || /source/.test(error.message) || isAboutCall(error.message));
    const file = (isInSource && setup.source) || (operand && existsSync(operand) && operand);
    const isUnchosen = setup.source && !setup.machine && !setup.dialect && !operand;
    if (isInSource && isUnchosen && error.errors.length > 0 && !error.otherMachine) {
      console.error("note: the source was read as 6809 code; --machine chooses another CPU");
    }
    const advised = await withAdvice(error, setup.source, "--machine");
    if (!file) throw advised;
    return withFile(file, () => Promise.reject(advised));
  }
}

async function readOperand(operand: string): Promise<Scene> {
  if (!existsSync(operand) && isLink(operand)) {
    return decodeLink(operand);
  }
  const bytes = await readBytes(operand);
  const { scene, notes } = await withFile(operand, () => readScene(bytes, besideFile(operand)));
  printNotes(notes, operand);
  return scene;
}

async function withSource(scene: Scene, cpu: Cpu, path: string): Promise<Scene> {
  const sources = { ...scene.sources, [cpu]: await readText(path) };
  return withFile(path, () => normalizeScene({ ...scene, sources }));
}

async function withDialect(scene: Scene, text: string): Promise<Scene> {
  const [engine, { name, cpu }] = await Promise.all([loadEngine(), machineOf(scene)]);
  const { dialect, cpus } = await readDialect(text);
  if (!cpus.includes(cpu)) {
    const example = engine.machines().find((machine) => cpus.includes(machine.cpu as Cpu))?.id;
    throw new TilescopeError(
      `--dialect ${dialect} is for the ${cpus.join(" or the ")}, but the ${name} has the ${cpu}: pass a --machine such as ${example}, or one of the dialects ${engine.dialectsOf(cpu).join(", ")}`,
    );
  }
  if (scene.sources?.[cpu] === undefined) {
    throw new TilescopeError(
      `--dialect says how to read your own source, but there is none for the ${cpu}`,
    );
  }
  return normalizeScene({ ...scene, ...withDialects(engine, scene, { [cpu]: dialect }) });
}

/** Only the named file's own text asks for files, and never a scene's patches or files. */
async function withIncluded(scene: Scene, cpu: Cpu, path: string): Promise<Scene> {
  const dialect = dialectFor(await loadEngine(), scene, cpu);
  const { define } = conventionFor(scene, cpu) ?? {};
  const read = await readIncluded(path, scene.sources?.[cpu] ?? "", cpu, { dialect, define });
  const names = Object.keys(read).map((name) => name.toLowerCase());
  if (names.length === 0) return scene;
  const kept = Object.entries(scene.files ?? {}).filter(
    ([name]) => !names.includes(name.toLowerCase()),
  );
  return withFile(path, () =>
    normalizeScene({ ...scene, files: { ...Object.fromEntries(kept), ...read } }),
  );
}
