// Builds crates/bindings into www/generated, a folder for each module.

import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, relative, sep } from "node:path";
import { writePresets } from "./presets.mjs";
import { setUpWasmTools, TARGET, wasmOpt } from "./setup/rust.mjs";
import { fail, output, root, run, say, start } from "./shell.mjs";
import { pendingStamp } from "./stamp.mjs";

const OUTPUT = "www/generated";
const INPUTS = [
  "Cargo.toml",
  "Cargo.lock",
  "scripts/wasm.mjs",
  "scripts/presets.mjs",
  "scripts/setup/rust.mjs",
];
const DATA = ["layouts", "routines", "lines", "basic"].map((name) => `fixtures/${name}`);

const DOCUMENTS = ["document", "small-document", "game-document"];
const LIBRARIES = ["art", "grid", "basic", "formats", "world"];
const CPUS = ["6809", "6502", "z80", "sm83", "68000"];

/** These crates are otherwise compiled for speed, of which a small level's first result needs little. */
const FOR_SIZE = ["asm", "cpu", "judge", "runner"].map(
  (crate) => `--config=profile.release.package.${crate}.opt-level="z"`,
);

/** Each CPU has an engine of each size, built with these options. */
const SIZES = {
  general: ["--features=wasm-engine/general"],
  ordinary: ["--features=wasm-engine/inspect"],
  first: ["--features=wasm-engine/run", ...FOR_SIZE],
  player: ["--features=wasm-engine/play", ...FOR_SIZE],
};

const RUSTFLAGS = [
  // A panic is a bare trap, since nothing would print its message.
  "-Zunstable-options -Cpanic=immediate-abort -Zlocation-detail=none",
  // Node 20 can abort in the middle of a call that returns a reference.
  "-Ctarget-feature=-reference-types",
].join(" ");

/** Those flags take a standard library built to match, by options that are not stable yet. */
const BUILD_STD = ["-Zbuild-std=std,panic_abort", "-Zbuild-std-features=optimize_for_size"];

const WASM_OPT = [
  // What rustc emits for this target.
  "--enable-bulk-memory",
  "--enable-multivalue",
  "--enable-mutable-globals",
  "--enable-nontrapping-float-to-int",
  "--enable-sign-ext",
  // The lowest addresses are the far end of the stack, so offsets can be folded into accesses.
  "--low-memory-unused",
  "--strip-producers",
  "--strip-target-features",
  "-Oz",
  "-Oz",
];

/** These take another hundredth off, and too long for any but the modules of a first load. */
const SMALLEST = {
  names: /-(first|player|document)$/,
  passes: ["--flatten", "--rereloop", "-Oz", "-Oz"],
};

/** One unoptimised engine builds in seconds. It is for trying changes, not for sizes or timings. */
const isQuick = process.argv.includes("--quick");

export async function buildWasm() {
  const stamp = pendingStamp([...sources(), ...DATA, ...INPUTS], OUTPUT, isQuick ? "quick" : "");
  if (!stamp) return;
  setUpWasmTools();
  say("Building the WASM (about 5 minutes the first time, on two cores)");

  compile(["--lib", ...programs(["all", ...DOCUMENTS]), "--features=wasm-engine/tools"]);
  const metadata = output(["cargo", "metadata", "--no-deps", "--format-version", "1"]);
  const built = join(JSON.parse(metadata).target_directory, TARGET, isQuick ? "debug" : "release");
  const finish = (compiled, name) => finishModule(join(built, `${compiled}.wasm`), name);
  const finishing = [
    finish("all", "engine"),
    ...DOCUMENTS.map((name) => finish(name, name)),
    ...LIBRARIES.map((name) => finish(`wasm_${name}`, name)),
  ];
  const engines = [];
  for (const [size, options] of isQuick ? [] : Object.entries(SIZES)) {
    compile([...programs(CPUS), ...options]);
    for (const cpu of CPUS) {
      engines.push(`${cpu}-${size}`);
      finishing.push(finish(cpu, `${cpu}-${size}`));
    }
  }
  removeAllBut(["engine", ...DOCUMENTS, ...LIBRARIES, ...engines]);
  writeIndexes(engines);
  writePresets(join(root, OUTPUT));
  for (const finished of finishing) await finished();
  stamp();
}

