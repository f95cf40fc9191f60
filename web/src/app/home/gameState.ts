import { t } from "../../base/i18n";
import type { GameState } from "../../model/player/summary";
import { type Color, layoutOf } from "../../model/rules";
import { describeResult, describeTurn } from "../../widgets/game/words";

export function describeState(state: GameState | undefined): string {
  if (!state) return t("game-damaged");
  const { ending, status, position, side } = state;
  return ending ? describeResult(ending, side) : (status ?? describeTurn(position, side));
}

export function bottomOf({ side, position }: GameState): Color {
  return side ?? layoutOf(position.variant).firstMover;
}
