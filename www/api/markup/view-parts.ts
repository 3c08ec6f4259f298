// The panes and controls of each view, with their labels in the Embed dialog.
// Authors write these names, so none may change. The same thing has the same name in every view.

import type { Scene, View } from "../scene.ts";
import { FAULT_NAMES } from "../sentences/fault-names.ts";

export interface ViewParts {
  panes: Record<string, string>;
  controls: Record<string, string>;
  /** The panes and controls that the Embed dialog starts with. */
  small: string[];
}

/** Those of Lookup's controls that bear on a game. */
const SWITCHES = {
  strategy: "Strategy",
  patches: "Patches",
  ...FAULT_NAMES,
  machine: "Machine",
  "closed-exit": "Closed exit",
  stride: "Stride field",
  faults: "More faults",
  history: "Undo and Reset",
};

const PARTS: Record<View, ViewParts> = {
  lookup: {
    panes: {
      map: "Map",
      results: "Results",
      checks: "All nine checks",
      memory: "Memory",
      sum: "Arithmetic",
      pixels: "Pixels",
      code: "Code",
      timeline: "Timeline",
      editor: "Editor",
      explain: "Explain",
      layout: "Layout",
      terms: "Terms of the sum",
      machines: "All machines",
      faults: "Faults explained",
    },
    controls: {
      patches: "Patches",
      ...FAULT_NAMES,
      machine: "Machine",
      strategy: "Strategy",
      layout: "Layout button",
      "closed-exit": "Closed exit",
      stride: "Stride field",
      faults: "More faults",
      history: "Undo and Reset",
    },
    small: ["map", "results", "wrong-stride"],
  },

  formula: {
    panes: {
      map: "The level",
      results: "What the sum reads",
      memory: "Memory",
      sum: "The sum",
      layout: "Sizes and address",
      slide: "Sliding rows",
      bits: "Address bits",
      division: "From byte to cell",
      loop: "The loop",
      neighbours: "Neighbours",
    },
    controls: {
      layout: "Stored as",
      loop: "Walk the loop",
      run: "Run it on a CPU",
      history: "Undo and Reset",
    },
    small: ["map", "results", "memory", "sum"],
  },

  examples: { panes: {}, controls: {}, small: [] },

  explain: {
    panes: { explain: "Explain" },
    controls: { call: "Corrections and the way to Lookup" },
    small: ["explain", "call"],
  },

  cost: {
    panes: { fastest: "Fastest", costs: "Table", heat: "Heat map", plot: "Plot" },
    controls: {
      machine: "Machine",
      size: "Level size",
      files: "Export",
      views: "Other views",
      history: "Undo and Reset",
    },
    small: ["costs", "heat", "size"],
  },

  basic: {
    panes: {
      listing: "Listing",
      screen: "Screen",
      variables: "Variables",
      call: "Call a routine",
      map: "Map",
      results: "Results",
      checks: "All nine checks",
      gauge: "Memory gauge",
    },
    controls: {
      machine: "Memory expansion",
      gauge: "Memory button",
      "closed-exit": "Closed exit",
      "wrong-stride": FAULT_NAMES["wrong-stride"],
      stride: "Stride field",
      history: "Undo and Reset",
    },
    small: ["listing", "screen"],
  },

  lines: {
    panes: {
      screen: "Screen",
      stepper: "Stepper",
      results: "Results",
      code: "Code",
      editor: "Editor",
    },
    controls: {
      play: "Play",
      "wrong-stride": "Stride 10",
      views: "Other views",
      history: "Undo and Reset",
    },
    small: ["screen", "stepper", "results", "wrong-stride"],
  },

  level: {
    panes: { map: "Map", legend: "Legend", places: "Places", details: "About this level" },
    controls: {
      levels: "Sample levels",
      files: "Import and Export",
      size: "Level size",
      views: "Other views",
      history: "Undo and Reset",
    },
    small: ["map", "history"],
  },

  tiles: {
    panes: {
      sheet: "Sheet",
      sum: "Arithmetic",
      draw: "Draw",
      characters: "Character set",
      map: "Map",
    },
    controls: {
      "published-64": "64 for 63",
      settings: "Sheet settings",
      files: "Character files",
      views: "Other views",
      history: "Undo and Reset",
    },
    small: ["sheet", "sum", "published-64"],
  },

  world: {
    panes: {
      screen: "Screen",
      minimap: "Minimap",
      camera: "Camera",
      measure: "From A to B",
      generator: "Generator",
      walk: "Walking pad",
      routine: "What the routine saw",
    },
    controls: {
      walk: "Explore or Play",
      display: "Display",
      route: "Cheapest route",
      sight: "Line of sight",
      views: "Other views",
      "x-ray": "X-ray",
      ...SWITCHES,
    },
    small: ["screen", "minimap", "measure", "walk"],
  },

  play: {
    panes: {
      details: "Title",
      screen: "Screen",
      walk: "Pad and keys",
      routine: "X-ray from the start",
      minimap: "Minimap",
    },
    controls: {
      "x-ray": "X-ray",
      views: "Remix",
      share: "Share",
      ...SWITCHES,
    },
    small: ["details", "screen", "walk", "x-ray"],
  },

  lesson: { panes: {}, controls: {}, small: [] },
};

export function partsOf({ view = "lookup" }: Pick<Scene, "view">): ViewParts {
  return PARTS[view];
}
