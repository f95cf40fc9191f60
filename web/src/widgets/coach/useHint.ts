import { useLayoutEffect, useState } from "preact/hooks";
import type { BoardProps } from "../board/Board";
import { engine } from "../../model/engine";
import { type Obstacle, type TaskRun, useEngineTask } from "../../model/engine/useEngineTask";
import type { Hint } from "../../generated/engine";
import { t } from "../../base/i18n";
import type { Game } from "../../model/rules";
import { announce } from "../../base/ui/announce";
import { describeIdea } from "./words";

/** The button's label, by the number of steps that have been given. */
const LABELS = ["hint", "hint-ask-piece", "hint-ask-move"] as const;

interface Hints {
  label: string;
  /** Gives the next step: the idea, then the piece, then the move. */
  next: () => void;
  text?: string | undefined;
  board?: Partial<BoardProps> | undefined;
  obstacle: Obstacle | undefined;
}

/** Hints for the latest position of `game`. The engine is asked only once the player does. */
export function useHint(game: Game): Hints {
  const [asked, setAsked] = useState({ game, steps: 0 });
  const [answer, setAnswer] = useState<{ game: Game; hint: Hint }>();
  const steps = asked.game === game ? asked.steps : 0;
  const ask = async (run: TaskRun): Promise<void> => {
    const { variant, fen, moves } = game;
    const hint = await engine.call((calls) => calls.hint({ variant, fen, moves }));
    if (run.isCurrent) setAnswer({ game, hint });
  };
  const obstacle = useEngineTask(steps > 0 && ask, [game]);

  const shown = answer?.game === game ? reveal(game, answer.hint, steps) : {};
  useLayoutEffect(() => {
    if (shown.text) announce(shown.text);
  }, [shown.text]);
  return {
    ...shown,
    obstacle,
    label: t(LABELS[obstacle ? 0 : steps] ?? "hint"),
    // After the move is shown it starts over. A second press before the hint arrives skips no step.
    next: () => {
      obstacle?.retry?.();
      setAsked({ game, steps: shown.text ? (steps % LABELS.length) + 1 : 1 });
    },
  };
}

function reveal(game: Game, hint: Hint, steps: number): Pick<Hints, "text" | "board"> {
  const route = game.position.routes.find(({ text }) => text === hint.move);
  const square = route?.squares[0];
  if (steps < 2 || !route || !square) return { text: describeIdea(hint) };
  if (steps === 2) return { text: t("hint-piece", { square }), board: { marks: [square] } };
  return { text: t("hint-move", { move: hint.move }), board: { arrows: [route] } };
}
