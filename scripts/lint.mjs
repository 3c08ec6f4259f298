// npm run lint: layout, lints and types, with warnings as errors.

import { setUpPackages } from "./setup/packages.mjs";
import { setUpWasmTools } from "./setup/rust.mjs";
import { packageBin, run, say } from "./shell.mjs";
import { buildWasm } from "./wasm.mjs";

setUpPackages();
setUpWasmTools();
// The TypeScript is checked against the engine's generated types.
await buildWasm();
say("Running rustfmt, clippy, Biome and tsc");
run(["cargo", "fmt", "--all", "--check"]);
const clippy = (...what) => run(["cargo", "clippy", ...what, "--quiet", "--", "-D", "warnings"]);
clippy("--workspace", "--all-targets");
clippy("--workspace", "--features", "wasm-engine/tools");
run([...packageBin("@biomejs/biome", "biome"), "check", "--error-on-warnings"]);
run(packageBin("typescript", "tsc"));
run([...packageBin("typescript", "tsc"), "--project", "www/site/worker"]);
