import "./game-screen.css";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Board, type BoardHandle, type BoardProps, isFirstBoard } from "../board/Board";
import { MoveInput } from "../board/MoveInput";
import { BoardFirst } from "../layout/BoardFirst";
import { NoticeHeading } from "../layout/Notice";
import { Sentence } from "../layout/Sentence";
import { RuleNotes } from "./RuleNotes";
import { t } from "../../base/i18n";
import { OpeningName } from "../openings/OpeningName";
import {
  type Color,
  type Ending,
  type Game,
  layoutOf,
  opponent,
  positionAt,
  type Route,
} from "../../model/rules";
import { StudyButton } from "./StudyButton";
import { classes } from "../../base/ui/classes";
import { Button } from "../../base/ui/Button";
import { useStages } from "../../base/ui/stages";
import { InWords } from "./InWords";
import { MoveList } from "./MoveList";
import { capturedBy } from "./captured";
import { type Player, PlayerBar } from "./PlayerBar";
import { ShareButton } from "./ShareButton";
import { Result } from "./Result";
import { Stepper } from "./Stepper";
import { describeClocks, useTimeWarning } from "./time";
import { announceStep, useAnnouncements } from "./useAnnouncements";
import { useDrawWarning } from "./useDrawWarning";
import { describeResult, describeTurn } from "./words";

interface Props {
  game: Game;
  /** How it ended: by the rules, or by resignation, agreement or the clock. */
  ending: Ending | undefined;
  /** The last move was made just before the screen opened, so an ending is still news. */
  openedByMove?: boolean;
  players: Record<Color, Player>;
  /** The viewer's side, if they play one side only. */
  side?: Color | undefined;
  /** The side at the bottom until the board is flipped. */
  bottom: Color;
  /** Given while a move may be entered. */
  onMove: ((route: Route) => void) | undefined;
  /** Shown instead of whose turn it is. */
  status?: string | undefined;
  /** Shown instead of whose turn it is while the player can only wait. */
  waiting?: string | undefined;
  /** A quiet line under whose turn it is. */
  aside?: string | undefined;
  /** Whether `status` warns of a bad move. */
  isWarning?: boolean;
  /** A link at the end of `status`. */
  statusLink?: ComponentChildren;
  /** Extra props for the board, applied while it shows the latest position. */
  board?: Partial<BoardProps> | undefined;
  tableTop?: boolean | undefined;
  /** Writes the game so far as PDN. */
  pdn: () => Promise<string>;
  /** The main controls. Once the game has ended, a button for the review follows them. */
  controls: ComponentChildren;
  /** Buttons for the panel, which a small phone shows only on request. */
  moreControls?: ComponentChildren;
  /** Offers and other `Notice`s, the most urgent first. */
  notices?: ComponentChildren;
  /** A picture beside the result, where there is room for one. */
  portrait?: ComponentChildren;
  /** A sentence under the result. */
  advice?: ComponentChildren;
  /** Shown in place of the moves until there are some. */
  introduction?: ComponentChildren;
  /** Dialogs. */
  children?: ComponentChildren;
}

/** The frame in which each part is first drawn. The board takes two. */
const STAGES = { board: 1, bars: 3, sentence: 4, controls: 5, panel: 6 };

