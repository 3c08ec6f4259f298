// Finds the links in whatever a teacher pastes: a chat, a column of a form, a run of mails.

import { TilescopeError } from "../../api/error.ts";
import { decodeLink } from "../../api/link.ts";
import type { Lesson } from "../../api/scene.ts";
import { pacer } from "../../engine/pacer.ts";

/** What a link holds, or why it cannot be read. */
type Content = { lesson: Lesson; problem?: undefined } | { problem: string };

export interface Paste {
  links: (Content & { line: number })[];
  /** The lines of addresses with no scene in them. A mail filter may have hidden one there. */
  otherAddresses: number[];
}

const MAX_TEXT = 4 * 1024 * 1024;
/** The lines that one link may be broken over. */
const MAX_PIECES = 400;

/** A version and its dot. Mail may break a line anywhere, and add `=` before the break or `>` after it. */
const START = /(?<=(\S[\s>=]{0,4}#[\s>=]{0,4})|\D|^)(\d{1,3})[\s>=]{0,4}\./g;
const GAP = /[\s>=]+/;
const END = /[^\w\s>=-]|https?:|file:/;
const ADDRESS = /https?:\/\/[^\s,;"<>|]*/g;
const WORD = /^([A-Z]?[a-z]*|[A-Z]+)\d*$/;

/** By the text after each start in the last paste, so that typing in it decodes nothing again. */
let decoded = new Map<string, Content>();

export async function readPaste(pasted: string, signal?: AbortSignal): Promise<Paste> {
  if (pasted.length > MAX_TEXT)
    throw new TilescopeError("that is too much text: the limit is 4 MB");
  const text = unescaped(pasted);
  const starts = [...text.matchAll(START)];
  const [found, seen, pause] = [new Map<number, Content>(), new Map(), pacer(signal)];
  for (const [at, start] of starts.entries()) {
    const { index, 0: opening, 1: address = "", 2: version } = start;
    const [run = ""] = text.slice(index + opening.length, starts[at + 1]?.index).split(END, 1);
    const isMeant = looksEncoded(run) || (version === "1" && /^\S#/.test(address));
    if (!isMeant && version !== "1") continue;
    const key = `${version}.${run}`;
    const content = decoded.get(key) ?? (await decode(`${version}.`, run));
    for (const cache of [decoded, seen]) cache.set(key, content);
    if (isMeant || !content.problem) found.set(index, content);
    await pause();
  }
  decoded = seen;

  const places = [...found.keys()];
  const addresses = [...text.matchAll(ADDRESS)].map(({ index }) => index);
  const others = addresses.filter(
    (from, at) => !places.some((place) => place > from && place < (addresses[at + 1] ?? Infinity)),
  );
  const lineOfLink = lineCounter(text);
  return {
    links: [...found].map(([index, content]) => ({ ...content, line: lineOfLink(index) })),
    otherAddresses: [...new Set(others.map(lineCounter(text)))],
  };
}

/** Undoes the escapes of mail filters and chat programs, and keeps every line where it is. */
function unescaped(text: string): string {
  return (
    text
      .replace(/\r\n?/g, "\n")
      // Version 2 of Proofpoint's URL Defense writes _ for / and - for %.
      .replace(/(?<=\/v2\/url\?u=)[\w.-]+/g, (url) => url.replaceAll("_", "/").replaceAll("-", "%"))
      // Each filter that a link passes escapes the last one's percent signs.
      .replace(/%(?:25)*([2-7][\da-f])/gi, (_, code) => decodeURIComponent(`%${code}`))
      .replace(/[\u00ad\u200b]|\\(?=[-_#.])/g, "")
  );
}

/** Tells a link's letters from the words in "12.October" and "1.Anne-Marie". */
function looksEncoded(run: string): boolean {
  const [first = ""] = run.split(GAP, 1);
  return first.length >= 16 && !first.split(/[-_]/).every((part) => WORD.test(part));
}

/** A gap is either a break in the link or the end of it. The checksum tells which. */
async function decode(version: string, run: string): Promise<Content> {
  let [link, problem] = [version, ""];
  for (const piece of run.split(GAP, MAX_PIECES)) {
    link += piece;
    try {
      return { lesson: (await decodeLink(link)).lesson ?? {} };
    } catch (error) {
      if (!(error instanceof TilescopeError)) throw error;
      // Only a link can be marked, so the advice to ask for a file does not apply.
      problem ||= error.message.replace("for the scene as a file", "the pupil to hand in again");
    }
  }
  return { problem };
}

/** Gives the line of each place in the text, when asked for them in order. */
function lineCounter(text: string): (index: number) => number {
  let [line, from] = [1, 0];
  return (index) => {
    line += text.slice(from, index).split("\n").length - 1;
    from = index;
    return line;
  };
}
