import "./review.css";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Board, type BoardHandle } from "../../widgets/board/Board";
import { MoveInput } from "../../widgets/board/MoveInput";
import { LineStepper } from "../../widgets/coach/LineStepper";
import { EngineNotice } from "../../widgets/engine/EngineNotice";
import { MoveList } from "../../widgets/game/MoveList";
import { Stepper } from "../../widgets/game/Stepper";
import { BoardLayout } from "../../widgets/layout/BoardLayout";
import { Sentence } from "../../widgets/layout/Sentence";
import { t } from "../../base/i18n";
import { pageUrl } from "../../base/address/pages";
import { layoutOf, opponent } from "../../model/rules";
import { announce } from "../../base/ui/announce";
import { Button } from "../../base/ui/Button";
import { joinSentences } from "../../base/ui/sentences";
import { useStages } from "../../base/ui/stages";
import { numberingOf, type LinkedGame } from "../../model/links/review";
import { useGameReview } from "../../model/review/useGameReview";
import { Actions } from "./Actions";
import { placeInAddress, usePlaceInAddress } from "./address";
import { continueInAnalysis } from "./annotate";
import { Badge } from "./Badge";
import { findingsOf } from "./findings";
import { Graph } from "./Graph";
import { Heading } from "./Heading";
import { MoveSentence } from "./MoveSentence";
import { ReviewedPlayer } from "./players";
import { ProvenResult } from "./ProvenResult";
import { storyOf } from "./story";
import { describeAccuracy, Summary, SummaryHeading } from "./Summary";
import { useReviewView } from "./useReviewView";

/** How many sentences of the story stand under the board. The summary has the last. */
const LEADING_SENTENCES = 2;

/** The frame in which each part is first drawn. The list of moves comes in parts, one to a frame. */
const STAGES = { board: 1, words: 3, graph: 4, moves: 5 };
const MOVES_PER_STAGE = 20;

export function Review(linkedGame: LinkedGame): VNode {
  const { game, side } = linkedGame;
  const { variant, routes } = game;
  const { firstMover } = layoutOf(variant);
  const board = useRef<BoardHandle>(null);
  const stage = useStages(STAGES.moves + Math.ceil(routes.length / MOVES_PER_STAGE));
  const [hasBoard, hasWords] = [stage >= STAGES.board, stage >= STAGES.words];
  const [initial] = useState(() => placeInAddress(game));
  const [flipped, setFlipped] = useState(initial.flipped);
  const bottom = flipped ? opponent(side ?? firstMover) : (side ?? firstMover);
  const { moves, progress, finished, entry, obstacle } = useGameReview(game, side);
  const findings = useMemo(
    () => (finished ? findingsOf(routes, moves, side) : undefined),
    [finished, moves],
  );
  const story = useMemo(() => (findings ? storyOf(linkedGame, moves, findings) : []), [findings]);
  const hasPuzzles = entry?.mistakes.some(({ mark }) => mark !== "inaccuracy");
  const view = useReviewView(linkedGame, moves, findings, initial);
  const { chosen, ply, scene, demoPlayer, retry, retrying, show } = view;
  usePlaceInAddress({ ply: chosen, flipped, retrying });
  useEffect(() => {
    if (!findings) return;
    announce(t("review-finished"));
    if (chosen !== undefined) return;
    announce(describeAccuracy(linkedGame, moves) ?? t("review-summary"));
    announce(joinSentences(...story));
  }, [finished]);

  const trying = retry.onMove !== undefined;
  useLayoutEffect(() => {
    if (trying) board.current?.focus();
  }, [trying, stage >= STAGES.graph]);

  // Preact skips an element that it has seen before, so a step renders none of these again.
  const badges = useMemo(
    () => new Map(moves.map((move) => [move.ply, move.mark && <Badge mark={move.mark} />])),
    [moves],
  );
  const bars = useMemo(
    () =>
      [opponent(bottom), bottom].map((color) => (
        <ReviewedPlayer key={color} {...linkedGame} moves={moves} color={color} />
      )),
    [moves, bottom],
  );
  // The better move is often played later in the game, so a retry hides what follows.
  const listed = Math.min((stage - STAGES.moves + 1) * MOVES_PER_STAGE, retrying ? ply : Infinity);
  const { decline, drift } = findings ?? {};
  const reviewed = { ...linkedGame, moves, findings };
  const summary = chosen === undefined ? findings : undefined;

  const title = summary ? (
    <SummaryHeading {...reviewed} />
  ) : (
    <Heading {...reviewed} ply={ply} onSelect={view.study} onSummary={() => show(undefined)} />
  );
  const sentence = (
    <>
      {!finished && <progress aria-label={t("review")} value={progress} />}
      {/* The key makes a new element, so that a change of text is not a layout shift. */}
      <div key={`${chosen} ${finished} ${view.disclosure} ${retry.attempt?.text}`}>
        {summary ? (
          <p class="review-story">
            <Sentence text={joinSentences(...story.slice(0, LEADING_SENTENCES))} />
          </p>
        ) : (
          <MoveSentence {...reviewed} view={view} />
        )}
      </div>
    </>
  );
  const afterMoves = (
    <>
      {summary && (
        <Summary
          {...reviewed}
          findings={summary}
          remark={story[LEADING_SENTENCES]}
          onSelect={view.study}
        />
      )}
      {retry.attempt && (
        <MoveInput
          board={board}
          position={scene.position}
          blocked={retry.onMove ? undefined : t("review-retry")}
        />
      )}
      <div class="button-row review-exits">
        <Button
          label={t("analysis-from-review")}
          onClick={() => continueInAnalysis(linkedGame, moves, ply, bottom)}
        />
        {hasPuzzles && (
          <Button label={t("puzzle-from-review")} href={pageUrl("puzzles", { mode: "queue" })} />
        )}
      </div>
    </>
  );
  const panel = (
    <>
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
      {stage >= STAGES.graph && (
        <Graph
          {...linkedGame}
          moves={moves}
          color={bottom}
          slide={decline && !decline.turningPoint ? decline : drift}
          ply={ply}
          onShow={show}
        >
          {!retry.attempt && view.move && <ProvenResult move={view.move} />}
        </Graph>
      )}
      {stage >= STAGES.moves && (
        <section class="moves card" aria-label={t("moves")}>
          <MoveList
            routes={routes.slice(0, listed)}
            firstMover={firstMover}
            numbering={numberingOf(linkedGame)}
            ply={ply}
            onShow={show}
            note={(index) => badges.get(index + 1)}
          />
        </section>
      )}
      {stage === Infinity && afterMoves}
    </>
  );

  return (
    <BoardLayout
      class="review boxed-sentence"
      attributes={{ "data-finished": finished }}
      keepsPanel
      heading={t("review")}
      title={hasWords ? title : <span />}
      top={hasWords ? bars[0] : <span />}
      board={
        !hasBoard ? undefined : (
          <Board
            {...scene}
            handle={board}
            lateGrid
            bottom={bottom}
            onMove={retry.onMove}
            onSquare={retry.onSquare}
          />
        )
      }
      bottom={hasWords ? bars[1] : <span />}
      sentence={hasWords && sentence}
      notices={<EngineNotice obstacle={obstacle ?? retry.obstacle} />}
      controls={hasWords && <Actions {...reviewed} view={view} />}
      panel={panel}
    />
  );
}

/** Holds the places of the review until the script has read the game. */
export function ReviewLoading(): VNode {
  return (
    <BoardLayout
      class="review boxed-sentence"
      keepsPanel
      heading={t("review")}
      title={<span />}
      top={<span />}
      bottom={<span />}
    />
  );
}
