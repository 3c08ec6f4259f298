// What the code editor says about a source, and how typing reaches the scene.

import { ensureSyntaxTree } from "@codemirror/language";
import { EditorState } from "@codemirror/state";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { type Cpu, type Dialect, run, type Scene } from "../../www/api/index.ts";
import { loadEngine } from "../../www/engine/engine.ts";
import { finished } from "../../www/engine/jobs.ts";
import { type Costs, measuring } from "../../www/panes/editor/costs.ts";
import { fits, readSource } from "../../www/panes/editor/files.ts";
import { Language } from "../../www/panes/editor/language.ts";
import { messagesOf } from "../../www/panes/editor/messages.ts";
import { ownSource, starterSource } from "../../www/panes/editor/ownership.ts";
import { lineMap } from "../../www/panes/editor/patched-lines.ts";
import { skeleton } from "../../www/panes/editor/skeletons.ts";
import { Typist } from "../../www/panes/editor/typist.ts";
import { Store } from "../../www/state/store.ts";
import { finishTyping } from "../../www/ui/typing.ts";

const engine = await loadEngine();

async function storeOf(scene: Scene) {
  const store = new Store(engine, scene, () => {});
  store.start();
  await vi.waitFor(() => expect(store.state.progress).toBeUndefined(), 30_000);
  return store;
}

async function messages(scene: Scene) {
  const { state } = await storeOf(scene);
  return messagesOf(state, lineMap(engine, scene, ownSource(state)));
}

async function costs(scene: Scene) {
  const [text] = Object.values(scene.sources);
  let last: Costs;
  const show = (shown: Costs) => {
    last = shown;
  };
  await finished(measuring(engine, scene, lineMap(engine, scene, text), show));
  return last;
}

/** The pieces of a text that are highlighted as one kind. */
function highlighted(cpu: Cpu, doc: string, kind: string, dialect?: Dialect) {
  const state = EditorState.create({
    doc,
    extensions: new Language(engine, cpu, dialect).extension(),
  });
  const pieces = [];
  ensureSyntaxTree(state, doc.length, 30_000).iterate({
    enter: ({ name, from, to }) => void (name === kind && pieces.push(doc.slice(from, to))),
  });
  return pieces;
}

describe.each([
  ["6809", "dragon-32", "jmp"],
  ["6502", "bbc-micro", "jmp"],
  ["z80", "zx-spectrum", "jp"],
  ["sm83", "game-boy", "jp"],
  ["68000", "amiga-500", "jmp"],
])("%s", (cpu: Cpu, machine, jump) => {
  const own = (text: string) => ({ machine, sources: { [cpu]: text } });

  test("the starter is highlighted and passes as the user's own, and the skeleton only runs", async () => {
    const starter = starterSource(engine, (await storeOf({ machine })).state);
    expect(highlighted(cpu, starter, "labelName")).toContain("tile_get");
    expect(highlighted(cpu, starter, "keyword")).toContainEqual(
      expect.stringMatching(/^(bsr|jsr|call)/),
    );
    expect(highlighted(cpu, starter, "comment")).toContain("; outside the map");
    expect((await costs(own(starter))).supplied).toHaveLength(4);
    expect((await run(own(starter))).summary).toBe("All 44 bytes are right");

    expect((await costs(own(skeleton(cpu)))).supplied).toEqual(["tile_get"]);
    expect((await run(own(skeleton(cpu)))).summary).toContain("bytes are wrong");
  });

  test("an endless loop and a wild jump are placed on their lines", async () => {
    // Assemblers differ in whether they shorten a jump.
    const own = (text: string): Scene => ({
      machine,
      sources: { [cpu]: text },
      dialect: "lenient",
    });
    expect(await messages(own(`tile_get:\n nop\nspin: nop\n ${jump} spin\n nop`))).toMatchObject([
      {
        kind: "error",
        line: 3,
        lastLine: 4,
        text: expect.stringContaining("looping at lines 3 to 4"),
      },
    ]);
    const [wild] = await messages(own(`tile_get:\n nop\n ${jump} $5000\n nop`));
    expect(wild).toMatchObject({ kind: "error", line: 3, lastLine: 3 });
    expect(wild.text).toContain("After line 3, the CPU went to $5000");
    expect(wild.brief).toContain("Wild jump");
  });
});

