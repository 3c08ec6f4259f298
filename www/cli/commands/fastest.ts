// tilescope fastest

import {
  cost,
  explain,
  type FastLookup,
  isMeasured,
  machineOf,
  type Scene,
  fastest as search,
  TilescopeError,
} from "../../api/index.ts";
import { parseNumber } from "../../api/number.ts";
import { hasOwnLookup } from "../../api/own-lookup.ts";
import { builtIn } from "../../api/rom.ts";
import {
  headlineOf,
  hitboxNote,
  layoutName,
  layoutNote,
  type Rival,
  share,
} from "../../api/sentences/fastest.ts";
import { grouped, sentences } from "../../api/sentences/words.ts";
import { isBuilt } from "../built.ts";
import { aligned } from "../columns.ts";
import { defineCommand, JSON_OPTION, type Values } from "../command.ts";
import { asOptions, CALL, PLACE_HELP, partialCall } from "../convention.ts";
import { printNotes, protectInputs, writeOutput } from "../files.ts";
import { withProgress } from "../progress.ts";
import { blamingSource, loadScene, SCENE_HELP, SETUP, type Setup } from "../scene.ts";
import { levelOfSize } from "../size.ts";
import { DIALECT_HELP, readDialect } from "../source.ts";

const { strategy: _1, fault: _2, stride: _3, formula: _4, language: _5, ...LEVEL_SETUP } = SETUP;

export const fastest = defineCommand({
  name: "fastest",
  summary: "Search for the quickest and the smallest lookups for a level, and prove them",
  operands: ["[SCENE]"],
  details: `${SCENE_HELP}

The search chooses any place that you leave out, or give as "any": --x any --y any asks for pixels, and
--valid any for edge checks. With --source, or a scene that has a lookup, it keeps that one's convention.

${PLACE_HELP}

${DIALECT_HELP}`,
  options: {
    size: { value: "WxH", help: "a level of this size, in place of SCENE" },
    ...LEVEL_SETUP,
    source: {
      value: "FILE",
      help: "a lookup of your own to beat, as source or as a built program",
    },
    dialect: {
      value: "NAME",
      help: "the assembler to write for (default: yours, or the usual one)",
    },
    ...CALL,
    bytes: { value: "N", help: "the most bytes of code and tables" },
    "any-layout": { help: "let it pad the stride, turn the map column-major or move it" },
    "code-at": { value: "ADDRESS", help: "the page at which the code and tables go" },
    "with-level": { help: "add the level's bytes to the source" },
    output: { short: "o", value: "OUT", help: "write the quickest one's source to a file" },
    ...JSON_OPTION,
  },
  async run(values, [named]) {
    const {
      json,
      size,
      output,
      bytes,
      "code-at": codeAt,
      "any-layout": anyLayout,
      "with-level": withLevel,
      ...setup
    } = values;
    if (named && size) throw new TilescopeError("SCENE has a size, so leave out --size");
    const operand = size === undefined ? named : await levelOfSize(size);
    const { scene, isDescribed } = await subjectOf(operand, setup);
    await protectInputs(output ?? "-", [named]);
    const options = {
      convention: isDescribed ? undefined : partialCall(setup),
      dialect: setup.dialect === undefined ? undefined : (await readDialect(setup.dialect)).dialect,
      bytes: numberOf("--bytes", bytes),
      codeAt: numberOf("--code-at", codeAt),
      anyLayout,
      countsPadding: !json,
      form: withLevel ? "with-level" : json ? "bare" : "loadable",
    } as const;
    const answers = await blamingSource(operand, setup, () =>
      withProgress("Searching", (watch) => asOptions(search(scene, { ...options, ...watch }))),
    );
    const [best] = answers as [FastLookup];
    printNotes(best.notes);
    if (output !== undefined) await writeOutput(output, best.source);
    if (output === "-") return 0;
    if (json) {
      console.log(JSON.stringify(answers));
      return 0;
    }
    const machine = await machineOf(scene);
    const rival = await rivalIn(scene);
    if (rival && !rival.isRight)
      printNotes(['"tilescope check" says what is wrong with your routine']);
    const [width, height] = [scene.tiles?.[0]?.length ?? 7, scene.tiles?.length ?? 5];
    const verdict = sentences(
      headlineOf(best, options.bytes, rival),
      anyLayout && layoutNote(best),
    );
    const parts = [
      `${machine.name} (${machine.chip}), ${width} × ${height}`,
      table(answers, anyLayout),
      [verdict, best.coverage.domain, hitboxNote(best)].join("\n"),
      output === undefined && best.source.trimEnd(),
    ];
    console.log(parts.filter(Boolean).join("\n\n"));
    return 0;
  },
});

