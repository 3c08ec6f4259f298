// The Tiles view's ways to and from files.

import type { ExportRequest } from "../../panes/files/export-dialog.ts";
import { withFiles } from "../../panes/files/on-demand.ts";
import type { Desk } from "./desk.ts";

export function openExport({ store }: Desk, request: ExportRequest): Promise<void> {
  return withFiles(store, (files) => files.openExport(store, request));
}

export function loadCharacters({ store }: Desk): Promise<void> {
  return withFiles(store, (files) => files.chooseFiles(store, "charset"));
}
