import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import * as v from "valibot";
import { type Arrow, Board, type BoardHandle } from "../../widgets/board/Board";
import { MoveInput } from "../../widgets/board/MoveInput";
import { PieceIcon } from "../../widgets/board/shapes";
import { describeMove } from "../../widgets/board/words";
import { DrawWarning } from "../../widgets/game/DrawWarning";
import type { Standing } from "../../generated/tables";
import { plainText } from "../../base/ui/Html";
import { t } from "../../base/i18n";
import { linkedGameUrl } from "../../model/links/review";
import { type Game, positionAt, type Route } from "../../model/rules";
import { useTabState } from "../../base/storage/tab";
import { announce } from "../../base/ui/announce";
import { Button } from "../../base/ui/Button";
import { joinSentences } from "../../base/ui/sentences";
import type { DrillSide } from "../../model/content/endgames";
import { Feedback } from "./Feedback";
import type { Lesson } from "./lessons";
import { BoardPlaceholder } from "./BoardPlaceholder";
import { recordSolved } from "../../model/player/drills";
import { dailyUrl } from "../../model/puzzles/daily";
import { finishDrill } from "../../model/puzzles/dailySession";
import { useAnnouncements } from "./useAnnouncements";
import { gradeOf, hasHeldOut, isMistake, movesMade } from "./progress";
import { useRound } from "./useRound";
import { describeGoal, describeHeldOut, describeJudgement, describeSuccess } from "./words";

/** More arrows than this hide the board. */
const MAX_HINT_ARROWS = 3;

interface Props {
  lesson: Lesson;
  side: DrillSide;
  /** A position to start from, instead of a random one. */
  fen: string | undefined;
  /** Called when the player leaves this position for a new one. */
  onNewPosition: () => void;
  /** Whether one solved position ends the daily practice, and leads back to it. */
  daily: boolean | undefined;
  /** Buttons that lead onward, shown once a position is solved. */
  children: ComponentChildren;
}

