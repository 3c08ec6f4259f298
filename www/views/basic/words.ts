// Sentences about a BASIC run, computed from what it did.

import type { Table } from "../../api/basic/table.ts";
import { CHECKS } from "../../api/sentences/checks.ts";
import { firstFlaw } from "../../api/sentences/verdict.ts";
import { counted, listed } from "../../api/sentences/words.ts";
import type {
  Access,
  Failure,
  Finding,
  Routine,
  Stop,
  Storage,
} from "../../generated/basic/basic.js";
import { cellName } from "../../panes/cells.ts";
import type { Moment } from "./computer.ts";

export const LINE_OF: Record<Routine, number> = {
  get: 1000,
  set: 1100,
  property: 1200,
  position: 1300,
  region: 1400,
};

const MEANINGS: Record<string, string> = {
  SYNTAX: "BASIC cannot make sense of this statement.",
  "BAD SUBSCRIPT": "The index is past the end of the array.",
  "ILLEGAL QUANTITY": "A number is outside what this statement can take.",
  "OUT OF DATA": "READ has used up all the DATA.",
  "UNDEF'D STATEMENT": "There is no line with that number.",
  "RETURN WITHOUT GOSUB": "The program ran into a routine that nothing had called.",
  "NEXT WITHOUT FOR": "No open loop has this variable.",
  "REDIM'D ARRAY": "The array has been made already.",
  "TYPE MISMATCH": "Text and a number have changed places.",
};

const AWAITED = {
  key: "is waiting for a key. Choose the screen, and press one.",
  modifier: "is waiting for Shift, Commodore or Ctrl.",
  joystick: "is waiting for the joystick.",
  nothing: "would wait for ever: nothing changes the bits that its WAIT looks at.",
};

/** How a cell of the map is written: "M(19)". */
export function element(storage: Storage, index: number | string): string {
  return storage === "bytes" ? `M+${index}` : `M${storage === "integers" ? "%" : ""}(${index})`;
}

export function meaningOf({ name, line }: Failure, statement = ""): string {
  if (name !== "OUT OF MEMORY") return MEANINGS[name] ?? "";
  if (line === undefined) return "It does not fit in this machine.";
  return /^(GOSUB|FOR)/i.test(statement)
    ? "Too many GOSUBs and loops are open at once, or memory is full."
    : "There is no room left for this.";
}

export function describeStop({ reason, error, missing }: Stop): string {
  if (error) return `${error.message}. ${meaningOf(error)}`;
  if (reason === "missing") return `The listing has no routine at line ${missing}.`;
  if (reason === "looping") return "A routine never returns: it is stuck in a loop.";
  return reason === "input" ? "A routine waits for input." : "A routine ends without a RETURN.";
}

/** "read M(3) and wrote M(4)". */
export function describeAccesses(accesses: Access[], storage: Storage): string {
  const named = (verb: string, wrote: boolean) => {
    const all = accesses.filter((access) => access.wrote === wrote);
    const names = all.slice(0, 3).map(({ index }) => element(storage, index));
    return all.length === 0
      ? []
      : `${verb} ${all.length > 3 ? `the map ${counted(all.length, "time")}` : listed(names)}`;
  };
  return [named("read", false), named("wrote", true)].flat().join(" and ");
}

export function describeMoment(moment: Moment, storage: Storage): string {
  const { mode, ending, error, last, next, accesses, taken, awaited } = moment;
  if (mode === "running") return "Running…";
  if (awaited) return `${last ? `Line ${last.number}` : "The command"} ${AWAITED[awaited]}`;
  if (mode === "waiting") return "INPUT is waiting. Choose the screen, type, and press Enter.";
  if (error) return `${error.message}. ${error.line === undefined ? meaningOf(error) : ""}`;
  if (ending === "stopped") return `Stopped${last ? ` in line ${last.number}` : ""}.`;
  if (mode === "ready") return `Finished after ${counted(taken, "statement")}.`;
  const used = describeAccesses(accesses, storage);
  const did = used && last ? `Line ${last.number} ${used}. ` : "";
  return `${did}${next ? `Line ${next.number} is next.` : "Paused."}`;
}

export function describeTable(table: Table): string {
  const { stop, passed, stride, width, height } = table;
  if (stop) return describeStop(stop);
  if (passed) return "";
  if (stride !== undefined && stride !== width) {
    const drift = Math.abs(stride - width);
    const more = drift === 1 ? "one more cell" : counted(drift, "more cell");
    return `Row 0 works; each later row starts ${more} too ${stride < width ? "early" : "late"}.`;
  }
  const check = CHECKS[firstFlaw(table) - width * height];
  return check ? `“${check}” went wrong.` : "Some cells do not come from their own place.";
}

/** What stands behind one result. */
export function describeFinding(
  { routine, arguments: given, should, did, wrote, valid, value }: Finding,
  index: number,
  { width, height }: Table,
  storage: Storage,
): string {
  const verb = wrote ? "wrote" : "read";
  const used = did === undefined ? `${verb} no cell` : `${verb} ${element(storage, did)}`;
  if (index < width * height) {
    const sum = element(storage, `${Math.floor(index / width)}×${width}+${index % width}`);
    const right = `${cellName(index, width)} is ${sum} = ${element(storage, index)}`;
    return did === should ? `${right}.` : `${right}, but the routine ${used}.`;
  }
  const call = [...given.map((pair) => pair.join("=")), `GOSUB ${LINE_OF[routine]}`].join(":");
  const answer = (name: string, number: number) =>
    number === -9 ? `no ${name}` : `${name}=${number}`;
  const gave = `gave ${answer("E", valid)} and ${answer(routine === "property" ? "F" : "T", value)}`;
  const instead = should !== undefined && should !== did ? `, not ${element(storage, should)}` : "";
  return `${call} ${gave}${did === undefined ? "" : `. It ${used}${instead}`}.`;
}
