import "../game/game.css";
import "./puzzle.css";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Board, type BoardHandle } from "../board/Board";
import { MoveInput } from "../board/MoveInput";
import { EngineNotice } from "../engine/EngineNotice";
import { sectionUrl } from "../rule-link/sections";
import { t } from "../../base/i18n";
import { linkedGameUrl } from "../../model/links/review";
import { opponent, positionAt } from "../../model/rules";
import { Copyable } from "../share/Copyable";
import { announce } from "../../base/ui/announce";
import { Button } from "../../base/ui/Button";
import { SolutionPanel } from "./SolutionPanel";
import type { PuzzleTask } from "../../model/puzzles/attempts";
import { TitleBar } from "./TitleBar";
import { Feedback } from "./Feedback";
import { puzzleUrl } from "../../model/puzzles/puzzleId";
import { setupPlies } from "../../model/puzzles/puzzle";
import { statsOf } from "../../model/puzzles/stats";
import { useDemo } from "../coach/demo";
import { IN_ADDRESS } from "./bookmark";
import { RefutationStepper } from "./RefutationStepper";
import { type Bookmark, useAttempt } from "./useAttempt";
import { useMistake } from "./useMistake";
import { Why } from "./Why";

/** The tip on sacrifices is shown until the player has tried this many puzzles. */
const NOVICE_PUZZLES = 3;

interface Props {
  task: PuzzleTask;
  onNext: () => void;
  nextLabel?: string | undefined;
  /** Above the board, in place of the puzzle's source and the rating. */
  bar?: VNode;
  /** By default, the address names the attempt. */
  bookmark?: Bookmark;
  /** Shown last in the panel. */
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
  const [flippedTask, setFlippedTask] = useState<PuzzleTask>();
  const position = useMemo(() => positionAt(line, ply), [line, ply]);
  const link = useMemo(() => location.origin + puzzleUrl(task.puzzle), [task]);
  const over = stage === "solved" || stage === "shown";
  const isWrong = stage === "refuting" || stage === "refuted";
  const isShot = solution.routes[setupPlies(task.puzzle)]?.victims.length === 0;
  const hinted = canMove && hints > 0 ? solution.routes[wanted] : undefined;
  const inGame = canMove && ply === 0 && hints < 2 ? mistake?.played : undefined;
  const wrong = isWrong && ply === wanted + 1 ? line.routes[wanted] : inGame;
  const arrow = wrong ?? (hints > 1 ? hinted : undefined);
  useLayoutEffect(() => demoPlayer.show(undefined), [task]);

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
  if (over) {
    const href = linkedGameUrl("analysis", { game: line, side });
    leftButton = <Button icon="search" label={t("analyse")} href={href} />;
  }

  return (
    <div class="game puzzle" data-stage={stage} data-plies={ply}>
      <div class="game-board">
        {bar ?? <TitleBar task={task} change={attempt.change} />}
        <Board
          handle={board}
          position={position}
          bottom={flippedTask === task ? opponent(side) : side}
          lastMove={line.routes[ply - 1]}
          onMove={canMove ? attempt.play : undefined}
          onSquare={stage === "refuted" ? retry : undefined}
          marks={hinted?.squares.slice(0, 1)}
          arrows={arrow && [{ squares: arrow.squares, look: wrong ? "bad" : "good" }]}
          {...scene}
        />
      </div>
      <div class="game-panel">
        <Feedback attempt={attempt} />
        <div class="puzzle-buttons">
          {leftButton}
          {over ? (
            <Button
              look="primary"
              icon="forward"
              label={nextLabel ?? t("puzzle-next")}
              onClick={next}
            />
          ) : (
            <Button
              label={t("review-retry-answer")}
              disabled={!canMove && !isWrong}
              onClick={attempt.reveal}
            />
          )}
        </div>
        <EngineNotice obstacle={attempt.obstacle} />
        {stage === "refuted" && <RefutationStepper attempt={attempt} />}
        {over && <Why attempt={attempt} mistake={mistake} demoPlayer={demoPlayer} />}
        {!over &&
          isShot &&
          task.puzzle.mined &&
          statsOf(task.puzzle.variant).tried < NOVICE_PUZZLES && (
            <p class="notice">
              {t("puzzle-tip")} <a href={sectionUrl("middle-game")}>{t("puzzle-tip-more")}</a>
            </p>
          )}
        {over && !scene && (
          <SolutionPanel
            attempt={attempt}
            onFlip={() => setFlippedTask(flippedTask === task ? undefined : task)}
          />
        )}
        <MoveInput
          board={board}
          position={position}
          blocked={
            canMove ? undefined : t(`puzzle-blocked-${over ? "over" : isWrong ? "wrong" : "wait"}`)
          }
        />
        {children}
        <Copyable label={t("puzzle-link")} text={link} />
      </div>
    </div>
  );
}
