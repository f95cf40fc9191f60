import "./line-stepper.css";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../base/i18n";
import { Button } from "../../base/ui/Button";
import { targetUsesArrowKeys } from "../game/Stepper";
import { announceStep } from "../game/useAnnouncements";
import type { DemoPlayer } from "./demo";

interface Props {
  /** From `useDemo`. Show a line with `player.show(startDemo(…))`, and give `player.scene` to the board. */
  player: DemoPlayer;
  /** Adds a button that leaves the line. The keys then work wherever the focus is, Escape too. */
  onClose?: () => void;
}

/** One row that steps through the line on the board, by touch or by the left and right arrow keys. */
export function LineStepper({ player: { demo, show }, onClose }: Props): VNode | null {
  const list = useRef<HTMLOListElement>(null);
  const { step = 0, line } = demo ?? {};
  const routes = line?.routes ?? [];
  const go = (to: number): void => {
    if (!demo || to < 0 || to > routes.length) return;
    show({ ...demo, step: to, playing: false });
    announceStep(routes, step, to);
  };
  const onKey = (event: KeyboardEvent): void => {
    if (event.altKey || event.ctrlKey || event.metaKey || targetUsesArrowKeys(event)) return;
    if (event.key === "ArrowLeft") go(event.shiftKey ? 0 : step - 1);
    else if (event.key === "ArrowRight") go(event.shiftKey ? routes.length : step + 1);
    else if (event.key === "Escape" && onClose) onClose();
    else return;
    // The page may have a stepper of its own for the game.
    event.stopPropagation();
    event.preventDefault();
  };
  useLayoutEffect(() => {
    if (!demo || !onClose) return undefined;
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
  useLayoutEffect(() => {
    const box = list.current;
    const current = box?.querySelector<HTMLElement>("[tabindex='0']");
    if (!box || !current) return;
    // Not scrollIntoView, which would move the page as well.
    box.scrollLeft = current.offsetLeft - (box.clientWidth - current.offsetWidth) / 2;
    if (box.contains(document.activeElement)) current.focus({ preventScroll: true });
  }, [line, step]);

  if (!demo) return null;
  const button = (icon: "back" | "forward", to: number): VNode => (
    <Button
      look="icon"
      icon={icon}
      label={t(`line-${icon}`)}
      disabled={to < 0 || to > routes.length}
      onClick={() => go(to)}
    />
  );
  return (
    <div class="line-stepper" role="group" aria-label={t("review-line")} onKeyDown={onKey}>
      {button("back", step - 1)}
      <ol ref={list} class="line-moves">
        {routes.map((route, index) => (
          <li key={index}>
            <button
              type="button"
              aria-current={index + 1 === step ? "step" : undefined}
              tabindex={index + 1 === Math.max(1, step) ? 0 : -1}
              onClick={() => go(index + 1)}
            >
              {route.text}
            </button>
          </li>
        ))}
      </ol>
      {button("forward", step + 1)}
      {onClose && <Button look="icon" icon="close" label={t("line-close")} onClick={onClose} />}
    </div>
  );
}
