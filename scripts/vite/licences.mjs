// Writes licences.txt: the terms of Tilescope, and of each package and crate that is built into it.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { root } from "../shell.mjs";

export const NOTICES = "licences.txt";
/** Vite's list of the npm packages in a bundle. */
const PACKAGES = "packages.json";
const TARGET = "wasm32-unknown-unknown";
const RULE = "=".repeat(72);

export function licences() {
  let crates;
  return {
    name: "tilescope-licences",
    apply: "build",
    config: () => ({ build: { license: { fileName: PACKAGES } } }),
    generateBundle: {
      order: "post",
      handler(_options, bundle) {
        crates ??= shippedCrates();
        const source = notices([...JSON.parse(bundle[PACKAGES].source), ...crates]);
        delete bundle[PACKAGES];
        this.emitFile({ type: "asset", fileName: NOTICES, source });
      },
    },
  };
}

/** Those with the same text are listed together. */
function notices(parts) {
  const own = readFileSync(join(root, "LICENSE"), "utf8").trim();
  const names = new Map([[own, ["Tilescope (MIT)"]]]);
  for (const { name, version, identifier, text = `See the ${identifier} licence.` } of parts) {
    names.set(text, [...(names.get(text) ?? []), `${name} ${version} (${identifier})`]);
  }
  return [...names].map(([text, each]) => [RULE, ...each, RULE, text, ""].join("\n")).join("\n");
}

/** Other people's crates that the WASM modules link. */
function shippedCrates() {
  const cargo = (...args) =>
    execFileSync("cargo", [...args, "--quiet"], {
      cwd: root,
      encoding: "utf8",
      maxBuffer: 2 ** 26,
    });
  const { packages } = JSON.parse(
    cargo("metadata", "--format-version=1", `--filter-platform=${TARGET}`),
  );
  const modules = packages
    .filter(({ source, name }) => !source && name.startsWith("wasm-"))
    .map(({ name }) => `--package=${name}`);
  const options = [`--target=${TARGET}`, "--edges=normal,no-proc-macro", "--prefix=none"];
  const linked = cargo("tree", ...modules, ...options)
    .split("\n")
    .map((line) => line.split(" ", 2).join(" "));
  const crates = packages
    .filter(({ name, version, source }) => source && linked.includes(`${name} v${version}`))
    .map(({ name, version, license, manifest_path }) => {
      return { name, version, identifier: license, text: termsIn(dirname(manifest_path), license) };
    });
  const library = {
    name: "Rust's standard library,",
    version: "by the Rust Project Developers",
    identifier: "MIT OR Apache-2.0",
  };
  return [...crates, library];
}

/** Where a crate offers a choice that includes MIT, we take that. */
function termsIn(folder, identifier) {
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying)/i.test(file));
  const mit = identifier.includes("AND") ? [] : files.filter((file) => /mit/i.test(file));
  const read = (file) => readFileSync(join(folder, file), "utf8").trim();
  return (mit.length > 0 ? mit : files).map(read).join("\n\n") || undefined;
}