/** The screen of any game: local, against the computer, or online. */
export function GameScreen(props: Props): VNode {
  const { game, ending, players, side, tableTop } = props;
  const board = useRef<BoardHandle>(null);
  const [flipped, setFlipped] = useState(false);
  const bottom = flipped ? opponent(props.bottom) : props.bottom;
  // A board that takes the place of another must not flash.
  const [earlierPlies] = useState(props.game.routes.length);
  const [skipped] = useState(isFirstBoard() ? 0 : STAGES.bars - 1);
  const stage = useStages(STAGES.panel - skipped) + skipped;

  // The view returns to the latest position whenever the number of moves changes.
  const plies = game.routes.length;
  const [viewed, setViewed] = useState({ plies, ply: plies });
  const ply = viewed.plies === plies ? viewed.ply : plies;
  useEffect(() => setViewed({ plies, ply: plies }), [plies]);
  const show = (next: number): void => {
    setViewed({ plies, ply: next });
    announceStep(game.routes, ply, next);
  };
  const latest = ply === plies;
  const position = useMemo(() => positionAt(game, ply), [game, ply]);
  const lastMove = game.routes[ply - 1];

  const clocks = { white: players.white.clock, black: players.black.clock };
  useAnnouncements(game, ending, side, props.openedByMove ?? false);
  useTimeWarning(clocks, side);
  const drawWarning = useDrawWarning(game, ending !== undefined);
  const onMove = latest && !ending ? props.onMove : undefined;
  const takesMove = onMove ?? (latest && props.board?.onPremove);
  const status = latest
    ? (props.status ?? props.waiting ?? describeTurn(position, side))
    : t("looking-back");
  const isRoutine = latest && !props.status;
  const aside =
    isRoutine && (drawWarning ?? props.aside ?? (onMove && plies < 2 && t("how-to-move")));
  const bar = (color: Color): VNode =>
    stage < STAGES.bars ? (
      <span />
    ) : (
      <PlayerBar
        color={color}
        player={players[color]}
        captured={capturedBy(color, game.routes.slice(0, ply))}
        toMove={!ending && game.position.turn === color}
        turned={tableTop === true && color !== bottom}
      />
    );

  const sentence = ending ? (
    <Result variant={game.variant} ending={ending} side={side} portrait={props.portrait}>
      {props.advice}
    </Result>
  ) : (
    <div class={classes("status", latest && props.isWarning && "status-warning")}>
      {/* The key makes a new element, so that a change of text is not a layout shift. */}
      <p key={`${status} ${aside}`} class={isRoutine ? "status-turn" : undefined}>
        <Sentence text={status} />
        {latest && props.statusLink && <> {props.statusLink}</>}
        {aside && <small class={drawWarning && "draw-warning"}>{aside}</small>}
      </p>
      {!latest && <Button look="primary" label={t("back-to-game")} onClick={() => show(plies)} />}
    </div>
  );
  const studyButton = (page: "review" | "analysis"): VNode | undefined =>
    ending && <StudyButton page={page} game={game} ending={ending} players={players} side={side} />;
  const panel = (
    <>
      {/* Above the moves, so that it takes its room from their list and moves no button. */}
      <div class="button-row more-controls">
        {props.moreControls}
        {studyButton("analysis")}
      </div>
      <section class="moves game-moves card" aria-label={t("moves")}>
        <h2 class="game-title">
          <span class="visually-hidden">{t("moves")} </span>
          {t(`variant-${game.variant}-full`)}
        </h2>
        {plies === 0 ? (
          <div class="game-introduction">
            {props.introduction ?? <p>{t(`variant-${game.variant}-about`)}</p>}
          </div>
        ) : (
          <MoveList
            routes={game.routes}
            firstMover={layoutOf(game.variant).firstMover}
            ply={ply}
            onShow={show}
          />
        )}
        <OpeningName game={game} ply={ply} />
        <Stepper ply={ply} plies={plies} onShow={show} onFlip={() => setFlipped(!flipped)} />
      </section>
      <div class="game-entry">
        <MoveInput
          board={board}
          position={position}
          blocked={ending ? t("refusal-game_over") : takesMove ? undefined : status}
        />
        <ShareButton game={game} pdn={props.pdn} ply={ply} bottom={bottom} />
      </div>
    </>
  );

  return (
    <NoticeHeading.Provider value={ending && describeResult(ending, side)}>
      <BoardFirst
        class={classes("game game-screen", tableTop && position.turn !== bottom && "faces-top")}
        attributes={{ "aria-busy": stage < STAGES.panel || undefined, "data-plies": plies }}
        step={plies}
        heading={t("game-heading", { white: players.white.name, black: players.black.name })}
        top={bar(opponent(bottom))}
        board={
          stage < STAGES.board ? undefined : (
            <Board
              lateGrid={skipped === 0}
              handle={board}
              position={position}
              bottom={bottom}
              lastMove={lastMove}
              onMove={onMove}
              tableTop={tableTop}
              time={clocks.white && (() => describeClocks(clocks))}
              {...(latest && props.board)}
            />
          )
        }
        bottom={bar(bottom)}
        sentence={stage >= STAGES.sentence && sentence}
        notices={
          stage >= STAGES.sentence && (
            <>
              {props.notices}
              <RuleNotes
                game={game}
                earlierPlies={earlierPlies}
                hidden={!isRoutine || ending !== undefined}
              />
            </>
          )
        }
        controls={
          stage >= STAGES.controls && (
            <>
              {props.controls}
              {/* Here, so that the focus stays among the controls if a dialog ends the game. */}
              {props.children}
              {studyButton("review")}
            </>
          )
        }
        panel={stage < STAGES.panel ? <span /> : panel}
      >
        {stage >= STAGES.sentence && <InWords position={position} lastMove={lastMove} />}
      </BoardFirst>
    </NoticeHeading.Provider>
  );
}
