// Names for calls and bytes, and the sentence about what an instruction did.

import { conventionFor, hasOwnLookup } from "../../api/own-lookup.ts";
import { capitalized, counted, hexAddress, listed } from "../../api/sentences/words.ts";
import type { Call, Moment, Touch } from "../../generated/engine.js";
import { cellsAt } from "../../state/placement.ts";
import type { State } from "../../state/state.ts";
import { contextFields, WIDE_CONTEXT_BYTES } from "./context.ts";
import { hex, type Tape } from "./tape.ts";

interface Field {
  name: string;
  address: number;
  size: number;
}

/** Of the tape's context, if it has one. */
export function fieldsOf({ outline: { cpu, contextAt, contextEnd } }: Tape): Field[] {
  const fields = contextFields(cpu, contextEnd - contextAt === WIDE_CONTEXT_BYTES);
  if (!contextEnd) return [];
  return Object.entries(fields).map(([name, [offset, size]]) => ({
    name,
    address: contextAt + offset,
    size,
  }));
}

/** With the scene's state, a lookup of the user's own goes by its entry. */
export function callName(
  { routine, column, row, tile, x, y }: Call,
  state?: Pick<State, "settings" | "machine">,
): string {
  const isOwn = state && hasOwnLookup(state.settings, state.machine);
  const name = isOwn ? conventionFor(state.settings, state.machine.cpu)?.entry : routine;
  const given = {
    tile_get: [column, row],
    tile_set: [column, row, `tile ${tile}`],
    tile_property: [tile],
    tile_pixel8: [x, y],
  };
  return `${name}(${given[routine].join(", ")})`;
}

/** "$21F7, column 0 of row 1". */
export function byteName(tape: Tape, address: number, resultsAt?: number): string {
  const { cpu, width, height, stackAt, stackEnd, propertiesAt, propertiesEnd } = tape.outline;
  const { mapAt, mapEnd, ramAt, ramEnd, rowsAt, rows } = tape.stored;
  const { roomAt = 0, roomBytes } = tape.placement;
  const cells = width * height;
  const entry = address - rowsAt;
  const row = cpu === "6502" ? entry % (rows.length / 2) : Math.floor(entry / tape.wordSize);
  const within = (start: number, end: number) => address >= start && address < end;
  const field = fieldsOf(tape).find((each) => within(each.address, each.address + each.size));
  const names: [applies: unknown, name: string][] = [
    [within(roomAt, roomAt + roomBytes), "the room buffer"],
    [within(mapAt, mapEnd), nameInMap(tape, address)],
    [within(ramAt, ramEnd), "the list of changes"],
    [within(rowsAt, rowsAt + rows.length), `the table’s entry for row ${row}`],
    [address === ramEnd, tape.isDiagnostic ? "the guard" : "just past the map"],
    [field, `the context’s ${field?.name}`],
    [within(stackAt, stackEnd), "the stack"],
    [within(propertiesAt, propertiesEnd), `tile ${address - propertiesAt}’s property`],
    [resultsAt && within(resultsAt, resultsAt + cells + 9), `result ${address - (resultsAt ?? 0)}`],
  ];
  const name = names.find(([applies]) => applies)?.[1];
  return hexAddress(address) + (name ? ` (${name})` : "");
}

function nameInMap({ placement, outline: { width } }: Tape, address: number): string {
  const { mapAt, roomAt, tableAt, part = [1, 1] } = placement;
  if (roomAt !== undefined) return "the packed rooms";
  if (tableAt !== undefined) {
    const block = Math.floor((address - mapAt - tableAt) / (part[0] * part[1]));
    return block < 0 ? "the numbers of the blocks" : `block ${block}`;
  }
  const [first, ...others] = cellsAt(placement, address, 0, width);
  if (first === undefined) return "padding";
  const shared = placement.cellBits < 8 ? `${counted(others.length + 1, "cell")} from ` : "";
  return `${shared}column ${first % width}, row ${Math.floor(first / width)}`;
}

/** Whether a call had no business to write this byte. */
export function isStray(tape: Tape, address: number, step: number): boolean {
  const call = tape.callAt(step - 1);
  return call !== undefined && step <= call.end && tape.timeline.strayOf(call.index) === address;
}

export function lastDeed(tape: Tape, { step, reads, writes }: Moment, resultsAt?: number): string {
  const values = (touches: Touch[]) => touches.map(({ value }) => hex(value, 8)).join(" ");
  const lowest = (touches: Touch[]) =>
    byteName(tape, Math.min(...touches.map(({ address }) => address)), resultsAt);
  const inOrder = (touches: Touch[]) => touches.toSorted((a, b) => a.address - b.address);
  if (step === 0) return "Nothing has run yet.";
  const [first] = writes;
  if (!first) {
    if (reads.length === 0) return "The last instruction did not use memory.";
    // An indirect read takes a pointer from one place, and its byte from another.
    const places: Touch[][] = [];
    for (const read of inOrder(reads)) {
      const place = places.at(-1);
      if (place?.at(-1)?.address === read.address - 1) place.push(read);
      else places.push([read]);
    }
    const parts = places.map((place) => `${values(place)} from ${lowest(place)}`);
    return `The last instruction read ${listed(parts)}.`;
  }
  const isSame = writes.every(({ value, previous }) => value === previous);
  const effect =
    first.region !== "ram" ? ", which is not RAM" : isSame ? ", which already held that" : "";
  const deed = `the last instruction wrote ${values(inOrder(writes))} to ${lowest(writes)}${effect}.`;
  return writes.some(({ address }) => isStray(tape, address, step))
    ? `A stray write: ${deed}`
    : capitalized(deed);
}
