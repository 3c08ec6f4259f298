import { readFileSync } from "node:fs";
import { beforeEach, expect, test } from "vitest";
import { loadEngine } from "../../www/engine/engine.ts";
import { storage } from "../../www/state/storage.ts";
import { markAttempt, record } from "../../www/views/lessons/attempt.ts";
import { dice } from "../../www/views/lessons/dice.ts";
import { pose } from "../../www/views/lessons/lesson.ts";
import { Progress } from "../../www/views/lessons/progress.ts";
import { entry } from "./lessons-samples.ts";

const engine = await loadEngine();
const FROZEN = JSON.parse(readFileSync("fixtures/frozen/v1-lessons.progress", "utf8"));

const browser = { items: new Map(), isFull: false };

function newBrowser() {
  Object.assign(browser, { items: new Map(), isFull: false });
  return openTab();
}

const openTab = () => new Progress(engine);
const asFile = (progress) => JSON.parse(JSON.stringify(progress.backup()));

storage.recall = (_, key) => JSON.parse(browser.items.get(key) ?? "null");
storage.remember = (_, key, value) => {
  if (!browser.isFull) browser.items.set(key, JSON.stringify(value));
  return !browser.isFull;
};
beforeEach(() => void newBrowser());

test("frozen progress opens whole, and its backup is the same data", () => {
  expect(openTab().backup()).toBeUndefined();
  browser.items.set("lessons", JSON.stringify(FROZEN));
  expect(asFile(openTab())).toEqual(FROZEN);
});

test("each browser has numbers of its own, which its tabs share", () => {
  const seeds = [1, 2, 3].map(() => newBrowser().seed);
  expect(new Set(seeds).size).toBeGreaterThan(1);
  expect(openTab().seed).toBe(seeds[2]);
});

test("a backup brings the name, the numbers and the answers to an empty browser", () => {
  expect(openTab().restore(FROZEN)).toBe(true);
  expect(openTab()).toMatchObject(FROZEN.lesson);
});

test("restoring keeps every try and hint of both sides, and twice is the same as once", () => {
  for (let seed = 0; seed < 40; seed++) {
    const roll = dice(seed);
    const practised = () => {
      const progress = newBrowser();
      for (let turn = roll(1, 40); turn > 0; turn--) {
        const place = [`lesson ${roll(1, 2)}`, roll(1, 2), roll(1, 2)] as const;
        if (roll(0, 3)) progress.addTry(...place, `${roll(1, 9)}`);
        else progress.addHints(...place, roll(1, 3));
      }
      return progress;
    };
    const theirs = asFile(practised());
    const progress = practised();
    const ours = asFile(progress);
    progress.restore(theirs);
    const merged = asFile(openTab());
    for (const side of [ours, theirs]) {
      for (const { id, seed, answers } of side.lesson.work) {
        for (const { step, tries = [], hints = 0 } of answers) {
          const kept = { tries: [], hints: 0, ...progress.answer(id, seed, step) };
          expect(kept.tries).toEqual(expect.arrayContaining(tries));
          expect(kept.hints).toBeGreaterThanOrEqual(hints);
          if (side === ours) expect(kept.tries.slice(0, tries.length)).toEqual(tries);
        }
      }
    }
    expect(progress.restore(theirs)).toBe(false);
    expect(asFile(progress)).toEqual(merged);
  }
});

test("restoring leaves the numbers of lessons under way alone", () => {
  const progress = openTab();
  const { seed } = progress;
  progress.addTry("edges", seed, 1, "3");
  progress.restore(FROZEN);
  expect(progress).toMatchObject({ seed, pupil: "Pupil 2", work: [{ seed }, { seed: 271828 }] });
});

const many = Array.from({ length: 100 }, (_, seed) => ({ id: "edges", seed }));

test.each([
  ["another pupil's", FROZEN, "the backup has Pupil 2’s answers, and this browser has Pupil 1’s"],
  ["a later release's", { ...FROZEN, version: 3 }, "version"],
  ["a damaged", { lesson: { work: [{ seed: "many" }] } }, "seed"],
  ["an empty", {}, "no answers"],
  ["too big a", { lesson: { work: many } }, "100"],
])("%s backup is refused, and changes nothing", (_, backup, message) => {
  const progress = openTab();
  progress.pupil = "Pupil 1";
  progress.addTry("the-sum", 1, 1, "3");
  const before = asFile(progress);
  expect(() => progress.restore(backup)).toThrow(message);
  expect([asFile(progress), asFile(openTab())]).toEqual([before, before]);
});

test("answers given while storage was full join another tab's once there is room", () => {
  const [one, other] = [openTab(), openTab()];
  browser.isFull = true;
  one.addTry("edges", 1, 1, "unstored");
  expect(one.isKept).toBe(false);
  browser.isFull = false;
  other.addTry("edges", 1, 2, "elsewhere");
  one.addTry("edges", 1, 3, "later");
  expect(openTab().work[0].answers.flatMap(({ tries }) => tries)).toEqual([
    "unstored",
    "elsewhere",
    "later",
  ]);
});

test("the last pupil's answers stay forgotten, in other tabs and with storage full", () => {
  const [one, other] = [openTab(), openTab()];
  other.addTry("edges", 1, 1, "first pupil");
  one.forget();
  other.addTry("the-sum", 1, 1, "second pupil");
  expect(other.work.map(({ id }) => id)).toEqual(["the-sum"]);
  browser.isFull = true;
  one.forget();
  one.pupil = "Third";
  expect(one.work).toEqual([]);
});

test("the first five tries and the last are kept, and repeating one moves none", () => {
  const progress = openTab();
  const tried = (texts) => {
    for (const text of texts) progress.addTry("edges", 1, 1, text);
    return progress.answer("edges", 1, 1).tries.join("");
  };
  expect(tried("aabba")).toBe("aba");
  expect(tried("cdefgh")).toBe("abcdeh");
});

test("progress from a later release is set aside", () => {
  const later = JSON.stringify({ ...FROZEN, version: 3 });
  browser.items.set("lessons", later);
  expect(openTab().work).toEqual([]);
  expect(browser.items.get("lessons.unread")).toBe(later);
});

test.each([[["2"]], [["2", "3", "4", "2", "3", "4"]]])(
  "a step solved after %j keeps its mark, whatever a second tab does",
  async (wrongs) => {
    const [one, other] = [openTab(), openTab()];
    const lesson = await pose(entry("the-sum").file, 7);
    for (const text of [...wrongs, "1"]) await record(one, "the-sum", lesson, 2, { text });
    const solved = asFile(one);
    for (const deed of [{ text: "2" }, { text: "4" }, { hints: 1 }, { text: "1" }])
      await record(other, "the-sum", lesson, 2, deed);
    expect(asFile(openTab())).toEqual(solved);
    const { steps } = await markAttempt(entry("the-sum"), other.work[0]);
    expect(steps[2]).toMatchObject({ outcome: "solved", hints: 0 });
  },
);
