// npm run test:release [-- PART…]: the checks that are slow or need outside programs.

import { buildAll } from "./bundle.mjs";
import { setUpAssemblers } from "./setup/assemblers.mjs";
import { setUpBrowser } from "./setup/browser.mjs";
import { setUpMame } from "./setup/mame.mjs";
import { setUpOtherBrowsers } from "./setup/other-browsers.mjs";
import { requireRust } from "./setup/rust.mjs";
import { setUpSiteGenerators } from "./setup/site-generators.mjs";
import { setUpTiled } from "./setup/tiled.mjs";
import { fail, packageBin, run, say } from "./shell.mjs";

/** What each part needs. All but `crates`, the ignored Rust tests, are a file in tests/release. */
const PARTS = {
  crates: [requireRust, setUpAssemblers, setUpTiled],
  mame: [setUpMame],
  manual: [setUpBrowser],
  size: [setUpBrowser],
  offline: [setUpBrowser],
  "one-file": [setUpBrowser],
  package: [setUpBrowser],
  generators: [setUpBrowser, setUpSiteGenerators],
  "other-browsers": [setUpBrowser, setUpOtherBrowsers],
};

const known = Object.keys(PARTS);
const named = process.argv.slice(2);
const unknown = named.find((name) => !known.includes(name));
if (unknown) fail(`unknown part "${unknown}" (known: ${known.join(", ")})`);
const chosen = named.length > 0 ? named : known;

await buildAll();
for (const setUp of new Set(chosen.flatMap((name) => PARTS[name]))) await setUp();
if (chosen.includes("crates")) {
  say("Comparing the crates with outside assemblers and Tiled, and hunting mutants");
  run(["cargo", "test", "--workspace", "--quiet", "--", "--ignored"]);
}
const specs = chosen.filter((name) => name !== "crates");
if (specs.length > 0) {
  say(`Testing ${specs.join(", ")}`);
  const playwright = [...packageBin("@playwright/test", "playwright"), "test"];
  // Unfiltered, a new file runs even before it has a line above.
  const files = named.length > 0 ? specs.map((name) => `/${name}.spec.ts`) : [];
  run([...playwright, "--config", "playwright.release.config.js", ...files]);
}
