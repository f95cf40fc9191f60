// A control is often removed once it is used, as when an offer is accepted or a game is deleted.
// The browser would then send a screen reader back to the top of the page.

/** Text fields are left out, since focusing one opens a phone's keyboard. */
const FOCUSABLE = ":is(a[href], button, summary):not([tabindex='-1'])";
/** A child that is still being drawn. */
const BUSY = ":scope > [aria-busy=true]";

/** Whenever the focused element is removed, hands the focus to a control near where it stood. */
export function keepFocus(): () => void {
  /** The focused element, followed by its ancestors. */
  let focusPath: Element[] = [];
  let byKeyboard = false;
  const onFocusIn = (event: FocusEvent): void => {
    focusPath = event.composedPath().filter((target) => target instanceof Element);
    byKeyboard = focusPath[0]?.matches(":focus-visible") ?? false;
  };
  const restoreFocus = (): void => {
    if (focusPath[0]?.isConnected !== false || document.activeElement !== document.body) return;
    // What replaces it may be drawn over several frames, and have no control yet.
    if (focusPath.find((element) => element.isConnected)?.querySelector(BUSY)) return;
    for (const ancestor of focusPath.splice(0).filter((element) => element.isConnected)) {
      for (const control of ancestor.querySelectorAll<HTMLElement>(FOCUSABLE)) {
        control.focus({ preventScroll: !byKeyboard });
        if (document.activeElement === control) return;
      }
    }
  };
  const observer = new MutationObserver(restoreFocus);
  observer.observe(document.body, {
    childList: true,
    subtree: true,
    attributeFilter: ["aria-busy"],
  });
  addEventListener("focusin", onFocusIn);
  return () => {
    observer.disconnect();
    removeEventListener("focusin", onFocusIn);
  };
}
