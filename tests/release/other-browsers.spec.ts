// A smoke test in Firefox and WebKit. Each step leaves a picture in test-results.

import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect as quickly } from "@playwright/test";
import { hasWebKitPort } from "../../scripts/setup/other-browsers.mjs";
import { open } from "../browser/page.ts";
import { type Driver, firefox, webKit } from "./drivers.ts";
import { test } from "./hosted-site.ts";
import { saveAsOneFile } from "./one-file.ts";

const expect = quickly.configure({ timeout: 30_000 });

const FIGURE = 'document.querySelector("tile-scope")';
/** A time shows only once its run has been replayed to the exit. */
const FROZEN_TIMES = { platform: "0:36.13", free: "1:10.31", cells: "0:52.35" };
const BROKEN = "22 of 44 bytes are wrong";

/** An expression for the first match in the page or its first figure, by selector and by words. */
const find = (selector: string, words = "") => `[document, ${FIGURE}?.shadowRoot]
  .flatMap((root) => [...(root?.querySelectorAll(${JSON.stringify(selector)}) ?? [])])
  .find((each) => (each.ariaLabel ?? each.textContent).includes(${JSON.stringify(words)}))`;

function user(driver: Driver) {
  const see = (selector: string, words = "") =>
    expect
      .poll(() => driver.evaluate(`Boolean(${find(selector, words)})`), `${selector} ${words}`)
      .toBe(true);
  return {
    see,
    async click(selector: string, words: string) {
      await see(selector, words);
      await driver.evaluate(`${find(selector, words)}.scrollIntoView({ block: "nearest" })`);
      const box = await driver.evaluate(
        `${find(selector, words)}.getBoundingClientRect().toJSON()`,
      );
      await driver.click(Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2));
    },
    async picture(name: string) {
      writeFileSync(test.info().outputPath(`${name}.png`), await driver.screenshot(), "base64");
    },
  };
}

for (const [name, launch] of Object.entries({ Firefox: firefox, WebKit: webKit })) {
  test(`${name} runs the playground, the manual's figures and a saved file`, async ({
    page,
    host,
  }) => {
    test.skip(launch === webKit && !hasWebKitPort, "WebKitGTK runs only on Linux");
    await open(page, { faults: ["wrong-stride"] });
    const saved = await saveAsOneFile(page, "saved.html");

    const driver = await launch();
    const { see, click, picture } = user(driver);
    try {
      await driver.goto(host.url);
      await see("[part=verdict]", "All 105");
      const canvas = (pane: string) =>
        driver.evaluate(`${find(`tile-scope-${pane} canvas`)}.toDataURL()`);
      const [house, read] = [await canvas("map"), await canvas("results")];
      await click("[role=switch]", "Broken stride");
      await expect.poll(() => canvas("results")).not.toBe(read);
      expect(await canvas("map")).toBe(house);
      await see("tile-scope-wires .did path[d^=M]");
      await picture("house");
      await click("[role=switch]", "Broken stride");
      await click(".offers button", "Pixels");
      await see(".pixel-layer button", "X 31, Y 55");
      await click(".pixel-layer", "");
      await see(".pixel-layer button", "Point at X 4");
      await picture("pixels");
      await click("button.link", "Close");
      await click(".welcome button", "Standard");
      await click("[role=switch]", "Broken stride");
      await see("[part=verdict]", BROKEN);
      await driver.reload();
      await see("[part=verdict]", BROKEN);
      await picture("playground");
      await click("nav button", "Cost");
      await see("[part=recommendation]", "Use ");
      await driver.evaluate("history.back()");
      await see("[part=verdict]", BROKEN);

      // The standard level's first cell is floor.
      await click(".palette button", "Wall");
      await click("[role=gridcell]", "Column 0, row 0:");
      await expect.poll(() => driver.evaluate(`${FIGURE}.results[0]`)).toBe(1);
      await click("summary", "Machine:");
      await click("button", "Compare all machines");
      await see("tile-scope-machines", "Game Boy");
      await click("button", "Share link");
      await see("dialog h2", "Link copied");
      await picture("share");
      expect(await driver.evaluate(`${find("dialog")}.offsetHeight`)).toBeLessThan(300);
      await click("button", "Show QR code");
      await see("dialog svg", "QR code");
      await picture("code");

      for (const [movement, time] of Object.entries(FROZEN_TIMES)) {
        const link = readFileSync(`fixtures/frozen/v2-play-${movement}.link`, "utf8").trim();
        await driver.goto("about:blank");
        await driver.goto(`${host.url}#${link.split("#").at(-1)}`);
        await see(".scores", `beat ${time}`);
        await click("[role=switch]", "X-ray");
        await driver.evaluate(
          `${find("canvas.screen")}.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowLeft", bubbles: true }))`,
        );
        await see(".x-ray .hint", "cycles");
        await picture(movement);
      }

      await driver.goto(`${host.url}manual/formula.html`);
      await driver.evaluate(`${FIGURE}.scrollIntoView({ block: "center" })`);
      await see(".field mark", "6");
      await picture("formula");
      await click("button", "Show the right sum");
      await see("[part=verdict]", "All 35 cells");

      await driver.goto(`${host.url}manual/tour.html`);
      await driver.evaluate(`${FIGURE}.scrollIntoView({ block: "center" })`);
      await expect.poll(() => driver.evaluate(`${FIGURE}.results`)).toBeTruthy();
      await picture("manual");

      host.stop();
      await driver.goto(pathToFileURL(saved).href);
      await see("[part=verdict]", BROKEN);
      await click("[role=switch]", "Broken stride");
      await see("[part=verdict]", "All 44");
      await driver.reload();
      await see("[part=verdict]", "All 44");
    } finally {
      await driver.close();
    }
  });
}
