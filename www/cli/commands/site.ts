// tilescope site

import { existsSync } from "node:fs";
import { cp, readdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { version } from "../../../package.json" with { type: "json" };
import { TilescopeError } from "../../api/index.ts";
import { defineCommand } from "../command.ts";
import { withFile } from "../files.ts";
import { DAYS_KEPT, MEGABYTES_KEPT, retireAssets } from "../old-assets.ts";

/** The build puts the site beside this bundle. */
/** Chat programs fetch the preview picture only from a whole address. */
const PREVIEW_TAG = /(property="og:image" content=")[^"]*?(?=manual\/docs\/)/;

export const SITE = join(dirname(fileURLToPath(import.meta.url)), "site");

/** Where each version's files stay for good, in a folder of its own. */
export const VERSIONS = "v";

const ADDRESS_TAG = /(<meta name="tilescope-address" content=")[^"]*/;

export const site = defineCommand({
  name: "site",
  summary: "Write the playground and its manual into a folder, for any web server",
  operands: ["FOLDER"],
  details: `This version also goes into ${VERSIONS}/${version}/, for embeds, unless it is there already.
Earlier versions stay there for good. The files in assets/ that a release replaces stay for
${DAYS_KEPT} days, up to ${MEGABYTES_KEPT} MB, for tabs that are still open.`,
  options: {
    address: { value: "URL", help: "where links and embeds point (default: the page's address)" },
  },
  async run({ address }, [folder = ""]) {
    if (address !== undefined && !(URL.canParse(address) && /^https?:\/\/[^?#]+$/i.test(address))) {
      throw new TilescopeError(
        `--address must be a folder on the web, such as https://example.org/tilescope/, not "${address}"`,
      );
    }
    const pinned = join(folder, VERSIONS, version);
    const isPinned = existsSync(join(pinned, "index.html"));
    await withFile(folder, async () => {
      await refuseOtherSite(folder);
      await copySite(folder, address);
      await retireAssets(folder, await readdir(join(SITE, "assets")));
      if (!isPinned) await copySite(pinned, address);
    });
    console.log(`Wrote the site to ${folder}, and ${isPinned ? "kept" : "pinned it in"} ${pinned}`);
    return 0;
  },
});

async function refuseOtherSite(folder: string): Promise<void> {
  const page = join(folder, "index.html");
  if (existsSync(page) && !ADDRESS_TAG.test(await readFile(page, "utf8"))) {
    throw new TilescopeError("this holds another site's index.html: give Tilescope its own folder");
  }
}

async function copySite(folder: string, address?: string): Promise<void> {
  const names = (await readdir(SITE)).filter((name) => name !== VERSIONS);
  for (const name of names) await cp(join(SITE, name), join(folder, name), { recursive: true });
  if (!address) return;
  const content = new URL(address).href.replaceAll("&", "&amp;");
  for (const name of names.filter((each) => each.endsWith(".html"))) {
    const page = await readFile(join(SITE, name), "utf8");
    await writeFile(
      join(folder, name),
      page
        .replace(ADDRESS_TAG, (_, start) => start + content)
        .replace(PREVIEW_TAG, (_, start) => start + content.replace(/(\/index\.html|\/)?$/, "/")),
    );
  }
}
