// An element leaves its host's storage alone. Only the playground lends it any.

export type Area = "localStorage" | "sessionStorage";

export const storage = {
  /** Returns whether the value was stored. */
  remember: (_area: Area, _key: string, _value: unknown): boolean => false,
  recall: (_area: Area, _key: string): unknown => null,
  /** Says that the user has just stored work, which the browser should not clear by itself. */
  protect: (): void => {},
};
