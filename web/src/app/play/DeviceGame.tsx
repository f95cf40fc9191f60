import { Fragment, type VNode } from "preact";
import { useState } from "preact/hooks";
import { GameScreen } from "../../widgets/game/GameScreen";
import { NewGame } from "../../widgets/game/NewGame";
import type { Player } from "../../widgets/game/PlayerBar";
import { changeSetup, setup } from "../../model/player/setup";
import { pageUrl } from "../../base/address/pages";
import { t } from "../../base/i18n";
import { type Color, COLORS, layoutOf, opponent, type Route } from "../../model/rules";
import { announce } from "../../base/ui/announce";
import { Button } from "../../base/ui/Button";
import { Confirm, Dialog } from "../../base/ui/Dialog";
import type { LocalGame } from "../../model/player/games";
import { playAgainQuery } from "./address";
import { PauseButton } from "./PauseButton";
import { localPdn } from "./pdn";
import type { LocalSession } from "./localSession";
import { useClock } from "./useClock";

/** Two people at one screen. */
export function DeviceGame(session: LocalSession): VNode {
  const { saved, game, ending, update } = session;
  const clock = useClock(session);
  const [asking, setAsking] = useState<"draw" | "resign">();
  const { tableTop } = setup.value;

  const move = (route: Route): void =>
    update({ moves: [...saved.moves, route.full], clock: clock?.afterMove() });
  const undo = (): void => {
    update({ moves: saved.moves.slice(0, -1), clock: clock?.afterUndo(saved.moves.length - 1) });
    announce(t("said-undone"));
  };
  const close = (): void => setAsking(undefined);
  const declare = (declared: LocalGame["declared"]): void => {
    close();
    update({ declared });
  };
  const player = (color: Color): Player => ({
    name: t("color", { color }),
    clock: clock?.face(color),
  });

  const undoButton = (
    <Button
      look="tool"
      icon="undo"
      label={t("undo")}
      disabled={saved.moves.length <= (saved.ballot ?? 0)}
      onClick={undo}
    />
  );
  const controls = ending ? (
    <Fragment key="over">
      <Button
        look="primary"
        label={t("play-again")}
        href={pageUrl("play", playAgainQuery(saved))}
      />
      {!saved.declared && undoButton}
      <NewGame look="tool" />
    </Fragment>
  ) : (
    <>
      {undoButton}
      <Button look="tool" icon="draw" label={t("agree-draw")} onClick={() => setAsking("draw")} />
      <Button look="tool" icon="flag" label={t("resign")} onClick={() => setAsking("resign")} />
      <Button
        look="tool"
        icon="table"
        label={t("table-top")}
        pressed={tableTop}
        onClick={() => changeSetup({ tableTop: !tableTop })}
      />
      {clock ? <PauseButton clock={clock} /> : <NewGame look="tool" />}
    </>
  );

  return (
    <GameScreen
      game={game}
      ending={ending}
      openedByMove={session.openedByMove}
      players={{ white: player("white"), black: player("black") }}
      bottom={layoutOf(game.variant).firstMover}
      onMove={move}
      status={clock?.paused ? t("clock-paused") : undefined}
      tableTop={tableTop}
      pdn={() => localPdn(session)}
      aside={session.notice}
      controls={controls}
      moreControls={!ending && clock && <NewGame look="plain" />}
    >
      {asking === "draw" && !ending && (
        <Confirm
          question={t("agree-draw-question")}
          yes={t("agree-draw-confirm")}
          onYes={() => declare({ reason: "agreement" })}
          onClose={close}
        />
      )}
      {asking === "resign" && !ending && (
        <Dialog title={t("resign-who")} onClose={close}>
          <div class="button-row">
            {COLORS.map((color) => (
              <Button
                key={color}
                label={t("resign-color", { color })}
                onClick={() => declare({ winner: opponent(color), reason: "resignation" })}
              />
            ))}
          </div>
        </Dialog>
      )}
    </GameScreen>
  );
}
