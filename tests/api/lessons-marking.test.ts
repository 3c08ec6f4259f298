import Papa from "papaparse";
import { expect, test } from "vitest";
import { encodeLink } from "../../www/api/index.ts";
import { pose } from "../../www/views/lessons/lesson.ts";
import { BUILT_IN, ownLesson } from "../../www/views/lessons/library.ts";
import { classCsv, commonMistakes, markClass } from "../../www/views/lessons/marking.ts";
import { entry, frozen, handIn, numbersIn, OWN, SITE } from "./lessons-samples.ts";

test("a class is marked afresh from a messy paste, past a damaged link", async () => {
  const seed = 7;
  const [width, , column, row] = numbersIn(
    (await pose(entry("the-sum").file, seed)).steps[0].question.ask,
  );
  const work = (...tries) => [
    { id: "the-sum", seed, answers: [{ step: 1, hints: 1, tries: tries.map(String) }] },
  ];
  const [right, swapped] = [row * width + column, column * width + row];
  const [ada, bo, formula, cut] = await Promise.all([
    handIn("Ada", work(right)),
    handIn('Bo, "B"', work(swapped, right)),
    handIn("=1+1", work(swapped)),
    handIn("Cy", work(right)),
  ]);
  const text = [
    `09:41 Ada: here you go (${ada}).`,
    `> ${bo.slice(0, 50)}`,
    `> ${bo.slice(50)}`,
    "Cy",
    cut.slice(0, -9),
    `${formula.split("#")[1]}\t${ada}`,
    await encodeLink({}, "https://example.org/t/"),
  ].join("\r\n");

  const marks = await markClass(text, BUILT_IN);
  const outcomes = marks.pupils.map(({ name, lessons }) => [
    name,
    lessons.get("the-sum").steps[0].outcome,
  ]);
  expect(Object.fromEntries(outcomes)).toEqual({
    Ada: "first try",
    'Bo, "B"': "solved",
    "=1+1": "unsolved",
  });
  expect(marks.problems).toEqual([
    expect.stringMatching(/^Line 5: .*damaged/),
    expect.stringMatching(/^Line 7: .*no answers/),
  ]);
  expect(commonMistakes(marks, "the-sum")).toEqual([
    { step: 0, name: "That is column × width + row.", pupils: ["=1+1", 'Bo, "B"'] },
  ]);

  const rows = Papa.parse(classCsv(marks), { header: true, skipEmptyLines: true }).data;
  expect(rows.map(({ Pupil, Solved }) => [Pupil, Solved])).toEqual([
    ["'=1+1", "0"],
    ["Ada", "1"],
    ['Bo, "B"', "1"],
  ]);
});

test("work on a teacher's own lesson is marked only against that same text", async () => {
  const own = ownLesson(OWN);
  const link = await handIn("Ada", [
    { id: own.id, seed: 5, answers: [{ step: 1, tries: ["3", "1"] }] },
  ]);
  expect(
    (await markClass(link, [ownLesson(OWN.replaceAll("\n", "\r\n"))])).pupils[0].lessons.size,
  ).toBe(1);
  const changed = await markClass(link, [ownLesson(OWN.replace("2 3 1", "2 3 3"))]);
  expect(changed.problems).toEqual([expect.stringContaining("not open here")]);
});

test("the frozen hand-ins still solve every lesson, so seeds still give the same numbers", async () => {
  const links = frozen("v1-hand-in.link") + frozen("v1-later-hand-in.link");
  const outcomes = (await markClass(links, BUILT_IN)).pupils.flatMap(({ lessons }) =>
    [...lessons.values()].flatMap(({ steps }) => steps.map(({ outcome }) => outcome)),
  );
  expect(outcomes).toEqual(new Array(13 * 4).fill("solved"));
});

const FINISHED = JSON.parse(frozen("v1-hand-in.json")).lesson.work[1];
/** An attempt at the lesson's multiple choice, where "1" is right. */
const chose = (seed, tries, hints) => ({
  id: "the-sum",
  seed,
  answers: [{ step: 3, tries, hints }],
});
const csvRows = (marks) => Papa.parse(classCsv(marks), { header: true, skipEmptyLines: true }).data;
const marked = async (links, entries = BUILT_IN) =>
  markClass((await Promise.all(links)).join("\n"), entries);

