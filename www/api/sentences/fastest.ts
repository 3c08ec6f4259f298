// What a search has found, in words.

import { CORNERS, type FastLookup } from "../fastest.ts";
import { counted, grouped, hexAddress, sentences } from "./words.ts";

/** What a found routine is set against. */
export interface Rival {
  worstCycles: number;
  isRight: boolean;
}

/** No search tries every routine, so none is called the fastest that there is. */
export function headlineOf(answer: FastLookup, allowed?: number, own?: Rival): string {
  const within = allowed === undefined ? "" : ` within ${counted(allowed, "byte")}`;
  const cycles = counted(answer.worstCycles, "cycle");
  const found = `The fastest that we found${within} takes ${cycles} and ${counted(answer.bytes, "byte")}.`;
  if (!own) return found;
  const [yours, saved] = [grouped(own.worstCycles), own.worstCycles - answer.worstCycles];
  if (!own.isRight) return `${found} Yours takes ${yours}, but is not right.`;
  if (saved > 0) return `${found} That is ${counted(saved, "cycle")} fewer than your ${yours}.`;
  return `${found} Yours is ${saved < 0 ? `quicker, at ${yours}` : "as quick"}.`;
}

export function share(fraction: number): string {
  return `${(fraction * 100).toLocaleString("en", { maximumSignificantDigits: 2 })}%`;
}

export function hitboxNote({ worstCycles, waitCycles, hitboxShare }: FastLookup): string {
  const cycles = counted(CORNERS * (worstCycles + waitCycles), "cycle");
  const waits = waitCycles ? " with wait states" : "";
  return `The four corners of a hitbox take ${cycles}${waits}, which is ${share(hitboxShare)} of a frame.`;
}

export function layoutName({ layout }: FastLookup): string {
  return typeof layout === "string" ? layout : JSON.stringify(layout);
}

/** For an answer that may have a layout of its own. */
export function layoutNote(answer: FastLookup): string {
  const { extraMapBytes: extra, mapAt } = answer;
  const cost =
    extra === 0
      ? "no more bytes"
      : `${counted(Math.abs(extra), "byte")} ${extra > 0 ? "more" : "fewer"}`;
  return `Its map is ${layoutName(answer)} at ${hexAddress(mapAt)}, which takes ${cost} than yours.`;
}

/** The worst cycles for one cell's tile: with none of the two, with edge checks, and with both. */
export interface Overhead {
  bare: number;
  checked: number;
  inContext: number;
}

export function overheadNote({ bare, checked, inContext }: Overhead): string {
  return sentences(
    `A cell’s tile takes ${counted(bare, "cycle")} from registers.`,
    `Edge checks add ${grouped(checked - bare)}, and the context adds ${grouped(inContext - checked)} more.`,
    `The built-in routines do both, so compare them with ${grouped(inContext)}, the hollow point.`,
  );
}
