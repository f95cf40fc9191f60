import type { VNode } from "preact";
import { NewGame } from "../../widgets/game/NewGame";
import { t } from "../../base/i18n";
import { pageUrl } from "../../base/address/pages";
import { Button } from "../../base/ui/Button";
import type { LocalGame } from "../../model/player/games";
import { playAgainQuery } from "./address";

export function PlayAgain({ saved }: { saved: LocalGame }): VNode {
  return (
    <>
      <Button
        look="primary"
        label={t("play-again")}
        href={pageUrl("play", playAgainQuery(saved))}
      />
      <NewGame look="plain" />
    </>
  );
}
