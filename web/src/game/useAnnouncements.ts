import { useEffect, useRef } from "preact/hooks";
import { animationTime } from "../board/animation";
import type { Color, Ending, Game } from "../rules";
import { announce } from "../ui/announce";
import { playSound } from "../ui/sound";
import { describeReason, describeResult, describeTurn } from "./words";

/** Says what the board does not: that a capture is due, or that the game has just ended. */
export function useAnnouncements(
  game: Game,
  ending: Ending | undefined,
  side: Color | undefined,
): void {
  const { position } = game;
  useEffect(() => {
    const reader = side === undefined || side === position.turn;
    if (reader && !ending && position.routes[0]?.victims.length) {
      announce(describeTurn(position, side));
    }
  }, [position.fen]);

  const wasOver = useRef(ending !== undefined);
  useEffect(() => {
    if (ending && !wasOver.current) {
      announce(describeResult(ending, side));
      announce(describeReason(game.variant, ending, side));
      const last = game.ending && game.routes.at(-1);
      playSound("end", last ? animationTime(last) + 150 : 0);
    }
    wasOver.current = ending !== undefined;
  }, [ending === undefined]);
}
