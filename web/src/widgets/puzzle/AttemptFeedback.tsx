import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { describePosition } from "../board/words";
import { t } from "../../base/i18n";
import { positionAt } from "../../model/rules";
import { announce } from "../../base/ui/announce";
import { Feedback } from "../exercise/Feedback";
import { joinSentences } from "../../base/ui/sentences";
import { celebrate } from "../moments/celebrate";
import { playSound } from "../../base/ui/sound";
import { setupPlies } from "../../model/puzzles/puzzle";
import { statsOf } from "../../model/puzzles/stats";
import type { Attempt } from "./useAttempt";
import { repeatsMistake } from "./refutation";
import { describeSolution } from "./gain";
import { describeRefutation, type PuzzleMessage } from "./words";

function messageOf(attempt: Attempt): PuzzleMessage {
  const { task, stage, line, solution, side, wanted, hints } = attempt;
  const lead = setupPlies(task.puzzle);
  const [right, move] = [solution.routes[wanted], line.routes[wanted]?.text ?? ""];
  const { mined, mistake } = task.puzzle;
  const wrong = {
    tone: "mistake",
    title: t(repeatsMistake(task.puzzle, line) ? "puzzle-wrong-again" : "puzzle-wrong", { move }),
  } as const;
  const gain = describeSolution(task.puzzle, solution, side);
  switch (stage) {
    case "judging":
      return { title: t("review-retry-checking", { move }), detail: "" };
    case "refuting":
      return { ...wrong, detail: attempt.obstacle ? "" : t("puzzle-refuting") };
    case "refuted":
      return { ...wrong, detail: describeRefutation(task.puzzle, line, wanted, side) };
    case "shown":
      return { tone: "hint", title: t("puzzle-shown"), detail: gain };
    case "solved": {
      const detail =
        line.routes[wanted]?.after === right?.after
          ? gain
          : t("puzzle-as-good", { move, other: right?.text ?? "" });
      return { tone: "done", title: t("puzzle-solved"), detail };
    }
    case "solving": {
      const turn = t("puzzle-turn", { color: side });
      if (hints > 0) {
        const values = { square: right?.squares[0] ?? "", move };
        const detail = hints === 1 ? t("hint-piece", values) : t("puzzle-hint-move", values);
        return { tone: "hint", title: turn, detail };
      }
      if (wanted > lead)
        return { tone: "good", title: t("puzzle-right"), detail: t("puzzle-go-on") };
      if (mistake?.line[0])
        return { title: turn, detail: t("puzzle-task-mistake", { move: mistake.line[0] }) };
      if (!mined) return { title: turn, detail: t("puzzle-task-missed") };
      return {
        title: turn,
        detail: t(right?.victims.length ? "puzzle-task-capture" : "puzzle-task"),
      };
    }
  }
}

interface Props {
  attempt: Attempt;
  /** Shown in place of the result. */
  explanation: string | undefined;
}

/** Shows the state of the attempt, and announces it to screen readers. */
export function AttemptFeedback({ attempt, explanation }: Props): VNode {
  const { task, stage, side, ply, until, wanted, outcome, change } = attempt;
  const { tone, title, detail } = messageOf(attempt);
  const lead = setupPlies(task.puzzle);
  // Announce the position only after the opponent's opening move, and the result only after the
  // solution's last move.
  const isSetUp = ply >= lead || outcome !== undefined;
  const isFinishing = stage === "solved" && ply < until;
  const rated = Boolean(change) && (outcome === "failed" || !isFinishing);
  useEffect(() => {
    if (isFinishing) return;
    // For a wrong move, the title was already announced while the engine searched for the
    // refutation.
    announce(stage === "refuted" && detail ? detail : joinSentences(title, detail));
  }, [task, wanted, title, detail, isFinishing]);
  useEffect(() => {
    if (isSetUp) announce(describePosition(positionAt(attempt.solution, lead)));
  }, [task, isSetUp]);
  useEffect(() => {
    if (attempt.restored) return;
    if (stage === "solved") celebrate("solved");
    if (stage === "refuting") playSound("refuse");
  }, [task, stage]);
  useEffect(() => {
    const { rating } = statsOf(task.puzzle.variant);
    if (rated) announce(t("puzzle-said-rating", { rating: String(rating) }));
  }, [task, rated]);
  if (explanation) return <Feedback class="puzzle-feedback" detail={explanation} />;
  return <Feedback class="puzzle-feedback" tone={tone} title={title} detail={detail} side={side} />;
}
