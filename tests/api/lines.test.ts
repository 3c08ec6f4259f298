import { readFileSync } from "node:fs";
import { afterEach, expect, test, vi } from "vitest";
import { clearLines, decodeLink, encodeLink, type Scene } from "../../www/api/index.ts";
import { reportOn } from "../../www/api/lines/clearing.ts";
import { screenOf, wellOf } from "../../www/api/lines/screen.ts";
import { loadEngine } from "../../www/engine/engine.ts";
import { Game } from "../../www/views/lines/game.ts";
import { Play } from "../../www/views/lines/play.ts";

const SOURCE = readFileSync("fixtures/lines/lines.asm", "utf8");
const lineOf = (text: string) => SOURCE.split("\n").findIndex((line) => line.includes(text)) + 1;
const edited = (find: string, replace: string) =>
  clearLines({ lines: { source: SOURCE.replace(find, replace) } });

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("the rows above a line move down whole", async () => {
  const well = ["T........T", "IIIIIIIIII", "o.ooo ooo#", "LLLLLJJJJJ"];
  expect(await clearLines({ lines: { well } })).toMatchObject({
    passed: true,
    summary: "2 lines cleared.",
    rows: [17, 19],
    well: ["T........T", "O.OOO.OOO#"],
    damaged: [],
    source: SOURCE,
  });
});

test("a well that is cleared to nothing stays empty in a link", async () => {
  const { well } = await clearLines({ lines: { well: ["##########"] } });
  const scene: Scene = await decodeLink(await encodeLink({ lines: { well } }));
  expect(await clearLines(scene)).toMatchObject({ summary: "No line to clear.", rows: [] });
});

test("a stride of 10 takes three strips of scenery for lines, and moves 170 bytes on by 30", async () => {
  const result = await clearLines({ lines: { wrongStride: true } });
  const before = [...screenOf()];
  const blank = new Array(30).fill(0x20);
  const shifted = [
    ...before.slice(0, 12),
    ...blank,
    ...before.slice(12, 182),
    ...before.slice(212),
  ];
  expect([...result.screen]).toEqual(shifted);
  expect(result).toMatchObject({ passed: false, rows: [17, 18, 19] });
  expect(result.explanation).toContain("scan read only rows 0 to 5");
  expect(result.explanation).toContain("the real lines are rows 13, 14, 16 and 17");
  expect(result.explanation).toContain(`${result.damaged.length} bytes changed`);
});

test.each([
  ["cpx #HEIGHT", "cpx #15", "Scan reported rows 13 and 14, but the real lines are"],
  ["lda #BLINK", "lda #10", "In frame 11 of the flashing"],
  ["bne move_row", "nop", "At the end, the first wrong byte is at column 12, row 9."],
  ["sta WELL,y", "sta $2000,y", `Line ${lineOf("sta WELL,y")} wrote to $2009`],
  ["sta WELL,y", "jmp *", `looping at line ${lineOf("sta WELL,y")}.`],
  ["sta WELL,y", "jmp $1234", `After line ${lineOf("sta WELL,y")}, the CPU went to $1234`],
])("%s as %s is explained", async (find, replace, sentence) => {
  const { passed, explanation } = await edited(find, replace);
  expect(explanation).toContain(sentence);
  expect(passed).toBe(false);
});

test("the border's colour may be set, as programmers do to time a routine", async () => {
  expect((await edited("\nremove:", "\nremove: inc $D020")).passed).toBe(true);
});

test.each(["\r\n", "\r"])("a source whose lines end in %j takes the switch", async (ending) => {
  const source = `\ufeff${SOURCE.replaceAll("\n", ending)}`;
  expect((await clearLines({ lines: { source, wrongStride: true } })).rows).toEqual([17, 18, 19]);
});

test.each([
  [{ well: ["III"] }, "lines: well: row 1 must have 10 cells, not 3"],
  [{ well: ["..........", "....?....."] }, "row 2 has “?”"],
  [{ well: new Array(21).fill("..........") }, "20"],
  [{ source: "scan: lda (" }, "line 1, column"],
  [{ source: "scan: rts" }, "The source has no `flash`"],
])("%j is refused", async (lines, message) => {
  await expect(clearLines({ lines })).rejects.toThrow(message);
});

test("a piece stays between the walls, and lands as four blocks on the floor", () => {
  for (let seed = 0; seed < 30; seed++) {
    const game = new Game(screenOf([]), seed);
    game.spawn();
    while (game.move(seed % 2 ? 1 : -1, 0));
    for (let turns = 0; turns < seed % 4; turns++) expect(game.turn()).toBe(true);
    game.land();
    expect(wellOf(game.screen).join("").replaceAll(".", "")).toMatch(/^(.)\1{3}$/);
    expect(wellOf(game.screen).at(-1)).not.toBe("..........");
    expect(game.screen).toEqual(screenOf(wellOf(game.screen)));
  }
});

async function startGame(source: string, isStill = false) {
  const engine = await loadEngine();
  vi.useFakeTimers();
  vi.stubGlobal("matchMedia", () => ({ matches: isStill }));
  const run = (screen: Uint8Array) => reportOn(engine, { source }, screen);
  return new Play(screenOf(["T.........", "IIIIIIIIII"]), 1, run, () => {});
}

test.each([
  [false, [".", "I", ".", "I", ".", "I"]],
  [true, ["I", "I", "I", "I", "I", "I"]],
])("with reduced motion %s, the line shows as %j and then goes", async (isStill, expected) => {
  const play = await startGame(SOURCE, isStill);
  const seen = expected.map(() => {
    const cell = play.flashing && wellOf(play.flashing).at(-1)?.[0];
    vi.advanceTimersByTime(300);
    return cell;
  });
  expect(seen).toEqual(expected);
  expect(wellOf(play.game.screen)).toEqual(["T........."]);
});

test("the game has no way to remove a line but the routine", async () => {
  const play = await startGame(SOURCE.replace("\nremove:", "\nremove: rts"));
  vi.advanceTimersByTime(1800);
  expect(play.flashing).toBeUndefined();
  expect(wellOf(play.game.screen)).toEqual(["T.........", "IIIIIIIIII"]);
});

test("a pause stops the clock, and a game left alone ends", async () => {
  const play = await startGame(SOURCE);
  play.pause();
  expect(vi.getTimerCount()).toBe(0);
  play.resume();
  vi.runAllTimers();
  expect(play.status).toBe("over");
});
