// The names of the nine result bytes after the cells.

import type { Report } from "../../generated/engine.js";

/** The nine result bytes after the cells, for a map in RAM and the 20-byte context. */
export const CHECKS = [
  "Outside reads refused",
  "Bad writes refused",
  "Map and guard untouched",
  "Write accepted",
  "Written tile read back",
  "Exit’s property byte",
  "Tile at world 31, 23",
  "Far position refused",
  "Ran to the end",
];

/** The check that reads the exit's property byte. */
export const EXIT_CHECK = 5;

/** The facts about a run that change what its checks ask. */
export type Checked = Partial<Pick<Report, "mode" | "isWide" | "edges" | "isInRom">>;

/** The names of a run's nine checks. */
export function checkNames({ mode, isWide, edges = "refuse", isInRom }: Checked = {}): string[] {
  const treated = { refuse: "refused", wrap: "wrapped", clamp: "clamped" }[edges];
  const changed: (string | false | undefined)[] = [
    `Outside reads ${treated}`,
    edges !== "refuse" && `Outside writes ${treated}`,
    (isInRom || mode === "calls") && "Map untouched",
    false,
    isInRom && "Tile in ROM unchanged",
    isInRom && "That tile’s property byte",
    isWide && "Tile at a world position",
    isWide && `Position left of the map ${treated}`,
  ];
  return CHECKS.map((name, check) => changed[check] || name);
}
