// The Lessons view as a pupil uses it.

import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { decodeLink } from "../../www/api/index.ts";
import { feedback, handInLink, openLesson, openWithProgress } from "./lessons-page.ts";
import { button, expectAccessible, tabTo } from "./page.ts";

const frozen = (name) => readFileSync(`fixtures/frozen/${name}`, "utf8");
const asked = async (page) => (await page.locator("legend").innerText()).match(/\d+/g).map(Number);
const stepTab = (page, title) => page.locator(".steps button", { hasText: title });
const card = (page, title) => page.getByRole("listitem").filter({ hasText: title });
const nameField = (page) => page.getByRole("textbox", { name: "Your name" });

async function choose(page, answer) {
  await page.locator(`[type=radio][value="${answer}"]`).check();
  await button(page, "Check").click();
  await expect(feedback(page)).toContainText(answer === 1 ? "Right." : "Not yet.");
}

const KEYBOARD = {
  async press(page, target) {
    await tabTo(page, target);
    await page.keyboard.press("Enter");
  },
  async type(page, target, text) {
    await tabTo(page, target);
    await page.keyboard.press("Control+a");
    await page.keyboard.type(text);
  },
  async choose(page, target) {
    await tabTo(page, page.getByRole("radio").first());
    await page.keyboard.press("Space");
    await tabTo(page, target, "ArrowDown");
  },
};

const FINGER = {
  press: (_, target) => target.tap(),
  async type(_, target, text) {
    await target.tap();
    await target.fill(text);
  },
  choose: (_, target) => target.tap(),
};

/** Takes the second lesson with one mistake and one hint, reloads half-way, and hands in. */
async function takeLesson(page, hands, name) {
  const answer = async (fields) => {
    for (const [label, text] of Object.entries(fields)) {
      await hands.type(page, page.getByRole("textbox", { name: label, exact: true }), `${text}`);
    }
    await hands.press(page, button(page, "Check"));
  };
  const next = async (title) => {
    await expect(feedback(page)).toContainText("Right.");
    await hands.press(page, button(page, "Next"));
    await expect(page.getByRole("heading", { name: title })).toBeFocused();
  };
  await openLesson(page);
  await hands.press(page, button(page, "Row × width + column"));

  const [width, , column, row] = await asked(page);
  await answer({ "Your answer": column * width + row });
  await expect(feedback(page)).toContainText("That is column × width + row.");
  await hands.press(page, button(page, "Hint"));
  await expect(page.getByText(/^Hint \d/)).toHaveCount(1);
  await answer({ "Your answer": row * width + column });
  await next("Try");
  const [byte] = await asked(page);
  await answer({ Column: byte % width, Row: Math.floor(byte / width) });
  await expect(feedback(page)).toContainText("Right.");

  await page.reload();
  await expect(page.getByRole("heading", { name: "Explain" })).toBeVisible();
  await hands.choose(page, page.getByRole("radio", { name: /Only the rows above/ }));
  await answer({});
  await next("Repair");
  await answer({ "Your sum": `row * ${width} + column` });
  await expect(feedback(page)).toContainText("That fixes the width in the sum.");
  await expect(page.locator("[part=verdict]")).toContainText("wrong");
  await answer({ "Your sum": "row * width + column" });
  await expect(page.locator("[part=verdict]")).toContainText("are right");
  await next("Lesson complete");

  await hands.type(page, page.getByRole("textbox", { name: "Your name" }), name);
  await hands.press(page, button(page, "Hand in"));
  return handInLink(page).inputValue();
}

test("a lesson by keyboard alone reaches the teacher's table and its CSV, with the name as text", async ({
  page,
}) => {
  const name = "=<img src=x>";
  await page.goto(await takeLesson(page, KEYBOARD, name));
  const row = page.getByRole("row").filter({ hasText: name });
  await expect(row.getByRole("cell")).toHaveText(["✓ later, 1 hint", "✓", "✓", "✓ later"]);
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Download CSV").click(),
  ]);
  expect(readFileSync(await file.path(), "utf8")).toContain(`"'${name}","Row × width + column"`);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

  test("a lesson is taken by touch", async ({ page }) => {
    const { lesson } = await decodeLink(await takeLesson(page, FINGER, "Zoë"));
    expect(lesson.pupil).toBe("Zoë");
    expect(lesson.work[0].answers.map(({ tries }) => tries.length)).toEqual([2, 1, 1, 2]);
    await stepTab(page, "Repair").tap();
    await expect(feedback(page)).toContainText("Right.");
    await expectAccessible(page);
  });

  test("the lessons in other views fit, with all that their answers reveal", async ({ page }) => {
    const { work } = JSON.parse(frozen("v1-later-hand-in.json")).lesson;
    const errors = [];
    page.on("pageerror", ({ message }) => errors.push(message));
    await openWithProgress(page, JSON.stringify({ version: 1, lesson: { seed: 1, work } }));
    for (const { id, seed } of work) {
      await openLesson(page, { id, seed });
      await expect(page.locator(".halves h3").first()).toHaveText("Lesson complete");
      for (const title of ["Predict", "Try", "Explain", "Repair"]) {
        await stepTab(page, title).dispatchEvent("click");
        await expect(feedback(page)).toContainText("Right.");
        const figure = page.locator("tile-scope-lesson-figure");
        await expect(figure.locator("[part~=pane]").first()).toBeVisible();
        await expect(page.getByText("This figure has a mistake")).toHaveCount(0);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
      }
    }
    expect(errors).toEqual([]);
  });
});

