import "./game.css";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Board, type BoardHandle, type BoardProps } from "../board/Board";
import { MoveInput } from "../board/MoveInput";
import { readOut } from "../board/readout";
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
import { ReviewButton } from "./ReviewButton";
import { Button } from "../../base/ui/Button";
import { DrawWarning } from "./DrawWarning";
import { MoveList } from "./MoveList";
import { capturedBy, type Player, PlayerBar } from "./PlayerBar";
import { RecordActions } from "./RecordActions";
import { Result } from "./Result";
import { Stepper } from "./Stepper";
import { describeClocks, useTimeWarning } from "./time";
import { announceStep, useAnnouncements } from "./useAnnouncements";
import { describeTurn } from "./words";

interface Props {
  game: Game;
  /** How it ended: by the rules, or by resignation, agreement or the clock. */
  ending: Ending | undefined;
  players: Record<Color, Player>;
  /** The viewer's side, if they play one side only. */
  side?: Color | undefined;
  /** The side at the bottom until the board is flipped. */
  bottom: Color;
  /** Given while a move may be entered. */
  onMove: ((route: Route) => void) | undefined;
  /** Shown instead of whose turn it is. */
  status?: string | undefined;
  /** A link at the end of `status`. */
  statusLink?: ComponentChildren;
  /** Extra props for the board, applied while it shows the latest position. */
  board?: Partial<BoardProps> | undefined;
  tableTop?: boolean | undefined;
  /** Writes the game so far as PDN. */
  pdn: () => Promise<string>;
  /** A row of `tool` buttons. */
  tools: ComponentChildren;
  /** Buttons under the result, such as a rematch. */
  next: ComponentChildren;
  /** Offers and notices, shown under the status. */
  children?: ComponentChildren;
}

/** The screen of any game: local, against the computer, or online. */
export function GameScreen(props: Props): VNode {
  const { game, ending, players, side, tableTop } = props;
  const board = useRef<BoardHandle>(null);
  const [flipped, setFlipped] = useState(false);
  const bottom = flipped ? opponent(props.bottom) : props.bottom;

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
  useAnnouncements(game, ending, side);
  useTimeWarning(clocks, side);
  const onMove = latest && !ending ? props.onMove : undefined;
  const takesMove = onMove ?? (latest && props.board?.onPremove);
  const status = latest ? (props.status ?? describeTurn(position, side)) : t("looking-back");
  const bar = (color: Color): VNode => (
    <PlayerBar
      color={color}
      player={players[color]}
      captured={capturedBy(color, game.routes.slice(0, ply))}
      toMove={!ending && game.position.turn === color}
      turned={tableTop === true && color !== bottom}
    />
  );

  return (
    <div class="game" data-plies={plies}>
      <h1 class="visually-hidden">
        {t("game-heading", { white: players.white.name, black: players.black.name })}
      </h1>
      <div class="game-board">
        {bar(opponent(bottom))}
        <Board
          handle={board}
          position={position}
          bottom={bottom}
          lastMove={lastMove}
          onMove={onMove}
          tableTop={tableTop}
          time={clocks.white && (() => describeClocks(clocks))}
          {...(latest && props.board)}
        />
        {bar(bottom)}
      </div>
      <div class="game-panel">
        {ending ? (
          <Result variant={game.variant} ending={ending} side={side}>
            {props.next}
            <ReviewButton game={game} ending={ending} players={players} side={side} />
          </Result>
        ) : (
          <div class="status">
            {/* The key makes a new element, so that a change of text is not a layout shift. */}
            <p key={status}>
              {status}
              {latest && props.statusLink && <> {props.statusLink}</>}
              {onMove && plies < 2 && !props.status && <small>{t("how-to-move")}</small>}
            </p>
            {!latest && (
              <Button look="primary" label={t("back-to-game")} onClick={() => show(plies)} />
            )}
          </div>
        )}
        {!ending && <DrawWarning game={game} />}
        {props.children}
        <div class="tools">{props.tools}</div>
        <RuleNotes game={game} />
        <section class="moves game-moves card" aria-label={t("moves")}>
          <h2 class="game-title">
            <span class="visually-hidden">{t("moves")} </span>
            {t(`variant-${game.variant}-full`)}
          </h2>
          <MoveList
            routes={game.routes}
            firstMover={layoutOf(game.variant).firstMover}
            ply={ply}
            onShow={show}
          />
          <OpeningName game={game} ply={ply} />
          <Stepper ply={ply} plies={plies} onShow={show} onFlip={() => setFlipped(!flipped)} />
        </section>
        <MoveInput
          board={board}
          position={position}
          blocked={ending ? t("refusal-game_over") : takesMove ? undefined : status}
        />
        <RecordActions
          game={game}
          ending={ending}
          players={players}
          side={side}
          pdn={props.pdn}
          ply={ply}
          bottom={bottom}
        />
        {/* For a screen reader on a touch screen, which has no keys to ask with. */}
        <section class="visually-hidden">
          <h2>{t("in-words")}</h2>
          {(["last", "position", "moves"] as const).map((topic) => (
            <p key={topic}>{readOut(topic, { position, lastMove })}</p>
          ))}
        </section>
      </div>
    </div>
  );
}
