// Starts a scene's run in whichever engine can make it.

import type { Sizes } from "../generated/cpu-engines.js";
import type { Cpu, Editor } from "../generated/document/document.js";
import { engineFor, type General, loadEngineFor, loadEveryCpu } from "./engine.ts";

/** With results, findings and listings. */
export type Run = Sizes["first"]["Run"]["prototype"];
/** With a diagnosis and a timeline too. */
export type FullRun = Sizes["ordinary"]["Run"]["prototype"];

/** What was asked for or, if an engine must load first, a promise: ask again when it is kept. */
export type OrLoading<Made> = Made | Promise<unknown>;

/** What each run of a first engine was made from. */
const origins = new WeakMap<Run, [Cpu, Uint8Array]>();

export const isFull = (run: Run): run is FullRun => "timeline" in run;

export function startRun(editor: Editor): OrLoading<Run> {
  const [{ cpu }, size] = [editor.machine(), editor.engineSize()];
  if (size !== "general") {
    const [engine, brief] = [engineFor(cpu, size), editor.brief()];
    if (!engine) return loadEngineFor(cpu, size);
    const run = engine.Run.ordinary(brief);
    if (run && !isFull(run)) origins.set(run, [cpu, brief]);
    // Without one, the level does not fit beside the diagnostic.
    if (run) return run;
  }
  return inGeneral(cpu, (engine) => engine.Run.unpack(editor.pack()));
}

/** Saying which CPU a source is for, or which machine holds a level, takes every CPU. */
export function inGeneral<Made>(cpu: Cpu, make: (engine: General) => Made): OrLoading<Made> {
  const engine = engineFor(cpu, "general");
  try {
    return engine ? make(engine) : loadEngineFor(cpu, "general");
  } catch (error) {
    if ((error as { needsEveryCpu?: boolean }).needsEveryCpu) return loadEveryCpu();
    throw error;
  }
}

/** Makes a first engine's finished run again, if a larger engine has loaded. Such a run is short. */
export function inFull(run: Run): FullRun | undefined {
  if (isFull(run)) return run;
  const [cpu, brief] = origins.get(run) as [Cpu, Uint8Array];
  const again = engineFor(cpu, "ordinary")?.Run.ordinary(brief);
  while (again && !again.advance(2 ** 30));
  return again;
}

/** Starts a variation of a run's scene in the same engine, as comparing their timelines needs. */
export function startBeside(run: FullRun, editor: Editor): FullRun | undefined {
  const kind = run.constructor as Sizes["ordinary"]["Run"] & Partial<General["Run"]>;
  if (kind.unpack) return kind.unpack(editor.pack());
  return editor.engineSize() === "general" ? undefined : kind.ordinary(editor.brief());
}
