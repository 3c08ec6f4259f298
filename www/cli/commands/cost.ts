// tilescope cost

import {
  cost as costOf,
  isMeasured,
  type MeasuredCost,
  machineOf,
  recommend,
  run,
  TilescopeError,
} from "../../api/index.ts";
import { counted, grouped, listed } from "../../api/sentences/words.ts";
import { BUILT_HELP } from "../built.ts";
import { aligned } from "../columns.ts";
import { defineCommand, JSON_OPTION } from "../command.ts";
import { CALL, PLACE_HELP } from "../convention.ts";
import { withProgress } from "../progress.ts";
import { blamingSource, loadScene, SCENE_HELP, SETUP } from "../scene.ts";

/** Every strategy is measured, and with no faults. */
const { strategy: _strategy, fault: _fault, stride: _stride, ...COST_SETUP } = SETUP;

const FASTER = '"tilescope fastest" searches for a quicker lookup for this one level.';

const COLUMNS: Record<string, (row: MeasuredCost) => number> = {
  code: (row) => row.codeBytes,
  tables: (row) => row.tableBytes,
  map: (row) => row.mapBytes,
  RAM: (row) => row.ramBytes,
  stack: (row) => row.stackBytes,
  best: (row) => row.bestCycles,
  worst: (row) => row.worstCycles,
  "per frame": (row) => row.lookupsPerFrame,
};

export const cost = defineCommand({
  name: "cost",
  summary: "Compare the bytes and cycles of the ways to find a cell",
  operands: ["[SCENE]"],
  details: `${SCENE_HELP}\n\n${PLACE_HELP}\n\n${BUILT_HELP}`,
  options: { ...COST_SETUP, ...CALL, ...JSON_OPTION },
  async run({ json, ...setup }, [operand]) {
    const scene = await loadScene(operand, setup);
    const machine = await machineOf(scene);
    const all = await withProgress("Measuring", (watch) => costOf(scene, watch));
    const own = all.find(({ strategy }) => strategy === "own");
    // A run names the place of a mistake in the source.
    if (own?.reason) await blamingSource(operand, setup, () => run(scene));
    const rows = all.filter(isMeasured);
    if (scene.faults?.length) console.error("note: costs are measured without faults");
    const made = all.find(({ strategy }) => strategy === "layout");
    if (made?.reason && !own) throw new TilescopeError(made.reason);
    for (const reason of new Set(all.flatMap(({ reason }) => reason ?? []))) {
      const names = all.flatMap((row) => (row.reason === reason ? row.strategy : []));
      console.error(`note: ${listed(names)} ${names[1] ? "are" : "is"} left out. ${reason}`);
    }
    if (json) {
      console.log(JSON.stringify(rows.map(({ cycles: _, ...figures }) => figures)));
    } else {
      const [width, height] = [scene.tiles?.[0]?.length ?? 7, scene.tiles?.length ?? 5];
      const heading = `${machine.name} (${machine.chip}), ${width} × ${height}`;
      const figures = rows[0] ? [table(rows), key(rows, rows[0].frameRate)] : [];
      console.log([heading, ...figures, recommend(all, machine).sentence, FASTER].join("\n\n"));
    }
    return own?.reason || rows.some(({ wrongCells }) => wrongCells > 0) ? 1 : 0;
  },
});

function table(rows: MeasuredCost[]): string {
  const columns = Object.entries(COLUMNS).map(([name, figure]) => {
    const texts = [name, ...rows.map((row) => grouped(figure(row)))];
    const width = Math.max(...texts.map(({ length }) => length));
    return texts.map((text) => text.padStart(width));
  });
  const line = (at: number) => columns.map((texts) => texts[at] ?? "");
  return aligned([
    ["strategy", ...line(0), ""],
    ...rows.map((row, at) => [row.strategy, ...line(at + 1), remarks(row)]),
  ]);
}

function remarks(row: MeasuredCost): string {
  const { shortOf, isInRom, wrongCells, fullListCycles, roomCycles } = row;
  return [
    shortOf && `too big for the ${shortOf}`,
    isInRom && shortOf === "RAM" && "would fit in ROM if nothing wrote to the map",
    isInRom && !shortOf && "map in ROM",
    wrongCells && `wrong for ${counted(wrongCells, "cell")}`,
    fullListCycles && `worst ${grouped(fullListCycles)} with a full list`,
    roomCycles && `up to ${grouped(roomCycles)} more to enter a room`,
  ]
    .filter(Boolean)
    .join("; ");
}

function key(rows: MeasuredCost[], frameRate: number): string {
  const waits = rows.some(({ waitCycles }) => waitCycles) ? ", with wait states" : "";
  return `Sizes are bytes. Best and worst are the CPU's cycles for one lookup.
Per frame is worst cases at ${frameRate} frames a second${waits}, ignoring what video takes.`;
}
