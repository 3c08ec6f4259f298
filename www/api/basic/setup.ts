// What a scene means in BASIC: which level, and which listing.

import type { Documents } from "../../engine/documents.ts";
import type * as Module from "../../generated/basic/basic.js";
import { type Level, type LevelAndSettings, takenApart } from "../level.ts";
import type { Scene } from "../scene.ts";
import type { loadBasic } from "./index.ts";

export type Interpreter = Awaited<ReturnType<typeof loadBasic>>;

export const EXPANSIONS: Record<Module.Expansion, string> = {
  none: "Unexpanded",
  "3k": "+3K",
  "8k": "+8K",
  "16k": "+16K",
};

/** The statement that the broken stride replaces. */
export const OFFSET = "D=R*W+C";
const DATA = /^2000 REM THE MAP, ROW AFTER ROW(\n\d+ (DATA|REM PROPERTIES).*)+/m;
const SIZE = /\bW=\d+:H=\d+:S=8:L=\d+/;

export interface Setup extends LevelAndSettings {
  /** Whether the sample room stands in for the standard level. */
  isSample: boolean;
  expansion: Module.Expansion;
  /** Our listing for this level. */
  builtIn: string;
  /** What runs: that, or the user's own program with the switches applied. */
  text: string;
  isOwn: boolean;
  /** What stands in place of `OFFSET` while the stride is broken. */
  broken?: string;
}

export function isStandard({ width, height, cells }: Level): boolean {
  return width === 7 && height === 5 && cells.every((id, index) => id === index % 4);
}

export function takesLevel({ width, height }: Level): boolean {
  return Math.max(width, height) <= 255;
}

export function usesMap({ text }: Pick<Setup, "text">): boolean {
  return /M%? ?\(|PEEK\(M\+/i.test(text);
}

/** The caller frees it. */
export function levelOf(basic: Interpreter, { level, settings }: LevelAndSettings): Module.Level {
  const properties = Uint8Array.from(level.legend, ({ property }) => property);
  const handle = new basic.Level(level.width, level.height, level.cells, properties);
  const isBroken = settings.faults?.includes("wrong-stride") ?? false;
  handle.setSwitches(settings.closedExit ?? false, isBroken, settings.stride);
  return handle;
}

export function setupOf(basic: Interpreter, scene: LevelAndSettings): Setup {
  const { settings } = scene;
  const { program, expansion = "none", storage = "floats", standardLevel } = settings.basic ?? {};
  const isSample = !standardLevel && isStandard(scene.level);
  const level = isSample ? { ...scene.level, ...sampleRoom(basic) } : scene.level;
  using handle = levelOf(basic, { level, settings });
  const listing = handle.listing(storage);
  const faulty = listing.faultyLine ? listing.text.split("\n")[listing.faultyLine - 1] : undefined;
  const broken = faulty?.replace(/^\d+ /, "");
  const own = program?.replace(/\r\n?/g, "\n").replace(OFFSET, broken ?? OFFSET);
  const [builtIn, isOwn] = [listing.text, own !== undefined];
  return { level, isSample, settings, expansion, builtIn, text: own ?? builtIn, isOwn, broken };
}

export function setupFor(basic: Interpreter, engine: Documents, scene: Scene): Setup {
  return setupOf(basic, takenApart(engine, scene));
}

function sampleRoom(basic: Interpreter): Omit<Level, "legend"> {
  using room = basic.Level.sampleRoom();
  const [width, cells] = [room.width(), room.cells()];
  return { width, height: cells.length / width, cells };
}

/**
 * The program to store for an edited text. It is stored with the right stride, so that the switch
 * keeps working. An edit that takes the broken statement away turns the switch off.
 */
export function programOf(setup: Setup, text: string): { program?: string; keepsFault: boolean } {
  const { broken = OFFSET, builtIn } = setup;
  const mended = text.replace(broken, OFFSET);
  const keepsFault = text.includes(broken) && mended.replace(OFFSET, broken) === text;
  const program = keepsFault ? mended : text;
  // An empty field would bring the built-in listing back.
  const isBuiltIn = program === builtIn.replace(broken, OFFSET);
  return { program: isBuiltIn ? undefined : program || "\n", keepsFault };
}

/** A program that began as ours, with the size and the DATA of this level. Any other is unchanged. */
export function withLevel(program: string, { builtIn }: Setup): string {
  const ours = (part: RegExp) => part.exec(builtIn)?.[0] ?? "";
  return DATA.test(program) ? program.replace(DATA, ours(DATA)).replace(SIZE, ours(SIZE)) : program;
}
