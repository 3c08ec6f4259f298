import { expect, test } from "vitest";
import { isSameBytes } from "../../www/state/sharing.ts";

test("bytes differ wherever one does, at any length and offset", () => {
  for (let length = 0; length < 14; length++) {
    const one = Uint8Array.from({ length }, (_, at) => at);
    const within = () => Uint8Array.of(99, ...one, 98).subarray(1, -1);
    expect(isSameBytes(one, within())).toBe(true);
    expect(isSameBytes(one, Uint8Array.of(...one, 0))).toBe(false);
    for (let at = 0; at < length; at++)
      expect(isSameBytes(one, within().fill(77, at, at + 1))).toBe(false);
  }
});
