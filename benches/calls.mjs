// What judging costs: the cycles a second of checked calls, beside the bare core's on the same
// routine, and the engine's memory as the calls go on.

import { assemble, routines } from "../dist/index.js";
import { engine, memory } from "./support/engine.mjs";
import { LOOKUPS, pixelScene, tilesOf } from "./support/lookups.mjs";
import { buildOurs } from "./support/peers.mjs";
import { cpuTime, report, reportAtLeast } from "./support/report.mjs";

const ROUNDS = 9;
const STEPS = 100_000;
const MOST_CYCLES = 60e6;
/** The bare core runs this many calls, one after another, from `START`. */
const CALLS = 200;
const [START, MAP, STACK] = [0x0400, 0x4000, 0x3f00];
const SET_STACK = {
  6809: ` lds #${STACK}`,
  6502: " ldx #$FF\n txs",
  z80: ` ld sp,${STACK}`,
  sm83: ` ld sp,${STACK}`,
  68000: ` lea ${STACK},sp`,
};

const { Runner } = buildOurs();

/** Gives a function that runs `call` many times on a bare core, and returns the cycles. */
async function bare(cpu, source, call, fill = () => {}) {
  const driver = [SET_STACK[cpu], ...Array(CALLS).fill(call)].join("\n");
  // The run ends at the nop.
  const { bytes } = await assemble(` org ${START}\n${driver}\n nop\n${source}`, cpu);
  const { length } = (await assemble(` org ${START}\n nop\n${source}`, cpu)).bytes;
  const image = new Uint8Array(0x1_0000);
  image.set(bytes, START);
  fill(new DataView(image.buffer));
  const runner = new Runner(cpu, image, MAP, 0xffff);
  const pass = () => runner.run(START, START + bytes.length - length);
  pass();
  if (runner.logged() !== CALLS) throw new Error(`${cpu}: ${runner.logged()} reads of the map`);
  return pass;
}

/** `tile_pixel8` at the middle of a level, with the context that the routines' README describes. */
async function bareContext(cpu, source, [width, height]) {
  const [is68000, isLittle] = [cpu === "68000", !["6809", "68000"].includes(cpu)];
  const context = 0x70;
  const text = source
    .replace(/^(\s+(org\s|\* =)|SECTION).*/gim, "")
    .replace(/^(DEF )?TM\s.*/m, `TM equ ${context}`);
  const jump = ["z80", "sm83"].includes(cpu) ? "call" : "jsr";
  const call = `${is68000 ? ` lea ${context},a0\n` : ""} ${jump} tile_pixel8`;
  return bare(cpu, text, call, (image) => {
    const [sizeAt, pixelAt] = is68000 ? [4, 20] : [2, 16];
    image.setUint16(context + sizeAt - 2, MAP, isLittle);
    image.setUint8(context + sizeAt, width);
    image.setUint8(context + sizeAt + 1, height);
    image.setUint16(context + pixelAt, width * 4, isLittle);
    image.setUint16(context + pixelAt + 2, height * 4, isLittle);
  });
}

/** Checks a scene, to its end if that comes soon, and returns the cycles. */
function checked(scene) {
  const check = new engine.Check(scene, false);
  while (!check.advance(STEPS) && check.cycles() < MOST_CYCLES);
  const [cycles, { judgement }] = [check.cycles(), check.report()];
  check.free();
  if (judgement.diagnosis) throw new Error(`${scene.machine}: ${judgement.diagnosis}`);
  return cycles;
}

/** The best of alternating rounds, in which both sides run as many cycles. */
async function race(name, scene, pass, rounds) {
  const [cycles, perPass] = [checked(scene), pass()];
  const passes = Math.ceil(cycles / perPass);
  let [ours, theirs] = [0, 0];
  for (let round = 0; round < rounds; round++) {
    ours = Math.max(ours, cycles / (await cpuTime(() => checked(scene))));
    const taken = await cpuTime(() => {
      for (let count = 0; count < passes; count++) pass();
    });
    theirs = Math.max(theirs, (passes * perPass) / taken);
  }
  const speeds = [ours, theirs].map((speed) => Math.round(speed / 1000)).join(" of ");
  reportAtLeast(`${name}: ${speeds} MHz`, ours / theirs, 1 / 3, "of the bare core");
}

/** The engine's memory can only grow, so this comes first. */
function reportGrowth() {
  const scene = { machine: "amiga-500", tiles: tilesOf(250, 250), layout: "column-major" };
  const check = new engine.Check(scene, true);
  const calls = () => check.report().coverage.calls;
  while (calls() < 60_000) check.advance(STEPS);
  const early = memory.buffer.byteLength;
  while (!check.advance(STEPS));
  const name = `Growth from ${(early / 1e6).toFixed(1)} MB, between 60,000 and`;
  report(
    `${name} ${calls().toLocaleString("en")} calls`,
    (memory.buffer.byteLength - early) / 1e6,
    0.5,
    "MB",
  );
  check.free();
}

reportGrowth();
for (const [cpu, { machine, source, call }] of Object.entries(LOOKUPS)) {
  const lookup = await bare(cpu, `MAP equ ${MAP}\n${source}`, call);
  await race(`${cpu}: a pixel lookup`, pixelScene(cpu), lookup, ROUNDS);
  for (const strategy of ["add", "multiply"]) {
    const text = await routines({ machine, strategy });
    const pass = await bareContext(cpu, text, [160, 200]);
    await race(
      `${cpu}: four routines by ${strategy}`,
      { machine, sources: { [cpu]: text } },
      pass,
      2,
    );
  }
}
