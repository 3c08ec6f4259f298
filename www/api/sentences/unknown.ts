// What a call relied on without being given it, and the settings that would make a routine right.

import type { FailedCall, Judgement, Mistake, Unknown } from "../../generated/engine.js";
import { isLookup, subjectName } from "./failed-call.ts";
import { lineName } from "./line-name.ts";
import { type AddressFormat, capitalized, hexAddress, listed, sentences } from "./words.ts";

/** More places than this are a table, which is better filled than given. */
const MOST_NAMED = 3;

const FLAGS: Record<string, string> = {
  C: "the carry",
  Z: "the zero flag",
  N: "the sign flag",
  S: "the sign flag",
  V: "the overflow flag",
  X: "the extend flag",
  H: "the half carry",
};

/** The fields of a scene or of its convention that the sentences suggest. */
export interface Remedies {
  given?: Record<string, string>;
  setup?: string;
  map?: string;
  mapAt?: number;
  origin?: [number, number];
  cellSize?: [number, number];
  layout?: string;
}

export function remedies(judgement: Judgement): Remedies {
  const { fitsLayout, soughtAt, setup, example, mistakes } = judgement;
  if (fitsLayout) return { layout: fitsLayout.name };
  if (soughtAt) return soughtAt[1] ? { map: soughtAt[1] } : { mapAt: soughtAt[0] };
  if (setup) return { setup };
  const [first] = mistakes;
  if (first?.kind === "cell-size") return { cellSize: first.amounts };
  const origin = first && originFor(first);
  if (origin) return { origin };
  const given = example ? givable(judgement.unknown, example) : [];
  const isKnown = given.length > 0 && given.every(([, value]) => value !== "VALUE");
  return isKnown ? { given: Object.fromEntries(given) } : {};
}

/** A lookup that takes something off its arguments is right for a level that starts that far in. */
export function originFor({ kind, amounts, example }: Mistake): [number, number] | undefined {
  if (kind !== "moved-arguments" || !isLookup(example) || amounts.some((by) => by > 0))
    return undefined;
  const unit = example.call.routine === "tile_pixel8" ? [1, 1] : example.cellSize;
  const along = (axis: 0 | 1) => example.origin[axis] - amounts[axis] * (unit[axis] ?? 1);
  return [along(0), along(1)];
}

export function describeSought({ soughtAt, example }: Judgement, address: AddressFormat): string {
  if (!soughtAt || !example) return "";
  const [at, label] = soughtAt;
  const flag = label ? `--map ${label}` : `--map-at 0x${hexAddress(at).slice(1)}`;
  return `${subjectName(example)} looks for the level at ${label ?? address(at)}, but the level is at ${address(example.mapAt)}. Give ${flag} to put the level there.`;
}

export function describeUnknown(judgement: Judgement, address: AddressFormat): string {
  const { unknown, example, setup } = judgement;
  const [first] = unknown;
  if (!first || !example) return "";
  const line = first.place && lineName(first.place);
  const reader = line ? capitalized(line) : subjectName(example);
  if (first.kind === "astray") {
    const should =
      example.should === undefined ? "" : ` The cell is at ${address(example.should)}.`;
    return `${reader} reads ${address(first.address ?? 0)}, which holds no cell and could hold anything.${should}`;
  }
  if (first.kind === "result") {
    return `${subjectName(example)} can return without setting ${nameOf(first)}, so the result is whatever was there before.`;
  }
  const names = unknown.slice(0, MOST_NAMED).map(nameOf);
  const flags = givable(unknown, example).map(([name, value]) => `--given ${name}=${value}`);
  const given = flags.join(" ");
  const them = names.length > 1 ? "them" : "it";
  const advice = setup
    ? `If ${setup} fills ${them} in, give --setup ${setup}.`
    : first.address === undefined
      ? `Set ${them} in the routine or, if every caller does, give ${given}.`
      : given &&
        `If your program sets ${them} beforehand, give ${given}, or name the routine that does with --setup.`;
  return sentences(
    `The result depends on ${listed(names)}, which the call was not given${line ? `: ${line} uses ${names.length > 1 ? names[0] : "it"} before anything has set it` : ""}.`,
    first.kind === "direct" && missingHash(first, example),
    advice || "The context’s outputs and scratch bytes may hold anything when a call begins.",
  );
}

function missingHash({ name, address = 0 }: Unknown, { cpu }: FailedCall): string {
  const number = name.startsWith("$") ? `${address}` : name;
  const cure = cpu === "z80" || cpu === "sm83" ? "leave out the brackets" : `write #${number}`;
  return `That instruction reads address ${address}. If you mean the number ${address}, ${cure}.`;
}

function nameOf({ name, kind, address }: Unknown): string {
  if (name.startsWith("flag.")) return FLAGS[name.slice(5)] ?? `the ${name.slice(5)} flag`;
  if (kind === "rest") return `the rest of ${name}`;
  return address === undefined ? name : `the byte at ${name}`;
}

/** Each place that `given` could settle, with its likeliest value. A shell would expand a `$`. */
function givable(unknown: Unknown[], example: FailedCall): [string, string][] {
  const isGivable = ({ kind, name }: Unknown) =>
    kind !== "astray" && kind !== "result" && (isLookup(example) || !/^TM\b/.test(name));
  const likeliest = ({ name, kind, address }: Unknown) => {
    if (/width/i.test(name)) return "WIDTH";
    if (/height/i.test(name)) return "HEIGHT";
    if (address !== undefined && kind !== "rest") return "VALUE";
    const isPointer =
      /^(A\d|IX|IY)$/.test(name) || (example.cpu === "6809" && /^[XYU]$/.test(name));
    return isPointer && kind === "plain" ? "MAP" : "0";
  };
  return unknown
    .slice(0, MOST_NAMED)
    .filter(isGivable)
    .map((each) => [each.name.replace(/^\$/, "0x"), likeliest(each)]);
}
