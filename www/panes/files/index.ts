// Level files in and out of a store, for the playground and for any view. The dialogs load when
// they are needed, and a scene or a link needs none.

import { orUndefined } from "../../api/error.ts";
import { checkFileSize, formatOf, type Reading, readScene } from "../../api/read.ts";
import { SOURCE_ENDING } from "../../api/recognise.ts";
import { loadDocuments } from "../../engine/documents.ts";
import { attempt, fetched } from "../../state/attempt.ts";
import { shelves } from "../../state/shelf.ts";
import type { Store } from "../../state/store.ts";
import { announce, type Bundle, bytesOf, kindOf, pickFiles } from "../../ui/bundle.ts";
import { openAsBuilt } from "../built/offer.ts";
import type { ExportRequest } from "./export-dialog.ts";
import { sceneOnShow } from "./on-show.ts";
import { mainsAmong } from "./roles.ts";

/** Asks for a level with any files that it needs. `from` says what they are to be read as. */
export function chooseFiles(store: Store, from?: Bundle["from"]): void {
  pickFiles((files) => openFiles(store, files, from));
}

export async function openFiles(store: Store, given: File[], from?: Bundle["from"]): Promise<void> {
  const files = (await shelves.of.get(store)?.takeBackups(given)) ?? given;
  const [main] = mainsAmong(files);
  if (!main) return;
  const open = async () => {
    if (!from && (await openAsBuilt(store, files))) return;
    if (!from && (await openAsSource(store, files))) return;
    checkFileSize(main.size);
    const isAlone = !from && files.length === 1;
    if (isAlone && (await openAsProgram(store, main))) return;
    const isDone = isAlone && (await openWhole(store, await bytesOf(main), main.name));
    if (!isDone) await openImport(store, { files, from });
  };
  await attempt(store, open, `Cannot open ${main.name}: `);
}

/** Reads pasted text. Without any, opens a box to paste into. */
export async function importText(store: Store, text = ""): Promise<void> {
  const open = async () => {
    checkFileSize(text.length);
    const isListing = store.state.settings.view === "basic" && /^\s*\d+ *[a-z?]/i.test(text);
    if (isListing && (await openAsProgram(store, new File([text], "pasted.bas")))) return;
    if (!(await openWhole(store, text)) && !(await openAsRoutine(store, text)))
      await openImport(store, { text, files: [] });
  };
  await attempt(store, open, "Cannot open what was pasted: ");
}

export async function openExport(store: Store, request: ExportRequest = {}): Promise<void> {
  await attempt(store, async () => {
    const [{ ExportDialog }, scene] = await Promise.all([
      fetched(import("./export-dialog.ts")),
      sceneOnShow(store),
    ]);
    new ExportDialog(store, scene, request).open();
  });
}

async function openImport(store: Store, bundle: Bundle): Promise<void> {
  const { ImportDialog } = await fetched(import("./import-dialog.ts"));
  new ImportDialog(store, bundle).open();
}

/** Lookup and Explain run the user's assembly, unless that is hidden. */
function takesSource({ state: { settings, plain } }: Store): boolean {
  return settings.view === "explain" || (!settings.view && !plain);
}

/** A program's files are for the code box, and so is any file that its source asks for. */
async function openAsSource(store: Store, files: File[]): Promise<boolean> {
  const { sources, view } = store.state.settings;
  const mayBe = sources || files.some(({ name }) => SOURCE_ENDING.test(name));
  if (!takesSource(store) || !mayBe) return false;
  const editor = await fetched(import("../editor/source-files.ts"));
  if (!(await editor.areForTheEditor(store, files))) return false;
  if (!view) store.open("editor", true);
  await editor.openSourceFiles(store, files);
  return true;
}

async function openAsRoutine(store: Store, text: string): Promise<boolean> {
  if (!takesSource(store) || !text.trim()) return false;
  const [editor] = await fetched(
    Promise.all([import("../editor/source-files.ts"), loadDocuments()]),
  );
  if (store.state.settings.view !== "explain" && !editor.isRoutine(text)) return false;
  editor.toExplain(store);
  editor.pasteRoutine(store, text);
  return true;
}

/** A BASIC program runs in its own view, unless a level editor wants the level in its DATA. */
async function openAsProgram(store: Store, file: File): Promise<boolean> {
  const isEditing = ["level", "tiles"].includes(store.state.settings.view ?? "");
  if (!(isEditing ? /\.prg$/i : /\.(bas|prg)$/i).test(file.name)) return false;
  const { isProgram, openProgram } = await fetched(import("./basic-programs.ts"));
  if (!(await isProgram(file))) return false;
  await openProgram(store, file);
  return true;
}

/** Opens a scene or a link in place of everything. Anything else is for the dialog. */
async function openWhole(
  store: Store,
  content: string | Uint8Array,
  name?: string,
): Promise<boolean> {
  const reading = await wholeScene(content, name);
  if (!reading) return false;
  const { view } = store.state.settings;
  // An embedded editor has no tabs by which to come back.
  const stays = view === "level" || view === "tiles";
  if (store.replace({ ...(stays && { view }), ...reading.scene }))
    announce(store, name, reading.notes);
  return true;
}

async function wholeScene(
  content: string | Uint8Array,
  name?: string,
): Promise<Reading | undefined> {
  const kind = await orUndefined(async () => kindOf(content, formatOf(content, name)));
  const read = () => readScene(content, { name });
  if (kind === "link") return read();
  // The dialog explains a refused scene, and may have a cure.
  return kind === "scene" ? orUndefined(read) : undefined;
}
