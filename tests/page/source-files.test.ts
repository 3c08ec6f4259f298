// A source's files, dialect and machine, as the editor changes them.

import { expect, test } from "vitest";
import type { Scene } from "../../www/api/index.ts";
import { loadEngine } from "../../www/engine/engine.ts";
import { finished } from "../../www/engine/jobs.ts";
import { chooseDialect } from "../../www/panes/editor/dialect-picker.ts";
import { withBuiltIn } from "../../www/panes/editor/ownership.ts";
import { reading } from "../../www/panes/editor/reading.ts";
import {
  addFiles,
  areForTheEditor,
  openSourceFiles,
  reachedFrom,
} from "../../www/panes/editor/source-files.ts";
import { changeMachine, moveSource } from "../../www/state/moving.ts";
import { Store } from "../../www/state/store.ts";

const engine = await loadEngine();

function storeOf(scene: Scene) {
  const store = new Store(engine, scene, () => {});
  store.start();
  return store;
}

const filesOf = (contents: Record<string, string | Uint8Array>) =>
  Object.entries(contents).map(([name, content]) => new File([content], name));

const GAME = {
  "notes.txt": "A long list of things to do. ".repeat(20),
  "lookup.s": '.include "SIZE.INC"\ntile_get: lda #ROWS\n rts\n',
  "size.inc": "ROWS = 5\n",
  "tiles.bin": Uint8Array.of(0, 255),
  "game.s": '; built from game.s\n.include "src/lookup.s"\n.incbin "tiles.bin"\n',
};

test.each([
  ['!source "a.a"', "a.a"],
  ["!src <lib/a.a>", "a.a"],
  ['art !bin "A.bin",8', "a.bin"],
  ['#import "a b.asm"', "a b.asm"],
  ['.import binary "a.bin"', "a.bin"],
  ["\tinclude\tgfx\\a.h ; art", "a.h"],
  ['Map:: INCBIN "a.bin"', "a.bin"],
  [" includebin 'a.bin'", "a.bin"],
  ['; include "a.inc"', undefined],
  ['// #import "a.inc"', undefined],
])("%s names %s", (line, name) => {
  expect([...reachedFrom([line], [])]).toEqual(name ? [name] : []);
});

test("the main file is the one that includes the others, and opening them is one edit", async () => {
  const store = storeOf({ machine: "c64" });
  await openSourceFiles(store, filesOf(GAME));
  const { "game.s": main, ...others } = GAME;
  expect(store.scene.sources).toEqual({ 6502: main });
  expect(store.scene.files).toEqual({
    ...others,
    "tiles.bin": { hex: expect.stringMatching(/00ff/i) },
  });
  expect([store.state.problem, (await finished(reading(engine, store.state))).missing]).toEqual([
    undefined,
    [],
  ]);
  store.undo();
  expect(store.scene).toEqual({ version: 1, machine: "c64" });
});

test("a file that the source asks for joins it, and goes when the source does", async () => {
  const store = storeOf({ machine: "c64", sources: { 6502: GAME["lookup.s"] } });
  expect((await finished(reading(engine, store.state))).missing).toEqual(["SIZE.INC"]);
  await openSourceFiles(store, filesOf({ "size.inc": "ROWS = 4", "notes.txt": GAME["notes.txt"] }));
  await openSourceFiles(store, filesOf({ "Size.inc": "ROWS = 5" }));
  expect(store.scene.sources).toEqual({ 6502: GAME["lookup.s"] });
  expect(store.scene.files).toEqual({ "size.inc": "ROWS = 5", "notes.txt": GAME["notes.txt"] });
  await openSourceFiles(store, filesOf({ "other.s": "tile_get: rts" }));
  expect(store.scene.files).toBeUndefined();
  store.undo();
  store.update(withBuiltIn(store));
  expect(store.scene.files).toBeUndefined();
});

test("a file that is chosen for a missing one takes its path, and one too big keeps no other out", async () => {
  const store = storeOf({
    machine: "c64",
    sources: { 6502: '.include "lib/a.inc"\ntile_get: rts' },
  });
  await addFiles(store, filesOf({ "a (1).inc": "A1 = 1" }), "lib/a.inc");
  await addFiles(store, filesOf({ "game.nes": new Uint8Array(2 ** 20 + 1), "b.inc": "B1 = 1" }));
  expect(store.scene.files).toEqual({ "lib/a.inc": "A1 = 1", "b.inc": "B1 = 1" });
  expect(store.state.notice.text).toContain("game.nes was left out");
});

test("files that are dropped on the page go to the editor only if they are a program", async () => {
  const store = storeOf({ machine: "c64" });
  expect(await areForTheEditor(store, filesOf(GAME))).toBe(true);
  expect(await areForTheEditor(store, filesOf({ "a.s": ".byte 1", "b.s": ".byte 2" }))).toBe(false);
  expect(await areForTheEditor(store, filesOf({ "a.s": "rts\nmap: .byte 1" }))).toBe(false);
});

test("each source keeps its own dialect", () => {
  const store = storeOf({
    machine: "msx",
    sources: { z80: "tile_get: ret", sm83: "tile_get: ret" },
    dialect: "sdas",
  });
  chooseDialect(store, "pasmo");
  expect(store.scene.dialect).toEqual({ z80: "pasmo", sm83: "sdas" });
  store.update(withBuiltIn(store));
  expect(store.scene.dialect).toBe("sdas");
});

const LOOKUPS = {
  c64: ["6502", "get: txa\n tay\n lda ($FB),y\n rts"],
  "dragon-32": ["6809", "get: ldb #7\n mul\n leax d,x\n lda ,x\n rts"],
  msx: ["z80", "get: ld a,(ix+1)\n djnz get\n ex de,hl\n ret"],
  "game-boy": ["sm83", "get: ld a,[hl+]\n swap a\n ldh [$FF80],a\n ret"],
  "amiga-500": ["68000", "get: mulu #7,d1\n move.b 0(a0,d1.w),d0\n rts"],
};

test("code that is pasted on any other CPU's machine comes along to one with its CPU", () => {
  for (const [wrong, [wrongCpu]] of Object.entries(LOOKUPS)) {
    for (const [right, [cpu, text]] of Object.entries(LOOKUPS).filter(([id]) => id !== wrong)) {
      const store = storeOf({ machine: wrong, sources: { [wrongCpu]: text } });
      const before = store.scene;
      changeMachine(store, right);
      expect(store.scene.sources, `${cpu} on ${wrong}`).toEqual({ [cpu]: text });
      store.undo();
      expect(store.scene).toEqual(before);
    }
  }
});

test("a change of machine replaces no source, and a move takes the convention along", () => {
  const sources = { 6809: LOOKUPS.c64[1], 6502: "tile_get: rts" };
  const store = storeOf({ sources, convention: { 6809: { map: "room" } } });
  changeMachine(store, "nes");
  expect(store.scene.sources).toEqual(sources);
  moveSource(store, "6809", "nes");
  expect(store.scene).toMatchObject({
    sources: { 6502: sources[6809] },
    convention: { map: "room" },
  });
});
