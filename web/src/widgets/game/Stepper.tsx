import "./moves.css";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../../base/i18n";
import { Button } from "../../base/ui/Button";

interface Props {
  ply: number;
  plies: number;
  onShow: (ply: number) => void;
  onFlip: () => void;
}

/** Whether a key was pressed where the arrow keys already mean something else. */
export function targetUsesArrowKeys({ target }: KeyboardEvent): boolean {
  const places = "input:not([type='checkbox']), textarea, select, dialog, [role='grid']";
  return target instanceof Element && target.closest(places) !== null;
}

/** Steps through a game, by its buttons or by the left and right arrow keys. */
export function Stepper({ ply, plies, onShow, onFlip }: Props): VNode {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (event.altKey || event.ctrlKey || event.metaKey || targetUsesArrowKeys(event)) return;
      if (event.key === "ArrowLeft" && ply > 0) onShow(event.shiftKey ? 0 : ply - 1);
      else if (event.key === "ArrowRight" && ply < plies) onShow(event.shiftKey ? plies : ply + 1);
      else return;
      // To find what the key could scroll, the browser would lay the page out in this same task.
      event.preventDefault();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
  const step = (icon: "first" | "back" | "forward" | "last", to: number): VNode => (
    <Button
      look="icon"
      icon={icon}
      label={t(`step-${icon}`)}
      disabled={to === ply || to < 0 || to > plies}
      onClick={() => onShow(to)}
    />
  );
  return (
    <div class="stepper">
      {step("first", 0)}
      {step("back", ply - 1)}
      {step("forward", ply + 1)}
      {step("last", plies)}
      <Button look="icon" icon="flip" label={t("flip")} onClick={onFlip} />
    </div>
  );
}
