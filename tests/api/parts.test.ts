// A page loads only some parts of the engine. A call into one that it has not loaded would trap.

import { expect, test, vi } from "vitest";
import { STRATEGIES } from "../../www/api/cost.ts";
import { FAULT_NAMES } from "../../www/api/explain/fault-names.ts";
import { machines, routines, type Scene } from "../../www/api/index.ts";
import { PRESETS } from "../../www/api/presets.ts";
import * as whole from "../../www/engine/engine.ts";

const FAULTS = Object.keys(FAULT_NAMES);
const striped = (width, height) =>
  Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, at) => (row + at) % 4),
  );

async function fresh() {
  vi.resetModules();
  return import("../../www/engine/engine.ts");
}

/** All that a page does with a scene: it is read, edited, packed, run and explained. */
async function use(loader: typeof whole, scene) {
  const engine = await loader.loadFor(scene);
  const editor = new engine.Editor(engine.normalizeScene(scene));
  editor.paint(0, Uint8Array.of(1), false);
  editor.resize(2, 2, 0, 0);
  editor.undo();
  editor.update({ name: "Edited" }, false);
  const read = [editor.scene(), editor.settings(), engine.unpackFields(editor.pack())];
  try {
    let run = loader.startRun(editor);
    for (; run instanceof Promise; run = loader.startRun(editor)) await run;
    while (!run.advance(100_000));
    const report = run.report();
    const placement = report.isWide || editor.settings().layout ? run.placement() : undefined;
    const some = [...report.results.keys()].filter(
      (at) => at < 40 || at >= report.results.length - 9,
    );
    const findings = some.map((at) => run.finding(at));
    const diagnosis = report.passed || run.diagnosis();
    const outcome = {
      read,
      report,
      placement,
      findings,
      diagnosis,
      listings: run.listings(),
      addresses: run.addresses(),
    };
    await loader.loadPart("timeline");
    const timeline = run.timeline(0);
    const moment = timeline?.seek(Math.min(5, timeline.outline().steps));
    timeline?.free();
    run.free();
    return { ...outcome, moment };
  } catch (error) {
    if (error.name !== "TilescopeError") throw error;
    return { read, refusal: error.message };
  } finally {
    editor.free();
  }
}

/** The scenes share an engine that starts with nothing loaded, so they must all need the same parts. */
async function expectOnly(parts: string, scenes: object[]) {
  const loader = await fresh();
  await whole.loadEngine();
  for (const scene of scenes) {
    const [found, wanted] = [await use(loader, scene), await use(whole, scene)];
    expect(JSON.stringify(found), JSON.stringify(scene)).toBe(JSON.stringify(wanted));
  }
  const known = "6809 6502 z80 sm83 68000 extras source strategies layouts general diagnosis tools";
  expect(known.split(" ").filter((part) => loader.isLoaded(part as whole.Part))).toEqual(
    parts.split(" "),
  );
}

const all = await machines();
const ROOMY = {
  6809: "dragon-32",
  6502: "c64",
  z80: "zx-spectrum",
  sm83: "game-boy",
  68000: "amiga-500",
};
const JUMPS = { 6809: "jmp", 6502: "jmp", z80: "jp", sm83: "jp", 68000: "jmp" };
const RETURNS = { 6809: "rts", 6502: "rts", z80: "ret", sm83: "ret", 68000: "rts" };
const PLACES = {
  6809: ["A", "B"],
  6502: ["X", "Y"],
  z80: ["B", "C"],
  sm83: ["B", "C"],
  68000: ["D0", "D1"],
};

