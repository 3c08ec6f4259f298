import { expect, test } from "vitest";
import { run } from "../../www/api/index.ts";
import { pose } from "../../www/views/lessons/lesson.ts";
import { BUILT_IN } from "../../www/views/lessons/library.ts";
import { entry, numbersIn } from "./lessons-samples.ts";

const LESSONS = BUILT_IN.filter(({ file }) => !file.isEndless);
const SEEDS = [1, 4242, 999_999];

/** Each lesson's answers, worked out from the words of its questions as a pupil would. */
const SOLVERS = {
  "line-of-bytes": [
    ([w, h]) => w * h,
    ([, row], { width }) => row * width,
    /remembers the width/,
    "height x width",
  ],
  "the-sum": [
    ([w, , c, r]) => r * w + c,
    ([n], { width }) => [n % width, Math.floor(n / width)],
    /Only the rows above/,
    "col + width*row",
  ],
  "broken-stride": [
    ([, s, c, r]) => r * s + c,
    ([r], { width, stride }) => r * (stride - width),
    /No rows are skipped/,
    "ROW × WIDTH + COLUMN",
  ],
  edges: [
    ([last, c, r]) => [c - last - 1, r + 1],
    () => 0xa5,
    /It shows, afterwards/,
    "0 <= column < width and row <= height - 1",
  ],
  "zero-is-a-tile": [
    () => [1, 0],
    (_, { tiles }) => tiles.flat().filter((tile) => tile === 0).length,
    /Any number could/,
    "valid and not tile",
  ],
  properties: [
    (_, { legend }) => legend[3].property + 1,
    () => 0,
    /only a line in the table/,
    "property mod 2 = 1",
  ],
  pixels: [
    ([x, y]) => [x >> 3, y >> 3],
    ([, , c]) => [c * 8, c * 8 + 7],
    /Halving three times/,
    "(y >> 3) * width + (x >> 3)",
  ],
  "past-256": [
    ([w, c, r]) => (r * w + c) % 256,
    (_, { width }) => [256 % width, Math.floor(256 / width)],
    /Only that the routine/,
    ["clra", "bcc same\n inca\nsame"],
  ],
  // A float takes 5 bytes, and an array of one dimension 7 more.
  "in-basic": [
    ([w, h]) => 5 * w * h + 7,
    ([x, y, s], { width }) => Math.floor(y / s) * width + Math.floor(x / s),
    /Half a row/,
    "0 <= column < width and 0 <= row < height",
  ],
  characters: [
    ([t]) => Math.floor(t / 7) * 63 + (t % 7) * 3,
    ([c]) => Math.floor(c / 63) * 7 + Math.floor((c % 21) / 3),
    /One character for each row of tiles/,
    "3 * (tile mod columns) + 9 * columns * (tile / columns)",
  ],
  scrolling: [
    ([x]) => [x >> 3, x & 7],
    ([fine, pixels]) => ((fine + pixels) >> 3) * 17,
    /already loaded/,
    "(8 * coarse + fine + step) >> 3",
  ],
  // 52 cycles is the data sheet's sum for the row-table routine, as in docs/strategies.md.
  cost: [
    ([, first, , second, row]) => first + (second - first) * (row - 1),
    ([budget]) => Math.floor(budget / 52),
    /It takes memory/,
    ["width", "(height - 1)"],
  ],
  "stride-is-not-width": [
    ([start, c, r]) => start + r * 40 + c,
    ([r]) => [(12 + r * 10) % 40, Math.floor((12 + r * 10) / 40)],
    /scenery/,
    "column + 12 + screen * row",
  ],
};

function answerOf(solver, { question, figure }) {
  if (solver instanceof RegExp)
    return question.form.options.find(({ text }) => solver.test(text)).answer;
  if (Array.isArray(solver)) return question.form.start.replace(...solver);
  if (typeof solver === "string") return solver;
  const { scene } = figure;
  return `${solver(question.ask.match(/\d+/) ? numbersIn(question.ask) : [], { ...scene, width: scene.tiles?.[0].length ?? 7 })}`;
}

