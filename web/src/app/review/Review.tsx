import "../../widgets/game/game.css";
import "./review.css";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Board, type BoardHandle } from "../../widgets/board/Board";
import { MoveInput } from "../../widgets/board/MoveInput";
import { type DemoFrame, useDemo } from "../../widgets/coach/demo";
import { describeVerdict } from "../../widgets/coach/words";
import { EngineNotice } from "../../widgets/engine/EngineNotice";
import { MoveList } from "../../widgets/game/MoveList";
import { PlayerBar } from "../../widgets/game/PlayerBar";
import { Stepper } from "../../widgets/game/Stepper";
import { announceStep } from "../../widgets/game/useAnnouncements";
import { t } from "../../base/i18n";
import { pageUrl } from "../../base/address/pages";
import { type Color, layoutOf, opponent, positionAt } from "../../model/rules";
import { announce } from "../../base/ui/announce";
import { Button } from "../../base/ui/Button";
import { continueInAnalysis } from "./annotate";
import { Badge, MarkCounts } from "./Badge";
import { ProvenResult } from "./ProvenResult";
import { Explanation } from "./Explanation";
import { Graph } from "./Graph";
import { Heading } from "./Heading";
import { placeInAddress, usePlaceInAddress } from "./address";
import { LineStepper } from "../../widgets/coach/LineStepper";
import { bestLine, explanationLine, refutation } from "./lines";
import { numberingOf, type LinkedGame } from "../../model/links/review";
import { UnmarkedMoveNote } from "./UnmarkedMoveNote";
import { keyMove, type ReviewedMove, markedMoves } from "../../model/review/reviewedMoves";
import { useRetry } from "./useRetry";
import { useGameReview } from "../../model/review/useGameReview";
import { nameMove } from "./words";

