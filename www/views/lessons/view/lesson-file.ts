// A button that asks for a teacher's lesson files, and their reading.

import { asRefusal } from "../../../api/error.ts";
import { fileButton } from "../../../ui/entry-fields.ts";

export const lessonFileButton = (label: string, open: (files: File[]) => void, multiple = false) =>
  fileButton(label, open, { className: "", accept: ".md,.markdown,.txt", multiple });

/** Hands a file's text to `use`. Returns what is wrong with it, if anything. */
export async function useLessonFile(
  file: File,
  use: (text: string) => unknown,
): Promise<string | undefined> {
  try {
    const { checkFileSize, decodeText } = await import("../../../api/read.ts");
    checkFileSize(file.size);
    await use(decodeText(new Uint8Array(await file.arrayBuffer())));
    return undefined;
  } catch (error) {
    return `${file.name}: ${asRefusal(error).message}`;
  }
}