test("there are thirteen lessons of predict, try, explain, repair, and the first five show no hex or code", async () => {
  expect(LESSONS.map(({ id }) => id)).toEqual(Object.keys(SOLVERS));
  for (const [index, { file }] of LESSONS.entries()) {
    const { steps } = await pose(file, 1);
    expect(steps.map(({ title }) => title)).toEqual(["Predict", "Try", "Explain", "Repair"]);
    const isTechnical = ({ figure, question }) => figure?.showsHex || question.form.type === "code";
    if (index < 5) expect(steps.some(isTechnical)).toBe(false);
  }
});

test.each(LESSONS)(
  "$id is solved by answers worked out by hand, for any seed",
  async ({ id, file }) => {
    for (const seed of SEEDS) {
      for (const [at, step] of (await pose(file, seed)).steps.entries()) {
        const answer = answerOf(SOLVERS[id][at], step);
        expect(
          await step.question.judge(answer),
          `seed ${seed}, ${step.title}: ${answer}`,
        ).toMatchObject({ verdict: "right" });
      }
    }
  },
);

test.each([...LESSONS, entry("practice")])(
  "each typical wrong answer in $id gets its own explanation",
  async ({ file }) => {
    for (const seed of SEEDS) {
      for (const { title, question } of (await pose(file, seed)).steps) {
        const place = `seed ${seed}, ${title}`;
        expect(question.mistakes.length, place).toBeGreaterThanOrEqual(3);
        expect(question.hints.length, place).toBeGreaterThanOrEqual(1);
        expect((await question.judge(question.solution)).verdict, place).toBe("right");
        for (const { answer, name, explanation } of question.mistakes) {
          expect(await question.judge(answer), `${place}: ${answer}`).toEqual({
            verdict: "wrong",
            mistake: name,
            explanation: expect.stringContaining(explanation),
          });
        }
        expect(new Set(question.mistakes.map(({ name }) => name)).size, place).toBe(
          question.mistakes.length,
        );
      }
    }
  },
);

test("no seed leaves two mistakes with one answer, and seeds differ", async () => {
  for (const { id, file } of BUILT_IN) {
    const asked = new Set();
    for (let seed = 1000; seed < 1030; seed++) {
      const { steps } = await pose(file, seed);
      expect(
        steps.filter(({ question }) => question.isAmbiguous),
        `${id} ${seed}`,
      ).toEqual([]);
      asked.add(JSON.stringify(steps.map(({ question, figure }) => [question.ask, figure?.scene])));
    }
    expect(asked.size, id).toBe(30);
  }
});

test("a wrong number is explained by the mistake that gives it", async () => {
  const { question } = (await pose(entry("the-sum").file, 7)).steps[0];
  const [width, , column, row] = numbersIn(question.ask);
  expect((await question.judge(`${column * width + row}`)).explanation).toContain(
    "That is column × width + row",
  );
  expect((await question.judge("twelve")).verdict).toBe("unreadable");
});

test("in a repair, a hard-coded width fails however it is written", async () => {
  const { question, figure } = (await pose(entry("broken-stride").file, 7)).steps[3];
  const width = figure.scene.tiles[0].length;
  expect(await question.judge(`column + (${width - 1} + 1) * row`)).toMatchObject({
    verdict: "wrong",
    mistake: "That fixes the width in the sum.",
  });
  expect(await question.judge(`row * ${width} + column mod ${width}`)).toMatchObject({
    verdict: "wrong",
    mistake: "That works only on a map of this size.",
  });
  for (const [text, words] of [
    ["row width + column", "no sign"],
    ["row * (width", "missing"],
    ["row * stride", "you can use width"],
    ["offset(column, row)", "bracket"],
    ["constructor", "not known"],
  ]) {
    expect(await question.judge(text)).toMatchObject({
      verdict: "unreadable",
      explanation: expect.stringContaining(words),
    });
  }
});

test("the fault puzzle brings up every fault, and a wrong guess is shown a difference", async () => {
  const seen = new Set();
  for (let seed = 1; seed <= 60; seed++) {
    const [{ question, figure }] = (await pose(entry("which-fault").file, seed)).steps;
    seen.add(question.solution);
    expect((await run(figure.scene)).passed).toBe(false);
    expect((await question.judge(question.solution)).verdict).toBe("right");
    const other = question.solution === "zero-as-failure" ? "wrong-stride" : "zero-as-failure";
    expect((await question.judge(other)).explanation).toMatch(/would be \d+, but here it is \d+/);
  }
  expect(seen.size).toBe(9);
});
