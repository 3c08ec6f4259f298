// Sets the search's routines beside tuned ones and beside compiled C, and times the search.

import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { cost, encodeLink, fastest, readBuilt } from "../dist/index.js";
import { setUpAssemblers } from "../scripts/setup/assemblers.mjs";
import { longestTask, striped, withSite } from "./support/browser.mjs";
import { percentile, report } from "./support/report.mjs";

const LEVELS = [
  { name: "40 × 25", size: [40, 25], takes: ["column", "row"], entry: "by_cell", map: "wide" },
  { name: "20 × 18", size: [20, 18], takes: ["x", "y"], entry: "by_pixel", map: "handheld" },
  {
    name: "16 × 15",
    size: [16, 15],
    takes: ["x", "y"],
    entry: "by_big_pixel",
    map: "chunky",
    cellSize: [16, 16],
  },
];

const sdcc = (cpu, finish) => (options) => [
  `sdcc -m${cpu} --data-loc 0xC000 ${options} -o game.ihx game.c`,
  finish,
];
const SDCC_OPTIONS = ["", "--opt-code-speed --max-allocs-per-node 200000"];

/** `c` has the compiler's commands for each set of options, and its convention from its manual. */
const CPUS = [
  {
    machine: "c64",
    places: ["X", "Y", "A"],
    tuned: [23, 25, 24],
    c: {
      name: "cc65",
      options: ["-O", "-Osir", "-Osir -Cl --codesize 1000"],
      commands: (options) => [`cl65 -t c64 ${options} -Ln game.lbl -o game.prg game.c`],
      files: ["game.prg", "game.lbl"],
      places: ["$0700", "A", "A"],
      given: { "$02.w": "$0700" },
    },
  },
  {
    machine: "zx-spectrum",
    places: ["B", "C", "A"],
    tuned: [61, 72, 60],
    c: {
      name: "SDCC",
      options: SDCC_OPTIONS,
      commands: sdcc("z80", "makebin -S game.ihx game.sms"),
      files: ["game.sms", "game.noi"],
      places: ["A", "L", "A"],
    },
  },
  {
    machine: "game-boy",
    places: ["B", "C", "A"],
    tuned: [68, 84, 64],
    c: {
      name: "SDCC",
      options: SDCC_OPTIONS,
      commands: sdcc("sm83", "makebin -Z -yN game.ihx game.gb"),
      files: ["game.gb", "game.noi"],
      places: ["A", "E", "A"],
    },
  },
  { machine: "dragon-32", places: ["B", "A", "A"], tuned: [21, 27, 25] },
  {
    machine: "amiga-500",
    places: ["D0", "D1", "D0"],
    tuned: [46, 62, 56],
    c: {
      name: "gcc",
      options: ["-O2", "-O3", "-Os"],
      commands: (options) => [
        `m68k-linux-gnu-gcc -m68000 ${options} -fomit-frame-pointer -fno-inline -ffreestanding -nostdlib -static -Wl,-Ttext=0x1000,-Tbss=0x4000,-e,main,--build-id=none -o game.elf game.c`,
        "m68k-linux-gnu-objcopy -O binary game.elf game.bin",
        "m68k-linux-gnu-nm game.elf > game.nm",
      ],
      files: ["game.bin", "game.nm"],
      load: 0x1000,
      places: ["SP+4.l", "SP+8.l", "D0.b"],
    },
  },
];

const sceneOf = (machine, { size, cellSize }) => ({ machine, cellSize, tiles: striped(...size) });
const callOf = ({ takes }, [across, down, tile]) => ({
  [takes[0]]: across,
  [takes[1]]: down,
  tile,
});

/** For each level, the worst cycles at the compiler's best options. Our emulator runs and judges them. */
async function compiled({ machine, c }) {
  const folder = mkdtempSync(join(tmpdir(), "lookups-"));
  copyFileSync(new URL("fastest/lookups.c", import.meta.url), join(folder, "game.c"));
  const best = LEVELS.map(() => Number.POSITIVE_INFINITY);
  for (const options of c.options.flatMap((each) => [each, `${each} -DFLAT`])) {
    execFileSync("sh", ["-ec", c.commands(options).join("\n")], { cwd: folder, stdio: "pipe" });
    const [bytes, symbols] = c.files.map((file) => readFileSync(join(folder, file)));
    const program = { name: c.files[0], bytes, symbols, load: c.load, machine };
    for (const [at, level] of LEVELS.entries()) {
      const convention = {
        entry: level.entry,
        map: level.map,
        given: c.given,
        ...callOf(level, c.places),
      };
      const { scene } = await readBuilt(program, { ...sceneOf(machine, level), convention });
      const own = (await cost(scene)).find(({ strategy }) => strategy === "own");
      if (own.reason || own.wrongCells)
        throw new Error(`${c.name} ${options}: ${own.reason ?? "wrong"}`);
      best[at] = Math.min(best[at], own.worstCycles);
    }
  }
  rmSync(folder, { recursive: true });
  return best;
}

setUpAssemblers();
for (const cpu of CPUS) {
  const inC = cpu.c && (await compiled(cpu));
  for (const [at, level] of LEVELS.entries()) {
    const start = performance.now();
    let first;
    const onAnswers = () => {
      first ??= performance.now() - start;
    };
    const options = { convention: callOf(level, cpu.places), bytes: 256, onAnswers };
    const [{ worstCycles }] = await fastest(sceneOf(cpu.machine, level), options);
    const [name, whole] = [`${cpu.machine}, ${level.name}`, performance.now() - start];
    const ratio = inC
      ? `, ${cpu.c.name}'s ${inC[at]} is ${(inC[at] / worstCycles).toFixed(1)} times`
      : "";
    report(`${name}${ratio}`, worstCycles, cpu.tuned[at], "cycles");
    report("  its first answer", first, 200);
    report("  the whole search", whole, 3000);
  }
}

/** From a change of what is asked to the first answer on the screen, and to the end of all work. */
async function timeInPage(choice) {
  const pane = document.querySelector("tile-scope").shadowRoot.querySelector(".fastest");
  const until = async (isDone) => {
    do await new Promise(requestAnimationFrame);
    while (!isDone());
    return performance.now() - start;
  };
  const [start, list] = [performance.now(), pane.querySelector("select")];
  list.value = choice;
  list.dispatchEvent(new Event("change"));
  const first = await until(() => pane.querySelector(".answer[aria-busy=false]"));
  return [first, await until(() => !pane.querySelector(".heading button"))];
}

await withSite(async (_open, { browser, address }) => {
  for (const { machine } of CPUS) {
    const page = await browser.newPage({
      viewport: { width: 1366, height: 768 },
      serviceWorkers: "block",
    });
    await page.goto(await encodeLink({ ...sceneOf(machine, LEVELS[1]), view: "cost" }, address));
    await page.getByText("Edge checks add").waitFor();
    const samples = [];
    const searches = async () => {
      for (const choice of ["x", "column", "x", "column", "x"])
        samples.push(await page.evaluate(timeInPage, choice));
    };
    await searches();
    for (const [at, name, target] of [
      [0, "first answer", 200],
      [1, "whole search", 3000],
    ]) {
      const byPixels = samples.filter((_, index) => index % 2 === 0).map((sample) => sample[at]);
      report(
        `${machine} in the page, 20 × 18 by pixels: ${name}`,
        percentile(byPixels, 50),
        target,
      );
    }
    report("  the longest task", await longestTask(browser, page, searches), 50);
    await page.close();
  }
});
