// The documents' module that a link to a game opens with. It reads a game's fields too.

import { onDemand } from "./module.ts";

export const loadGameDocuments = onDemand(
  () => import("../generated/game-document/game-document.js"),
  new URL("../generated/game-document/game-document_bg.wasm?no-inline", import.meta.url),
);
