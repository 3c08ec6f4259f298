// What the editor shows for a scene: the text, how it is read, and what it asks for.

import { type Cpu, conventionFor, type Dialect } from "../../api/scene.ts";
import { sceneOf } from "../../state/state.ts";
import type { Store } from "../../state/store.ts";
import { Language } from "./language.ts";
import { ownSource, starterSource } from "./ownership.ts";
import { type LineMap, lineMap } from "./patched-lines.ts";

/** What follows from one revision of the scene. */
export interface Reading {
  revision: number;
  cpu: Cpu;
  dialect: Dialect;
  /** The files that the source asks for and does not have. */
  missing: string[];
  /** What those two were found from, beside the text. */
  inputs: string;
  language: Language;
  text: string;
  toEditor: LineMap;
}

/** Keeps what still holds of the `old` reading, since most edits are to the level. */
export function read({ engine, state }: Store, old?: Reading): Reading {
  const { revision, settings } = state;
  const { cpu } = state.machine;
  const own = ownSource(state);
  const text = own ?? starterSource(engine, state);
  const { files, convention, patches } = settings;
  const inputs = JSON.stringify([
    cpu,
    own === undefined,
    settings.dialect,
    files,
    convention,
    patches,
  ]);
  const toEditor = lineMap(engine, settings, text);
  if (old?.text === text && old.inputs === inputs) return { ...old, revision, toEditor };
  const dialect = own === undefined ? "lenient" : (engine.dialectOf(sceneOf(state)) as Dialect);
  const options = { dialect, files, define: conventionFor(settings, cpu)?.define };
  const missing = engine.survey(text, cpu, options).wanted.flatMap((paths) => paths.at(-1) ?? []);
  const isAlike = old?.cpu === cpu && old.dialect === dialect;
  const language = isAlike ? old.language : new Language(engine, cpu, dialect);
  return { revision, cpu, dialect, missing, inputs, language, text, toEditor };
}
