// A control often goes once it is used: an offer that is accepted, a game that is deleted. The
// browser would then send a screen reader back to the top of the page.

/** No text field, which on a phone would bring up the keyboard. */
const STOPS = ":is(a[href], button, summary):not([tabindex='-1'])";

/** Whenever the focused element is removed, hands the focus to a control near where it stood. */
export function keepFocus(): () => void {
  /** The focused element, and then each one around it. */
  let lineage: Element[] = [];
  let byKeyboard = false;
  const note = (event: FocusEvent): void => {
    lineage = event.composedPath().filter((target) => target instanceof Element);
    byKeyboard = lineage[0]?.matches(":focus-visible") ?? false;
  };
  const rescue = (): void => {
    if (lineage[0]?.isConnected !== false || document.activeElement !== document.body) return;
    for (const around of lineage.splice(0).filter((element) => element.isConnected)) {
      for (const stop of around.querySelectorAll<HTMLElement>(STOPS)) {
        stop.focus({ preventScroll: !byKeyboard });
        if (document.activeElement === stop) return;
      }
    }
  };
  const observer = new MutationObserver(rescue);
  observer.observe(document.body, { childList: true, subtree: true });
  addEventListener("focusin", note);
  return () => {
    observer.disconnect();
    removeEventListener("focusin", note);
  };
}
