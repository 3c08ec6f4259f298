// The panes and controls of each view. Authors write these names, so none may change. The same thing
// has the same name in every view.

import type { Scene, View } from "../scene.ts";
import { FAULT_NAMES } from "../sentences/fault-names.ts";

const FAULTS = Object.keys(FAULT_NAMES).join(" ");

const PARTS: Record<View, [panes?: string, controls?: string]> = {
  lookup: [
    "map results checks memory sum pixels code timeline editor explain layout terms machines faults",
    `patches ${FAULTS} machine strategy layout closed-exit stride faults history`,
  ],
  formula: [
    "map results memory sum layout slide bits division loop neighbours",
    "layout loop run history",
  ],
  examples: [],
  explain: ["explain", "call"],
  cost: ["fastest costs heat plot", "machine size files views history"],
  basic: [
    "listing screen variables call map results checks gauge",
    "machine gauge closed-exit wrong-stride stride history",
  ],
  lines: ["screen stepper results code editor", "play wrong-stride views history"],
  level: ["map legend places details", "levels files size views history"],
  tiles: ["sheet sum draw characters map", "published-64 settings files views history"],
  world: [
    "screen minimap camera measure generator walk routine",
    `walk display route sight views x-ray strategy patches ${FAULTS} machine closed-exit stride faults history`,
  ],
  play: [
    "details screen walk routine minimap",
    `x-ray views share strategy patches ${FAULTS} machine closed-exit stride faults history`,
  ],
  lesson: [],
};

export function partsOf({
  view = "lookup",
}: Pick<Scene, "view">): Record<"panes" | "controls", string[]> {
  const [panes = [], controls = []] = PARTS[view].map((names) => names?.split(" "));
  return { panes, controls };
}
