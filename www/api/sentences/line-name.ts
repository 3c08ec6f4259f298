// A place in a listing, in words.

import type { Place } from "../../generated/engine.js";

const UNITS = { user: "", routines: " of the built-in routines", diagnostic: " of the diagnostic" };

/** "line 3", which is in the user's source unless it says otherwise. */
export function lineName({ unit, line }: Place, lastLine = line): string {
  return (lastLine > line ? `lines ${line} to ${lastLine}` : `line ${line}`) + UNITS[unit];
}
