// npm test: the Rust tests, then the API and the command, then the page in a browser.

import { buildAll } from "./bundle.mjs";
import { setUpBrowser } from "./setup/browser.mjs";
import { setUpPackages } from "./setup/packages.mjs";
import { setUpWasmTools } from "./setup/rust.mjs";
import { packageBin, run, say, start } from "./shell.mjs";

setUpPackages();
setUpWasmTools();
await setUpBrowser();
say("Testing the Rust crates (a few minutes the first time)");
// Most of the WASM's build can use only one core, which leaves room for these.
const cratesPass = start(["cargo", "test", "--workspace", "--quiet"]);
await buildAll();
await cratesPass();
say("Testing the API, the command and the page's logic");
run([...packageBin("vitest"), "run"]);
say("Testing the page in a browser");
run([...packageBin("@playwright/test", "playwright"), "test"]);
