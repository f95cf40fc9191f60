import "../../widgets/game/game.css";
import "./review.css";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Board, type BoardHandle } from "../../widgets/board/Board";
import { MoveInput } from "../../widgets/board/MoveInput";
import { LineStepper } from "../../widgets/coach/LineStepper";
import { EngineNotice } from "../../widgets/engine/EngineNotice";
import { MoveList } from "../../widgets/game/MoveList";
import { PlayerBar } from "../../widgets/game/PlayerBar";
import { Stepper } from "../../widgets/game/Stepper";
import { t } from "../../base/i18n";
import { pageUrl } from "../../base/address/pages";
import { type Color, layoutOf, opponent } from "../../model/rules";
import { announce } from "../../base/ui/announce";
import { Button } from "../../base/ui/Button";
import { joinSentences } from "../../base/ui/sentences";
import { numberingOf, type LinkedGame } from "../../model/links/review";
import { markedMoves } from "../../model/review/reviewedMoves";
import { useGameReview } from "../../model/review/useGameReview";
import { placeInAddress, usePlaceInAddress } from "./address";
import { continueInAnalysis } from "./annotate";
import { Badge, MarkCounts } from "./Badge";
import { findingsOf } from "./findings";
import { Graph } from "./Graph";
import { MoveCard } from "./MoveCard";
import { storyOf } from "./story";
import { describeAccuracy, Summary } from "./Summary";
import { useReviewView } from "./useReviewView";

export function Review(linkedGame: LinkedGame): VNode {
  const { game, side, names } = linkedGame;
  const { variant, routes } = game;
  const { firstMover } = layoutOf(variant);
  const board = useRef<BoardHandle>(null);
  const [initial] = useState(() => placeInAddress(game));
  const [flipped, setFlipped] = useState(initial.flipped);
  const bottom = flipped ? opponent(side ?? firstMover) : (side ?? firstMover);
  const { moves, progress, finished, entry, obstacle } = useGameReview(game, side);
  const findings = useMemo(
    () => (finished ? findingsOf(routes, moves, side) : undefined),
    [finished, moves],
  );
  const hasPuzzles = entry?.mistakes.some(({ mark }) => mark !== "inaccuracy");
  const view = useReviewView(linkedGame, moves, findings, initial);
  const { chosen, ply, scene, demoPlayer, retry, retrying, show } = view;
  usePlaceInAddress({ ply: chosen, flipped, retrying });
  useEffect(() => {
    if (!findings) return;
    announce(t("review-finished"));
    if (chosen !== undefined) return;
    announce(describeAccuracy(linkedGame, moves) ?? t("review-summary"));
    announce(joinSentences(...storyOf(linkedGame, moves, findings)));
  }, [finished]);

  const root = useRef<HTMLDivElement>(null);
  const trying = retry.onMove !== undefined;
  useLayoutEffect(() => {
    if (trying) root.current?.querySelector<HTMLElement>(".board [tabindex='0']")?.focus();
  }, [trying]);

  const marks = new Map(moves.map((move) => [move.ply, move.mark]));
  const badge = (index: number): VNode | undefined => {
    const mark = marks.get(index + 1);
    return mark && <Badge mark={mark} />;
  };
  const { decline, drift } = findings ?? {};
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
        {demoPlayer.demo ? (
          <LineStepper player={demoPlayer} onClose={view.closeLine} />
        ) : (
          <Stepper
            ply={ply}
            plies={routes.length}
            onShow={show}
            onFlip={() => setFlipped(!flipped)}
          />
        )}
        <EngineNotice obstacle={obstacle} />
        <section class="review-card card">
          {!finished && <progress aria-label={t("review")} value={progress} />}
          {findings && chosen === undefined ? (
            <Summary {...linkedGame} moves={moves} findings={findings} onSelect={view.study} />
          ) : (
            <MoveCard {...linkedGame} moves={moves} findings={findings} view={view} />
          )}
        </section>
        {retry.panel && (
          <MoveInput
            board={board}
            position={scene.position}
            blocked={retry.onMove ? undefined : t("review-retry")}
          />
        )}
        <Graph
          {...linkedGame}
          moves={moves}
          color={bottom}
          slide={decline && !decline.turningPoint ? decline : drift}
          ply={ply}
          onShow={show}
        />
        <section class="moves card" aria-label={t("moves")}>
          <MoveList
            // The better move is often played later in the game, so a retry hides what follows.
            routes={retrying ? routes.slice(0, ply) : routes}
            firstMover={firstMover}
            numbering={numberingOf(linkedGame)}
            ply={ply}
            onShow={show}
            note={badge}
          />
        </section>
        <Button
          icon="search"
          label={t("analysis-from-review")}
          onClick={() => continueInAnalysis(linkedGame, moves, ply, bottom)}
        />
        {hasPuzzles && (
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
