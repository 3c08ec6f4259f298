// What the Embed dialog calls each view's panes and controls, and which it starts with.

import { partsOf } from "../../api/markup/view-parts.ts";
import type { Scene, View } from "../../api/scene.ts";
import { FAULT_NAMES } from "../../api/sentences/fault-names.ts";
import { capitalized } from "../../api/sentences/words.ts";

/** A part that has no label here goes by its name. */
type Labels = Record<string, string>;

interface Labelled {
  panes: Labels;
  controls: Labels;
  /** The panes and controls that the dialog starts with. */
  small: string[];
}

const CONTROLS: Labels = {
  ...FAULT_NAMES,
  history: "Undo and Reset",
  views: "Other views",
  stride: "Stride field",
  "closed-exit": "Closed exit",
  faults: "More faults",
  size: "Level size",
};

const VIEWS: Partial<Record<View, Labelled>> = {
  lookup: {
    panes: {
      checks: "All nine checks",
      sum: "Arithmetic",
      terms: "Terms of the sum",
      machines: "All machines",
      faults: "Faults explained",
    },
    controls: { layout: "Layout button" },
    small: ["map", "results", "wrong-stride"],
  },
  formula: {
    panes: {
      map: "The level",
      results: "What the sum reads",
      sum: "The sum",
      layout: "Sizes and address",
      slide: "Sliding rows",
      bits: "Address bits",
      division: "From byte to cell",
      loop: "The loop",
    },
    controls: { layout: "Stored as", loop: "Walk the loop", run: "Run it on a CPU" },
    small: ["map", "results", "memory", "sum"],
  },
  explain: {
    panes: {},
    controls: { call: "Corrections and the way to Lookup" },
    small: ["explain", "call"],
  },
  cost: {
    panes: { costs: "Table", heat: "Heat map" },
    controls: { files: "Export" },
    small: ["costs", "heat", "size"],
  },
  basic: {
    panes: { call: "Call a routine", checks: "All nine checks", gauge: "Memory gauge" },
    controls: { machine: "Memory expansion", gauge: "Memory button" },
    small: ["listing", "screen"],
  },
  lines: {
    panes: {},
    controls: { "wrong-stride": "Stride 10" },
    small: ["screen", "stepper", "results", "wrong-stride"],
  },
  level: {
    panes: { details: "About this level" },
    controls: { levels: "Sample levels", files: "Import and Export" },
    small: ["map", "history"],
  },
  tiles: {
    panes: { sum: "Arithmetic", characters: "Character set" },
    controls: { "published-64": "64 for 63", settings: "Sheet settings", files: "Character files" },
    small: ["sheet", "sum", "published-64"],
  },
  world: {
    panes: { measure: "From A to B", walk: "Walking pad", routine: "What the routine saw" },
    controls: { walk: "Explore or Play", route: "Cheapest route", sight: "Line of sight" },
    small: ["screen", "minimap", "measure", "walk"],
  },
  play: {
    panes: { details: "Title", walk: "Pad and keys", routine: "X-ray from the start" },
    controls: { views: "Remix" },
    small: ["details", "screen", "walk", "x-ray"],
  },
};

export function labelledParts(scene: Scene): Labelled {
  const [{ panes, controls }, own] = [partsOf(scene), VIEWS[scene.view ?? "lookup"]];
  const labelled = (names: string[], labels: Labels = {}) =>
    Object.fromEntries(names.map((name) => [name, labels[name] ?? capitalized(name)]));
  return {
    panes: labelled(panes, own?.panes),
    controls: labelled(controls, { ...CONTROLS, ...own?.controls }),
    small: own?.small ?? [],
  };
}
