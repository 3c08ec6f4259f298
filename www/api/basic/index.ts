// Runs and converts VIC-20 BASIC programs. The interpreter loads on the first call.

import { onDemand } from "../../engine/module.ts";
import { pacer } from "../../engine/pacer.ts";
import type { Expansion, Failure, Program, Session } from "../../generated/basic/basic.js";
import { TilescopeError } from "../error.ts";

export type { Expansion };

export const loadBasic = onDemand(
  () => import("../../generated/basic/basic.js"),
  new URL("../../generated/basic/basic_bg.wasm?no-inline", import.meta.url),
);

/** About a millisecond of work. */
export const STATEMENTS_PER_ADVANCE = 2000;
export const DEFAULT_BUDGET = 5_000_000;
const JIFFY_MILLISECONDS = 1000 / 60;
/** How long GET waits for a stream's text: once for a pipe to start, and briefly from then on. */
const FIRST_WAIT_MILLISECONDS = 250;
/** An advance that reads the clock this often is a delay loop, which should not use up the budget. */
const DELAY_LOOP_READS = 100;

/** A listing, or the bytes of a `.prg` file. */
export type BasicProgram = string | Uint8Array;

export interface BasicOptions {
  expansion?: Expansion;
  /** Keys for INPUT, GET and WAIT. A line end is RETURN. */
  input?: string | AsyncIterable<string>;
  /** Whether the output holds what INPUT is given, as the screen does. True by default. */
  echo?: boolean;
  /** The most statements to run. */
  budget?: number;
  /** Takes the output as it is printed, which leaves the result's `output` empty. */
  onOutput?(text: string): void;
  signal?: AbortSignal;
}

export interface BasicResult {
  /** The stream of characters, not wrapped. */
  output: string;
  /**
   * `stopped` is by STOP. `input` means that the program wanted more input than there was, and
   * `waiting` that it came to a WAIT that no input can end.
   */
  ending: "finished" | "stopped" | "failed" | "budget" | "input" | "waiting";
  /** What alone could end the WAIT at which the run ended. A `modifier` is SHIFT, Commodore or CTRL. */
  awaited: "key" | "modifier" | "joystick" | "nothing" | null;
  error: Failure | null;
  /** The number of the line that ran last. */
  line: number | null;
  statements: number;
  /** The 22 × 23 screen at the end, a line per row. */
  screen: string;
}

/**
 * Whether a file, decoded as text, is a `.prg`. Whatever it is called, such a file has a zero byte
 * and starts with a load address. A listing with a stray zero still starts with a line number.
 */
export function isTokenised(name: string, text: string): boolean {
  return /\.prg$/i.test(name) || (text.includes("\0") && !/^\s*\d/.test(text));
}

/** The caller frees it. */
async function programOf(source: BasicProgram): Promise<Program> {
  const { Program } = await loadBasic();
  if (typeof source !== "string" && !(source instanceof Uint8Array)) {
    throw new TilescopeError("a program is a listing as text, or a .prg file as a Uint8Array");
  }
  return typeof source === "string" ? new Program(source) : Program.fromPrg(source);
}

/** A program as a listing, and how many bytes after its end in a `.prg` that leaves out. */
export async function listBasic(source: BasicProgram): Promise<{ text: string; leftOut: number }> {
  using program = await programOf(source);
  return { text: program.text(), leftOut: program.appendixSize() };
}

/** A program as a `.prg` file, with the load address of an expansion. */
export async function tokeniseBasic(
  source: BasicProgram,
  expansion: Expansion = "none",
): Promise<Uint8Array<ArrayBuffer>> {
  using program = await programOf(source);
  return program.prg(String(expansion) as Expansion);
}

export async function runBasic(
  source: BasicProgram,
  options: BasicOptions = {},
): Promise<BasicResult> {
  const { expansion = "none", input = "", echo, budget = DEFAULT_BUDGET, signal } = options;
  if (!(budget >= 1)) throw new TilescopeError("the budget is a number of statements, from 1 up");
  signal?.throwIfAborted();
  const { Session } = await loadBasic();
  using program = await programOf(source);
  using session = new Session(program, String(expansion) as Expansion, echo);
  let output = "";
  const print = () => {
    const text = session.output();
    if (text && options.onOutput) options.onOutput(text);
    else output += text;
  };
  print();
  const typist = typistOf(session, input, signal);
  const [tick, pace] = [clockOf(session), pacer(signal)];
  while (session.steps() < budget && (await typist())) {
    const reads = session.clockReads();
    tick();
    session.advance(Math.min(STATEMENTS_PER_ADVANCE, Math.ceil(budget - session.steps())));
    print();
    if (session.clockReads() - reads > DELAY_LOOP_READS) await wait(JIFFY_MILLISECONDS, signal);
    await pace();
  }
  const { ending, error = null, awaited = null, last } = session.state();
  const unfinished = awaited || session.steps() < budget ? "input" : "budget";
  return {
    output,
    ending: ending ?? (awaited && awaited !== "key" ? "waiting" : unfinished),
    awaited,
    error,
    line: last?.number ?? null,
    statements: session.steps(),
    screen: session.screen().text,
  };
}

/** Makes the function that brings a session's TI up to the real time since now. */
export function clockOf(session: Session): () => void {
  let counted = performance.now();
  return () => {
    const jiffies = Math.floor((performance.now() - counted) / JIFFY_MILLISECONDS);
    counted += jiffies * JIFFY_MILLISECONDS;
    if (jiffies > 0) session.tick(jiffies);
  };
}

/** Makes the function that types what a session waits for, and says whether it can go on. */
function typistOf(session: Session, input: string | AsyncIterable<string>, signal?: AbortSignal) {
  const chunks = typeof input === "string" ? undefined : input[Symbol.asyncIterator]();
  let [isOpen, patience] = [chunks !== undefined, FIRST_WAIT_MILLISECONDS];
  let pending: Promise<unknown> | undefined;
  let arrived: IteratorResult<string> | undefined;
  if (typeof input === "string") session.type(input.replace(/[^\n]$/, "$&\n"));
  session.expectKeys(isOpen);
  let endsLine = true;

  return async (): Promise<boolean> => {
    const status = session.status();
    if (status === "ready" || !isOpen) return status === "running";
    if (status === "running") return true;
    if (status === "wait" && session.state().awaited !== "key") return false;
    pending ??= chunks?.next().then((chunk) => {
      arrived = chunk;
    });
    await wait(status === "key" ? patience : undefined, signal, pending);
    if (!arrived) {
      patience = 1;
      session.noKey();
      return true;
    }
    isOpen = !arrived.done;
    const text: string = isOpen ? arrived.value : endsLine ? "" : "\n";
    if (text) endsLine = text.endsWith("\n");
    session.type(text);
    session.expectKeys(isOpen);
    [pending, arrived] = [undefined, undefined];
    return true;
  };
}

/** Until some time has passed or `event` settles, whichever comes first. */
function wait(milliseconds?: number, signal?: AbortSignal, event?: Promise<unknown>) {
  let cleanUp = () => {};
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const timer = milliseconds === undefined ? undefined : setTimeout(resolve, milliseconds);
    const abort = () => reject(signal?.reason);
    signal?.addEventListener("abort", abort);
    event?.then(resolve, reject);
    cleanUp = () => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", abort);
    };
  }).finally(() => cleanUp());
}