test.each([
  ["solves more", FINISHED, chose(5, [], 1)],
  ["solves more, though later", FINISHED, chose(5, ["1"])],
  ["is right at once", chose(4, ["1"], 2), chose(5, ["2", "1"])],
  ["needs fewer hints", chose(4, ["1"], 1), chose(5, ["1"], 2)],
  ["went further", chose(5, ["2", "3"], 1), chose(5, ["2"])],
])("the attempt that %s counts, in any order and from any hand-in", async (_, best, worse) => {
  const expected = csvRows(await marked([handIn("Ada", [best])]));
  for (const work of [
    [best, worse],
    [worse, best],
  ]) {
    expect(csvRows(await marked([handIn("Ada", work)]))).toEqual(expected);
    expect(csvRows(await marked(work.map((each) => handIn("Ada", [each]))))).toEqual(expected);
  }
});

test("a pupil who hands in twice has one row with all their lessons, and the teacher is told", async () => {
  const edges = { ...chose(5, ["1"]), id: "edges" };
  const marks = await marked([
    handIn("Zoë Lee", [FINISHED]),
    handIn("Bo", [edges]),
    handIn("zoe\u0308  lee", [edges]),
    handIn("Bo", [edges]),
  ]);
  expect(marks.pupils.map(({ name, lessons }) => [name, lessons.size])).toEqual([
    ["Bo", 1],
    ["Zoë Lee", 2],
  ]);
  expect(marks.problems).toEqual([]);
  expect(marks.notes).toEqual([expect.stringMatching(/^Zoë Lee handed in more than once/)]);
});

test("only hand-ins that do not follow from each other are suspected of being two pupils'", async () => {
  const notes = async (...works) =>
    (await marked(works.map((work) => handIn("Sam", [work])))).notes.join();
  expect(await notes(chose(5, ["2"]), chose(5, ["2", "1"]))).toMatch(/once, and the best[^.]*\.$/);
  expect(await notes(chose(5, ["2"]), chose(5, ["1"]))).toContain("If two pupils share a name");
  expect(await notes(chose(5, ["2"]), chose(4, ["2"]))).toContain("If two pupils share a name");
});

test("progress is told pupil by pupil", async () => {
  const links = await Promise.all(["Ada", "Bo"].map((name) => handIn(name, [FINISHED])));
  const told = [];
  await markClass(links.join(), BUILT_IN, {
    onProgress: (...counts) => told.push(counts.join("/")),
  });
  expect(told).toEqual(["0/2", "1/2"]);
});

test("hand-ins with no name are not taken for one pupil's", async () => {
  const { pupils } = await marked([handIn("", [chose(4, ["1"])]), handIn("", [chose(5, ["2"])])]);
  expect(pupils).toHaveLength(2);
});

test("a teacher's lessons share a table when their links are pasted, even under one title", async () => {
  const texts = [OWN, OWN.replace("2 3 1", "2 2 2"), OWN.replace("Doors", "Keys")];
  const work = texts.map((text) => ({
    id: ownLesson(text).id,
    seed: 5,
    answers: [{ step: 1, tries: ["3", "1"] }],
  }));
  const links = texts
    .slice(1)
    .map((text) => encodeLink({ view: "lesson", lesson: { text } }, SITE));
  const marks = await marked([handIn("Ada", work), ...links], [ownLesson(OWN), ...BUILT_IN]);
  expect(marks.problems).toEqual([]);
  expect(csvRows(marks).map(({ Lesson, Solved }) => [Lesson, Solved])).toEqual([
    ["Doors", "1"],
    ["Doors (2)", "0"],
    ["Keys", "1"],
  ]);
});

test("a lesson that cannot be marked is named, and costs the pupil no other marks", async () => {
  const broken = ownLesson(OWN.replace("tile(column, 1)", "tile(colum, 1)"));
  const marks = await marked([handIn("Ada", [{ id: broken.id }, FINISHED])], [broken, ...BUILT_IN]);
  expect(csvRows(marks)).toMatchObject([{ Pupil: "Ada", Solved: "4" }]);
  expect(marks.problems).toEqual([expect.stringMatching(/Ada.*Doors.*line 19/)]);
});

test("a longer paste marks only what is new", async () => {
  const ada = handIn("Ada", [FINISHED]);
  const stepsOf = ({ pupils }) => pupils[0].lessons.get("the-sum").steps;
  const first = stepsOf(await marked([ada]));
  expect(stepsOf(await marked(["From Ada:", ada, handIn("Bo", [chose(5, ["1"])])]))).toBe(first);
});