test("lessons load only when opened, and then need no network", async ({ page, context }) => {
  const bodies = [];
  page.on("response", (response) => bodies.push(response.text().catch(() => "")));
  const hasLessons = async () =>
    (await Promise.all(bodies)).some((body) => body.includes("Zero is a tile"));
  await page.goto("./");
  await expect(page.getByRole("status")).toHaveText("All 105 bytes are right");
  expect(await hasLessons()).toBe(false);
  await button(page, "Lessons").click();
  await expect(button(page, "Past 256 bytes")).toBeVisible();
  expect(await hasLessons()).toBe(true);

  await context.setOffline(true);
  await button(page, "Past 256 bytes").click();
  await expect(page.getByRole("grid", { name: "Map" })).toBeVisible();
  await page.getByRole("button", { name: "Repair" }).click();
  const routine = page.getByRole("textbox", { name: "Your routine" });
  await routine.fill((await routine.inputValue()).replace("clra", "adca #0"));
  await button(page, "Check").click();
  await expect(feedback(page)).toContainText("Right.");
});

test("the puzzle keeps its secret, and goes on for ever", async ({ page }) => {
  await openLesson(page, { id: "which-fault", seed: 3 });
  await expect(page.getByRole("status")).toContainText("wrong");
  await expect(page.locator("[part=explanation]")).toBeHidden();
  for (const option of await page.getByRole("radio").all()) {
    await option.check();
    await button(page, "Check").click();
    await expect(feedback(page)).toContainText(
      new RegExp(`Right\\.|With ${await option.locator("..").innerText()}`),
    );
    if ((await feedback(page).innerText()).startsWith("Right.")) break;
  }
  await expect(page.locator("[part=explanation]")).toBeVisible();
  await button(page, "Next").click();
  await expect(page.getByText(/of 1 right first time/)).toBeVisible();
  await expect(feedback(page)).toHaveCount(0);
});

test("frozen progress opens with its own numbers, and starting again leaves nothing of it on any screen", async ({
  page,
  context,
}) => {
  await openWithProgress(page, frozen("v1-lessons.progress"));
  await expect(card(page, "Tiles made of characters").locator(".score")).toHaveText(
    "4 of 4 solved",
  );
  await expect(nameField(page)).toHaveValue("Pupil 2");
  await button(page, "Hand in").click();
  await expect(handInLink(page)).toBeVisible();
  const other = await context.newPage();
  await openLesson(other, { id: "characters" });
  await expect(other.getByText("You solved 4 of 4.")).toBeVisible();
  await button(other, "Hand in").click();
  await expect(handInLink(other)).toBeVisible();

  await button(page, "Start again as someone else").click();
  await button(page, "Delete all my answers").click();
  await expect(page.getByRole("heading", { name: "Lessons" })).toBeFocused();
  for (const tab of [page, other]) {
    await expect(handInLink(tab)).toHaveCount(0);
    await expect(tab.getByText(/solved|to your teacher/)).toHaveCount(0);
  }
  await expect(nameField(page)).toHaveValue("");
});

test("answers outlive a visit to another view when storage is blocked", async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await openLesson(page, { id: "the-sum" });
  await stepTab(page, "Explain").click();
  await choose(page, 1);
  await button(page, "Lookup").click();
  await expect(page.locator("tile-scope-lessons")).toHaveCount(0);
  await button(page, "Lessons").click();
  await expect(card(page, "Row × width + column").locator(".score")).toHaveText("1 of 4 solved");
  await expect(page.getByText("Your answers cannot be kept here")).toBeVisible();
});

test("a second tab, and a hint with other numbers, leave a solved step's mark alone", async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  for (const tab of [page, other]) {
    await openLesson(tab, { id: "the-sum", seed: 7 });
    await stepTab(tab, "Explain").click();
  }
  await choose(page, 2);
  await choose(page, 1);
  await choose(other, 2);
  await openLesson(other, { id: "the-sum" });
  await other.getByRole("heading", { name: "Predict" }).waitFor();
  await button(other, "Hint").click();
  await expect(other.getByText("Hint 1.")).toBeVisible();
  await button(other, "All lessons").click();
  await nameField(other).fill("Ada");
  await button(other, "Hand in").click();
  const link = await handInLink(other).inputValue();
  await page.goto(link);
  await expect(page.getByRole("row", { name: "Ada" }).getByRole("cell")).toHaveText([
    "–",
    "–",
    "✓ later",
    "–",
  ]);
  await expect(card(other, "Row × width + column")).toContainText(
    "1 of 4 solved, with other numbers",
  );
});
