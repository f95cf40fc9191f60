import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { t } from "../../base/i18n";
import { announce } from "../../base/ui/announce";
import { Button } from "../../base/ui/Button";
import { joinSentences } from "../../base/ui/sentences";
import { type Puzzle, setupPlies } from "../../model/puzzles/puzzle";
import { puzzleUrl } from "../../model/puzzles/puzzleId";
import { type Color, type Game, opponent, readPosition, replay } from "../../model/rules";
import { animationTime } from "../../widgets/board/animation";
import { Board, type BoardHandle } from "../../widgets/board/Board";
import { MessagePlace } from "../../widgets/board/messagePlace";
import { describeMove } from "../../widgets/board/words";
import { Feedback, type Tone } from "../../widgets/exercise/Feedback";
import { Stepper } from "../../widgets/game/Stepper";
import { PLAYBACK_DELAY_MS, REPLY_DELAY_MS } from "../../widgets/puzzle/delays";
import { describeSolution } from "../../widgets/puzzle/gain";
import type { EmbeddedPuzzle } from "./address";
import { Frame } from "./Frame";
import { advance, begin, hint, isBusy, play, reveal, type Solving } from "./solving";

interface Message {
  tone?: Tone;
  title: string;
  detail: string;
}

function messageOf(state: Solving, puzzle: Puzzle, solution: Game, side: Color): Message {
  const { stage, routes, ply, hints, wrong } = state;
  const [lead, right] = [setupPlies(puzzle), routes[ply]];
  if (stage !== "solving") {
    const detail = describeSolution(puzzle, solution, side);
    if (stage === "shown") return { tone: "hint", title: t("puzzle-shown"), detail };
    return { tone: "done", title: t("puzzle-solved"), detail };
  }
  if (wrong) {
    // Only a mined puzzle is known to have one solution.
    const detail = t(puzzle.mined ? "embed-wrong" : "embed-wrong-maybe");
    return { tone: "mistake", title: t("puzzle-wrong", { move: wrong.route.text }), detail };
  }
  const title = t("puzzle-turn", { color: side });
  if (hints > 0) {
    const values = { square: right?.squares[0] ?? "", move: right?.text ?? "" };
    const detail = hints === 1 ? t("hint-piece", values) : t("puzzle-hint-move", values);
    return { tone: "hint", title, detail };
  }
  if (ply > lead) return { tone: "good", title: t("puzzle-right"), detail: t("puzzle-go-on") };
  if (!puzzle.mined) return { title, detail: t("puzzle-task-missed") };
  return { title, detail: t(right?.victims.length ? "puzzle-task-capture" : "puzzle-task") };
}

/** A puzzle to solve on the board, and then its solution to step through. */
export function PuzzleView({ puzzle }: EmbeddedPuzzle): VNode {
  const solution = useMemo(() => replay(puzzle), [puzzle]);
  const lead = setupPlies(puzzle);
  const side = solution.routes[lead]?.color ?? "white";
  const [state, setState] = useState(() => begin(solution.routes, lead));
  const [bottom, setBottom] = useState(side);
  const board = useRef<BoardHandle>(null);
  const messages = useRef<HTMLDivElement>(null);
  const { stage, routes, ply, hints, wrong } = state;
  const lastMove = wrong?.isShown ? wrong.route : routes[ply - 1];
  const fen = lastMove?.after ?? puzzle.fen;
  const position = useMemo(() => readPosition(puzzle.variant, fen), [fen]);
  const isWaiting = isBusy(state);
  const canMove = stage === "solving" && !isWaiting;

  useLayoutEffect(() => {
    if (!isWaiting) return undefined;
    const pause = wrong || stage === "shown" ? PLAYBACK_DELAY_MS : REPLY_DELAY_MS;
    const timer = setTimeout(
      () => setState(advance),
      pause + (lastMove ? animationTime(lastMove) : 0),
    );
    return () => clearTimeout(timer);
  }, [state]);

  const { tone, title, detail } = messageOf(state, puzzle, solution, side);
  // Nothing is announced until the reader acts: they may be reading the page around the frame.
  const isFirst = useRef(true);
  useEffect(() => {
    if (!isFirst.current) announce(joinSentences(title, detail));
    isFirst.current = false;
  }, [title, detail, wrong?.route]);

  /** For the buttons that are replaced once pressed, which would drop the keyboard's focus. */
  const change = (next: Solving): void => {
    board.current?.focus();
    setState(next);
  };
  const show = (next: number): void => {
    const route = routes[next - 1];
    if (next !== ply + 1)
      announce(route ? t("said-ply", { move: describeMove(route) }) : t("said-start"));
    setState({ ...state, ply: next, until: next });
  };
  const hinted = canMove && hints > 0 ? routes[ply] : undefined;
  const arrow = wrong?.isShown ? wrong.route : hints > 1 ? hinted : undefined;
  const answer = stage !== "solving" && (
    <div class="embed-moves embed-answer" role="group" aria-label={t("puzzle-about")}>
      {routes.slice(lead).map(({ text }, index) => (
        <button
          key={index}
          type="button"
          aria-current={lead + index + 1 === ply ? "step" : undefined}
          onClick={() => show(lead + index + 1)}
        >
          {text}
        </button>
      ))}
    </div>
  );
  return (
    <Frame
      kind="puzzle"
      variant={puzzle.variant}
      siteUrl={puzzleUrl(puzzle)}
      board={
        <MessagePlace.Provider value={messages}>
          <Board
            handle={board}
            position={position}
            bottom={bottom}
            lastMove={lastMove}
            onMove={canMove ? (route) => setState(play(state, route)) : undefined}
            marks={hinted?.squares.slice(0, 1)}
            arrows={arrow && [{ squares: arrow.squares, look: wrong?.isShown ? "bad" : "good" }]}
            inText
          />
        </MessagePlace.Provider>
      }
    >
      <div class="embed-panel" tabindex={0} role="group" aria-label={t("puzzle-source-rated")}>
        <div ref={messages} class="embed-messages" />
        <Feedback tone={tone} title={title} detail={detail} side={side} />
        {answer}
      </div>
      {/* The controls that follow the answer wait for it to be played, so a double tap hits none. */}
      <div class="embed-controls" data-stage={stage} data-plies={ply}>
        {stage === "solving" ? (
          <>
            <Button
              icon="hint"
              label={t("hint")}
              disabled={!canMove || hints > 1}
              onClick={() => setState(hint)}
            />
            <Button
              label={t("review-retry-answer")}
              disabled={!canMove}
              onClick={() => change(reveal(state))}
            />
          </>
        ) : (
          <>
            <Button
              look="icon"
              icon="undo"
              label={t("embed-again")}
              disabled={isWaiting}
              onClick={() => change(begin(solution.routes, lead))}
            />
            <Stepper
              ply={isWaiting ? 0 : ply}
              plies={isWaiting ? 0 : routes.length}
              onShow={show}
              onFlip={() => isWaiting || setBottom(opponent(bottom))}
            />
          </>
        )}
      </div>
    </Frame>
  );
}
