// Builds the site a second time, as one page with everything inlined, for "Save as one file".
// The site carries that page among its assets, and finds it at `import.meta.env.ONE_FILE`.

import { createHash } from "node:crypto";
import { build } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { NOTICES } from "./licences.mjs";

/** `site` is the site's configuration, with only the plugins that both builds need. */
export function oneFile(site) {
  let page;
  return {
    name: "tilescope-one-file",
    apply: "build",
    async config() {
      const source = await buildPage(site);
      const hash = createHash("sha256").update(source).digest("base64url").slice(0, 8);
      // Not .html, so that a host neither redirects it nor adds its own scripts to it.
      page = { type: "asset", fileName: `assets/one-file-${hash}.txt`, source };
      return { define: { "import.meta.env.ONE_FILE": JSON.stringify(page.fileName) } };
    },
    generateBundle() {
      this.emitFile(page);
    },
  };
}

async function buildPage(site) {
  const { output } = await build({
    ...site,
    configFile: false,
    mode: "one-file",
    logLevel: "warn",
    plugins: [...site.plugins, selfContained(), viteSingleFile()],
    build: { ...site.build, write: false, rolldownOptions: { input: "index.html" } },
  });
  const files = Object.fromEntries(output.map(({ fileName, source }) => [fileName, source]));
  const { "index.html": html, [NOTICES]: notices, ...others } = files;
  const left = Object.keys(others);
  if (left.length > 0) throw new Error(`the saved file would lack ${left.join(", ")}`);
  const end = html.lastIndexOf("</body>");
  const comment = `<!--\n${notices.replace(/--!?>/g, "")}-->\n`;
  return html.slice(0, end) + comment + html.slice(end);
}

/** Undoes what keeps a file apart from the page on the site, and makes room for the scene. */
function selfContained() {
  return {
    name: "tilescope-self-contained",
    enforce: "pre",
    // The engine with every CPU can do all that these can.
    load: {
      filter: { id: /generated\/cpu-(engines|players)\.js$/ },
      handler: () => "export default {};",
    },
    transform: {
      filter: { code: "?no-inline" },
      handler: (code) => code.replaceAll("?no-inline", ""),
    },
    transformIndexHtml: {
      order: "pre",
      handler: (html) => ({
        html: html.replace(/(rel="icon" href="[^"]+)/, "$1?inline"),
        tags: [{ tag: "meta", attrs: { name: "tilescope-scene" }, injectTo: "head" }],
      }),
    },
  };
}
