// npm start [-- --port N]: builds the playground and opens it.

import { buildAll } from "./bundle.mjs";
import { run } from "./shell.mjs";

await buildAll();
run([process.execPath, "dist/tilescope.js", "serve", "--open", ...process.argv.slice(2)]);
