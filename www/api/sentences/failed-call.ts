// What one failed call was asked, and the first thing that it did wrong.

import type { Breach, FailedCall, Mismatch, Place, Touch } from "../../generated/engine.js";
import { lineName } from "./line-name.ts";
import { describeStop } from "./stop.ts";
import { type AddressFormat, capitalized, hexAddress, hexByte, sentences } from "./words.ts";

/** `withMap` is for a call on a map other than the one that the reader sees. */
export function describeCall(
  example: FailedCall,
  address: AddressFormat,
  withMap: boolean,
): string {
  const { stop, isSecond } = example;
  const what = stop ? `${routineName(example)} did not return` : deed(example, address);
  return sentences(
    `${capitalized(request(example, withMap))}, ${what}.`,
    stop && describeStop(stop),
    isSecond && "That happens after an earlier call, which changes memory that this one relies on.",
  );
}

export function isLookup({ contextAt }: FailedCall): boolean {
  return contextAt === undefined;
}

export function routineName(example: FailedCall): string {
  return isLookup(example) ? "the lookup" : example.call.routine;
}

/** To begin a sentence with. A label keeps its own case. */
export function subjectName(example: FailedCall): string {
  return isLookup(example) ? "The lookup" : example.call.routine;
}

function request({ call, width, height, mapAt, highest }: FailedCall, withMap: boolean): string {
  const cell = `column ${call.column}, row ${call.row}`;
  const map = withMap ? ` of a ${width} × ${height} map at ${hexAddress(mapAt)}` : "";
  const limit = `where the highest ID is ${highest}`;
  return {
    tile_get: `asked for ${cell}${map}`,
    tile_set: `asked to put tile ${call.tile} in ${cell}${map}${call.tile >= highest ? `, ${limit}` : ""}`,
    tile_property: `asked about tile ${call.tile} ${limit}`,
    tile_pixel8: `asked for X ${call.x}, Y ${call.y} (${cell})${map}`,
  }[call.routine];
}

function deed(example: FailedCall, address: AddressFormat): string {
  const { call, should, read, stray, breach, mismatch } = example;
  const [routine, isSet] = [routineName(example), call.routine === "tile_set"];
  if (stray) return strayWrite(example, stray, address);
  if (call.valid > 1) return `${routine} left ${call.valid} in valid, which must be 1 or 0`;
  if (should === undefined) {
    const reading = read && !isSet ? ` and read ${address(read.address)}` : "";
    if (call.valid) return `${routine} should have refused, but accepted${reading}`;
    if (mismatch)
      return `${routine} refused, but left ${mismatch.found} as the ${mismatch.output} in place of 0`;
  } else if (mismatch?.output === "address" || mismatch?.output === "offset") {
    return `${routine} gave ${wrongResult(mismatch, address)}`;
  } else if (!isSet && read && read.address !== should) {
    const answer = mismatch
      ? ` and answered ${wrongResult(mismatch, address)}`
      : `, and its answer is right only by luck`;
    return `${routine} read ${address(read.address)} in place of ${address(should)}${call.valid ? answer : ""}`;
  } else if (!call.valid) {
    return `${routine} ${read && !isSet ? `read ${read.value}, but ` : ""}refused`;
  } else if (mismatch?.output === "column" || mismatch?.output === "row") {
    return `${routine} left ${mismatch.found} as the context’s ${mismatch.output}, not ${mismatch.wanted}`;
  } else if (!isSet && !read && (mismatch || !breach)) {
    return `${routine} never read ${address(should)}${isLookup(example) ? ". The level is at MAP, or where --map puts it" : ""}`;
  } else if (mismatch) {
    return `${routine} read the right byte, but answered ${wrongResult(mismatch, address)}`;
  }
  if (breach) return brokenRule(breach, routine);
  return `${routine} did not leave the tile, and only the tile, at ${address(should ?? 0)}`;
}

/** "3, not 1". */
function wrongResult({ output, found, wanted }: Mismatch, address: AddressFormat): string {
  if (output === "blocked") return found ? "“blocked”, not “free”" : "“free”, not “blocked”";
  if (output === "address") return `the address ${address(found)} in place of ${address(wanted)}`;
  if (output === "offset") return `the offset ${found} in place of ${wanted}`;
  return `${output === "property" ? "property " : ""}${found}, not ${wanted}`;
}

function by(place: Place | undefined, routine: string): string {
  return place ? lineName(place) : routine;
}

function strayWrite(example: FailedCall, write: Touch, address: AddressFormat): string {
  const { call, should, contextAt = 0, strayField } = example;
  const { value, previous, place } = write;
  const routine = routineName(example);
  if (strayField) {
    return `${by(place, routine)} changed the context’s ${strayField} (byte ${write.address - contextAt}) from ${previous} to ${value}, and the caller relies on it`;
  }
  const stored = `${by(place, routine)} stored ${value} at ${address(write.address)}`;
  if (isLookup(example)) return `${stored}, which is in the map`;
  if (call.routine === "tile_set" && (value === call.tile || example.bits !== 8)) {
    if (should === undefined)
      return `${routine} ${call.valid ? "should have refused, but" : "refused, and yet"} ${stored}`;
    return `${stored} in place of ${address(should)}`;
  }
  return `${stored}, which is not the routine’s to change`;
}

function brokenRule({ kind, register, found, allowed, place }: Breach, routine: string): string {
  const line = by(place, routine);
  switch (kind) {
    case "register":
      return register === "P"
        ? `${line} left decimal mode on`
        : `${line} changed ${register}, which must be kept: it was $${hexByte(allowed)} and came back as $${hexByte(found)}`;
    case "interrupts":
      return `${line} changed the interrupt mask, which the routines must leave alone`;
    case "depth":
      return `${line} took the stack to ${found} bytes with the return address, and the limit is ${allowed}`;
    case "balance":
      return `${routine} returned with the stack pointer at ${hexAddress(found)} in place of ${hexAddress(allowed)}`;
    case "port":
      return `${line} used port $${hexByte(found)}`;
  }
}
