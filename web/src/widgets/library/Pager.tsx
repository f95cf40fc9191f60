import "./library.css";
import type { VNode } from "preact";
import { t } from "../../base/i18n";
import { Button } from "../../base/ui/Button";

interface Props {
  kind: "game" | "page";
  label: string;
  /** Counted from 1. */
  page: number;
  pages: number;
  onChange: (page: number) => void;
}

export function Pager({ kind, label, page, pages, onChange }: Props): VNode {
  const button = (icon: "back" | "forward", to: number): VNode => (
    <Button
      look="icon"
      icon={icon}
      label={t(kind === "game" ? `analysis-game-${icon}` : `analysis-page-${icon}`)}
      disabled={to < 1 || to > pages}
      onClick={() => onChange(to)}
    />
  );
  return (
    <div class="pager">
      {button("back", page - 1)}
      <span>{label}</span>
      {button("forward", page + 1)}
    </div>
  );
}
