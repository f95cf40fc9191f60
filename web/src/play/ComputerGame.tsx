import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useHint } from "../coach/useHint";
import { CoachToggle, useWarning } from "../coach/useWarning";
import { engine, weakened } from "../engine";
import { GameScreen } from "../game/GameScreen";
import { NewGame } from "../game/NewGame";
import { t } from "../i18n";
import { opponent } from "../rules";
import { announce } from "../ui/announce";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Dialog";
import { PlayAgain } from "./PlayAgain";
import { localPdn } from "./record";
import type { Table } from "./table";
import { type Computer, useComputer } from "./useComputer";

export function ComputerGame(props: Table & { computer: Computer }): VNode {
  const { saved, game, ending, change, computer } = props;
  const { side, level } = computer;
  const { variant, fen, moves } = saved;
  const retry = useComputer(props, computer);
  const [resigning, setResigning] = useState(false);
  /** What the computer has said of the present position. */
  const [remark, setRemark] = useState<string>();
  const hint = useHint(game);
  const [enter, held] = useWarning(game, (route) => change({ moves: [...moves, route.full] }));
  const mine = !ending && !held && game.position.turn === side;

  // An answer that comes after the game has moved on is dropped.
  const current = useRef(0);
  useLayoutEffect(() => {
    current.current += 1;
    setRemark(undefined);
  }, [game, ending === undefined]);
  const say = (text: string): void => {
    setRemark(text);
    announce(text);
  };
  const onAnswer = <T,>(question: Promise<T>, use: (answer: T) => void): void => {
    const asked = current.current;
    question.then(
      (answer) => asked === current.current && use(answer),
      () => say(t("computer-failed")),
    );
  };

  const askHint = (): void => {
    setRemark(undefined);
    hint.next();
  };
  const offerDraw = (): void =>
    onAnswer(
      engine.ask((calls) => calls.acceptsDraw({ variant, fen, moves }, opponent(side))),
      (accepted) =>
        accepted ? change({ declared: { reason: "agreement" } }) : say(t("draw-declined")),
    );
  const ownLastMove = game.routes.findLastIndex((route) => route.color === side);
  const undo = (): void => {
    change({ moves: moves.slice(0, ownLastMove) });
    announce(t("said-undone"));
  };

  const [you, it] = [{ name: t("you") }, { name: t("computer-level", { level }) }];
  return (
    <GameScreen
      game={game}
      ending={ending}
      players={side === "white" ? { white: you, black: it } : { white: it, black: you }}
      side={side}
      bottom={side}
      onMove={mine ? enter : undefined}
      status={
        mine
          ? (remark ?? hint.text)
          : (held?.text ?? t(retry ? "computer-failed" : "computer-thinking"))
      }
      board={ending ? undefined : (held?.scene ?? hint.board)}
      pdn={() => localPdn(props)}
      next={<PlayAgain saved={saved} />}
      options={!ending && <CoachToggle />}
      tools={
        (!ending && held?.tools) ||
        (!saved.declared && (
          <>
            {!ending && (
              <Button
                look="tool"
                icon="hint"
                label={hint.label}
                disabled={!mine}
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
                  disabled={!mine}
                  onClick={offerDraw}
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
      {weakened.value && !ending && <p class="notice">{t("offline-weaker")}</p>}
      {retry && <Button look="primary" label={t("try-again")} onClick={retry} />}
      {resigning && !ending && (
        <Confirm
          question={t("resign-question")}
          yes={t("resign-confirm")}
          onYes={() => change({ declared: { winner: opponent(side), reason: "resignation" } })}
          onClose={() => setResigning(false)}
        />
      )}
    </GameScreen>
  );
}
