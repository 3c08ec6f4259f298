// npm run build [-- --quick]

import { buildAll } from "./bundle.mjs";

await buildAll();
