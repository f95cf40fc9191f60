import "./puzzle.css";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import * as v from "valibot";
import { useTabState } from "../../base/storage/tab";
import type { BoardHandle } from "../board/Board";
import { framesUntilBoard, LaterBoard } from "../exercise/LaterBoard";
import { MoveInput } from "../board/MoveInput";
import { EngineNotice } from "../engine/EngineNotice";
import { LineStepper } from "../coach/LineStepper";
import { BoardLayout } from "../layout/BoardLayout";
import { t } from "../../base/i18n";
import { linkedGameUrl } from "../../model/links/review";
import { opponent, positionAt } from "../../model/rules";
import { Copyable } from "../share/Copyable";
import { announce } from "../../base/ui/announce";
import { Button } from "../../base/ui/Button";
import { Later } from "../../base/ui/stages";
import { EmbedButton } from "./EmbedButton";
import { PuzzleCard } from "./PuzzleCard";
import { attemptId, type PuzzleTask } from "../../model/puzzles/attempts";
import { TitleBar } from "./TitleBar";
import { AttemptFeedback } from "./AttemptFeedback";
import { puzzleUrl } from "../../model/puzzles/puzzleId";
import { useDemo } from "../coach/demo";
import { IN_ADDRESS } from "./bookmark";
import { type Bookmark, useAttempt } from "./useAttempt";
import { useMistake } from "./useMistake";
import { describeMistake } from "./words";

interface Props {
  task: PuzzleTask;
  onNext: () => void;
  nextLabel?: string | undefined;
  /** The title, in place of the puzzle's source and the rating. */
  bar?: VNode;
  /** By default, the address names the attempt. */
  bookmark?: Bookmark;
  /** Shown in the panel. */
  children?: ComponentChildren;
}

/** A puzzle on the board. It stays mounted between puzzles, so that keyboard focus is not lost. */
export function Solver({ task, onNext, nextLabel, bar, bookmark, children }: Props): VNode {
  const attempt = useAttempt(task, bookmark ?? IN_ADDRESS);
  const mistake = useMistake(task.puzzle);
  /** Shows what followed the mistake in the game. */
  const demoPlayer = useDemo();
  const { scene } = demoPlayer;
  const { stage, line, ply, solution, side, canMove, wanted, hints } = attempt;
  const board = useRef<BoardHandle>(null);
  const [flippedId, setFlippedId] = useTabState("puzzle-flipped", v.string(), "");
  const isFlipped = flippedId === attemptId(task);
  const position = useMemo(() => positionAt(line, ply), [line, ply]);
  const link = useMemo(() => location.origin + puzzleUrl(task.puzzle), [task]);
  const over = stage === "solved" || stage === "shown";
  const isWrong = stage === "refuting" || stage === "refuted";
  const hinted = canMove && hints > 0 ? solution.routes[wanted] : undefined;
  const inGame = canMove && ply === 0 && hints < 2 ? mistake?.played : undefined;
  const wrong = isWrong && ply === wanted + 1 ? line.routes[wanted] : inGame;
  const arrow = wrong ?? (hints > 1 ? hinted : undefined);
  useLayoutEffect(() => demoPlayer.show(undefined), [task]);
  const why = over ? describeMistake(mistake) : undefined;
  const isAtEnd = ply >= attempt.until;
  useEffect(() => {
    if (why && isAtEnd) announce(why);
  }, [why, isAtEnd]);

  /**
   * Focus moves to the board because this button becomes "Show the answer", and a second Enter
   * would give up the next puzzle.
   */
  const next = (): void => {
    board.current?.focus();
    onNext();
  };
  const retry = (): void => {
    attempt.retry();
    announce(t("puzzle-said-reset"));
  };

  let leftButton = (
    <Button icon="hint" label={t("hint")} disabled={!canMove || hints > 1} onClick={attempt.hint} />
  );
  // If the engine cannot judge a move, the player may take it back without penalty.
  if (isWrong || attempt.obstacle)
    leftButton = <Button look="primary" icon="undo" label={t("review-retry")} onClick={retry} />;
  const analyse = (
    <Button
      icon="search"
      label={t("analyse")}
      disabled={!over}
      href={over ? linkedGameUrl("analysis", { game: line, side }) : ""}
    />
  );
  const showMistake = (): void => {
    attempt.show(attempt.until);
    demoPlayer.show(mistake?.demo);
  };
  const explain = over && mistake?.demo && (
    <Button icon="speech" label={t("puzzle-show-mistake")} onClick={showMistake} />
  );
  const rightButton = over ? (
    <Button look="primary" icon="forward" label={nextLabel ?? t("puzzle-next")} onClick={next} />
  ) : (
    <Button
      label={t("review-retry-answer")}
      disabled={!canMove && !isWrong}
      onClick={attempt.reveal}
    />
  );

  return (
    <BoardLayout
      class="practice puzzle"
      attributes={{ "data-stage": stage, "data-plies": ply }}
      title={bar ?? <TitleBar task={task} change={attempt.change} />}
      board={
        <LaterBoard
          handle={board}
          position={position}
          bottom={isFlipped ? opponent(side) : side}
          lastMove={line.routes[ply - 1]}
          onMove={canMove ? attempt.play : undefined}
          onSquare={stage === "refuted" ? retry : undefined}
          marks={hinted?.squares.slice(0, 1)}
          arrows={arrow && [{ squares: arrow.squares, look: wrong ? "bad" : "good" }]}
          {...scene}
        />
      }
      sentence={<AttemptFeedback attempt={attempt} explanation={scene && why} />}
      notices={<EngineNotice obstacle={attempt.obstacle} />}
      controls={
        demoPlayer.demo ? (
          <LineStepper player={demoPlayer} onClose={() => demoPlayer.show(undefined)} />
        ) : (
          <>
            {explain || (over ? analyse : leftButton)}
            {rightButton}
          </>
        )
      }
      panel={
        <Later frames={framesUntilBoard()}>
          <Later placeholder={<div class="card puzzle-card" />}>
            {" "}
            <PuzzleCard
              attempt={attempt}
              mistake={mistake}
              isAway={scene !== undefined}
              onFlip={() => setFlippedId(isFlipped ? "" : attemptId(task))}
            />
          </Later>
          <MoveInput
            board={board}
            position={position}
            blocked={
              canMove
                ? undefined
                : t(`puzzle-blocked-${over ? "over" : isWrong ? "wrong" : "wait"}`)
            }
          />
          {children}
          <Copyable label={t("puzzle-link")} text={link} />
          <EmbedButton puzzle={task.puzzle} />
          {mistake?.demo && analyse}
        </Later>
      }
    />
  );
}
