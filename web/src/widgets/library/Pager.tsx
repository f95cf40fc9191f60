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
  /** The page before or after this one, if there is one. By default none is skipped. */
  neighbour?: (step: 1 | -1) => number | undefined;
  onChange: (page: number) => void;
}

export function Pager(props: Props): VNode {
  const { kind, label, page, pages, neighbour = (step) => page + step, onChange } = props;
  const button = (icon: "back" | "forward", to: number = 0): VNode => (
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
      {button("back", neighbour(-1))}
      <span>{label}</span>
      {button("forward", neighbour(1))}
    </div>
  );
}
