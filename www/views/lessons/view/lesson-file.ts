// A button that asks for a teacher's lesson files, and their reading.

import { html, type TemplateResult } from "lit";
import { TilescopeError } from "../../../api/error.ts";

export function lessonFileButton(
  label: string,
  open: (files: File[]) => void,
  multiple = false,
): TemplateResult {
  const choose = ({ target }: Event) =>
    ((target as HTMLElement).nextElementSibling as HTMLElement).click();
  const chosen = ({ target }: Event) => {
    const input = target as HTMLInputElement;
    open([...(input.files ?? [])]);
    input.value = "";
  };
  return html`
    <button type="button" @click=${choose}>${label}</button>
    <input type="file" hidden accept=".md,.markdown,.txt" ?multiple=${multiple} @change=${chosen}>`;
}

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
    if (!(error instanceof TilescopeError)) throw error;
    return `${file.name}: ${error.message}`;
  }
}
