import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { LessonLink } from "../../widgets/coach/LessonLink";
import { useHint } from "../../widgets/coach/useHint";
import { useWarning } from "../../widgets/coach/useWarning";
import { EngineNotice } from "../../widgets/engine/EngineNotice";
import { GameScreen } from "../../widgets/game/GameScreen";
import { NewGame } from "../../widgets/game/NewGame";
import { t } from "../../base/i18n";
import { pageUrl } from "../../base/address/pages";
import { settings } from "../../model/player/settings";
import { afterMove, afterWarning, AIDED } from "../../model/progress/aid";
import { FIRST_GAMES, otherGames } from "../../model/progress/history";
import { opponent, readPosition } from "../../model/rules";
import { announce } from "../../base/ui/announce";
import { Button } from "../../base/ui/Button";
import { Confirm } from "../../base/ui/Dialog";
import { ComputerNotice } from "./ComputerNotice";
import { playAgainQuery } from "./address";
import { NextStep } from "./NextStep";
import { localPdn } from "./pdn";
import type { LocalSession } from "./localSession";
import { type Computer, useComputer } from "./useComputer";
import { useDrawOffer } from "./useDrawOffer";
import { useScrollTo } from "./useScrollTo";
import { WarningSwitch } from "./WarningSwitch";

export function ComputerGame(props: LocalSession & { computer: Computer }): VNode {
  const { id, saved, game, ending, update, computer } = props;
  const { side, level } = computer;
  const { moves } = saved;
  const obstacles = useComputer(props, computer);
  const [resigning, setResigning] = useState(false);
  const draw = useDrawOffer(props, opponent(side));
  const hint = useHint(game);
  const [gamesBefore] = useState(() => otherGames(id, saved.started));
  const chosen = settings.value.coach;
  const warns = chosen ?? gamesBefore < FIRST_GAMES;
  // A game's first move cannot lose material, so a newcomer need not wait for the coach to load.
  const opensGame = moves.length === 0 && saved.fen === readPosition(saved.variant).fen;
  const [enter, warning] = useWarning(
    game,
    ({ full }) => update({ moves: [...moves, full], ...afterMove(saved, full) }),
    warns && !(opensGame && chosen === undefined),
    ({ full }) => update(afterWarning(saved, full)),
  );
  useScrollTo(".game-panel > .tools", warning?.tools !== undefined);
  useScrollTo(".result", ending !== undefined);
  const isFirstUnwarned = chosen === undefined && gamesBefore === FIRST_GAMES && moves.length < 2;
  const myTurn = !ending && !warning && game.position.turn === side;

  const hintText = hint.obstacle ? t("engine-no-hint") : hint.text;
  const waitText = warning?.text ?? t(obstacles.move ? "engine-no-move" : "computer-thinking");
  const obstacle = warning?.obstacle ?? draw.obstacle ?? hint.obstacle ?? obstacles.tables;

  const askHint = (): void => {
    draw.clear();
    if (!saved.aided) update(AIDED);
    hint.next();
  };
  const ownLastMove = game.routes.findLastIndex((route) => route.color === side);
  const undo = (): void => {
    update({ moves: moves.slice(0, ownLastMove), ...AIDED });
    announce(t("said-undone"));
  };

  const undoButton = (
    <Button
      key="undo"
      look="tool"
      icon="undo"
      label={t("undo")}
      disabled={ownLastMove < (saved.ballot ?? 0)}
      onClick={undo}
    />
  );

  const you = { name: t("you"), note: !ending && <WarningSwitch isOn={warns} /> };
  const engine = { name: t("computer-level", { level }) };
  const idleText = isFirstUnwarned ? t("warning-now-off") : undefined;
  return (
    <GameScreen
      game={game}
      ending={ending}
      players={side === "white" ? { white: you, black: engine } : { white: engine, black: you }}
      side={side}
      bottom={side}
      onMove={myTurn ? enter : undefined}
      status={myTurn ? (draw.text ?? hintText ?? idleText) : waitText}
      statusLink={
        myTurn &&
        !draw.text &&
        hint.topic && <LessonLink variant={game.variant} topic={hint.topic} short />
      }
      board={ending ? undefined : (warning?.scene ?? hint.board)}
      pdn={() => localPdn(props)}
      next={ending && <NextStep key={moves.join()} {...props} ending={ending} />}
      tools={
        ending ? (
          <>
            {!saved.declared && undoButton}
            <Button
              look="tool"
              icon="play"
              label={t("play-again")}
              href={pageUrl("play", playAgainQuery(saved))}
            />
            <NewGame look="tool" />
          </>
        ) : (
          (warning?.tools ?? (
            <>
              <Button
                look="tool"
                icon="hint"
                label={hint.label}
                disabled={!myTurn}
                onClick={askHint}
              />
              {undoButton}
              <Button
                look="tool"
                icon="draw"
                label={t("offer-draw")}
                disabled={!myTurn}
                onClick={draw.offer}
              />
              <Button
                look="tool"
                icon="flag"
                label={t("resign")}
                onClick={() => setResigning(true)}
              />
              <NewGame look="tool" />
            </>
          ))
        )
      }
    >
      {props.notice}
      {obstacles.move ? (
        <ComputerNotice {...props} obstacle={obstacles.move} />
      ) : (
        !ending && <EngineNotice obstacle={obstacle} />
      )}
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
