import { expect, test } from "vitest";
import { parseLesson } from "../../www/views/lessons/file.ts";
import { pose } from "../../www/views/lessons/lesson.ts";
import { ownLesson } from "../../www/views/lessons/library.ts";
import { proofread } from "../../www/views/lessons/proofread.ts";
import { entry, frozen, numbersIn, OWN } from "./lessons-samples.ts";

test.each([
  ["Windows line ends and a byte order mark", `\ufeff${OWN.replaceAll("\n", "\r\n")}`],
  [
    "capitals, and = for a colon",
    OWN.replace("scene", "Scene")
      .replace("answer:", "Answer =")
      .replace("closed-exit", "Closed exit"),
  ],
  [
    "indentation and no-break spaces",
    OWN.replace(/^(?=.)/gm, "    ").replace("row: 0 1", "row:\u00a00\u00a01"),
  ],
  ["headings with no space, and tildes", OWN.replaceAll("# ", "#").replaceAll("```", "~~~")],
])("a lesson saved with %s reads the same", async (_, text) => {
  const summary = async (source) =>
    (await pose(parseLesson(source), 5)).steps.map(({ title, figure, question }) => [
      title,
      figure,
      question.ask,
      question.solution,
    ]);
  expect(await summary(text)).toEqual(await summary(OWN));
});

test.each([
  ["answer:", "anwser:", 'line 19: unknown setting "anwser"'],
  ["tile(column, 1)", "tile(colum, 1)", "line 19: “colum” is not known"],
  ["```question", "```qestion", 'line 17: unknown block "qestion"'],
  ["row: 2 3 1", "row: 2 3", "line 13 has 2 cells where line 12 has 3"],
  ["closed-exit: yes", "faults: wrong-strid", 'line 14: unknown name "wrong-strid"'],
  ["closed-exit: yes", "view: lesson", "line 11: a lesson cannot show another lesson"],
  ["1 to 2", "2 to 1", "no numbers fit"],
  ["## Look", "Look", "line 11: a scene belongs to a step"],
])("a lesson with %j as %j is refused with its place", async (from, to, message) => {
  await expect((async () => proofread(parseLesson(OWN.replace(from, to))))()).rejects.toThrow(
    message,
  );
});

const fenced = (kind, text) => `\`\`\`${kind}\n${text}\n\`\`\`\n`;
const lesson = (numbers, scene, question = "answer: 1") =>
  parseLesson(
    `# Doors\n${fenced("numbers", numbers)}## Look\n${fenced("scene", scene)}${fenced("question", `ask: Well?\n${question}`)}`,
  );
const SPILLING = lesson("width: 5 to 8\ncolumn: 1 to 5", "size: width by 3\nput: column, 1, 3");

test.each([
  [
    "a cell outside the map",
    SPILLING,
    "line 9: column 5, row 1 is outside this 5 × 3 map (when width is 5 and column is 5)",
  ],
  [
    "a mistake at the ends of wide ranges",
    lesson("width: 50 to 90\ncolumn: 1 to 50", "size: width by 2\nput: column, 1, 3"),
    "(when width is 50 and column is 50)",
  ],
  [
    "a selection outside the map",
    lesson("column: 1 to 5", "size: 5 by 3\nreveal-cell: column, 1"),
    "line 8: column 5, row 1 is outside this 5 × 3 map (when column is 5)",
  ],
  [
    "a division by zero amid a range",
    lesson("n: 1 to 40", "size: 5 by 3", "answer: 100 / (n - 17)"),
    /line 9: this question's own solution fails.*when n is 17/,
  ],
  [
    "a range that cannot be worked out",
    lesson("n: 1 to 40\nm: 0 to 100 mod (n - 17)", "size: 5 by 3"),
    /line 4: .* is no whole number/,
  ],
  [
    "a word that is no fault",
    lesson("fault: one of swapped-axes, wrong-stride, wrong-strid", "faults: {fault}"),
    "(when fault is wrong-strid)",
  ],
  [
    "a random map without the tile that it counts",
    lesson("", "size: 5 by 3", "answer: 10 / count(3)"),
    "(on some random maps)",
  ],
  [
    "a formula that is right only for some numbers",
    lesson("n: 1 to 9", "size: 5 by 3", "kind: formula\nanswer: width\nright: width + {n / 9}"),
    "(when n is 9)",
  ],
])("proofreading finds %s, which only some pupils would meet", async (_, file, message) => {
  await expect(proofread(file)).rejects.toThrow(message);
});

test("a mistake that every pupil would meet names no numbers", async () => {
  await expect(proofread(lesson("n: 1 to 3", "size: 5 by 3\nput: 9, 1, 3"))).rejects.toThrow(
    /outside this 5 × 3 map$/,
  );
});

test("proofreading passes numbers that a where line keeps safe, and a built-in lesson", async () => {
  const numbers = "width: 5 to 8\ncolumn: 1 to 9\nwhere: column < width";
  await expect(proofread(lesson(numbers, "size: width by 3\nput: column, 1, 3"))).resolves.toBe();
  await expect(proofread(entry("which-fault").file)).resolves.toBe();
});

test("a pupil whose numbers break a lesson gets others, and the rest keep theirs", async () => {
  const harmless = lesson("width: 5 to 8\ncolumn: 1 to 5", "size: width by 3\nselected: column, 1");
  let redrawn = 0;
  for (let seed = 1; seed <= 100; seed++) {
    const { scene, selected } = (await pose(harmless, seed)).steps[0].figure;
    const { tiles } = (await pose(SPILLING, seed)).steps[0].figure.scene;
    if (selected[0] >= scene.tiles[0].length) redrawn++;
    else expect(tiles).toEqual(scene.tiles.with(1, scene.tiles[1].with(selected[0], 3)));
  }
  expect(redrawn).toBeGreaterThan(0);
});

test("a frozen lesson file keeps its ID, its numbers and its answers", async () => {
  const { id, file } = ownLesson(frozen("v1-lesson.md"));
  await proofread(file);
  const [number, choice] = (await pose(file, 1)).steps;
  expect(id).toBe("own-gj1hn2");
  expect(numbersIn(number.question.ask)).toEqual([5, 4, 2]);
  expect(number.question.solution).toBe("14,1");
  expect(choice.question.ask).toBe("Pixel 21 is in column 2. Why?");
});
