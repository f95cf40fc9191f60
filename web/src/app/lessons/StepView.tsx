import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { t } from "../../base/i18n";
import { announce } from "../../base/ui/announce";
import { Button } from "../../base/ui/Button";
import { Html } from "../../base/ui/Html";
import { joinSentences } from "../../base/ui/sentences";
import type { LessonStep } from "../../model/content/lessons";
import type { Variant } from "../../model/rules";
import { animationTime } from "../../widgets/board/animation";
import type { BoardHandle } from "../../widgets/board/Board";
import { MoveInput } from "../../widgets/board/MoveInput";
import { PieceIcon } from "../../widgets/board/shapes";
import { EngineNotice } from "../../widgets/engine/EngineNotice";
import { useExercise } from "../../widgets/exercise/useExercise";
import { Feedback } from "../../widgets/exercise/Feedback";
import { BoardLayout } from "../../widgets/layout/BoardLayout";
import { celebrate } from "../../widgets/moments/celebrate";
import { Later } from "../../base/ui/stages";
import { framesUntilBoard, LaterBoard } from "../../widgets/exercise/LaterBoard";
import { stepScript } from "./course";
import { mistakeIn, wordsAfter } from "./words";

/** The pause before each of the learner's own moves in a refutation, which plays itself. */
const REFUTATION_PAUSE_MS = 700;

interface Props {
  variant: Variant;
  step: LessonStep;
  title: VNode;
  outline: VNode;
  /** The moves already played when the step opens. */
  initialMoves: string[];
  onMoves: (moves: string[], isSolved: boolean) => void;
  /** Absent on the first step. */
  onPrevious: (() => void) | undefined;
  onNext: () => void;
}

/** One board of a lesson, with its present sentence and the one thing to do next. */
export function StepView(props: Props): VNode {
  const { variant, step, initialMoves, onMoves, onPrevious, onNext } = props;
  const script = useMemo(() => stepScript(step, variant), []);
  const { game, stage, next, canMove, obstacle, play, rewind } = useExercise(script, initialMoves);
  const [expected] = next;
  const last = game.routes.at(-1);
  const isAstray = stage === "off-script";
  const isMistaken = isAstray || mistakeIn(step, script, game.routes) !== undefined;
  const isOver = !isMistaken && !expected;
  const isRefuting = isMistaken && !isAstray;
  const board = useRef<BoardHandle>(null);
  const opened = useRef(game);
  /** One hint marks the piece, and a second draws the move. */
  const [hints, setHints] = useState(0);

  useLayoutEffect(() => {
    setHints(0);
    onMoves(game.moves, stage === "solved");
    if (stage === "solved" && step.kind === "task" && game !== opened.current) celebrate("solved");
    if (!isRefuting || !canMove || !expected || !last) return undefined;
    const timer = setTimeout(() => play(expected.full), animationTime(last) + REFUTATION_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [game]);

  const offered = canMove && !isMistaken ? expected : undefined;
  const hint = (): void => {
    if (!offered) return;
    setHints(hints + 1);
    const [square = ""] = offered.squares;
    announce(
      hints > 0
        ? t("lessons-hint-move", { move: offered.text })
        : t("lessons-hint-piece", { square }),
    );
  };
  const action = (): Parameters<typeof Button>[0] => {
    if (isMistaken) {
      return { look: "primary", icon: "undo", label: t("try-again"), onClick: () => rewind(0) };
    }
    if (isOver) return { look: "primary", label: t("lessons-next"), onClick: onNext };
    if (step.kind === "figure") {
      const onClick = (): void => offered && play(offered.full);
      return { look: "primary", label: t("lessons-next"), disabled: !offered, onClick };
    }
    const label = t(hints > 0 ? "lessons-show-move" : "hint");
    return { icon: "hint", label, disabled: !offered, onClick: hint };
  };

  const ownMarks = last ? [] : step.diagram.marks;
  const tone = isMistaken
    ? "mistake"
    : stage === "solved" && step.kind === "task"
      ? "good"
      : "plain";
  const words = isAstray ? [t("lessons-astray")] : wordsAfter(step, script, game.routes);
  const isPlayable = canMove && !isOver && !isRefuting;
  const isWaiting = !isPlayable && !isOver && stage !== "failed" && !game.ending;
  const html = joinSentences(...words);
  return (
    <BoardLayout
      class="lesson"
      attributes={{ "data-waiting": isWaiting || undefined }}
      title={props.title}
      board={
        <LaterBoard
          handle={board}
          inText
          position={game.position}
          bottom={script.start.turn}
          lastMove={last}
          arrows={offered && (step.kind === "figure" || hints > 1) ? [offered] : []}
          marks={offered && hints > 0 ? offered.squares.slice(0, 1) : ownMarks}
          onMove={isPlayable ? (route) => play(route.full) : undefined}
        />
      }
      sentence={
        <div class="lesson-words" data-tone={tone} aria-live="polite" tabIndex={-1}>
          <Feedback key={html} tone={tone} detail={<Html html={html} />} />
        </div>
      }
      notices={<EngineNotice obstacle={obstacle} />}
      controls={
        <div class="lesson-controls">
          <Button
            look="icon"
            icon="undo"
            label={t("lessons-previous")}
            disabled={!last && !onPrevious}
            onClick={() => (last ? rewind(0) : onPrevious?.())}
          />
          <span class="lesson-side">
            <PieceIcon color={script.start.turn} />
            <span>{t("lessons-you-are", { color: script.start.turn })}</span>
          </span>
          <Button {...action()} />
        </div>
      }
      panel={
        <Later frames={framesUntilBoard()}>
          {props.outline}
          <MoveInput
            board={board}
            position={game.position}
            blocked={isPlayable ? undefined : t("lessons-blocked")}
          />
        </Later>
      }
    />
  );
}
