// A tap often replaces what was tapped: a button becomes another, a dialog closes, a page opens.
// The second half of a double tap would then press something that the player has not yet seen.
// This is bundled into prepaint.ts, which is a classic script, so it must import nothing.

/** A tap that begins this soon after another, and this near it in CSS pixels, is its second half. */
const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_RADIUS = 32;

/** The session storage key that passes the last tap on to the next page in the same tab. */
const LAST_TAP_KEY = "naname-tap";

const CONTROLS = "a, button, label, input, select, textarea, summary, figure, dialog";

interface Tap {
  x: number;
  y: number;
  /** Milliseconds since 1970, so that another page can compare it. */
  time: number;
  /** What was under the finger. Absent if that was on the previous page. */
  control?: Control;
}

interface Control {
  element: Element | undefined;
  /**
   * The control's text and pressed state, which change when a button is reused for another purpose.
   */
  signature: string;
}

function controlAt(x: number, y: number): Control {
  const target = document.elementFromPoint(x, y);
  // A board counts as one control that never changes, so moves can be tapped at any speed.
  const board = target?.closest(".board .surface");
  if (board) return { element: board, signature: "" };
  const element = target?.closest(CONTROLS) ?? undefined;
  const signature = [element?.textContent, element?.getAttribute("aria-pressed")].join();
  return { element, signature };
}

function timeOf(event: Event): number {
  return Date.now() - (performance.now() - event.timeStamp);
}

function hasChanged({ x, y, control }: Tap): boolean {
  const now = controlAt(x, y);
  return !control || now.element !== control.element || now.signature !== control.signature;
}

function isSecondTap(press: PointerEvent, { x, y, time }: Tap): boolean {
  const isNear = Math.hypot(press.clientX - x, press.clientY - y) <= DOUBLE_TAP_RADIUS;
  return isNear && Math.abs(timeOf(press) - time) <= DOUBLE_TAP_MS;
}

function loadLastTap(): Tap | undefined {
  try {
    const text = sessionStorage.getItem(LAST_TAP_KEY);
    sessionStorage.removeItem(LAST_TAP_KEY);
    return text === null ? undefined : (JSON.parse(text) as Tap);
  } catch {
    return undefined;
  }
}

function saveLastTap({ x, y, time }: Tap): void {
  try {
    sessionStorage.setItem(LAST_TAP_KEY, JSON.stringify({ x, y, time }));
  } catch {
    // With storage blocked, only the taps within one page are guarded.
  }
}

/** Drops the second tap of a double tap if the first has changed what is under the finger. */
export function guardDoubleTaps(): void {
  let last = loadLastTap();
  /** The pointer press behind the next click. A click by a key or by a script has none. */
  let press: { isSecond: boolean; byMouse: boolean } | undefined;

  const suppressSecondTap = (event: MouseEvent): boolean => {
    // For a mouse, `detail` follows the system's double-click setting. Safari does not count
    // touches in it, so for a touch our own timing decides.
    const isSecond = press?.isSecond && event.detail > (press.byMouse ? 1 : 0);
    if (!isSecond || !last || !hasChanged(last)) return false;
    event.preventDefault();
    event.stopImmediatePropagation();
    return true;
  };
  const onPress = (event: PointerEvent): void => {
    const isSecond = last !== undefined && isSecondTap(event, last);
    press = { isSecond, byMouse: event.pointerType === "mouse" };
  };
  const onClick = (event: MouseEvent): void => {
    const { clientX: x, clientY: y } = event;
    if (press && !suppressSecondTap(event))
      last = { x, y, time: timeOf(event), control: controlAt(x, y) };
    press = undefined;
  };

  addEventListener("pointerdown", onPress, true);
  // A field takes the focus, and a menu opens, before the click.
  addEventListener("mousedown", suppressSecondTap, true);
  addEventListener("click", onClick, true);
  addEventListener("pagehide", () => last && saveLastTap(last));
}
