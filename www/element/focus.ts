// Keeps the keys working when the user has pressed a control.

/** They have no use for keys but Enter and Space. */
const SWITCHES = ":is([role=switch], .toolbar :is(button, summary)):not([open] *)";
const BROWSERS_KEYS = /^(Tab|Escape|Shift|Control|Alt|Meta|F\d+)$/;

export function keepKeys(root: ShadowRoot): void {
  /** What has the focus, and all that is around it. */
  let focused: EventTarget[] = [];
  /** The grid or the taker of keys that the user was last in. */
  let place: Element | undefined;
  let clicked: EventTarget | undefined;

  const removals = new MutationObserver(() => {
    const [control, ...around] = focused;
    if ((control as Element).isConnected) return;
    removals.disconnect();
    // A pane that knows a better place has put the focus there by then.
    requestAnimationFrame(() => document.activeElement === document.body && around.some(focus));
  });

  root.addEventListener("focusin", (event) => {
    const target = event.target as Element;
    focused = event.composedPath();
    clicked = undefined;
    place = target.closest("[data-keys], [role=grid]") ?? place;
    if (target.matches("button, select, summary"))
      removals.observe(root, { childList: true, subtree: true });
    else removals.disconnect();
  });

  root.addEventListener("click", (event) => {
    clicked = (event as MouseEvent).detail ? (root.activeElement ?? undefined) : undefined;
  });

  root.addEventListener("keydown", (event) => {
    const { target, key, ctrlKey, metaKey, altKey } = event as KeyboardEvent;
    if (!(target as Element).matches(SWITCHES)) return;
    if (ctrlKey || metaKey || altKey || BROWSERS_KEYS.test(key)) return;
    const taker = place?.isConnected ? place : root.querySelector("[data-keys]");
    const isGrid = taker?.matches("[role=grid]");
    // After a click, even these are meant for a game.
    if ([" ", "Enter"].includes(key) && (target !== clicked || isGrid)) return;
    const next = (isGrid && taker?.querySelector("[tabindex='0']")) || taker;
    if (!next || !focus(next)) return;
    if (!next.dispatchEvent(new KeyboardEvent("keydown", event))) event.preventDefault();
  });
}

/** Gives any element the focus, without adding it to Tab's round. Returns whether it took. */
function focus(target: EventTarget): boolean {
  if (!(target instanceof HTMLElement) || !target.isConnected) return false;
  const isLent = target.tabIndex < 0 && !target.hasAttribute("tabindex");
  const giveBack = () => isLent && target.removeAttribute("tabindex");
  if (isLent) target.tabIndex = -1;
  target.focus({ preventScroll: true });
  const took = target.matches(":focus");
  if (took) target.addEventListener("blur", giveBack, { once: true });
  else giveBack();
  return took;
}
