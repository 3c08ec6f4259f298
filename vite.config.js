// The site. Its addresses are relative, so it works from any sub-path.

import { defineConfig } from "vite";
import { firstLoadChunks } from "./scripts/vite/chunks.mjs";
import { licences } from "./scripts/vite/licences.mjs";
import { manual } from "./scripts/vite/manual.mjs";
import { offline } from "./scripts/vite/offline.mjs";
import { oneFile } from "./scripts/vite/one-file.mjs";
import { scriptTag } from "./scripts/vite/script-tag.mjs";

// index.html reads this.
process.env.TILESCOPE_ADDRESS ??= "";

/** What the site shares with the file that "Save as one file" gives. */
const page = {
  base: "./",
  plugins: [licences()],
  envPrefix: "TILESCOPE_ADDRESS",
  build: {
    outDir: "dist/site",
    modulePreload: {
      polyfill: false,
      // Whatever imports on demand has these already, and naming them again costs every first load.
      resolveDependencies: (_file, files, { hostType }) =>
        files.filter(
          (file) => hostType === "html" || !/\/(tile-scope|rolldown-runtime)-/.test(file),
        ),
    },
    // The first with light-dark(). For older ones it is rewritten, and then ignores a host's theme.
    cssTarget: ["chrome123", "firefox120", "safari17.5"],
  },
};

export default defineConfig({
  ...page,
  plugins: [...page.plugins, scriptTag(), manual(), oneFile(page), offline()],
  build: {
    ...page.build,
    rolldownOptions: {
      input: ["index.html", "figure.html"],
      preserveEntrySignatures: "allow-extension",
      output: { codeSplitting: firstLoadChunks() },
    },
  },
  test: {
    include: ["tests/{api,cli,page}/**/*.test.ts"],
    setupFiles: ["tests/setup.ts"],
    testTimeout: 60_000,
    pool: "threads",
    maxWorkers: "100%",
  },
});