export function Review(linkedGame: LinkedGame): VNode {
  const { game, side, names } = linkedGame;
  const { variant, routes } = game;
  const { firstMover } = layoutOf(variant);
  const board = useRef<BoardHandle>(null);
  const [initial] = useState(() => placeInAddress(game));
  const [flipped, setFlipped] = useState(initial.flipped);
  const bottom = flipped ? opponent(side ?? firstMover) : (side ?? firstMover);
  const { moves, obstacle, finished } = useGameReview(game, side);
  const missed =
    finished && side
      ? moves.filter((move) => move.color === side && move.mark && move.mark !== "inaccuracy")
      : [];
  const demoPlayer = useDemo();
  const retry = useRetry(game, demoPlayer);

  // Until the user chooses a move, show the last one, and the key move once the review is done.
  const [chosen, setChosen] = useState(initial.ply);
  const ply = chosen ?? (finished ? keyMove(moves, side)?.ply : undefined) ?? routes.length;
  const [played, move] = [routes[ply - 1], moves[ply - 1]];
  // A retry that a reload interrupted begins again as soon as its move has been reviewed.
  const [resuming, setResuming] = useState(initial.retrying);
  useLayoutEffect(() => {
    if (!resuming || !move) return;
    if (move.mark) retry.start(move);
    setResuming(false);
  }, [resuming, move]);
  const retrying = resuming || retry.panel !== undefined;
  usePlaceInAddress({ ply: retrying ? ply : chosen, flipped, retrying });
  const announceVerdict = (at: ReviewedMove | undefined): void => {
    if (at?.mark)
      announce(`${t(`review-mark-${at.mark}`)} ${describeVerdict(at, variant, at.color, side)}`);
  };
  const show = (next: number): void => {
    setChosen(next);
    setResuming(false);
    demoPlayer.show(undefined);
    retry.stop();
    // A focused slider already announces the move, through `aria-valuetext`.
    if (!document.activeElement?.matches(".graph input")) announceStep(routes, ply, next);
    announceVerdict(moves[next - 1]);
  };
  /** Animates a marked move's refutation, or the better line. A missed shot is not revealed. */
  const showMarkedMove = (at: ReviewedMove): void => {
    show(at.ply);
    const route = routes[at.ply - 1];
    if (!route) return;
    demoPlayer.show(
      at.reason ? refutation(variant, route, at, side) : bestLine(variant, route, at),
    );
  };
  useEffect(() => {
    if (!finished) return;
    announce(t("review-finished"));
    if (chosen !== undefined || !played || !move?.mark) return;
    announce(nameMove(linkedGame, ply));
    announceVerdict(move);
    demoPlayer.show(explanationLine(variant, played, move, side));
  }, [finished]);

  const root = useRef<HTMLDivElement>(null);
  const trying = retry.onMove !== undefined;
  useLayoutEffect(() => {
    if (trying) root.current?.querySelector<HTMLElement>(".board [tabindex='0']")?.focus();
  }, [trying]);

  const shownPly = retry.panel ? ply - 1 : ply;
  const position = useMemo(() => positionAt(game, shownPly), [game, shownPly]);
  const threat =
    played && move && !retry.panel ? refutation(variant, played, move, side) : undefined;
  const scene: DemoFrame = demoPlayer.scene ?? {
    position,
    lastMove: routes[shownPly - 1],
    arrows:
      threat?.line.routes.slice(1, 2).map(({ squares }) => ({ squares, look: threat.look })) ?? [],
  };
  const bar = (color: Color): VNode => {
    const name = color === side ? t("you") : (names?.[color] ?? t("color", { color }));
    const player = { name, note: <MarkCounts moves={markedMoves(moves, color)} /> };
    return <PlayerBar color={color} player={player} captured={0} toMove={false} turned={false} />;
  };

  return (
    <div ref={root} class="game review" data-finished={finished}>
      <h1 class="visually-hidden">{t("review")}</h1>
      <div class="game-board">
        {bar(opponent(bottom))}
        <Board
          {...scene}
          handle={board}
          bottom={bottom}
          onMove={retry.onMove}
          onSquare={retry.onSquare}
        />
        {bar(bottom)}
      </div>
      <div class="game-panel">
        <Stepper
          ply={ply}
          plies={routes.length}
          onShow={show}
          onFlip={() => setFlipped(!flipped)}
        />
        <EngineNotice obstacle={obstacle} />
        <section class="review-card card">
          {!finished && (
            <progress aria-label={t("review")} value={moves.length} max={routes.length} />
          )}
          <Heading {...linkedGame} moves={moves} ply={ply} onSelect={showMarkedMove} />
          {retry.panel ??
            (played && move?.mark ? (
              <Explanation
                {...linkedGame}
                played={played}
                move={move}
                demoPlayer={demoPlayer}
                onRetry={() => retry.start(move)}
              />
            ) : (
              <UnmarkedMoveNote {...linkedGame} moves={moves} ply={ply} />
            ))}
          {!retry.panel && move && <ProvenResult move={move} />}
          <LineStepper player={demoPlayer} />
        </section>
        {retry.panel && (
          <MoveInput
            board={board}
            position={scene.position}
            blocked={retry.onMove ? undefined : t("review-retry")}
          />
        )}
        <Graph {...linkedGame} moves={moves} color={bottom} ply={ply} onShow={show} />
        <section class="moves card" aria-label={t("moves")}>
          <MoveList
            routes={routes}
            firstMover={firstMover}
            numbering={numberingOf(linkedGame)}
            ply={ply}
            onShow={show}
            note={(index) => moves[index]?.mark && <Badge mark={moves[index].mark} />}
          />
        </section>
        <Button
          icon="search"
          label={t("analysis-from-review")}
          onClick={() => continueInAnalysis(linkedGame, moves, ply, bottom)}
        />
        {missed.length > 0 && (
          <Button
            icon="undo"
            label={t("puzzle-from-review")}
            href={pageUrl("puzzles", { mode: "queue" })}
          />
        )}
      </div>
    </div>
  );
}
