// npm run bench [-- NAME…]: runs each benches/*.mjs in turn, or the named ones.

import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { buildAll } from "./bundle.mjs";
import { setUpBrowser } from "./setup/browser.mjs";
import { fail, root, say } from "./shell.mjs";

const folder = join(root, "benches");
const files = existsSync(folder) ? readdirSync(folder).filter((file) => file.endsWith(".mjs")) : [];
const nameOf = (file) => basename(file, ".mjs");
const known = files.map(nameOf).sort();
const named = process.argv.slice(2).map(nameOf);

if (known.length === 0) fail("there are no benchmarks in benches/");
const unknown = named.find((name) => !known.includes(name));
if (unknown) fail(`unknown benchmark "${unknown}" (known: ${known.join(", ")})`);

await buildAll();
await setUpBrowser();
for (const name of named.length > 0 ? named : known) {
  say(name);
  // A miss must not hide the figures that come after it.
  const options = { cwd: root, stdio: "inherit" };
  const { status } = spawnSync(process.execPath, [join(folder, `${name}.mjs`)], options);
  if (status !== 0) process.exitCode = 1;
}
