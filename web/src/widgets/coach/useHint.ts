import { useLayoutEffect, useState } from "preact/hooks";
import type { BoardProps } from "../board/Board";
import { engine } from "../../model/engine";
import { type Obstacle, type TaskRun, useEngineTask } from "../../model/engine/useEngineTask";
import type { Hint } from "../../generated/engine";
import { t } from "../../base/i18n";
import type { Topic } from "../../model/review/topics";
import type { Game } from "../../model/rules";
import { announce } from "../../base/ui/announce";
import { joinSentences } from "../../base/ui/sentences";
import { hintStep, hintTopic } from "./hintSteps";

/** The button's label, by the number of steps that have been given. */
const LABELS = ["hint", "hint-ask-piece", "hint-ask-move"] as const;

interface Hints {
  label: string;
  /** Gives the next step: the idea, then the piece, then the move. */
  next: () => void;
  text?: string | undefined;
  board?: Partial<BoardProps> | undefined;
  /** For `LessonLink`, if a lesson teaches the idea. */
  topic?: Topic | undefined;
  obstacle: Obstacle | undefined;
  /** Whether a hint was asked for, and has not arrived. */
  isPending: boolean;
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

  const hint = answer?.game === game ? answer.hint : undefined;
  const shown = hint && hintStep(game.position, hint, steps);
  useLayoutEffect(() => {
    if (!shown) return;
    const squares = shown.marks.join(t("list-separator"));
    announce(joinSentences(shown.text, steps !== 2 && squares && t("coach-marked", { squares })));
  }, [shown?.text]);
  return {
    text: shown?.text ?? (steps > 0 && !obstacle ? t("hint-thinking") : undefined),
    board: shown && { marks: shown.marks, arrows: shown.arrows },
    topic: hint && hintTopic(hint),
    obstacle,
    isPending: steps > 0 && !hint,
    label: t(LABELS[shown ? steps : 0] ?? "hint"),
    // After the move is shown it starts over. A second press before the hint arrives skips no step.
    next: () => {
      obstacle?.retry?.();
      setAsked({ game, steps: shown ? (steps % LABELS.length) + 1 : 1 });
    },
  };
}