/** With `isDescribed`, the options were about the user's own lookup, and are in the scene now. */
async function subjectOf(
  operand: string | undefined,
  setup: Setup,
): Promise<{ scene: Scene; isDescribed: boolean }> {
  const { source, symbols, load, dialect, entry } = setup;
  const described =
    source !== undefined && entry !== undefined && (await loadScene(operand, setup));
  const isBuiltProgram = source !== undefined && (await isBuilt(source, setup));
  if (described && (isBuiltProgram || (await rivalIn(described))?.isRight))
    return { scene: described, isDescribed: true };
  const without = Object.fromEntries(Object.keys(CALL).map((name) => [name, undefined]));
  const scene = await loadScene(operand, {
    ...setup,
    ...without,
    dialect: source && dialect,
    symbols,
    load,
  });
  if (source === undefined || hasOwnLookup(scene, await machineOf(scene)))
    return { scene, isDescribed: false };
  // The options may have left out only the map or its layout.
  const found = await explained(scene, operand, setup);
  const subject = found && (!described || (await rivalIn(found))?.isRight) ? found : described;
  if (subject) return { scene: subject, isDescribed: true };
  throw new TilescopeError(
    `${source}: its lookup could not be worked out. "tilescope explain" says why, or describe it with --entry`,
  );
}

/** The scene with the convention that its source turns out to have. */
async function explained(
  scene: Scene,
  operand: string | undefined,
  setup: Setup & Values<typeof CALL>,
): Promise<Scene | undefined> {
  const size: [number, number] | undefined =
    operand === undefined ? undefined : [scene.tiles?.[0]?.length ?? 7, scene.tiles?.length ?? 5];
  const found = await blamingSource(operand, setup, () =>
    explain({ ...scene, convention: partialCall(setup) }, { size }),
  );
  if (!found.scene) return undefined;
  const { tiles, legend, closedExit } = operand === undefined ? found.scene : builtIn(scene);
  const {
    layout = found.scene.layout,
    cellSize = found.scene.cellSize,
    origin = found.scene.origin,
    edges = found.scene.edges,
  } = scene;
  return { ...found.scene, tiles, legend, closedExit, layout, cellSize, origin, edges };
}

async function rivalIn(scene: Scene): Promise<Rival | undefined> {
  if (!hasOwnLookup(scene, await machineOf(scene))) return undefined;
  const own = (await cost(scene)).filter(isMeasured).find(({ strategy }) => strategy === "own");
  return own && { worstCycles: own.worstCycles, isRight: own.wrongCells === 0 };
}

function numberOf(option: string, text?: string): number | undefined {
  const number = text === undefined ? undefined : parseNumber(text);
  if (text === undefined || (number !== undefined && number < 2 ** 24)) return number;
  throw new TilescopeError(`${option} must be a whole number, such as 256 or 0x100, not "${text}"`);
}

function table(answers: FastLookup[], hasLayouts = false): string {
  const columns: [string, (answer: FastLookup) => string][] = [
    ["cycles", ({ worstCycles }) => grouped(worstCycles)],
    ["bytes", ({ bytes }) => grouped(bytes)],
    ["hitbox", ({ hitboxShare }) => share(hitboxShare)],
  ];
  if (hasLayouts) columns.push(["map", ({ mapBytes }) => grouped(mapBytes)]);
  const row = (answer?: FastLookup) => [
    ...columns.map(([name, figure]) => (answer ? figure(answer) : name).padStart(7)),
    hasLayouts ? (answer ? layoutName(answer) : "layout") : "",
  ];
  return aligned([row(), ...answers.map(row)]);
}