test.each([
  ["6502", "kick", " clc; adc #1 // sum; carry", "comment", ["// sum; carry"]],
  [
    "6502",
    "kick",
    "!: dex; bne !-\n.for (var i=0; i<2; i++) { nop }",
    "keyword",
    ["dex", "bne", "nop"],
  ],
  ["6502", "kick", '#import "a.asm"\n.const N = 1', "meta", ["#import", ".const"]],
  ["6502", "ca65", " lda #4//2 ; half\n* 2", "comment", ["; half"]],
  ["6502", "acme", ".byte !byte 1\n clc: adc #1", "labelName", [".byte"]],
  ["6502", "acme", " clc: adc #1", "keyword", ["clc", "adc"]],
  ["z80", "sdas", " ld a,#c\n ld de,#20", "literal", ["20"]],
  ["z80", "sjasmplus", " ld a,#c\n ld de,#20", "literal", ["#c", "#20"]],
  ["z80", "sjasmplus", ' db "a\\";b" ; text', "comment", ["; text"]],
  ["z80", "lenient", " rlca :: rlca", "keyword", ["rlca", "rlca"]],
  ["sm83", "rgbasm", "Get::\n.loop\n lb bc, 1, 2", "labelName", ["Get", ".loop"]],
  ["6809", "lwasm", "* title\n lda TM + 4", "comment", ["* title", "+ 4"]],
  ["6809", "lenient", " lda TM + 4 the row", "comment", ["the row"]],
  ["68000", "vasm", " move.w d0,d1\nswap\n dc.b 1", "labelName", ["swap"]],
])("on the %s in %s, %j has this as %s", (cpu: Cpu, dialect: Dialect, text, kind, pieces) => {
  expect(highlighted(cpu, text, kind, dialect)).toEqual(pieces);
});

test("with a patch on, messages and costs land on the lines of the unpatched text", async () => {
  const patches = [{ name: "Longer", find: "clra", replace: "nop\n nop\n nop", on: true }];
  const ending = (line: string) => ({
    sources: { 6809: `tile_get:\n clra\n ${line}\n rts` },
    patches,
  });
  expect(await messages(ending("lbd #1"))).toMatchObject([{ line: 3, column: 2, length: 3 }]);
  expect((await messages(ending("bra *")))[0].text).toContain("looping at line 3.");
  expect((await costs(ending("bra *"))).lines).toEqual([
    { line: 3, bytes: 2, cycles: "3" },
    { line: 4, bytes: 1, cycles: "–" },
  ]);
});

describe("the limit of 256 kB", () => {
  const full = "tile_get: rts\n".padEnd(256 * 1024, "; a line of padding\n");

  test("counts bytes, not characters", () => {
    const texts = [full, `${full};`, "é".repeat(131_072), "é".repeat(131_073)];
    expect(texts.map((text) => fits(text.length, () => text))).toEqual([true, false, true, false]);
  });

  test("holds for a file", async () => {
    expect(await readSource(new File([full], "full.s"))).toHaveLength(full.length);
    await expect(readSource(new File([full, ";"], "big.s"))).rejects.toThrow("limited to 256 kB");
  });
});

describe("typing", () => {
  beforeEach(
    () => void vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] }),
  );
  afterEach(() => void vi.useRealTimers());

  function typing(text: string) {
    const store = new Store(engine, { sources: { 6809: text } }, () => {});
    const typist = new Typist(store, () => text);
    const type = (more: string) => {
      text += more;
      typist.changed(true);
    };
    return { store, type, source: () => ownSource(store.state) };
  }

  test("a pause of a second starts a new step of undo", () => {
    const { store, type, source } = typing("tile_get: rts");
    for (const [keys, pause] of [
      [" ;", 900],
      [" one", 1100],
      [" two", 1],
    ] as const) {
      type(keys);
      vi.advanceTimersByTime(pause);
    }
    store.undo();
    expect(source()).toBe("tile_get: rts ; one");
    store.undo();
    expect(source()).toBe("tile_get: rts");
  });

  test("a long source waits for a pause, unless it is asked for", () => {
    const { store, type, source } = typing("tile_get: rts\n".padEnd(31_000, "; padding\n"));
    type("; last");
    vi.advanceTimersByTime(100);
    expect(source()).not.toContain("; last");
    finishTyping();
    expect(source()).toContain("; last");
    vi.advanceTimersByTime(1000);
    expect(store.state.revision).toBe(1);
  });
});
