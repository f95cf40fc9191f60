import { type ComponentChildren, Fragment, type VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import * as v from "valibot";
import type { Arrow, BoardHandle } from "../../widgets/board/Board";
import { MoveInput } from "../../widgets/board/MoveInput";
import { describeMove } from "../../widgets/board/words";
import { useDrawWarning } from "../../widgets/game/useDrawWarning";
import { Feedback } from "../../widgets/exercise/Feedback";
import { BoardLayout } from "../../widgets/layout/BoardLayout";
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
import { LaterBoard } from "../../widgets/exercise/LaterBoard";
import { Method } from "./Method";
import { Stars } from "./Stars";
import type { Lesson } from "./lessons";
import { BoardPlaceholder } from "./BoardPlaceholder";
import { recordSolved } from "../../model/player/drills";
import { dailyUrl } from "../../model/puzzles/daily";
import { finishDrill } from "../../model/puzzles/dailySession";
import { useAnnouncements } from "./useAnnouncements";
import { gradeOf, hasHeldOut, isMistake, movesMade } from "./progress";
import { useRound } from "./useRound";
import { verdictOf } from "./verdict";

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
  /** Draws the title, with `aside` at its end. */
  title: (aside: VNode | false) => VNode;
  /** The choice between the lesson and its practice. */
  parts: VNode;
  /** A button that leads onward, shown once a position is solved. */
  children: ComponentChildren;
}

/** Practice of a drill: one position after another, with the endgame tables as the opponent. */
export function Practice(props: Props): VNode {
  const { lesson, side, fen, onNewPosition, daily, children } = props;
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

  /** These buttons disappear when pressed, so their actions move the focus to the board. */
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

  const drawWarning = useDrawWarning(game, game?.ending !== undefined || current?.done === true);
  const tip = plainText(lesson.tips[side]);
  const { grade, ...message } = verdictOf(controls, { tip, hint, drawWarning });

  const primary = (label: string, action: () => void): VNode => (
    <Button key={label} look="primary" label={label} onClick={withBoardFocus(action)} />
  );
  const actions = (): VNode => {
    if (error === "failed") return primary(t("try-again"), controls.retry);
    if (error) return primary(t("endgames-new"), newPosition);
    if (madeMistake) {
      return (
        <>
          <Button
            key="answer"
            label={t("review-retry-answer")}
            onClick={withBoardFocus(showHint)}
          />
          {primary(t("endgames-retry"), takeBack)}
        </>
      );
    }
    if (grade && daily) {
      return (
        <>
          <Button key="next" label={t("endgames-next")} onClick={withBoardFocus(newPosition)} />
          <Button key="finish" look="primary" label={t("daily-finish")} href={dailyUrl()} />
        </>
      );
    }
    if (grade) {
      return (
        <>
          <Fragment key="onward">{children}</Fragment>
          {primary(t("endgames-next"), newPosition)}
        </>
      );
    }
    return (
      <>
        <Button
          look="tool"
          icon="plus"
          label={t("endgames-new-short")}
          disabled={!game}
          onClick={newPosition}
        />
        <Button look="tool" icon="undo" label={t("undo")} disabled={!hasMoves} onClick={takeBack} />
        <Button look="tool" icon="hint" label={t("hint")} disabled={!canMove} onClick={showHint} />
      </>
    );
  };

  return (
    <BoardLayout
      class="drill-screen drill-panel"
      attributes={{
        "data-plies": game?.moves.length,
        "data-turn": canMove ? "mine" : waiting ? "waiting" : undefined,
      }}
      title={props.title(
        hasMoves && <span class="chip">{t("endgames-made", { made: movesMade(game) })}</span>,
      )}
      board={
        <div ref={boardArea} class="drill-board" tabindex={-1}>
          {game && player && (standing || error) ? (
            <LaterBoard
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
      }
      sentence={
        <Feedback
          class="drill-feedback"
          {...message}
          side={standing && player}
          reward={grade && <Stars grade={grade} />}
        />
      }
      controls={
        <>
          <Button
            look="tool"
            icon="first"
            label={t("endgames-restart")}
            disabled={!hasMoves}
            onClick={controls.restart}
          />
          {actions()}
        </>
      }
      panel={
        <>
          <Method lesson={lesson} isBrief />
          <div class="drill-entry">
            {game && (
              <>
                <MoveInput
                  board={board}
                  position={game.position}
                  blocked={canMove ? undefined : t("endgames-blocked")}
                />
                <Button
                  look="icon"
                  icon="search"
                  label={t("endgames-analyse")}
                  href={linkedGameUrl("analysis", { game, side: player })}
                />
              </>
            )}
          </div>
          {props.parts}
        </>
      }
    >
      {player && <p class="visually-hidden">{t("endgames-you-are", { color: player })}</p>}
    </BoardLayout>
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
