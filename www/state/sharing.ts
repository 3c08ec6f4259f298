// Panes redraw when their data is replaced, so what an edit did not change must stay the same object.

/** `fresh`, with the object from `old` in place of each part that is equal. It may change `fresh`. */
export function shared<Data>(old: unknown, fresh: Data): Data {
  if (old === fresh || !isObject(old) || !isObject(fresh)) return fresh;
  if (old.constructor !== fresh.constructor) return fresh;
  if (fresh instanceof Uint8Array && old instanceof Uint8Array) {
    return isSameBytes(old, fresh) ? (old as Data) : fresh;
  }
  const parts: Record<string, unknown> = fresh;
  const keys = Object.keys(parts);
  for (const key of keys) parts[key] = shared(old[key], parts[key]);
  const isSame = (key: string, at: number) => key === keys[at] && old[key] === parts[key];
  const oldKeys = Object.keys(old);
  return oldKeys.length === keys.length && oldKeys.every(isSame) ? (old as Data) : fresh;
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

/** Four at a time, since a million single cells would take much of a frame. */
export function isSameBytes(one: Uint8Array, other: Uint8Array): boolean {
  if (one === other || one.length !== other.length) return one === other;
  const these = new DataView(one.buffer, one.byteOffset);
  const those = new DataView(other.buffer, other.byteOffset);
  let at = 0;
  while (at + 4 <= one.length && these.getInt32(at, true) === those.getInt32(at, true)) at += 4;
  return one.subarray(at).every((byte, nth) => byte === other[at + nth]);
}
