// The other files that a map needs: tilesets, images, templates and level files.

import { checkFileSize, decodeText } from "./read.ts";

export type Content = string | Uint8Array;
export type Found = Content | undefined | Promise<Content | undefined>;
export type Files = Record<string, Content> | ((path: string) => Found);

export const textOf = (content: Content) =>
  typeof content === "string" ? content : decodeText(content);

export const bytesOf = (content: Content) =>
  typeof content === "string" ? new TextEncoder().encode(content) : content;

const isPng = (content: Content) => content[0] === 0x89;

/** The limit on a file's size holds for all of them together. */
export class SideFiles {
  readonly #sought = new Set<string>();

  constructor(
    private readonly files: Files = {},
    private size: number,
  ) {}

  /** Seeks each path once. Text comes back in UTF-8. */
  async gather(paths: string[]): Promise<[path: string, Uint8Array][]> {
    const found: [string, Uint8Array][] = [];
    for (const path of paths.filter((path) => !this.#sought.has(path))) {
      this.#sought.add(path);
      const content = this.counted(await this.#find(path));
      if (content === undefined) continue;
      found.push([path, bytesOf(isPng(content) ? content : textOf(content))]);
    }
    return found;
  }

  counted<Given extends Content | undefined>(content: Given): Given {
    this.size += content?.length ?? 0;
    checkFileSize(this.size);
    return content;
  }

  #find(path: string): Found {
    const { files } = this;
    if (typeof files === "function") return files(path);
    const lastPart = (path: string) => path.split(/[/\\]/).at(-1)?.toLowerCase();
    const entries = Object.entries(files);
    const exact = entries.find(([name]) => name === path);
    return (exact ?? entries.find(([name]) => lastPart(name) === lastPart(path)))?.[1];
  }
}
