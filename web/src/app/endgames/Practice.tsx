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
import { Preparing } from "./Preparing";
import { recordSolved } from "../../model/player/drills";
import { useAnnouncements } from "./useAnnouncements";
import { hasSlipped, useRound } from "./useRound";
import {
  describeGoal,
  describeHeldOut,
  describeJudgement,
  describeSuccess,
  gradeOf,
  hasHeldOut,
  movesMade,
} from "./words";

/** More arrows than this hide the board. */
const MOST_HINTS = 3;

interface Props {
  lesson: Lesson;
  side: DrillSide;
  /** A position to begin with, in place of a fresh one. */
  fen: string | undefined;
  /** Hears that the position is being left for a fresh one. */
  onDeal: () => void;
  /** Where to go on to, once a position is solved. */
  children: ComponentChildren;
}

/** Positions of a drill, one after another, against the tables. */
export function Practice({ lesson, side, fen, onDeal, children }: Props): VNode {
  const play = useRound(lesson, side, fen);
  const { game, standing, judged, trouble, change } = play;
  const board = useRef<BoardHandle>(null);
  const table = useRef<HTMLDivElement>(null);
  const player = useMemo(() => game && positionAt(game, 0).turn, [game?.fen]);
  /** The point, as `pointOf` names it, at which the right move is to be shown. */
  const [hintAt, setHintAt] = useTabState("drill-hint", v.string(), "");
  const pointOf = (moves: string[] = []): string => [side, game?.fen, ...moves].join(" ");

  const now = judged && !trouble ? standing : undefined;
  const slipped = now !== undefined && hasSlipped(now);
  const mine = now !== undefined && !now.done && !slipped && game?.position.turn === player;
  const waiting = !trouble && !mine && !slipped && !now?.done;
  const isHintDue = mine && play.aided && hintAt === pointOf(game?.moves);
  const hinted = isHintDue ? now.best.slice(0, MOST_HINTS) : [];
  const hint = hinted.length > 0 ? describeHint(hinted) : "";
  useAnnouncements(play, player, hint);
  useLayoutEffect(() => {
    if (game && now && (now.done || hasHeldOut(now, game)))
      recordSolved(lesson, side, gradeOf(now.goal, game, play.aided));
  }, [now]);

  /** The feedback's buttons vanish once pressed, so the keyboard goes back to the board. */
  const leaving = (act: () => void) => (): void => {
    act();
    const square = table.current?.querySelector<HTMLElement>("[tabindex='0']");
    (act === deal ? table.current : square)?.focus({ preventScroll: true });
  };
  const deal = (): void => {
    play.deal();
    onDeal();
  };
  const takeBack = (): string[] => {
    const moves = game?.moves.slice(0, 2 * (movesMade(game) - 1)) ?? [];
    change({ moves, aided: true });
    const last = game?.routes[moves.length - 1];
    const stands = last ? t("said-last", { move: describeMove(last) }) : t("said-start");
    announce(joinSentences(t("said-undone"), stands, t("turn-yours-move")));
    return moves;
  };
  const showHint = (): void => {
    setHintAt(pointOf(slipped ? takeBack() : game?.moves));
    play.noteHint();
  };
  const move = (route: Route): void => {
    setHintAt("");
    change({ moves: [...(game?.moves ?? []), route.full] });
  };
  const begun = game !== undefined && game.moves.length > 0;

  const tip = plainText(lesson.tips[side]);
  let feedback: VNode;
  if (trouble) {
    feedback = (
      <Feedback tone="slip" text={t(`endgames-${trouble}`)}>
        <Button
          look="primary"
          label={t(trouble === "failed" ? "try-again" : "endgames-new")}
          onClick={leaving(trouble === "failed" ? play.retry : deal)}
        />
      </Feedback>
    );
  } else if (!game || !standing) {
    feedback = <Feedback tone="plain" text={tip} />;
  } else if (now?.done) {
    feedback = (
      <Feedback
        tone="done"
        heading={t(`endgames-done-${now.goal.kind}`)}
        grade={gradeOf(now.goal, game, play.aided)}
        text={describeSuccess(now.goal, game, play.aided)}
      >
        <Button look="primary" label={t("endgames-next")} onClick={leaving(deal)} />
        {children}
      </Feedback>
    );
  } else if (slipped) {
    feedback = (
      <Feedback tone="slip" text={describeJudgement(now, game)}>
        <Button look="primary" label={t("endgames-retry")} onClick={leaving(takeBack)} />
        <Button label={t("review-retry-answer")} onClick={leaving(showHint)} />
      </Feedback>
    );
  } else if (hasHeldOut(standing, game)) {
    feedback = (
      <Feedback
        tone="done"
        heading={t("endgames-done-last")}
        grade={gradeOf(standing.goal, game, play.aided)}
        text={hint || describeHeldOut(standing, game, play.aided)}
      >
        <Button label={t("endgames-next")} onClick={leaving(deal)} />
        {children}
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
      <div ref={table} class="game-board" tabindex={-1} data-plies={game?.moves.length}>
        {game && player && (standing || trouble) ? (
          <Board
            handle={board}
            position={game.position}
            bottom={player}
            lastMove={game.routes.at(-1)}
            onMove={mine ? move : undefined}
            arrows={slipped ? slipArrows(game, now) : routesOf(game, hinted)}
          />
        ) : (
          <Preparing failed={trouble !== undefined} />
        )}
      </div>
      <div class="drill-panel" data-turn={mine ? "mine" : waiting ? "waiting" : undefined}>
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
          <Button look="tool" icon="hint" label={t("hint")} disabled={!mine} onClick={showHint} />
          <Button
            look="tool"
            icon="undo"
            label={t("undo")}
            disabled={!begun || now?.done === true}
            onClick={takeBack}
          />
          <Button
            look="tool"
            icon="first"
            label={t("endgames-restart")}
            disabled={!begun}
            onClick={play.restart}
          />
          <Button
            look="tool"
            icon="plus"
            label={t("endgames-new")}
            disabled={!game}
            onClick={deal}
          />
          <Button
            look="tool"
            icon="search"
            label={t("endgames-analyse")}
            disabled={!game}
            href={game ? linkedGameUrl("analysis", { game, side: player }) : ""}
          />
        </div>
        {game && !game.ending && !now?.done && <DrawWarning game={game} />}
        {game && (
          <MoveInput
            board={board}
            position={game.position}
            blocked={mine ? undefined : t("endgames-blocked")}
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

/** The move at fault and, if the position itself punishes it, the answer. */
function slipArrows(game: Game, { reply }: Standing): Arrow[] {
  return [
    { squares: game.routes.at(-1)?.squares ?? [], look: "bad" },
    ...routesOf(game, reply ? [reply] : []).map(({ squares }): Arrow => ({
      squares,
      look: "faint",
    })),
  ];
}
