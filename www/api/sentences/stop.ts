// Why a run or a call ended early, in words.

import type { Stop } from "../../generated/engine.js";
import { lineName } from "./line-name.ts";
import { hexAddress } from "./words.ts";

export function describeStop({ reason, address, place, lastLine, target = 0, name }: Stop): string {
  const where = place ? lineName(place, lastLine) : hexAddress(address);
  switch (reason) {
    case "looping":
      return `A call had not returned after 2,000,000 cycles: it was looping at ${where}.`;
    case "wild":
      return `After ${where}, the CPU went to ${hexAddress(target)}, which is no part of the routine. Check for a missing return, or a push without its pull.`;
    case "undocumented":
      return `The CPU met the undocumented opcode ${name} at ${hexAddress(address)}${place ? `, ${where}` : ""}.`;
    case "waiting":
      return `${name} at ${where} waits for an interrupt, and none ever comes.`;
    case "exception":
      return `The CPU took an exception at ${where}: ${name}.`;
    case "derailed":
      return "A stray write hit the diagnostic’s own variables, and it lost its way.";
  }
}
