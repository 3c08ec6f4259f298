// Every view, with something to do in it that changes the scene, and what then shows.

import type { Locator, Page } from "@playwright/test";
import type { View } from "../../www/api/scene.ts";
import { button, menu, toggle, verdict } from "./page.ts";

interface Errand {
  presses(page: Page): Locator[];
  /** Where Tab and Enter are not the way to a control. */
  keys?: { from(page: Page): Locator; press: string };
  outcome(page: Page): Locator;
}

const ERRANDS: Record<View, Errand> = {
  lookup: {
    presses: (page) => [toggle(page, "Broken stride")],
    outcome: (page) => verdict(page).filter({ hasText: "22 of 44 bytes are wrong" }),
  },
  formula: {
    presses: (page) => [button(page, "JavaScript")],
    outcome: (page) => page.getByText("const tile = level["),
  },
  examples: {
    presses: (page) => [button(page, "The standard level"), toggle(page, "Broken stride")],
    outcome: (page) => verdict(page).filter({ hasText: "22 of 44 bytes are wrong" }),
  },
  explain: {
    presses: (page) => [menu(page, "→ x"), page.getByRole("button", { name: "Swap with B" })],
    outcome: (page) => menu(page, "B → x"),
  },
  cost: {
    presses: (page) => [page.getByRole("radio", { name: "multiply" })],
    keys: { from: (page) => page.getByRole("radio", { name: "add" }), press: "ArrowDown" },
    outcome: (page) => button(page, "Export multiply with the level"),
  },
  lines: {
    presses: (page) => [toggle(page, "Stride 10")],
    outcome: (page) => page.getByRole("switch", { name: "Stride 10", checked: true }),
  },
  level: {
    presses: (page) => [button(page, "Levels…"), page.getByRole("button", { name: "The cellar" })],
    outcome: (page) => page.getByRole("application", { name: "Level, 12 by 9" }),
  },
  tiles: {
    presses: (page) => [toggle(page, "64 for 63")],
    outcome: (page) => page.getByText("but this formula says 195"),
  },
  world: {
    presses: (page) => [toggle(page, "Cheapest route")],
    outcome: (page) => page.getByText("The cheapest route costs"),
  },
  basic: {
    presses: (page) => [toggle(page, "Broken stride")],
    outcome: (page) => verdict(page).filter({ hasText: "wrong" }),
  },
  lesson: {
    presses: (page) => [button(page, "Stride is not width")],
    outcome: (page) => page.getByText("The well's top left cell is byte 12"),
  },
};

export const VIEWS = Object.entries(ERRANDS).map(([view, errand]) => ({
  view: view as View,
  ...errand,
}));
