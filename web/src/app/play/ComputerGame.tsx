import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useHint } from "../../widgets/coach/useHint";
import { CoachToggle, useWarning } from "../../widgets/coach/useWarning";
import { EngineNotice } from "../../widgets/engine/EngineNotice";
import { GameScreen } from "../../widgets/game/GameScreen";
import { NewGame } from "../../widgets/game/NewGame";
import { t } from "../../base/i18n";
import { opponent } from "../../model/rules";
import { announce } from "../../base/ui/announce";
import { Button } from "../../base/ui/Button";
import { Confirm } from "../../base/ui/Dialog";
import { ComputerNotice } from "./ComputerNotice";
import { PlayAgain } from "./PlayAgain";
import { localPdn } from "./pdn";
import type { LocalSession } from "./localSession";
import { type Computer, useComputer } from "./useComputer";
import { useDrawOffer } from "./useDrawOffer";

export function ComputerGame(props: LocalSession & { computer: Computer }): VNode {
  const { saved, game, ending, update, computer } = props;
  const { side, level } = computer;
  const { moves } = saved;
  const obstacles = useComputer(props, computer);
  const [resigning, setResigning] = useState(false);
  const draw = useDrawOffer(props, opponent(side));
  const hint = useHint(game);
  const [enter, warning] = useWarning(game, (route) => update({ moves: [...moves, route.full] }));
  const myTurn = !ending && !warning && game.position.turn === side;

  const hintText = hint.obstacle ? t("engine-no-hint") : hint.text;
  const waitText = warning?.text ?? t(obstacles.move ? "engine-no-move" : "computer-thinking");
  const obstacle = warning?.obstacle ?? draw.obstacle ?? hint.obstacle ?? obstacles.tables;

  const askHint = (): void => {
    draw.clear();
    hint.next();
  };
  const ownLastMove = game.routes.findLastIndex((route) => route.color === side);
  const undo = (): void => {
    update({ moves: moves.slice(0, ownLastMove) });
    announce(t("said-undone"));
  };

  const [you, engine] = [{ name: t("you") }, { name: t("computer-level", { level }) }];
  return (
    <GameScreen
      game={game}
      ending={ending}
      players={side === "white" ? { white: you, black: engine } : { white: engine, black: you }}
      side={side}
      bottom={side}
      onMove={myTurn ? enter : undefined}
      status={myTurn ? (draw.text ?? hintText) : waitText}
      board={ending ? undefined : (warning?.scene ?? hint.board)}
      pdn={() => localPdn(props)}
      next={<PlayAgain saved={saved} />}
      options={!ending && <CoachToggle />}
      tools={
        (!ending && warning?.tools) ||
        (!saved.declared && (
          <>
            {!ending && (
              <Button
                look="tool"
                icon="hint"
                label={hint.label}
                disabled={!myTurn}
                onClick={askHint}
              />
            )}
            <Button
              look="tool"
              icon="undo"
              label={t("undo")}
              disabled={ownLastMove < (saved.ballot ?? 0)}
              onClick={undo}
            />
            {!ending && (
              <>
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
            )}
          </>
        ))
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
