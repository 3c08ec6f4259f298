// The readers' and writers' messages name the command's flags. The page has controls instead.

import { capitalized } from "../../api/sentences/words.ts";

const REWORDINGS: [RegExp, string][] = [
  [/; --(layer|level|console) chooses$/, ""],
  [/(renumbered: (?:[^,]+, ){6}).+/, "$1and so on"],
  [/\. The likeliest is .*/, ""],
  [/give --bits 8/, "choose cells of 8 bits"],
  [/leave out --bits/, "choose cells of 8 bits"],
  [/--skip\b/, "the skip"],
  [/--cell-size\b/, "the cell size"],
  [/--first-tile\b/, "the first tile"],
  [/(To cut out a part, convert it|Cut out a part) with --region X,Y,W,H/, "Choose a region"],
  [
    /give the cells in a row with --width, or name another format with --from/,
    "give the width, or read it as another format",
  ],
  [/try --from mapmaker or --from bin/, "read it as APX Mapmaker or as raw bytes"],
  [/read them with --width (\d+)/, "a row has $1"],
  [/read them with the same --layout, --width (\d+) and --height (\d+)/, "the level is $1 × $2"],
  [/; --machine gives the byte order/, ""],
  [/name it with --layout/, "choose it"],
  [/ with --width$/, ""],
  [/ with --(level|layer)$/, ""],
  [/--empty\b/, "the ID for empty cells"],
  [/--(width|height|region|layer|level|scale|margin|spacing)\b/, "the $1"],
];

export function sentence(message: string): string {
  const text = REWORDINGS.reduce((text, [flag, words]) => text.replace(flag, words), message);
  return capitalized(text) + (/[.?]$/.test(text) ? "" : ".");
}
