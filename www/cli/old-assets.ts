// Which of earlier releases' assets a site keeps. A tab that is still open asks for them as it goes.

import { readdir, readFile, rm, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";

/** Each asset that a release has brought, with the time that it was replaced, or null. */
const RECORD = "assets.json";
type Replaced = Record<string, string | null>;

export const DAYS_KEPT = 30;
export const MEGABYTES_KEPT = 300;

/** Deletes only files that it has recorded, so anyone else's are safe. */
export async function retireAssets(folder: string, current: string[]): Promise<void> {
  const [assets, now] = [join(folder, "assets"), Date.now()];
  const recorded = await readRecord(join(folder, RECORD));
  const old = (await readdir(assets))
    .filter((name) => Object.hasOwn(recorded, name) && !current.includes(name))
    .map((name) => ({ name, time: Date.parse(recorded[name] ?? "") || now }))
    .sort((one, other) => other.time - one.time);
  const kept: Replaced = Object.fromEntries(current.map((name) => [name, null]));
  let bytes = 0;
  for (const { name, time } of old) {
    bytes += (await stat(join(assets, name))).size;
    const isKept = now - time < DAYS_KEPT * 86_400_000 && bytes <= MEGABYTES_KEPT * 1e6;
    if (isKept) kept[name] = new Date(time).toISOString();
    else await rm(join(assets, name));
  }
  await writeFile(join(folder, RECORD), `${JSON.stringify(kept, null, 1)}\n`);
}

/** A damaged record counts as none, which deletes nothing. */
async function readRecord(file: string): Promise<Replaced> {
  try {
    return { ...JSON.parse(await readFile(file, "utf8")) };
  } catch {
    return {};
  }
}
