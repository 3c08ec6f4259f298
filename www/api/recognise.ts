// Tells a file's format from its name and its first bytes, without loading any reader.

import { TilescopeError } from "./error.ts";

export type FormatId =
  | "json"
  | "csv"
  | "text"
  | "asm"
  | "basic"
  | "c"
  | "bin"
  | "map"
  | "mapmaker"
  | "nam"
  | "nss"
  | "p8"
  | "p8png"
  | "tmx"
  | "tmj"
  | "ldtk"
  | "ctm"
  | "png"
  | "charset";

/** Enough to get past any heading or licence. */
export const HEAD_LENGTH = 65_536;

export const SOURCE_ENDING = /\.(asm|s|a|z80|a65|x68)$/i;

export const BUILT_ENDING = /\.(prg|nes|gbc?|sms|gg|sna|gen|smd)$/i;

const ENDINGS: [RegExp, FormatId][] = [
  [/\.(bin|raw)$/i, "bin"],
  [/\.(chr|64c)$/i, "charset"],
  [/\.nam$/i, "nam"],
  [/\.nss$/i, "nss"],
  [/\.p8$/i, "p8"],
  [/\.p8\.png$/i, "p8png"],
  [/\.png$/i, "png"],
  [/\.(sok|xsb)$/i, "text"],
  [/\.map$/i, "map"],
  [/\.(csv|tsv)$/i, "csv"],
  [SOURCE_ENDING, "asm"],
  [/\.inc$/i, "asm"],
  [/\.bas$/i, "basic"],
  [/\.(c|h|cpp|hpp|ino)$/i, "c"],
  [/\.(json|tmj|tmx|ldtkl?)$/i, "json"],
];

const BY_NAME_ALONE: FormatId[] = ["bin", "charset", "nam", "nss", "p8", "p8png", "png", "text"];

const PROGRAMS: [RegExp, FormatId][] = [
  [/=\s*\{|^\s*\{[\s{]*\d/, "c"],
  [/(^[\d ]*|:)[^\S\r\n]{0,16}data[^\S\r\n]*[-\d$&]/im, "basic"],
  [
    /(^|[\s:])[.!]?(f[cd]b|byte?|word|d(e?f)?[bw]|dc\.[bw])[^\S\r\n]*([$%]|[^\S\r\n][-&\w])/im,
    "asm",
  ],
];

/** `head` is the start of the file, decoded as text. */
export function recognise(head: string, name = ""): FormatId {
  const named = ENDINGS.find(([ending]) => ending.test(name))?.[1];
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they tell bytes from text
  const isBinary = /[\0-\x08\x0e-\x19]/.test(head);
  if (named && BY_NAME_ALONE.includes(named)) return named;
  if (/^\s*NSTssTXT/.test(head)) return "nss";
  if (/^\s*pico-8 cartridge/i.test(head)) return "p8";
  if (/\.(gif|jpe?g|bmp|webp|ase(prite)?)$/i.test(name)) {
    throw new TilescopeError("only PNG images can be read: save this one as a PNG");
  }
  if (isBinary) return binaryFormat(head, named);
  if (/^\s*<([?!]|[a-z]+[\s/>])/i.test(head)) return "tmx";
  const hasKey = (keys: string) => isJson(head) && new RegExp(`"(${keys})"\\s*:`).test(head);
  if (hasKey("__header__|jsonVersion|layerInstances")) return "ldtk";
  if (hasKey("layers|tilesets|tilecount")) return "tmj";
  if (named === "asm" || named === "basic" || named === "c") return named;
  if (hasKey("\\w+") || (named === "json" && isJson(head))) return "json";
  // A bare row of numbers shows that `Data 1` is a title.
  const mayBeProgram =
    named !== "csv" && !/^[ \t]*\d[\d \t,;|]*\d[ \t,;|]*$/m.test(head.replace(/\{[^}]*/g, ""));
  const program = mayBeProgram && PROGRAMS.find(([sign]) => sign.test(head))?.[1];
  return program || (isJson(head) ? "json" : mayBeProgram && isDrawn(head) ? "text" : "csv");
}

/** Whether lines are a map in characters: mostly one sign, which is no part of a number. */
function isDrawn(head: string): boolean {
  const rows = head.split(/[\r\n]+/).filter((line) => /(\S)\1\1/.test(line));
  const signs = rows.join("").replace(/\s/g, "");
  const share = (sign: string) => (signs.split(sign).length - 1) / signs.length;
  const repeated = new Set(rows.map((row) => /([^\s\d,;"])\1\1/.exec(row)?.[1] ?? "\n"));
  const hasNumbers = /\d[ \t,;|]+[-$\d]/.test(head);
  return (
    rows.length > 1 && !hasNumbers && [...repeated].slice(0, 9).some((sign) => share(sign) >= 0.25)
  );
}

/** Whether a line opens an object or a list of lists. Comments may come before it. */
export function isJson(text: string): boolean {
  return /^[^\S\r\n]*(\{|\[\s*[[\]])/m.test(text);
}

function binaryFormat(head: string, named?: FormatId): FormatId {
  if (head.startsWith("CTM")) return "ctm";
  if (head.startsWith("PNG\r\n", 1)) return "png";
  if (named === "map") return named;
  if (/^(GBO|RGB)1/.test(head)) {
    const advice = "export the map as C, assembly or binary";
    throw new TilescopeError(`this is a GBMB project or object file: ${advice}`, { cure: "from" });
  }
  if (named || head.startsWith("PK\x03\x04")) {
    throw new TilescopeError("this is not text: save it as plain text or CSV, in UTF-8", {
      cure: "from",
    });
  }
  return "bin";
}
