// The built-in lessons, and a teacher's own.

import crc32 from "crc-32";
import { type LessonFile, parseLesson } from "./file.ts";

export interface Entry {
  /** What links and handed-in work call it. */
  id: string;
  file: LessonFile;
}

const FILES = import.meta.glob<string>("../../../fixtures/lessons/*.md", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** In the order of their file names, whose numbers are no part of their IDs. */
export const BUILT_IN: Entry[] = Object.entries(FILES).map(([path, text]) => ({
  id: path.replace(/^.*\/(\d+-)?|\.md$/g, ""),
  file: parseLesson(text),
}));

/** Its ID comes from its text, so that work on one version is never marked against another. */
export function ownLesson(text: string): Entry {
  const plain = text.replace(/\r\n?/g, "\n").trim();
  return { id: `own-${(crc32.str(plain) >>> 0).toString(36)}`, file: parseLesson(text) };
}
