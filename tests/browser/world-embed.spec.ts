import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { test } from "./host.ts";

const [, FIGURE = ""] = /```html\n([^`]+)```/.exec(readFileSync("docs/worlds.md", "utf8")) ?? [];

test("the manual's figure works twice on a page, apart, and takes no focus", async ({
  page,
  host,
  complaints,
}) => {
  await host(FIGURE + FIGURE);
  const [first, second] = [page.locator("tile-scope").first(), page.locator("tile-scope").last()];
  await expect(first.getByRole("status")).toContainText("The cheapest route costs 4.");
  await expect(page.locator("body")).toBeFocused();

  await second.scrollIntoViewIfNeeded();
  await second.getByRole("switch", { name: "Line of sight" }).click();
  await expect(second.getByRole("status")).toContainText("A can see B");
  await expect(first.getByRole("status")).not.toContainText("A can see B");
  expect(complaints).toEqual([]);
});
