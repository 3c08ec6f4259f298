// The gzipped bytes that load before the first result, by file, on each processor.

import { encodeLink } from "../dist/index.js";
import { withSite } from "./support/browser.mjs";
import {
  embedding,
  FAULT_LIMIT,
  FORMULA_LIMIT,
  firstLoad,
  GAME,
  LIMIT,
  MACHINES,
  PLAY_LIMIT,
  playLoad,
  wholeLoad,
} from "./support/first-load.mjs";
import { report } from "./support/report.mjs";

await withSite(async (_open, { browser, address }) => {
  const measure = async (name, locate, limit = LIMIT, load = firstLoad) => {
    const page = await browser.newPage({ serviceWorkers: "block" });
    const { files, total } = await load(page, await locate(page));
    report(name, total, limit, "bytes");
    for (const { name, bytes } of files) {
      console.log(`  ${name.padEnd(56)} ${bytes.toLocaleString("en").padStart(9)}`);
    }
    await page.close();
  };
  for (const count of [1, 30]) {
    const figures = '<tile-scope view="formula" formula="row*6 + column"></tile-scope>'.repeat(
      count,
    );
    const { total } = await wholeLoad(await browser.newPage(), address, figures);
    report(`A page with ${count} of the formula figures`, total, FORMULA_LIMIT, "bytes");
  }
  await measure("The bare address", () => address);
  for (const machine of MACHINES) {
    await measure(`The site on ${machine}`, () => encodeLink({ machine }, address));
    await measure(`An embed on ${machine}`, (page) => embedding(page, address, machine));
    const faulty = (page) => embedding(page, address, machine, "wrong-stride");
    await measure(`An embed with a fault on ${machine}`, faulty, FAULT_LIMIT);
    const game = () => encodeLink({ ...GAME, machine }, address);
    await measure(`A link to a game on ${machine}`, game, PLAY_LIMIT, playLoad);
  }
});
