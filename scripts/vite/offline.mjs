// Builds the service worker as sw.js, and gives it the list of the files to store.

import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const WORKER = "sw.js";

/** A page that finds the engine with every CPU in the store asks for none of these. */
const ONE_CPU = /^assets\/\w+-(first|ordinary|general|player)(_bg)?-/;

export function offline() {
  return {
    name: "tilescope-offline",
    apply: "build",
    buildStart() {
      this.emitFile({ type: "chunk", id: "www/site/worker/service-worker.ts", fileName: WORKER });
    },
    writeBundle({ dir }, bundle) {
      const { imports, code } = bundle[WORKER];
      if (imports.length > 0) this.error(`${WORKER} is a classic script, and cannot share modules`);
      const hashOf = (file) =>
        createHash("sha256")
          .update(readFileSync(join(dir, file)))
          .digest("base64url")
          .slice(0, 12);
      const files = Object.keys(bundle)
        .filter((file) => file !== WORKER && !ONE_CPU.test(file))
        .sort()
        .map((url) => ({ url, revision: url.startsWith("assets/") ? null : hashOf(url) }));
      writeFileSync(join(dir, WORKER), `const RELEASE_FILES = ${JSON.stringify(files)};\n${code}`);
    },
  };
}
