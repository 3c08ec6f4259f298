// The CALL options, which say how to call a source of the user's own.

import { type Convention, type Cpu, type Scene, TilescopeError } from "../api/index.ts";
import { conventionFor } from "../api/own-lookup.ts";
import { normalizeScene } from "../api/scene.ts";
import type { Options, Values } from "./command.ts";

export const DEFINE = {
  define: {
    value: "NAME=VALUE",
    multiple: true,
    help: "a number for a name that the source lacks; repeatable",
  },
} as const satisfies Options;

export const CALL = {
  entry: { value: "LABEL", help: "where your own lookup starts" },
  column: { value: "PLACE", help: "where the column goes" },
  row: { value: "PLACE", help: "where the row goes" },
  x: { value: "PLACE", help: "where X goes, for a lookup that takes pixels" },
  y: { value: "PLACE", help: "where Y goes" },
  tile: { value: "PLACE", help: "where the tile comes back" },
  address: { value: "PLACE", help: "where the cell's address comes back" },
  offset: { value: "PLACE", help: "where its offset from the map comes back" },
  property: { value: "PLACE", help: "where the tile's property byte comes back" },
  blocked: { value: "PLACE", help: "where the lookup says that the tile blocks" },
  valid: { value: "PLACE", help: "where it says that the cell exists" },
  map: { value: "LABEL", help: "the label or address at which the level is put (default: MAP)" },
  setup: { value: "LABEL", multiple: true, help: "a routine to call first, once; repeatable" },
  given: { value: "PLACE=VALUE", multiple: true, help: "set before each call; repeatable" },
  ...DEFINE,
} as const satisfies Options;

export const PLACE_HELP = `PLACE is a register (X, HL, D0.w), a variable (px, $FB, ptr.w), two of those (xHi:xLo),
some bits (X[7:4]), the stack on entry (SP+2, SP+6.w) or a flag (flag.C, !flag.Z).`;

type Call = Values<typeof CALL>;

const FIELDS = Object.keys(CALL) as (keyof Call)[];

/** The options as a convention that may lack any part. */
export function partialCall(call: Call): Convention {
  return Object.fromEntries(FIELDS.map((field) => [field, call[field] || undefined]));
}

/** Whether the engine's complaint is about a field of a convention. */
export function isAboutCall(message: string): boolean {
  return FIELDS.some((field) => message.startsWith(`${field}: `));
}

/** The scene, with the options laid over the convention of its source for a CPU. */
export async function withCall(scene: Scene, cpu: Cpu, call: Call): Promise<Scene> {
  const named = FIELDS.filter((field) => call[field] !== undefined);
  if (named.length === 0) return scene;
  if (scene.sources?.[cpu] === undefined) {
    throw new TilescopeError(
      `--${named[0]} says how to call your own source, but there is none for the ${cpu}`,
    );
  }
  const own = conventionFor(scene, cpu) ?? {};
  const convention: Record<string, unknown> = { ...own };
  // A lookup takes cells or pixels, so one pair of arguments displaces the other.
  if (call.x || call.y) convention.column = convention.row = undefined;
  if (call.column || call.row) convention.x = convention.y = undefined;
  for (const field of named) convention[field] = call[field] || undefined;
  const added = call.setup?.filter((label) => !own.setup?.includes(label));
  convention.setup = [...(own.setup ?? []), ...(added ?? [])];
  for (const field of ["given", "define"] as const) {
    const pairs = Object.entries(own[field] ?? {}).map((pair) => pair.join("="));
    convention[field] = [...pairs, ...(call[field] ?? [])];
  }

  const checked = await checkedAsOptions(convention);
  const others = (Object.keys(scene.sources) as Cpu[]).filter((other) => other !== cpu);
  const byCpu = others.map((other) => [other, conventionFor(scene, other)]);
  return normalizeScene({
    ...scene,
    convention: others.length > 0 ? Object.fromEntries([...byCpu, [cpu, checked]]) : checked,
  });
}

export async function checkedAsOptions(convention: object): Promise<Convention | undefined> {
  return (await asOptions(normalizeScene({ convention }))).convention;
}

/** A complaint about a convention names the options, which are what the user typed. */
export async function asOptions<Result>(work: Promise<Result>): Promise<Result> {
  try {
    return await work;
  } catch (error) {
    if (!(error instanceof TilescopeError) || !error.message.startsWith("convention")) throw error;
    const field = new RegExp(`\\b(${FIELDS.join("|")})\\b(?=,| and| or|$)`, "g");
    const message = error.message
      .replace(/^convention: (\w+)(: item \d+)?/, "--$1")
      .replace(/^convention/, "the lookup");
    const isAboutParts = /is missing|has no|not both/.test(message);
    throw new TilescopeError(isAboutParts ? message.replace(field, "--$1") : message);
  }
}
