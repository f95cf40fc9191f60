import "./puzzle.css";
import type { ComponentChildren, VNode } from "preact";
import { t } from "../../base/i18n";
import { Button } from "../../base/ui/Button";
import { Feedback } from "../exercise/Feedback";
import { Poster } from "../exercise/Poster";
import { TitleRow } from "../exercise/TitleRow";
import { BoardLayout } from "../layout/BoardLayout";

/** A skeleton with the puzzle's layout, so that nothing shifts when the puzzle arrives. */
export function PuzzleSkeleton({ title }: { title: string }): VNode {
  return (
    <BoardLayout
      class="practice"
      title={<TitleRow title={title} />}
      sentence={!import.meta.env.SSR && <Feedback detail={t("loading")} />}
    />
  );
}

interface Props {
  title: string;
  reason: "failed" | "empty";
  onAction: () => void;
  panel?: ComponentChildren;
}

/** Says why there is no puzzle, and offers the way on. */
export function NoPuzzle({ title, reason, onAction, panel }: Props): VNode {
  const isFailed = reason === "failed";
  return (
    <BoardLayout
      class="practice puzzle-none"
      title={<TitleRow title={title} />}
      board={
        <Poster icon={isFailed ? "globe" : "check"} headline={t(`puzzle-${reason}`)}>
          {!isFailed && <p>{t("puzzle-empty-why")}</p>}
        </Poster>
      }
      sentence={
        <Feedback
          tone={isFailed ? "mistake" : "plain"}
          detail={
            <span role="alert">{t(isFailed ? "puzzle-failed-why" : "practice-puzzles")}</span>
          }
        />
      }
      controls={
        <Button
          look="primary"
          label={t(isFailed ? "try-again" : "puzzle-to-rated")}
          onClick={onAction}
        />
      }
      panel={panel}
    />
  );
}
