import type { ErrorDetails, SourceMessage } from "../generated/engine.js";

/** The import option that would make a refused file readable. */
export type Cure =
  "from" | "width" | "layout" | "layer" | "level" | "region" | "files" | "cellSize";

type Details = Partial<ErrorDetails> & { cure?: Cure };

/** Bad input. Its message names the place and the cause; any other error is a bug. */
export class TilescopeError extends Error {
  override name = "TilescopeError";
  /** Where assembly source does not assemble. The message lists them too. */
  readonly errors: SourceMessage[] = [];
  /** The names that the source needs and nobody defines. */
  readonly undefinedNames: string[] = [];
  /** The files that it needs and does not have. */
  readonly missingFiles: string[] = [];
  /** The ID of a machine with the CPU that the source was written for, where that is another. */
  readonly otherMachine?: string;
  /** The ID of a machine that holds a level too big for the chosen one. */
  readonly roomierMachine?: string;
  readonly cure?: Cure;

  constructor(message: string, details: Details = {}) {
    super(details.errors?.map(describe).join("\n") || message);
    Object.assign(this, details);
  }
}

/** For a `catch`: gives bad input back, and throws a bug on. */
export function asRefusal(error: unknown): TilescopeError {
  if (error instanceof TilescopeError) return error;
  throw error;
}

/** What `work` gives, or nothing for bad input. */
export function unlessRefused<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof TilescopeError) return undefined;
    throw error;
  }
}

/** As `unlessRefused`, for work that is awaited. */
export function orUndefined<T>(work: () => Promise<T>): Promise<T | undefined> {
  return work().catch((error: unknown) => {
    if (error instanceof TilescopeError) return undefined;
    throw error;
  });
}

function describe(error: SourceMessage): string {
  const { line, column, hint, choices } = error;
  return `line ${line}, column ${column}: ${withChoices(error)}${hint && !choices[0] ? ` (${hint})` : ""}`;
}

/** A message, and the dialects that would settle it. The command turns them into flags. */
export function withChoices({ message, hint, choices }: SourceMessage): string {
  const rest = ` ${hint}`.replace(/^ Choose[^.]*\.|^ $/, "");
  return choices[0] ? `${message}. Choose the dialect ${choices.join(" or ")}.${rest}` : message;
}
