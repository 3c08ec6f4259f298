// One sentence that recommends a strategy, from what was measured.

import type { Cost, MeasuredCost } from "../cost.ts";
import type { Machine } from "../machines.ts";
import type { Strategy } from "../scene.ts";
import { memorySize } from "./measures.ts";
import { counted, grouped } from "./words.ts";

export interface Recommendation {
  /** None if the machine holds none of them, none serves the layout, or the user's own is as quick. */
  strategy?: Strategy;
  sentence: string;
}

type BuiltIn = MeasuredCost & { strategy: Strategy };

/** A game needs the rest of RAM for itself. */
const MOST_OF_RAM = 1 / 2;
/** A strategy this close to the quickest wins if it is smaller. */
const AS_QUICK = 1.05;

const bytesOf = ({ codeBytes, dataBytes }: BuiltIn) => codeBytes + dataBytes;
const slowest = ({ fullListCycles, worstCycles }: BuiltIn) => fullListCycles ?? worstCycles;

function least(rows: BuiltIn[], measure: (row: BuiltIn) => number): BuiltIn | undefined {
  return rows.toSorted((a, b) => measure(a) - measure(b))[0];
}

const IF_UNWRITTEN = "It would fit in ROM if nothing wrote to the map.";
const fitsIfUnwritten = ({ isInRom, shortOf }: MeasuredCost) => isInRom && shortOf === "RAM";

function ramTaken(row: MeasuredCost, { name, ramBytes }: Machine): string {
  const map = row.isInRom ? ", with the map in ROM" : "";
  return `${grouped(row.ramBytes)} bytes of the ${name}’s ${memorySize(ramBytes)} of RAM${map}`;
}

/** There is no choice to make between routines that are made for a layout. */
function aboutMade(row: MeasuredCost, machine: Machine): string {
  if (row.wrongCells > 0) return `The formula is wrong for ${counted(row.wrongCells, "cell")}.`;
  if (!row.fits) {
    const inRom = fitsIfUnwritten(row) ? ` ${IF_UNWRITTEN}` : "";
    return `This level is too big for the ${machine.name}’s ${row.shortOf}.${inRom}`;
  }
  const room = row.roomCycles
    ? ` Entering a room takes up to ${grouped(row.roomCycles)} more.`
    : "";
  return `The routines made for this level take ${ramTaken(row, machine)}, and at most ${counted(row.worstCycles, "cycle")} a lookup.${room}`;
}

/** The quickest that leaves half of the machine's RAM free, or else the one that takes least of it. */
export function recommend(costs: Cost[], machine: Machine): Recommendation {
  const { strategy, sentence } = amongBuiltIn(costs, machine);
  const [own, chosen] = ["own", strategy].map((name) => costs.find((row) => row.strategy === name));
  if (!own || own.reason !== undefined || !chosen || chosen.reason !== undefined)
    return { strategy, sentence };
  if (own.wrongCells > 0 || !own.fits || own.worstCycles > chosen.worstCycles)
    return { strategy, sentence };
  const speed = `it takes at most ${counted(own.worstCycles, "cycle")} a lookup`;
  return {
    sentence: `Keep yours: ${speed}, against ${grouped(chosen.worstCycles)} for ${strategy}.`,
  };
}

function amongBuiltIn(costs: Cost[], machine: Machine): Recommendation {
  const made = costs.find(({ strategy }) => strategy === "layout");
  if (made) return { sentence: made.reason ?? aboutMade(made, machine) };
  const { name, ramBytes } = machine;
  const all = costs.filter((row): row is BuiltIn => !row.reason && row.strategy !== "own");
  const fitting = all.filter(({ fits }) => fits);
  const roomy = fitting.filter((row) => row.ramBytes <= ramBytes * MOST_OF_RAM);
  const limit = Math.min(...roomy.map(slowest)) * AS_QUICK;
  const quick = roomy.filter((row) => slowest(row) <= limit);
  const choice = least(quick, bytesOf) ?? least(fitting, (row) => row.ramBytes);
  if (!choice) {
    const inRom = all.some(fitsIfUnwritten) ? ` ${IF_UNWRITTEN}` : "";
    return { sentence: `No strategy fits this level into the ${name}.${inRom}` };
  }

  const { strategy } = choice;
  const ram = ramTaken(choice, machine);
  const speed = `at most ${counted(slowest(choice), "cycle")} a lookup`;
  const quickest = least(all, slowest) ?? choice;
  const add = all.find((row) => row.strategy === "add");
  if (quickest !== choice && !roomy.includes(quickest)) {
    const rival = quickest.fits ? `would take ${grouped(quickest.ramBytes)}` : "does not fit";
    const sentence = `Use ${strategy}: it takes ${ram} and ${speed}, while the quicker ${quickest.strategy} ${rival}.`;
    return { strategy, sentence };
  }
  const merit =
    quickest === choice ? "the quickest of the six" : "nearly the quickest of the six, and smaller";
  const against = add && add !== choice ? ` against ${grouped(add.worstCycles)} for add` : "";
  return {
    strategy,
    sentence: `Use ${strategy}: it is ${merit}, ${speed}${against}, and takes ${ram}.`,
  };
}
