import type { VNode } from "preact";
import type { Player } from "./PlayerBar";
import { t } from "../../base/i18n";
import { scoreOf } from "../../model/records/tree";
import type { Color, Ending, Game } from "../../model/rules";
import { Button } from "../../base/ui/Button";
import { namesOf, linkedGameUrl } from "../../model/links/review";

interface Props {
  game: Game;
  ending: Ending;
  players: Record<Color, Player>;
  side: Color | undefined;
}

/** Leads to the review of a finished game. */
export function ReviewButton({ game, ending, players, side }: Props): VNode | null {
  if (game.moves.length === 0) return null;
  const href = linkedGameUrl("review", {
    game,
    side,
    names: namesOf(players),
    result: scoreOf(ending),
  });
  return <Button look="tool" icon="graph" label={t("review-game")} href={href} />;
}