/** Practice of a drill: one position after another, with the endgame tables as the opponent. */
export function Practice({ lesson, side, fen, onNewPosition, daily, children }: Props): VNode {
  const controls = useRound(lesson, side, fen);
  const { game, standing, isJudged, error, change } = controls;
  const board = useRef<BoardHandle>(null);
  const boardArea = useRef<HTMLDivElement>(null);
  const player = useMemo(() => game && positionAt(game, 0).turn, [game?.fen]);
  /** The `hintKey` of the position for which the player asked for a hint. */
  const [hintedKey, setHintedKey] = useTabState("drill-hint", v.string(), "");
  const hintKey = (moves: string[] = []): string => [side, game?.fen, ...moves].join(" ");

  const current = isJudged && !error ? standing : undefined;
  const madeMistake = current !== undefined && isMistake(current);
  const canMove =
    current !== undefined && !current.done && !madeMistake && game?.position.turn === player;
  const waiting = !error && !canMove && !madeMistake && !current?.done;
  const isHintDue = canMove && controls.aided && hintedKey === hintKey(game?.moves);
  const hinted = isHintDue ? current.best.slice(0, MAX_HINT_ARROWS) : [];
  const hint = hinted.length > 0 ? describeHint(hinted) : "";
  useAnnouncements(controls, player, hint);
  useLayoutEffect(() => {
    if (!game || !current || !(current.done || hasHeldOut(current, game))) return;
    recordSolved(lesson, side, gradeOf(current.goal, game, controls.aided));
    if (daily) finishDrill("solved");
  }, [current]);

  /**
   * The feedback's buttons disappear when pressed, so their actions move the focus to the board.
   */
  const withBoardFocus = (action: () => void) => (): void => {
    action();
    const square = boardArea.current?.querySelector<HTMLElement>("[tabindex='0']");
    (action === newPosition ? boardArea.current : square)?.focus({ preventScroll: true });
  };
  const newPosition = (): void => {
    controls.newPosition();
    onNewPosition();
  };
  const takeBack = (): string[] => {
    const moves = game?.moves.slice(0, 2 * (movesMade(game) - 1)) ?? [];
    change({ moves, aided: true });
    const last = game?.routes[moves.length - 1];
    const lastMoveText = last ? t("said-last", { move: describeMove(last) }) : t("said-start");
    announce(joinSentences(t("said-undone"), lastMoveText, t("turn-yours-move")));
    return moves;
  };
  const showHint = (): void => {
    setHintedKey(hintKey(madeMistake ? takeBack() : game?.moves));
    controls.markHinted();
  };
  const move = (route: Route): void => {
    setHintedKey("");
    change({ moves: [...(game?.moves ?? []), route.full] });
  };
  const hasMoves = game !== undefined && game.moves.length > 0;

  const tip = plainText(lesson.tips[side]);
  const toDaily = daily && <Button look="primary" label={t("daily-finish")} href={dailyUrl()} />;
  let feedback: VNode;
  if (error) {
    feedback = (
      <Feedback tone="mistake" text={t(`endgames-${error}`)}>
        <Button
          look="primary"
          label={t(error === "failed" ? "try-again" : "endgames-new")}
          onClick={withBoardFocus(error === "failed" ? controls.retry : newPosition)}
        />
      </Feedback>
    );
  } else if (!game || !standing) {
    feedback = <Feedback tone="plain" text={tip} />;
  } else if (current?.done) {
    feedback = (
      <Feedback
        tone="done"
        heading={t(`endgames-done-${current.goal.kind}`)}
        grade={gradeOf(current.goal, game, controls.aided)}
        text={describeSuccess(current.goal, game, controls.aided)}
      >
        {toDaily}
        <Button
          look={daily ? "plain" : "primary"}
          label={t("endgames-next")}
          onClick={withBoardFocus(newPosition)}
        />
        {!daily && children}
      </Feedback>
    );
  } else if (madeMistake) {
    feedback = (
      <Feedback tone="mistake" text={describeJudgement(current, game)}>
        <Button look="primary" label={t("endgames-retry")} onClick={withBoardFocus(takeBack)} />
        <Button label={t("review-retry-answer")} onClick={withBoardFocus(showHint)} />
      </Feedback>
    );
  } else if (hasHeldOut(standing, game)) {
    feedback = (
      <Feedback
        tone="done"
        heading={t("endgames-done-last")}
        grade={gradeOf(standing.goal, game, controls.aided)}
        text={hint || describeHeldOut(standing, game, controls.aided)}
      >
        <Button label={t("endgames-next")} onClick={withBoardFocus(newPosition)} />
        {toDaily || children}
      </Feedback>
    );
  } else if (!hint && standing.judgement?.kind === "keeps") {
    const tone = standing.judgement.cost === 0 ? "good" : "slow";
    feedback = <Feedback tone={tone} text={describeJudgement(standing, game)} />;
  } else {
    feedback = <Feedback tone="plain" text={hint || tip} />;
  }

  return (
    <>
      <div ref={boardArea} class="game-board" tabindex={-1} data-plies={game?.moves.length}>
        {game && player && (standing || error) ? (
          <Board
            handle={board}
            position={game.position}
            bottom={player}
            lastMove={game.routes.at(-1)}
            onMove={canMove ? move : undefined}
            arrows={madeMistake ? mistakeArrows(game, current) : routesOf(game, hinted)}
          />
        ) : (
          <BoardPlaceholder failed={error !== undefined} />
        )}
      </div>
      <div class="drill-panel" data-turn={canMove ? "mine" : waiting ? "waiting" : undefined}>
        <p class="drill-goal">
          {game && player && standing && (
            <>
              <PieceIcon color={player} />
              <span>
                <span class="visually-hidden">{t("endgames-you-are", { color: player })} </span>
                {describeGoal(standing.goal)}
              </span>
              <span class="muted">{t("endgames-made", { made: movesMade(game) })}</span>
            </>
          )}
        </p>
        {feedback}
        <div class="tools">
          <Button
            look="tool"
            icon="hint"
            label={t("hint")}
            disabled={!canMove}
            onClick={showHint}
          />
          <Button
            look="tool"
            icon="undo"
            label={t("undo")}
            disabled={!hasMoves || current?.done === true}
            onClick={takeBack}
          />
          <Button
            look="tool"
            icon="first"
            label={t("endgames-restart")}
            disabled={!hasMoves}
            onClick={controls.restart}
          />
          <Button
            look="tool"
            icon="plus"
            label={t("endgames-new")}
            disabled={!game}
            onClick={newPosition}
          />
          <Button
            look="tool"
            icon="search"
            label={t("endgames-analyse")}
            disabled={!game}
            href={game ? linkedGameUrl("analysis", { game, side: player }) : ""}
          />
        </div>
        {game && !game.ending && !current?.done && <DrawWarning game={game} />}
        {game && (
          <MoveInput
            board={board}
            position={game.position}
            blocked={canMove ? undefined : t("endgames-blocked")}
          />
        )}
      </div>
    </>
  );
}

function describeHint(moves: string[]): string {
  return t("endgames-hint", { count: moves.length, moves: moves.join(t("list-separator")) });
}

function routesOf({ position }: Game, moves: string[]): Route[] {
  return moves.flatMap((move) => position.routes.find((route) => route.text === move) ?? []);
}

/** Arrows for the mistake and, if there is one, for the reply that punishes it. */
function mistakeArrows(game: Game, { reply }: Standing): Arrow[] {
  return [
    { squares: game.routes.at(-1)?.squares ?? [], look: "bad" },
    ...routesOf(game, reply ? [reply] : []).map(({ squares }): Arrow => ({
      squares,
      look: "faint",
    })),
  ];
}
