// A press that closes something does nothing else: it never reaches the map that lay underneath.

/** The usual limit of a double click, and how far its second press may stray, in pixels. */
const REPEAT_MILLISECONDS = 500;
const REACH = { mouse: 5, finger: 24 };

/** All that may follow a `pointerdown`. */
const REST_OF_A_PRESS =
  "pointermove pointerup mousedown mouseup touchstart touchmove touchend click dblclick contextmenu";
/** What a button inside it may close. */
const CLOSABLE = "dialog, .panel, .notice, .pane";

/** Each open panel, and what closes it. */
const panels = new Map<HTMLDetailsElement | HTMLDialogElement, () => void>();
let last: { press: PointerEvent; hasClosed(): boolean } | undefined;

export function closeOnPressOutside(
  panel: HTMLDetailsElement | HTMLDialogElement,
  close: () => void,
): void {
  panels.set(panel, close);
}

export function watchPresses(): void {
  addEventListener("pointerdown", onPress, true);
}

function onPress(press: PointerEvent): void {
  const path = press.composedPath();
  const within = (selector: string) =>
    path.find((each): each is Element => each instanceof Element && each.matches(selector));
  for (const panel of panels.keys()) if (!panel.open || !panel.isConnected) panels.delete(panel);
  const outside = [...panels].filter(([panel]) => isOutside(panel, press));
  // A host's page, the site's header and another menu's button stay one press away.
  const mayEdit = within("tile-scope") && !within(".menu > summary");

  if (last && repeats(press, last.press)) {
    const isUncovered = last.hasClosed() && mayEdit && !within("dialog, .notice");
    // The first half of this double click closed something, or opened what the second would close.
    if (isUncovered || outside.some(([panel]) => panel === path[0])) {
      swallow(press);
      return;
    }
  }
  const around = within(CLOSABLE);
  const wasShown = around?.checkVisibility();
  const closes = outside.length > 0;
  last = { press, hasClosed: () => closes || Boolean(wasShown && !around?.checkVisibility()) };
  if (outside.some(([panel]) => mayEdit || panel === path[0])) swallow(press);
  for (const [, close] of outside) close();
}

function isOutside(panel: Element, press: PointerEvent): boolean {
  const path = press.composedPath();
  if (path[0] !== panel) return !path.includes(panel) && !panel.matches(":modal");
  // A press on a modal dialog's backdrop counts as one on the dialog.
  const { left, right, top, bottom } = panel.getBoundingClientRect();
  return press.x < left || press.x > right || press.y < top || press.y > bottom;
}

function repeats(press: PointerEvent, first: PointerEvent): boolean {
  const reach = press.pointerType === "touch" ? REACH.finger : REACH.mouse;
  const distance = Math.hypot(press.x - first.x, press.y - first.y);
  return press.timeStamp - first.timeStamp < REPEAT_MILLISECONDS && distance <= reach;
}

function swallow(press: PointerEvent): void {
  const over = new AbortController();
  const end = () => over.abort();
  const on = (type: string, listener: (event: Event) => unknown) =>
    addEventListener(type, listener, { capture: true, passive: false, signal: over.signal });
  const stop = (event: Event) => {
    if (event.type === "pointermove" && !(event as PointerEvent).buttons) return;
    event.stopPropagation();
    if (event.cancelable) event.preventDefault();
  };
  stop(press);
  for (const type of REST_OF_A_PRESS.split(" ")) on(type, stop);
  for (const type of ["pointerdown", "pointercancel", "keydown"]) on(type, end);
  // A tap's click may come a while after the finger has lifted.
  on("pointerup", () => setTimeout(end, REPEAT_MILLISECONDS));
}
