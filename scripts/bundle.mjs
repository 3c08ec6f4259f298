// Builds all that ships into dist: the API with its types, the command and the site.

import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import manifest from "../package.json" with { type: "json" };
import { setUpPackages } from "./setup/packages.mjs";
import { packageBin, root, run, say } from "./shell.mjs";
import { whenChanged } from "./stamp.mjs";
import { buildTypes } from "./types.mjs";
import { buildWasm } from "./wasm.mjs";

const INPUTS = [
  "www",
  "fixtures",
  "public",
  "docs",
  "README.md",
  "LICENSE",
  "index.html",
  "figure.html",
  "package.json",
  "package-lock.json",
  "tsconfig.json",
  "tsconfig.package.json",
  "vite.config.js",
  "vite.package.config.js",
  "scripts/bundle.mjs",
  "scripts/types.mjs",
  "scripts/vite",
];

export async function buildAll() {
  setUpPackages();
  await buildWasm();
  const bundle = () => {
    say("Bundling the API, the command and the site");
    const vite = [...packageBin("vite"), "build", "--logLevel", "warn"];
    // This one empties dist, so it comes first.
    run([...vite, "--config", "vite.package.config.js"]);
    run(vite);
    pinSite();
    buildTypes();
  };
  whenChanged(INPUTS, "dist", bundle, process.env.TILESCOPE_ADDRESS);
}

/** Embeds load this version from a folder of its own, which later releases leave alone. */
function pinSite() {
  const site = join(root, "dist/site");
  for (const name of readdirSync(site)) {
    cpSync(join(site, name), join(site, "v", manifest.version, name), { recursive: true });
  }
}
