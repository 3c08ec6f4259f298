// The engine with every CPU, for what is no part of the package's API.

import { readFileSync } from "node:fs";
import { runnerImport } from "vite";

export const { module: engine } = await runnerImport("/www/generated/engine/engine.js");

const bytes = readFileSync(new URL("../../www/generated/engine/engine_bg.wasm", import.meta.url));
export const { memory } = engine.initSync({ module: bytes });
