import type { TargetedSubmitEvent, VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { pagePath } from "../../base/address/pages";
import { t } from "../../base/i18n";
import { announce } from "../../base/ui/announce";
import { Button } from "../../base/ui/Button";
import { classes } from "../../base/ui/classes";
import { setup } from "../../model/player/setup";
import { readPosition } from "../../model/rules";
import { BoardLayout } from "../../widgets/layout/BoardLayout";
import { Notice } from "../../widgets/layout/Notice";
import { opponentLine } from "../../widgets/opponents/words";
import { dropChangedChoices, type LinkedStart } from "./address";
import { GameList } from "./GameList";
import { LineUp } from "./LineUp";
import { describeOpponent, type NewGame, newGameOf, queryOf, startLabel } from "./newGame";
import { Practice } from "./Practice";
import { describeBoardRole, StartBoard } from "./StartBoard";
import { OpponentPicture, Summary } from "./Summary";
import { useSetupDialog } from "./useSetupDialog";
import { useStart } from "./useStart";
import "./home.css";
import "./lists.css";

interface Props {
  /** The query that the page was opened with, and the position in it. */
  link: URLSearchParams;
  linkedStart: LinkedStart | undefined;
  /** What a returning player sees first. */
  agenda: VNode | undefined;
  /** What they see under the board. */
  offer: VNode | undefined;
}

export function Home({ link, linkedStart, agenda, offer }: Props): VNode {
  const { variant } = setup.value;
  const [linkedVariant] = useState(variant);
  const game = newGameOf(setup.value, variant === linkedVariant ? linkedStart : undefined);
  const { fen } = game;
  const position = useMemo(() => readPosition(variant, fen), [variant, fen]);
  const { start, busy, failure } = useStart(game);
  const dialog = useSetupDialog();
  useLayoutEffect(() => dropChangedChoices(link, fen !== undefined), [setup.value]);

  const form = useRef<HTMLFormElement>(null);
  const submit = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    start();
  };
  // A stray tap must not send an invitation, so online it only points to the button.
  const pointToButton = (): void => {
    const button = form.current?.querySelector<HTMLElement>("[type=submit]");
    button?.focus();
    announce(describeBoardRole(game));
    if (matchMedia("(prefers-reduced-motion)").matches) return;
    button?.animate({ scale: [1, 1.05, 1] }, { duration: 250, iterations: 2 });
  };
  const trouble = dialog.failed ? t("load-failed") : failure;

  return (
    <>
      <BoardLayout
        class={classes("home with-footer", agenda && "home-returning")}
        keepsPanel
        title={
          <>
            {!agenda && <LineUp chosen={game.mode === "computer" ? game.level : undefined} />}
            <h1>{t(agenda ? "home-welcome-back" : "home-title")}</h1>
            {agenda ?? <p class="home-lead">{t("home-lead")}</p>}
          </>
        }
        top={<OpponentBar game={game} />}
        bottom={<p class="home-about">{t(`variant-${variant}-about`)}</p>}
        board={
          <StartBoard
            game={game}
            position={position}
            onTap={game.mode === "online" ? pointToButton : start}
          />
        }
        sentence={
          <p>
            <strong>{describeBoardRole(game)}</strong>{" "}
            {fen
              ? t("home-from-position")
              : !agenda && <a href={pagePath("guide")}>{t("guide-newcomer")}</a>}
          </p>
        }
        notices={
          trouble && (
            <Notice tone="warning" alert>
              {trouble}
            </Notice>
          )
        }
        controls={
          // Its fields are the play page's query, so the button works before the script arrives.
          <form ref={form} class="home-start" action={pagePath("play")} onSubmit={submit}>
            {Object.entries(queryOf(game)).map(([name, value]) => (
              <input key={name} type="hidden" name={name} value={value} />
            ))}
            <Summary game={game} onOpen={dialog.open} />
            <Button look="primary" label={startLabel(game)} disabled={busy} submit />
          </form>
        }
      />
      {offer}
      <GameList />
      <Practice />
      {dialog.Dialog && (
        <dialog.Dialog game={game} first={position.turn} onStart={start} onClose={dialog.close} />
      )}
    </>
  );
}

/** Stands where the opponent's bar will be once the game has begun. */
function OpponentBar({ game }: { game: NewGame }): VNode {
  return (
    <p class="home-opponent">
      <OpponentPicture game={game} />
      <strong>{describeOpponent(game)}</strong>
      {game.mode === "computer" && <span>{opponentLine(game.level)}</span>}
    </p>
  );
}
