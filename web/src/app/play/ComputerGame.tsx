import { Fragment, type VNode } from "preact";
import { useState } from "preact/hooks";
import { LessonLink } from "../../widgets/coach/LessonLink";
import { useHint } from "../../widgets/coach/useHint";
import { useWarning } from "../../widgets/coach/useWarning";
import { EngineNotice } from "../../widgets/engine/EngineNotice";
import { GameScreen } from "../../widgets/game/GameScreen";
import { NewGame } from "../../widgets/game/NewGame";
import { t } from "../../base/i18n";
import { isAwaited } from "../../model/engine/useEngineTask";
import { settings } from "../../model/player/settings";
import { afterMove, afterWarning, AIDED } from "../../model/progress/aid";
import { FIRST_GAMES, otherGames } from "../../model/progress/history";
import { type Color, opponent, readPosition } from "../../model/rules";
import { announce } from "../../base/ui/announce";
import { Button } from "../../base/ui/Button";
import { Confirm } from "../../base/ui/Dialog";
import { Face, type Mood } from "../../widgets/opponents/Face";
import { opponentLine, opponentTitle } from "../../widgets/opponents/words";
import type { Advice } from "../../widgets/progress/advice";
import { NextStep, NextStepButton, OtherGameButton } from "./NextStep";
import { PauseButton } from "./PauseButton";
import { localPdn } from "./pdn";
import type { LocalSession } from "./localSession";
import { type Computer, useComputer } from "./useComputer";
import { useDrawOffer } from "./useDrawOffer";
import { WarningSwitch } from "./WarningSwitch";
import { wayOut } from "./wayOut";

/** The computer's mood against a player of `side`. */
function moodOf({ game, ending }: LocalSession, side: Color): Mood | undefined {
  if (ending) return ending.winner && (ending.winner === side ? "beaten" : "pleased");
  if (game.position.turn !== side) return "thinking";
  const [given = 0, taken = 0] = game.routes.slice(-2).map(({ victims }) => victims.length);
  return taken > given ? "pleased" : undefined;
}

