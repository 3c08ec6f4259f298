// The gzipped bytes that load before the first result, by file, on each processor.

import { encodeLink } from "../dist/index.js";
import { withSite } from "./support/browser.mjs";
import { embedding, firstLoad, LIMIT, MACHINES } from "./support/first-load.mjs";
import { report } from "./support/report.mjs";

await withSite(async (_open, { browser, address }) => {
  const measure = async (name, locate) => {
    const page = await browser.newPage({ serviceWorkers: "block" });
    const { files, total } = await firstLoad(page, await locate(page));
    report(name, total, LIMIT, "bytes");
    for (const { name, bytes } of files) {
      console.log(`  ${name.padEnd(56)} ${bytes.toLocaleString("en").padStart(9)}`);
    }
    await page.close();
  };
  await measure("The bare address", () => address);
  for (const machine of MACHINES) {
    await measure(`The site on ${machine}`, () => encodeLink({ machine }, address));
    await measure(`An embed on ${machine}`, (page) => embedding(page, address, machine));
  }
});