for (const [cpu, machine] of Object.entries(ROOMY)) {
  const family = all.filter((each) => each.cpu === cpu).map(({ id }) => id);
  const eachFault = (scene) => FAULTS.map((fault) => ({ machine, ...scene, faults: [fault] }));

  test(`a usual scene on the ${cpu} needs only its processor`, () =>
    expectOnly(cpu, [
      ...family.map((machine) => ({ machine })),
      { machine, tiles: [[255]], closedExit: true, description: "One", author: "A", stride: 3 },
      {
        machine,
        tiles: striped(40, 25),
        legend: [{ name: "air" }, { name: "wall" }],
        view: "cost",
      },
    ]));

  test(`faults on the ${cpu} need only the diagnosis too`, () =>
    expectOnly(`${cpu} diagnosis`, [
      ...family.flatMap((machine) => eachFault({ machine })),
      ...eachFault({ tiles: striped(24, 20) }),
      ...[0, 255].map((stride) => ({ machine, stride, faults: FAULTS })),
    ]));

  test(`a chosen address on the ${cpu} loads what it needs`, () =>
    expectOnly(
      `${cpu} general diagnosis`,
      family.flatMap((machine) => [1, 0x2000, 0x4000, 0xe800].map((mapAt) => ({ machine, mapAt }))),
    ));

  test(`every strategy on the ${cpu} loads what it needs`, () =>
    expectOnly(
      `${cpu} strategies general diagnosis`,
      STRATEGIES.slice(1).flatMap((strategy) => [
        { machine, strategy },
        ...eachFault({ strategy }),
      ]),
    ));

  test(`a wide level on the ${cpu} loads what it needs`, () =>
    expectOnly(`${cpu} layouts general diagnosis`, [
      { machine, tiles: striped(260, 2) },
      { machine, stride: 300, faults: ["wrong-stride"] },
    ]));

  test(`layouts, geometry and formulas on the ${cpu} load what they need`, () =>
    expectOnly(`${cpu} extras layouts general diagnosis`, [
      ...PRESETS.slice(1).flatMap(({ layout }) => [
        {
          machine,
          layout,
          tiles: [
            [0, 1, 1],
            [1, 0, 0],
          ],
        },
        {
          machine,
          layout,
          tiles: [
            [0, 1, 1],
            [1, 0, 0],
          ],
          faults: ["off-by-one"],
        },
      ]),
      ...eachFault({ layout: "column-major" }),
      ...["wrap", "clamp"].map((edges) => ({
        machine,
        edges,
        cellSize: [12, 16],
        origin: [-8, 4],
      })),
      ...["row*6 + column", "row*width // (column + 1) % 5", "1 // column"].map((formula) => ({
        machine,
        formula,
      })),
      { machine, layout: "row" },
    ]));

  test(`a ${cpu} source and its convention load what they need`, async () => {
    const withSource = (text, fields = {}) => ({ machine, sources: { [cpu]: text }, ...fields });
    const [ours, back, [column, row]] = [await routines({ machine }), RETURNS[cpu], PLACES[cpu]];
    const lookup = { entry: "find", column, row, tile: column };
    const sources = [
      `        if 1\n${ours}\n        endif\n`,
      await routines({ machine, faults: ["lost-carry", "wrong-stride"] }),
      `tile_get: ${JUMPS[cpu]} tile_get`,
      `tile_get: ${JUMPS[cpu]} $1234`,
      `tile_get: ${back}\nnames: db "text",1`,
      "tile_get: nopp\n db missing, 300",
    ];
    await expectOnly(`${cpu} extras source general diagnosis`, [
      ...sources.map((text) => withSource(text)),
      withSource(ours, { patches: [{ name: "None", find: "tile_get:", replace: "x:", on: true }] }),
      withSource(`${ours}\nfirst: ${back}`, { convention: { setup: ["first"] } }),
      withSource(`find: ${back}`, { convention: lookup }),
      // On one cell, an address that never changes is right, so every pixel is called.
      withSource(`find: ${back}`, {
        tiles: [[0]],
        convention: { entry: "find", x: column, y: row, offset: "$80", given: { $80: 0 } },
      }),
      withSource(`find: ${back}`, {
        convention: { ...lookup, entry: "find + 0", given: { $80: "2*3" } },
      }),
      withSource(`find: ${back}`, { convention: { ...lookup, tile: "nowhere" } }),
      { machine, convention: lookup },
    ]);
  });
}

test("fields that do not change the run need only the part that reads them", () =>
  expectOnly("6809 extras", [
    { spawns: [[1, 1]], regions: [{ tag: "room", column: 0, row: 0, width: 2, height: 2 }] },
    { sheet: { columns: 4 }, basic: { program: "10 END" }, sources: { z80: " ret" } },
    {
      sources: { z80: " ret" },
      patches: [{ name: "None", find: "ret", replace: "nop", on: true }],
    },
    { layout: "row*width + column", cellSize: 8 },
  ]));

test("a level too big for the diagnostic, or for the machine, loads the rest first", async () => {
  for (const tiles of [striped(64, 64), striped(255, 255)]) {
    const [loader, scene] = [await fresh(), { machine: "game-boy", tiles }];
    await whole.loadEngine();
    expect(JSON.stringify(await use(loader, scene))).toBe(JSON.stringify(await use(whole, scene)));
    expect(loader.isLoaded()).toBe(true);
  }
});

test("the core alone refuses a bad scene, and fields whose part has not loaded", async () => {
  const engine = await (await fresh()).loadFor();
  const editor = new engine.Editor({});
  const mistakes = [
    { tiles: [[1], []] },
    { machine: "c65" },
    { faults: ["x"] },
    { legend: [7] },
    { mapAt: "far" },
    { tile: 1 },
  ];
  for (const fields of mistakes as Scene[]) {
    const refusal = await whole
      .loadEngine()
      .then(({ normalizeScene }) => normalizeScene(fields))
      .catch((error) => error);
    expect(() => editor.update(fields, false)).toThrow(refusal.message);
  }
  for (const fields of [{ layout: "column-major" }, { Sources: { 6809: "" } }] as Scene[]) {
    expect(() => editor.update(fields, false)).toThrow("not loaded yet");
    expect(() => engine.normalizeScene(fields)).toThrow("not loaded yet");
  }
  expect(editor.update({ layout: undefined, faults: ["lost-carry"] }, false)).toBe(true);
});
