import type { VNode } from "preact";
import type { Player } from "./PlayerBar";
import { t } from "../../base/i18n";
import { scoreOf } from "../../model/records/tree";
import type { Color, Ending, Game } from "../../model/rules";
import { Button } from "../../base/ui/Button";
import { namesOf, linkedGameUrl } from "../../model/links/review";

interface Props {
  page: "review" | "analysis";
  game: Game;
  ending: Ending;
  players: Record<Color, Player>;
  side: Color | undefined;
}

/** Leads to the review or the analysis of a finished game. */
export function StudyButton({ page, game, ending, players, side }: Props): VNode | null {
  if (game.moves.length === 0) return null;
  const href = linkedGameUrl(page, {
    game,
    side,
    names: namesOf(players),
    level: players.white.level ?? players.black.level,
    result: scoreOf(ending),
  });
  if (page === "analysis") return <Button icon="search" label={t("analyse")} href={href} />;
  return <Button look="tool" icon="graph" label={t("review-game")} href={href} />;
}
