// What is said of any run, without the sentences that only a failed one needs.

import type { Report, SourceMessage } from "../../generated/engine.js";
import { withChoices } from "../error.ts";
import { lineName } from "./line-name.ts";
import { capitalized, hexAddress } from "./words.ts";

export function passCause({ mode, cellsPerByte, edges }: Report): string {
  const treated = { refuse: "refused", wrap: "wrapped round", clamp: "clamped" }[edges];
  const rest = mode === "lookup" ? "the map was left alone" : `everything outside was ${treated}`;
  return `Every cell came from its own ${cellsPerByte > 1 ? "bits" : "byte"}, and ${rest}.`;
}

export function sourceNote(note: SourceMessage): string {
  return `Line ${note.line}: ${withChoices(note)}`;
}

/** A remark for a run that touched memory that the machine does not have. */
export function unmappedNote({ unmapped }: Report, address = hexAddress): string[] {
  if (!unmapped) return [];
  const by = unmapped.place ? capitalized(lineName(unmapped.place)) : "The routine";
  return [`${by} used ${address(unmapped.address)}, where this machine has no memory.`];
}
