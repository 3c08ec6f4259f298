// Numbers as people type them.

/** Decimal, or hex as `$1F`, `0x1F`, `&1F` or `1Fh`. With `hex`, bare digits are hex too. */
export function parseNumber(text: string, hex = false): number | undefined {
  const [, prefix, digits = "", suffix] = /^\s*(\$|0x|&h?)?([\da-f]+)(h)?\s*$/i.exec(text) ?? [];
  const value = Number(hex || prefix || suffix ? `0x${digits}` : digits.replace(/.*\D.*|^$/, "x"));
  return Number.isNaN(value) ? undefined : value;
}
