// Numbers and lists as the page and the command write them.

/** Writes an address. The page has one for hex and one for plain numbers. */
export type AddressFormat = (address: number) => string;

export function hexByte(value: number): string {
  return value.toString(16).toUpperCase().padStart(2, "0");
}

export const hexAddress: AddressFormat = (address) =>
  `$${hexByte(address).padStart(address > 0xffff ? 6 : 4, "0")}`;

export function grouped(count: number): string {
  return count.toLocaleString("en");
}

/** "1 byte", "2 bytes". */
export function counted(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** "a, b and c". */
export function listed(items: string[]): string {
  return items.length > 1 ? `${items.slice(0, -1).join(", ")} and ${items.at(-1)}` : items.join();
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "column 0, row 1". */
export const placeName = ({ width }: { width: number }, place: number): string =>
  `column ${place % width}, row ${Math.floor(place / width)}`;

/** Joins the sentences that there are. */
export function sentences(...all: (string | false | undefined)[]): string {
  return all.filter(Boolean).join(" ");
}