export function ComputerGame(props: LocalSession & { computer: Computer }): VNode {
  const { id, saved, game, ending, update, computer } = props;
  const { side, level } = computer;
  const { moves } = saved;
  const [resigning, setResigning] = useState(false);
  const draw = useDrawOffer(props, computer);
  const hint = useHint(game);
  const [gamesBefore] = useState(() => otherGames(id, saved.started));
  const chosen = settings.value.coach;
  const warns = chosen ?? gamesBefore < FIRST_GAMES;
  // A game's first move cannot lose material, so a newcomer need not wait for the coach to load.
  const opensGame = moves.length === 0 && saved.fen === readPosition(saved.variant).fen;
  const [enter, warning] = useWarning(
    game,
    ({ full }) =>
      update({ moves: [...moves, full], clock: clock?.afterMove(), ...afterMove(saved, full) }),
    warns && !(opensGame && chosen === undefined),
    ({ full }) => update(afterWarning(saved, full)),
  );
  const isWaiting = warning !== undefined || isAwaited(hint) || isAwaited(draw);
  const { clock, ...obstacles } = useComputer(props, computer, isWaiting);
  const [advice, setAdvice] = useState<Advice>();
  const isFirstUnwarned = chosen === undefined && gamesBefore === FIRST_GAMES && moves.length < 2;
  const myTurn = !ending && !warning && game.position.turn === side;

  const hintText = hint.obstacle ? t("engine-no-hint") : hint.text;
  // What does not hold the game up is only mentioned, so that it hides no hint or warning.
  const isEarly = game.position.turn === side && obstacles.move?.cause === "downloading";
  const blocking = isEarly ? undefined : obstacles.move;
  const minor = isEarly ? obstacles.move : obstacles.tables;
  const obstacle = blocking ?? warning?.obstacle ?? draw.obstacle ?? hint.obstacle;

  const askHint = (): void => {
    draw.clear();
    if (!saved.aided) update(AIDED);
    hint.next();
  };
  const ownLastMove = game.routes.findLastIndex((route) => route.color === side);
  const undo = (): void => {
    update({ moves: moves.slice(0, ownLastMove), clock: clock?.afterUndo(ownLastMove), ...AIDED });
    announce(t("said-undone"));
  };

  const undoButton = (look: "tool" | "plain"): VNode => (
    <Button
      look={look}
      icon="undo"
      label={t("undo")}
      disabled={ownLastMove < (saved.ballot ?? 0)}
      onClick={undo}
    />
  );
  const resignButton = (
    <Button look="tool" icon="flag" label={t("resign")} onClick={() => setResigning(true)} />
  );
  const fallback = blocking && wayOut(props, computer, blocking);
  const controls = ending ? (
    <Fragment key="over">
      <NextStepButton advice={advice} />
      <OtherGameButton saved={saved} advice={advice} />
    </Fragment>
  ) : warning?.tools ? (
    <Fragment key="warned">{warning.tools}</Fragment>
  ) : fallback ? (
    <Fragment key="stuck">
      {fallback}
      {undoButton("tool")}
      {resignButton}
    </Fragment>
  ) : (
    <>
      <Button look="tool" icon="hint" label={hint.label} disabled={!myTurn} onClick={askHint} />
      {undoButton("tool")}
      <Button
        look="tool"
        icon="draw"
        label={t("offer-draw")}
        disabled={!myTurn}
        onClick={draw.offer}
      />
      {resignButton}
      {clock ? <PauseButton clock={clock} /> : <NewGame look="tool" />}
    </>
  );

  const you = {
    name: t("you"),
    clock: clock?.face(side),
    control: !ending && <WarningSwitch isOn={warns} />,
  };
  const engine = {
    name: opponentTitle(level),
    level,
    clock: clock?.face(opponent(side)),
    face: <Face level={level} mood={moodOf(props, side)} />,
  };
  const pausedText = clock?.paused ? t("clock-paused") : undefined;
  const idleText = isFirstUnwarned ? t("warning-now-off") : undefined;
  return (
    <GameScreen
      game={game}
      ending={ending}
      openedByMove={props.openedByMove}
      players={side === "white" ? { white: you, black: engine } : { white: engine, black: you }}
      side={side}
      bottom={side}
      onMove={myTurn ? enter : undefined}
      status={
        myTurn ? (draw.text ?? hintText ?? pausedText ?? idleText) : (warning?.text ?? pausedText)
      }
      waiting={
        myTurn ? undefined : t(obstacles.move ? "engine-no-move" : "computer-thinking", { level })
      }
      aside={props.notice ?? (minor && t(`engine-obstacle-${minor.cause}`))}
      isWarning={warning?.text !== undefined}
      statusLink={
        myTurn &&
        !draw.text &&
        hint.topic && <LessonLink variant={game.variant} topic={hint.topic} short />
      }
      board={ending ? undefined : (warning?.scene ?? hint.board)}
      pdn={() => localPdn(props)}
      advice={
        ending && <NextStep key={moves.join()} {...props} ending={ending} onAdvice={setAdvice} />
      }
      introduction={
        <>
          <Face level={level} />
          <p>
            <strong>{opponentTitle(level)}</strong>
            {opponentLine(level)}
          </p>
        </>
      }
      portrait={engine.face}
      controls={controls}
      moreControls={
        (ending || clock) && (
          <>
            {ending && !saved.declared && undoButton("plain")}
            <NewGame look="plain" />
          </>
        )
      }
      notices={!ending && <EngineNotice obstacle={obstacle} />}
    >
      {resigning && !ending && (
        <Confirm
          question={t("resign-question")}
          yes={t("resign-confirm")}
          onYes={() => update({ declared: { winner: opponent(side), reason: "resignation" } })}
          onClose={() => setResigning(false)}
        />
      )}
    </GameScreen>
  );
}
