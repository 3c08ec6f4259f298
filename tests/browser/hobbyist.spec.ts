// One job from start to end: from a Tiled map and a faulty lookup to a quicker routine.

import { expect, test } from "@playwright/test";
import { assemble } from "../../www/api/index.ts";
import { paste } from "./editor-page.ts";
import { accept, download, give } from "./files-page.ts";
import { button, open, sceneInAddressBar, striped, verdict } from "./page.ts";

const ROWS = striped(40, 25).map((row, at) => row.map((id) => ((id + at) % 4) + 1).join());
const MAP = `<map orientation="orthogonal" width="40" height="25" tilewidth="8" tileheight="8">
 <tileset firstgid="1" source="castle.tsx"/>
 <layer name="Ground" width="40" height="25"><data encoding="csv">${ROWS.join(",\n")}</data></layer>
</map>`;

const LOOKUP = `temp = $02
        * = $c000
gettile tya
        asl
        asl
        asl
        sta temp    ; row * 8
        asl
        asl
        clc
        adc temp    ; row * 40
        stx temp
        clc
        adc temp
        tax
        lda map,x
        rts
map     !fill 1000,0`;

test("a lookup that fails from row 6 on is explained, shared and replaced", async ({
  page,
  browser,
}) => {
  await open(page, { machine: "c64" });
  await give(page, { "castle.tmx": MAP });
  await accept(page);
  await button(page, "Edit code").click();
  await paste(page, LOOKUP);
  await button(page, "Run it in Lookup").click();
  await button(page, "Edit code").click();
  const checker = page.getByRole("group", { name: "Checker" });
  await expect(checker).toContainText("the offset wraps round to the start of the map");
  // Cell 256.
  await expect(checker).toContainText("column 16, row 6");
  await expect(page.locator("[part~=results] .remark")).toHaveCount(0);

  await expect.poll(() => sceneInAddressBar(page)).toHaveProperty("convention");
  const friend = await browser.newPage();
  await friend.goto(page.url());
  await expect(verdict(friend)).toHaveText(await verdict(page).innerText());
  await expect(friend.locator("[part=explanation]")).toContainText("The first 256 cells work");
  // The level is where the source has its own map.
  await expect(friend.getByLabel("Map address")).toHaveValue("$C015");
  await friend.close();

  await button(page, "Cost").click();
  await expect(page.locator("[part=recommendation]")).toContainText("Use row-table");
  await page.getByRole("radio", { name: "row-table" }).check();
  const [name, source] = await download(page, "Export row-table with the level");
  expect(name).toBe("castle-row-table.asm");
  const { bytes } = await assemble(`${source}`, "6502");
  expect([...bytes.slice(-1000)].map((id) => id + 1).join()).toBe(ROWS.join());
});
