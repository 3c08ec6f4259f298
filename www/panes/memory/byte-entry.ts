// Turns what is typed or pasted into the line of bytes into edits of the map.

import { parseNumber } from "../../api/number.ts";
import type { Store } from "../../state/store.ts";

export interface Notation {
  /** Whether bare digits are hex. */
  hex: boolean;
  /** This many bare digits finish a byte. */
  digits: number;
}

/** Between bytes, as in `3, 2` or `{3, 2}`. */
const SEPARATORS = /[\s,;[\]{}]+/;
const PREFIX = /^(\$|0x|&h?)/i;

/** A byte that is half typed. Its digits so far are already in the map. */
interface Draft {
  index: number;
  text: string;
  /** The byte as it was before. */
  old: number;
  /** Whether it has begun a step of undo. */
  isWritten: boolean;
  /** Any other edit ends it. */
  revision: number;
}

/** The bytes that are typed over. */
export interface Bytes {
  read(): Uint8Array;
  /** Returns whether they were accepted. `merge` joins the last edit. */
  write(index: number, bytes: number[], merge?: boolean): boolean;
}

export class ByteEntry {
  readonly #store: Store;
  readonly #bytes: Bytes;
  #draft?: Draft;
  /** The revision at which typing went past the last byte. */
  #overranAt?: number;

  /** Without `bytes`, they are the level's cells. */
  constructor(store: Store, bytes?: Bytes) {
    this.#store = store;
    this.#bytes = bytes ?? {
      read: () => store.state.level.cells,
      write: (...edit) => store.paint(...edit),
    };
  }

  /** What has been typed of this byte, while it is unfinished. */
  draftAt(index: number): string | undefined {
    const draft = this.#draft;
    const isLive = draft?.index === index && draft.revision === this.#store.state.revision;
    return isLive ? draft.text : undefined;
  }

  /** The user has gone elsewhere, or has chosen the byte afresh. */
  end(): void {
    this.#draft = this.#overranAt = undefined;
  }

  /**
   * `text` is all that has been typed from the byte at `index` on. Returns the byte to go on at.
   * What is refused changes nothing.
   */
  enter(index: number, text: string, notation: Notation): number {
    const store = this.#store;
    const draft = this.draftAt(index) === undefined ? undefined : this.#draft;
    const words = wordsOf(text, notation);
    const rest = isFinished(words.at(-1) ?? "", notation) ? "" : (words.pop() ?? "");
    const finished = words.filter(Boolean);
    const numbers = rest.replace(PREFIX, "") ? [...finished, rest] : finished;
    const bytes = numbers.map((word) => parseNumber(word, notation.hex) ?? Number.NaN);
    const cells = this.#bytes.read();
    if (this.#overranAt === store.state.revision && (rest || bytes.length > 0)) {
      store.notify("The map ends here. To type over a byte, choose it.", true);
      return index;
    }
    const bad = bytes.findIndex((byte) => !(byte <= 255));
    if (bad >= 0) {
      // The 25 of 256 was never meant, but the 2 of 2G may well be.
      if (!Number.isNaN(bytes[bad])) this.#withdraw(draft);
      const range = notation.hex
        ? `${notation.digits > 1 ? "00 to FF" : "0 to F"}, in hex`
        : "0 to 255";
      store.notify(`“${numbers[bad]}” is not a byte: type ${range}.`, true);
      return index;
    }
    const next = index + finished.length;
    const old = (next === index ? draft?.old : undefined) ?? cells[next] ?? 0;
    if (bytes.length === 0) this.#withdraw(draft);
    else if (!this.#bytes.write(index, bytes, draft?.isWritten)) return index;
    const { revision } = store.state;
    this.#draft = rest
      ? { index: next, text: rest, old, isWritten: bytes.length > 0, revision }
      : undefined;
    if (next === cells.length) this.#overranAt = revision;
    return Math.min(next, cells.length - 1);
  }

  #withdraw(draft?: Draft): void {
    if (draft?.isWritten) this.#bytes.write(draft.index, [draft.old], true);
    this.#draft = undefined;
  }
}

/** The last word is empty if a separator ends the text. */
function wordsOf(text: string, { hex, digits }: Notation): string[] {
  // An East Asian keyboard types digits of full width.
  const words = text.normalize("NFKC").split(SEPARATORS);
  const [run = "", ...others] = words.filter(Boolean);
  const isRun =
    hex && others.length === 0 && /^[\da-f]{3,}$/i.test(run) && run.length % digits === 0;
  return isRun ? (run.match(new RegExp(`.{${digits}}`, "g")) ?? []) : words;
}

function isFinished(word: string, { hex, digits }: Notation): boolean {
  const bare = word.replace(PREFIX, "");
  return bare.length >= (bare === word || hex ? digits : 2) || /h$/i.test(bare);
}
