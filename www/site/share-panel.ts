// What Share shows: the link, what limits its use, and its QR code.

import { html, nothing, render, type TemplateResult } from "lit";
import { encode, type QrCodeGenerateResult } from "uqr";
import { orUndefined } from "../api/error.ts";
import { CHAT_LIMIT, encodeLink } from "../api/link.ts";
import { isGame } from "../api/play/reach.ts";
import type { Scene, View } from "../api/scene.ts";
import { HOLDS_BUILT, holdsBuilt } from "../api/sentences/built.ts";
import { grouped } from "../api/sentences/words.ts";
import { type SharedGame, sharedGame, withArtInUse } from "../panes/game-link.ts";
import { attempt, fetched } from "../state/attempt.ts";
import type { Store } from "../state/store.ts";
import { closeOnPressOutside } from "../ui/dismiss.ts";
import { isLocal, publicAddress } from "./address.ts";
import { saveAsOneFile } from "./downloads.ts";
import { saveScene } from "./files.ts";
import { copy } from "./share.ts";
import "./share-panel.css";

/** The bytes in the largest QR code (version 40, level L). A link is all ASCII. */
const QR_LIMIT = 2953;
/** Past this, a code has over 100 squares a side, which a phone cannot read across a room. */
const QR_FAR_LIMIT = 858;
/** The blank squares that the standard asks for around a code. */
const QUIET_ZONE = 4;

let shown: HTMLDialogElement | undefined;

/** These views are not about the level, whatever it holds. */
const OTHER_BUSINESS: (View | undefined)[] = ["lesson", "examples", "lines", "basic", "explain"];

export interface Offer {
  /** None for a game that is too big for any link. */
  link?: string;
  game?: SharedGame;
}

/** The link to play, for a level that is a game. */
export function firstOffer(store: Store): Promise<Offer> {
  const { view } = store.state.settings;
  return offerOf(store, view === "play" || (isGame(store.state) && !OTHER_BUSINESS.includes(view)));
}

async function offerOf(store: Store, isToPlay: boolean): Promise<Offer> {
  if (!isToPlay) return { link: await encodeLink(withArtInUse(store.scene), publicAddress()) };
  const game = await sharedGame(store);
  return { game, link: await orUndefined(() => encodeLink(game.scene, publicAddress())) };
}

export function showOffer(store: Store, { link = "", game }: Offer, isCopied: boolean): void {
  const isLong = link.length > CHAT_LIMIT;
  const fitsQr = link && link.length <= QR_LIMIT;
  const whole = game ? "A page of its own" : "A file";
  const limits = [
    !link && "This level is too big for a link. Send it as a page of its own.",
    link &&
      isLocal(link) &&
      "This link works only on this computer, because the playground is not on the web. Send a file instead.",
    isLong &&
      `It has ${grouped(link.length)} characters, and chat programs may cut it. ${whole} arrives whole.`,
    link && !fitsQr && `It is too long for a QR code, which holds ${grouped(QR_LIMIT)} characters.`,
  ].filter(Boolean);
  const offer = (label: string, act: (store: Store) => Promise<void> | void) =>
    html`<button type="button" @click=${() => attempt(store, async () => act(store))}>${label}</button>`;
  const other = async () => {
    const next = offerOf(store, !game);
    const isCopied = copy(next.then((it) => it.link ?? Promise.reject()));
    showOffer(store, await next, await isCopied);
  };
  const hasOther = isGame(store.state) && store.state.settings.view !== "play";
  const [copied, uncopied] = game
    ? ["Link to play copied", "Copy this link to play"]
    : ["Link copied", "Copy this link"];
  const purpose = game?.time
    ? `It opens as a game, with ${game.time} as the time to beat.`
    : "It opens as a game.";
  const files = game
    ? offer("Save as a page…", () => askForPage(store, game.scene))
    : [offer("Save as one file", saveAsOneFile), offer("Save the scene", saveScene)];

  const panel = dialog(
    "share",
    "Share",
    html`
      <div id="share-says">
        <h2>${!link ? "Share this game" : isCopied ? copied : uncopied}</h2>
        ${isCopied || !link ? nothing : html`<p>The browser would not copy it for you.</p>`}
        ${game && link ? html`<p>${purpose}</p>` : nothing}
        ${holdsBuilt(store.state.settings) ? html`<p class="warning">${HOLDS_BUILT}</p>` : nothing}
        ${[...(game?.warnings ?? []), ...limits].map((warning) => html`<p class="warning">${warning}</p>`)}
      </div>
      ${link ? html`<input readonly aria-label="Link" ?autofocus=${!isCopied} .value=${link} @focus=${(event: Event) => (event.target as HTMLInputElement).select()}>` : nothing}
      <div class="buttons">
        ${link && game && navigator.share ? offer("Send…", () => navigator.share({ url: link }).catch(() => {})) : nothing}
        ${fitsQr ? html`<button type="button" @click=${() => showCode(link)}>Show QR code</button>` : nothing}
        ${limits.length > 0 ? files : nothing}
        ${hasOther ? offer(game ? "Link to this view instead" : "Link to play instead", other) : nothing}
      </div>
      <button type="button" class="link close" ?autofocus=${isCopied} @click=${() => panel.close()}>Close</button>`,
  );
  panel.setAttribute("aria-describedby", "share-says");
  closeOnPressOutside(panel, () => panel.close());
}

/** Chat programs fetch a preview picture only from a whole address. */
function askForPage(store: Store, scene: Scene): void {
  const save = (event: Event) => {
    event.preventDefault();
    const input = panel.querySelector("input") as HTMLInputElement;
    panel.close();
    void attempt(store, async () => {
      const { saveGamePage } = await fetched(import("./game-page.ts"));
      await saveGamePage(store, scene, input.value);
    });
  };
  const panel = dialog(
    "share",
    "Save as a page",
    html`
      <div>
        <h2>Save as a page</h2>
        <p>You get one page that holds the whole game, and its preview picture. Send the page, or put both in a folder on the web.</p>
      </div>
      <form @submit=${save}>
        <label>The folder’s address, so that chat programs find the picture <input inputmode="url" autocomplete="off" placeholder="https://example.com/games/ (optional)"></label>
        <button class="primary">Save both files</button>
      </form>
      <button type="button" class="link close" @click=${() => panel.close()}>Close</button>`,
  );
}

function showCode(link: string): void {
  const code = encode(link, { ecc: "L", boostEcc: true, border: QUIET_ZONE });
  const advice = isLocal(link)
    ? "This link works only on this computer, so a phone cannot open it."
    : link.length > QR_FAR_LIMIT
      ? "This code is dense: scan it from close to the screen."
      : "Scan this to open the scene.";
  const screen = dialog(
    "qr",
    "QR code",
    html`
      <svg role="img" aria-label="QR code of the link" viewBox="0 0 ${code.size} ${code.size}"><path d=${darkSquares(code)}></path></svg>
      <p class="in-line">${advice} <button type="button" @click=${() => screen.close()}>Close</button></p>`,
  );
}

function darkSquares({ data }: QrCodeGenerateResult): string {
  return data
    .flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")))
    .join("");
}

function dialog(kind: string, label: string, content: TemplateResult): HTMLDialogElement {
  // Each takes the place of the last, whose closing gives the focus back to Share.
  shown?.close();
  const element = document.createElement("dialog");
  shown = element;
  element.className = kind;
  element.setAttribute("aria-label", label);
  element.addEventListener("close", () => element.remove());
  render(content, element);
  // A game hides the header.
  document.querySelector(".playing main, body:not(.playing) header")?.append(element);
  element.showModal();
  return element;
}
