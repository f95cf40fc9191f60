import type { VNode } from "preact";
import { t } from "../../base/i18n";
import { Button } from "../../base/ui/Button";

interface Props {
  kind: "game" | "page";
  label: string;
  /** Counted from 1. */
  page: number;
  pages: number;
  onTurn: (page: number) => void;
}

export function Pager({ kind, label, page, pages, onTurn }: Props): VNode {
  const turn = (icon: "back" | "forward", to: number): VNode => (
    <Button
      look="icon"
      icon={icon}
      label={t(`analysis-${kind}-${icon}`)}
      disabled={to < 1 || to > pages}
      onClick={() => onTurn(to)}
    />
  );
  return (
    <div class="pager">
      {turn("back", page - 1)}
      <span>{label}</span>
      {turn("forward", page + 1)}
    </div>
  );
}
