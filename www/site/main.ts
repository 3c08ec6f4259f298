// The playground: the element, with the address bar, files and sharing around it.

import { render } from "lit";
import { figureOf } from "../element/figure.ts";
import { loadDocumentsFor, openWith } from "../engine/documents.ts";
import { preload } from "../engine/engine.ts";
import "../element/tile-scope.ts";
import { opensGame } from "../api/link.ts";
import { lendUndo } from "../element/undo.ts";
import { loadView } from "../element/views.ts";
import { playground } from "../state/playground.ts";
import { storage } from "../state/storage.ts";
import type { Store } from "../state/store.ts";
import { actions } from "./actions.ts";
import { publicAddress } from "./address.ts";
import { followAddressBar, openingScene } from "./address-bar.ts";
import { acceptDrops } from "./files.ts";
import { keepForOffline } from "./offline.ts";
import { homeScene, isSavedFile } from "./saved-page.ts";
import { share } from "./share.ts";
import { protect, recall, remember } from "./storage.ts";
import { tabs } from "./tabs.ts";
import { selectDoor, welcome } from "./welcome.ts";

/** Storing the site for offline use waits until the first result has been drawn. */
const QUIET_MILLISECONDS = 1000;

async function start(main: HTMLElement): Promise<void> {
  Object.assign(storage, { protect, recall, remember });
  Object.assign(playground, { address: publicAddress(), share });
  document.body.classList.toggle("projector", recall("localStorage", "projector") === true);
  // The opening scene's engine is fetched beside the documents' module, and not after it.
  if (!location.hash) void preload("6809", "first");
  const isGame = location.hash && (await opensGame(location.hash));
  // The element reports a view that did not load.
  loadView(isGame ? "play" : "lookup").catch(() => {});
  if (isGame) openWith((await import("../engine/game-document.ts")).loadGameDocuments);
  document.body.classList.toggle("playing", Boolean(isGame));
  await loadDocumentsFor();
  const { scene, origin, complaint } = await openingScene();
  const element = document.createElement("tile-scope");
  element.scene = scene;
  element.setAttribute("playground", "none");
  element.toggleAttribute("plain", recall("localStorage", "plain") === true);
  const started = new Promise((resolve) => element.addEventListener("tilescope-change", resolve));
  element.addEventListener("tilescope-play", (event) => {
    if (!element.matches(":focus-within")) (event.composedPath()[0] as HTMLElement).focus();
  });
  main.replaceChildren(element);
  await started;

  const store = figureOf(element).store as Store;
  store.home = homeScene();
  store.notify(complaint, true);
  selectDoor(store);
  const origins = followAddressBar(element, store, origin);
  acceptDrops(store);
  lendUndo(store);
  const opening = store.state;
  const isPlaying = () => store.state.settings.view === "play";
  /** Someone who has only come to play fetches nothing more until this holds. */
  const when = (isDue: () => boolean) =>
    new Promise<void>((go) => {
      const check = () => isDue() && go();
      element.addEventListener("tilescope-change", check);
      check();
    });
  when(() => !isPlaying() || store.state.revision !== opening.revision)
    .then(() => import("./saved-levels.ts"))
    .then(
      ({ keepLevels }) => keepLevels(element, store, origins, opening),
      () => store.notify("Your work will not be saved. Check the connection and reload.", true),
    );

  const drawHeader = () => {
    const { name } = store.state.settings;
    const title = name ? `${name} · Tilescope` : "Tilescope";
    if (document.title !== title) document.title = title;
    document.body.classList.toggle("playing", isPlaying());
    render(welcome(store), main, { renderBefore: element });
    render(tabs(store), document.querySelector("nav") as HTMLElement);
    render(actions(element, store, drawHeader), document.querySelector(".actions") as HTMLElement);
  };
  element.addEventListener("tilescope-change", drawHeader);
  drawHeader();
  await when(() => !isPlaying());
  if (import.meta.env.PROD && !isSavedFile) setTimeout(keepForOffline, QUIET_MILLISECONDS);
}

const main = document.querySelector("main") as HTMLElement;
start(main).catch((error: unknown) => {
  main.textContent = "Tilescope could not start. Check the connection and reload the page.";
  throw error;
});