/** The crates' tests are no part of a module. */
function sources() {
  const crates = ["crates", "crates/bindings"].flatMap((folder) =>
    readdirSync(join(root, folder)).map((name) => `${folder}/${name}`),
  );
  return crates.flatMap((crate) => ["Cargo.toml", "build.rs", "src"].map((it) => `${crate}/${it}`));
}

const programs = (names) => names.map((name) => `--bin=${name}`);

/** It always names every package, as together they choose their libraries' features. */
function compile(options) {
  const packages = ["engine", "document", ...LIBRARIES].map((name) => `--package=wasm-${name}`);
  const command = ["cargo", "build", "--quiet", `--target=${TARGET}`, ...packages, ...options];
  const profile = isQuick ? [] : ["--release"];
  run([...command, ...profile, ...BUILD_STD], { RUSTC_BOOTSTRAP: "1", RUSTFLAGS });
}

/** Gives the function that waits for wasm-opt, which runs beside the next compilation. */
function finishModule(input, name) {
  const folder = join(root, OUTPUT, name);
  const passes = [...WASM_OPT, ...(SMALLEST.names.test(name) ? SMALLEST.passes : [])];
  const stamp = pendingStamp([relative(root, input)], `${OUTPUT}/${name}`, passes.join(" "));
  if (!stamp) return () => {};
  // www/engine alone says where the bytes come from.
  const options = ["--target", "web", "--omit-default-module-path"];
  const names = ["--out-dir", folder, "--out-name", name];
  run(["wasm-bindgen", input, ...options, ...names]);
  if (isQuick) return stamp;
  const file = join(folder, `${name}_bg.wasm`);
  refuseLeaks(file);
  const optimised = start([...wasmOpt(), ...passes, file, "-o", file]);
  return () => optimised().then(stamp);
}

function refuseLeaks(file) {
  const cargoHome = process.env.CARGO_HOME || join(homedir(), ".cargo");
  const paths = [join(root, "crates"), cargoHome, output(["rustc", "--print", "sysroot"])];
  const bytes = readFileSync(file);
  const leaked = paths.find((path) => bytes.includes(path + sep));
  if (leaked) fail(`the WASM contains the local path ${leaked}`);
}

function removeAllBut(folders) {
  for (const name of readdirSync(join(root, OUTPUT))) {
    if (!folders.includes(name)) rmSync(join(root, OUTPUT, name), { recursive: true });
  }
}

function writeIndexes(engines) {
  const write = (name, lines) => writeFileSync(join(root, OUTPUT, name), `${lines.join("\n")}\n`);
  // Bundlers find a module's files only where both addresses are written in full.
  const entry = (name) =>
    `  "${name}": [() => import("./${name}/${name}.js"), new URL("./${name}/${name}_bg.wasm?no-inline", import.meta.url)],`;
  // Only a game needs to know of the players.
  const isPlayer = (name) => name.endsWith("-player");
  const others = engines.filter((name) => !isPlayer(name));
  write("cpu-engines.js", ["export default {", ...others.map(entry), "};"]);
  write("cpu-players.js", ["export default {", ...engines.filter(isPlayer).map(entry), "};"]);
  const typeOf = (size) => {
    const name = isQuick ? "engine" : `${CPUS[0]}-${size}`;
    return `typeof import("./${name}/${name}.js")`;
  };
  write("cpu-players.d.ts", [
    `declare const players: Record<string, [() => Promise<${typeOf("player")}>, URL]>;`,
    "export default players;",
  ]);
  write("cpu-engines.d.ts", [
    "export interface Sizes {",
    ...["general", "ordinary", "first"].map((size) => `  ${size}: ${typeOf(size)};`),
    "}",
    "declare const engines: Record<string, [() => Promise<Sizes[keyof Sizes]>, URL]>;",
    "export default engines;",
  ]);
  write("engine.d.ts", [
    'export type * from "./engine/engine.js";',
    'export type { Editor, Machine } from "./document/document.js";',
  ]);
}
