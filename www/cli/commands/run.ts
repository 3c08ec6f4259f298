// tilescope run

import { machineOf, type RunResult, run as runScene } from "../../api/index.ts";
import { duration } from "../../api/sentences/measures.ts";
import { grouped } from "../../api/sentences/words.ts";
import { BUILT_HELP } from "../built.ts";
import { aligned } from "../columns.ts";
import { defineCommand, JSON_OPTION } from "../command.ts";
import { CALL, PLACE_HELP } from "../convention.ts";
import { printNotes } from "../files.ts";
import { blamingSource, loadScene, SCENE_HELP, SETUP } from "../scene.ts";

const MARKS = { right: "ok", wrong: "WRONG", lucky: "right by luck", missing: "not reached" };

export const run = defineCommand({
  name: "run",
  summary: "Run the diagnostic and print the result table",
  operands: ["[SCENE]"],
  details: `${SCENE_HELP}\n\n${PLACE_HELP}\n\n${BUILT_HELP}`,
  options: { ...SETUP, ...CALL, ...JSON_OPTION },
  async run({ json, ...setup }, [operand]) {
    const scene = await loadScene(operand, setup, { whole: true });
    const result = await blamingSource(operand, setup, () => runScene(scene));
    printNotes(result.notes);
    const { name, chip, clockHz, cpu } = await machineOf(scene);
    const applied = scene.faults?.filter((fault) => !result.notes.join().includes(fault));
    if (result.passed && applied?.length && scene.sources?.[cpu] === undefined) {
      console.error(`note: the code is wrong, but this level hides it: ${applied.join(", ")}`);
    }
    if (json) {
      console.log(JSON.stringify(result));
      if (result.verdicts.includes("missing")) console.error(result.explanation);
    } else {
      const time = `${grouped(result.cycles)} cycles, ${duration(result.cycles, clockHz)}`;
      const heading = `${name} (${chip}), ${result.width} × ${result.height}: ${time}`;
      const verdict = `${result.summary}. ${result.explanation}`;
      const checks = result.checks.length > 0 ? [checkTable(result)] : [];
      console.log([heading, cellTable(result), ...checks, verdict].join("\n\n"));
    }
    return result.passed ? 0 : 1;
  },
});

type Cells = Pick<RunResult, "width" | "height" | "results" | "expected" | "verdicts">;

export function cellTable({ width, height, results, expected, verdicts }: Cells): string {
  const cell = (index: number) => {
    const [got, wanted] = [results[index], expected[index]];
    const text = { right: `${got}`, wrong: `${got}≠${wanted}`, lucky: `${got}≈`, missing: "-" };
    return text[verdicts[index] ?? "missing"];
  };
  const columns = Array.from({ length: width }, (_, column) => column);
  const rows = Array.from({ length: height }, (_, row) => [
    `row ${row}`,
    ...columns.map((column) => cell(row * width + column)),
  ]);
  const table = aligned([["column", ...columns.map(String)], ...rows]);
  return /[≠≈]/.test(table)
    ? `${table}\n(got≠expected; ≈ right tile from the wrong address)`
    : table;
}

function checkTable({ width, height, results, expected, verdicts, checks }: RunResult): string {
  const rows = checks.map((name, check) => {
    const index = width * height + check;
    const verdict = verdicts[index] ?? "missing";
    const got = verdict === "missing" ? "-" : `${results[index]}`;
    return [`${index}`, name, `${expected[index]}`, got, MARKS[verdict]];
  });
  return aligned([["byte", "check", "expected", "got", ""], ...rows]);
}
