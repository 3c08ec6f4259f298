// Provides the Rust tools. What PATH lacks comes from conda-forge where micromamba exists, and
// otherwise from rustup, cargo and npm.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fail, npm, output, root, run, say, toolCache, which } from "../shell.mjs";

export const TARGET = "wasm32-unknown-unknown";
/** The WASM is built with exactly this compiler: its size and its unstable options depend on that. */
const RUST = "1.96.0";
const BINARYEN = "121";

const manifest = (path) => readFileSync(join(root, path), "utf8");
const oldestRust = manifest("Cargo.toml").match(/^rust-version = "(.+)"/m)[1];
const wasmBindgen = manifest("Cargo.toml").match(/^wasm-bindgen = "=(.+)"/m)[1];

const version = (command) => output([...command, "--version"]).match(/\d+(\.\d+)*/)?.[0];
const isAtLeast = (command, oldest) =>
  (version(command) ?? "").localeCompare(oldest, "en", { numeric: true }) >= 0;

const hasWasmOpt = () => isAtLeast(wasmOpt(), BINARYEN);

/** With the target, and the source of its standard library. */
const hasPinnedRust = () =>
  version(["rustc"]) === RUST &&
  existsSync(output(["rustc", "--print", "target-libdir", "--target", TARGET])) &&
  existsSync(join(output(["rustc", "--print", "sysroot"]), "lib/rustlib/src/rust/library"));

/** The command for wasm-opt. */
export function wasmOpt() {
  const fromNpm = join(toolCache, "npm/node_modules/binaryen/bin/wasm-opt");
  return existsSync(fromNpm) ? [process.execPath, fromNpm] : ["wasm-opt"];
}

/** Builds a program into the tool cache. Unoptimised, it builds several times sooner. */
export function cargoInstall(crate, wanted, ...options) {
  const common = ["--version", wanted, "--locked", "--debug", "--force", "--root", toolCache];
  run(["cargo", "install", crate, ...common, ...options], { CARGO_PROFILE_DEV_DEBUG: "false" });
}

export function requireRust() {
  if (isAtLeast(["rustc"], oldestRust)) return;
  fail(`Rust ${oldestRust} or later is needed: run "rustup update", or see https://rustup.rs`);
}

function installFromConda() {
  const rust = ["rust", "rust-src", `rust-std-${TARGET}`].map((name) => `${name}=${RUST}`);
  const missing = [
    ...(hasPinnedRust() ? [] : rust),
    ...(hasWasmOpt() ? [] : [`binaryen=${BINARYEN}`]),
  ];
  if (missing.length === 0) return;
  const prefix = join(toolCache, "env");
  say(`Installing ${missing.join(", ")} into ${prefix} (about a minute, once)`);
  const verb = existsSync(join(prefix, "conda-meta")) ? "install" : "create";
  run([
    "micromamba",
    verb,
    "--yes",
    "--quiet",
    "--prefix",
    prefix,
    "-c",
    "conda-forge",
    ...missing,
  ]);
}

/** Leaves the user's default toolchain as it is. */
function useRustup() {
  if (!which("rustup"))
    fail(`Rust ${RUST} is needed, and rustup installs it: see https://rustup.rs`);
  const isInstalled = output(["rustup", "toolchain", "list"]).includes(RUST);
  process.env.RUSTUP_TOOLCHAIN = RUST;
  if (isInstalled && hasPinnedRust()) return;
  say(`Installing Rust ${RUST} (about a minute, once)`);
  const parts = ["--component", "rust-src,clippy,rustfmt", "--target", TARGET];
  run([
    "rustup",
    "toolchain",
    "install",
    RUST,
    "--profile",
    "minimal",
    "--no-self-update",
    ...parts,
  ]);
  if (!hasPinnedRust()) fail(`another Rust comes before rustup's on PATH: ${which("rustc")}`);
}

/** Everything that building the WASM needs. */
export function setUpWasmTools() {
  if (which("micromamba")) installFromConda();
  if (!hasPinnedRust()) useRustup();
  if (version(["wasm-bindgen"]) !== wasmBindgen) {
    say(`Building wasm-bindgen into ${toolCache} (1 to 3 minutes, once)`);
    cargoInstall("wasm-bindgen-cli", wasmBindgen, "--no-default-features", "--bin", "wasm-bindgen");
  }
  if (!hasWasmOpt()) {
    say(`Installing wasm-opt into ${toolCache} (under a minute, once)`);
    const options = ["--prefix", join(toolCache, "npm"), "--no-audit", "--no-fund"];
    run([...npm, "install", ...options, `binaryen@${BINARYEN}`]);
  }
}
