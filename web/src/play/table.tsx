import type { ComponentChildren, VNode } from "preact";
import { NewGame } from "../game/NewGame";
import { t } from "../i18n";
import { pageUrl } from "../pages";
import type { Ending, Game } from "../rules";
import { Button } from "../ui/Button";
import type { LocalGame } from "./games";
import { againQuery } from "./start";

/** A game on this device, as both kinds of opponent are handed it. */
export interface Table {
  saved: LocalGame;
  game: Game;
  ending: Ending | undefined;
  /** Stores a change. */
  change: (fields: Partial<LocalGame>) => void;
  /** Whether the latest change was made in another tab. */
  elsewhere: boolean;
  notice: ComponentChildren;
}

export function PlayAgain({ saved }: { saved: LocalGame }): VNode {
  return (
    <>
      <Button look="primary" label={t("play-again")} href={pageUrl("play", againQuery(saved))} />
      <NewGame look="plain" />
    </>
  );
}
