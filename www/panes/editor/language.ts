// Highlighting for all five CPUs. The words, comments and numbers are those of the source's dialect,
// as the assembler lists them.

import { StreamLanguage, StringStream } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import type { Cpu, Dialect } from "../../api/scene.ts";
import type { General } from "../../engine/engine.ts";
import type { Vocabulary } from "../../generated/engine.js";

const WORD = /^[.!@]?[a-z_][\w.@]*/i;
const OPERATION = /^[.!#*]?\w[\w.@]*/;
const ORIGIN = /^\*\s*=(?![=>*-])/;
const ASSIGNMENT = /^\s*=/;
/** The directives that the name which they define follows. */
const DECLARATION = /^[.!]?(?:def|proc|label|const|defc)$/i;
/** What follows a name that is being defined, even one that is spelled like a keyword. */
const DEFINITION = /^\s+(?:equ|set|macro|rmb|ds|defs|fcb|db|defb|[.!]\w+)\b/i;

interface Position {
  /** `remark` is after the operands, where the Motorola assemblers need no semicolon. */
  field: "statement" | "name" | "operands" | "remark";
  hasOperand: boolean;
  inComment: boolean;
  /** Whether the text so far has kept its indentation, which a paste may lose. */
  isIndented: boolean;
}

const NEW_STATEMENT = { field: "statement", hasOperand: false } as const;

export interface Names {
  /** Those on an instruction. */
  labels: string[];
  /** Constants, and the labels on data. */
  symbols: string[];
}

export class Language {
  readonly #words: Vocabulary;
  readonly #literal: RegExp;
  readonly #mnemonics: Set<string>;
  readonly #directives: Set<string>;
  readonly #registers: Set<string>;
  /** The registers that can carry an argument. */
  readonly carriers: string[];

  constructor(engine: General, cpu: Cpu, dialect?: Dialect) {
    this.#words = engine.vocabulary(cpu, dialect);
    this.#literal = literalOf(this.#words);
    const { mnemonics, directives, registers, carriers } = this.#words;
    this.#mnemonics = new Set(mnemonics);
    this.#directives = new Set(directives);
    this.#registers = new Set(registers.map((name) => name.toLowerCase()));
    this.carriers = carriers;
  }

  extension(): Extension {
    return StreamLanguage.define({
      startState: start,
      token: (stream, position) => this.#token(stream, position),
      languageData: { commentTokens: { line: this.#words.separators.includes(";") ? "//" : ";" } },
    });
  }

  /** The names that a text defines, whether it assembles or not. */
  names(text: string): Names {
    const [labels, symbols, position] = [new Set<string>(), new Set<string>(), start()];
    let waiting: string[] = [];
    for (const line of text.split(/\r\n?|\n/)) {
      for (const stream = new StringStream(line, 8, 8); !stream.eol(); stream.start = stream.pos) {
        const kind = this.#token(stream, position);
        if (kind === "labelName" && /^[a-z_]/i.test(stream.current()))
          waiting.push(stream.current());
        if (kind === "keyword" || kind === "meta" || kind === "operator") {
          for (const name of waiting) (kind === "keyword" ? labels : symbols).add(name);
          waiting = [];
        }
      }
    }
    return { labels: [...labels, ...waiting], symbols: [...symbols] };
  }

  #token(stream: StringStream, position: Position): string | null {
    if (stream.sol()) Object.assign(position, NEW_STATEMENT);
    if (this.#comment(stream, position)) return "comment";
    if (stream.eatSpace()) {
      if (position.hasOperand && this.#endsOperands(stream)) position.field = "remark";
      return null;
    }
    if (this.#separator(stream, position)) {
      Object.assign(position, NEW_STATEMENT);
      return null;
    }
    return position.field === "operands"
      ? this.#operand(stream, position)
      : this.#statement(stream, position);
  }

  #comment(stream: StringStream, position: Position): boolean {
    const { comments, separators } = this.#words;
    const starts = (mark: string) => comments.includes(mark) && stream.match(mark, false);
    if (position.inComment || (starts("/*") && stream.match("/*"))) {
      position.inComment = !stream.match(/^.*?\*\//);
      if (position.inComment) stream.skipToEnd();
      return true;
    }
    const isBanner = () =>
      stream.pos === stream.string.search(/\S/) &&
      (stream.match(/^(?:```|# )/, false) ||
        ((starts("*") || starts("#")) && !stream.match(ORIGIN, false) && !this.#nextKind(stream)));
    const isSemicolon = stream.peek() === ";" && !separators.includes(";");
    if (!(position.field === "remark" || isSemicolon || starts("//") || isBanner())) return false;
    stream.skipToEnd();
    return true;
  }

  /** Whether the blank that has just been passed starts a comment that has no mark. */
  #endsOperands({ string, start, pos }: StringStream): boolean {
    const { bareComments } = this.#words;
    if (bareComments === "blank") return string[start - 1] !== ",";
    return bareComments === "words" && /^[\w)\]'"]\s+[a-z]/i.test(string.slice(start - 1, pos + 1));
  }

  #separator(stream: StringStream, { field }: Position): boolean {
    if (stream.match(/^[{}](?![^\s{}]*\})/)) return true;
    // These are parts of an operand: `a:address`, `:+`, and a macro's `\1`.
    const before = stream.string.slice(Math.max(0, stream.pos - 2), stream.pos);
    if (
      stream.match(/^(?::[-+]|\\[\d@])/, false) ||
      (/^\s[az]$/i.test(before) && stream.match(/^:\S/, false))
    )
      return false;
    return field === "operands" && this.#words.separators.some((mark) => stream.match(mark));
  }

  #kindOf(text: string): "keyword" | "meta" | undefined {
    const word = text.toLowerCase();
    const bare = this.#words.directiveMarks.includes(word.charAt(0)) ? word.slice(1) : word;
    const stem = (name: string) => name.replace(/(?<=.)\.\w*$/, "");
    if (this.#mnemonics.has(stem(word))) return "keyword";
    return [word, bare, stem(word), stem(bare)].some((name) => this.#directives.has(name))
      ? "meta"
      : undefined;
  }

  /** Of the next word, if that is a mnemonic or a directive. */
  #nextKind({ string, pos }: StringStream): string | undefined {
    return this.#kindOf(OPERATION.exec(string.slice(pos, pos + 80).trimStart())?.[0] ?? "");
  }

  #statement(stream: StringStream, position: Position): string | null {
    if (!stream.match(this.#nextKind(stream) ? OPERATION : WORD)) {
      if (stream.next() !== "=") return null;
      position.field = "operands";
      return "operator";
    }
    const word = stream.current();
    const kind = this.#kindOf(word);
    if (position.field === "name" || this.#isLabel(stream, position, kind)) {
      position.field = "statement";
      return "labelName";
    }
    position.isIndented ||= /^\s/.test(stream.string);
    position.field = kind && DECLARATION.test(word) ? "name" : "operands";
    return kind ?? null;
  }

  /** Of the word that has just been passed. */
  #isLabel(stream: StringStream, { isIndented }: Position, kind?: string): boolean {
    const { bareLabels, separators } = this.#words;
    const [isFirstColumn, isDotted] = [stream.start === 0, stream.current().startsWith(".")];
    if (stream.match(":", false)) {
      // `clc: adc #1` may be two instructions.
      const isStatement =
        !isFirstColumn || (bareLabels !== "column" && stream.match(/^:+\s*\w/, false));
      return !(kind === "keyword" && separators.includes(":") && isStatement);
    }
    if (stream.match(ASSIGNMENT, false)) return true;
    if (kind === undefined) {
      if (bareLabels === "unknown" || stream.match(DEFINITION, false)) return true;
      return bareLabels === "column" ? isFirstColumn : isDotted;
    }
    const next = this.#nextKind(stream);
    if (bareLabels === "column" && isFirstColumn && isIndented && (kind === "keyword" || isDotted))
      return Boolean(next || stream.match(/^\s*(?:;|$)/, false));
    return kind === "meta" && Boolean(next && stream.match(DEFINITION, false));
  }

  #operand(stream: StringStream, position: Position): string | null {
    position.hasOperand = true;
    if (stream.match(this.#literal)) return "literal";
    if (stream.match(/^af'/i) || stream.match(WORD)) {
      const name = stream
        .current()
        .toLowerCase()
        .replace(/\.[wl]$/, "");
      return this.#registers.has(name) ? "atom" : null;
    }
    stream.next();
    return null;
  }
}

function literalOf({ hexMarks, digitMarks, hasEscapes }: Vocabulary): RegExp {
  const numbers = `[${hexMarks.join("")}][\\da-f]+\\b|[${digitMarks.join("")}]\\d+|\\d\\w*`;
  const text = hasEscapes ? String.raw`"(?:\\.|[^"])*"?` : '"[^"]*"?';
  return new RegExp(`^(?:${numbers}|${text}|'[^']'|'[^',;][^',]*'|'.)`, "i");
}

function start(): Position {
  return { ...NEW_STATEMENT, inComment: false, isIndented: false };
}
