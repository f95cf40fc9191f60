import type { VNode } from "preact";
import { NewGame } from "../game/NewGame";
import { t } from "../i18n";
import { pageUrl } from "../pages";
import { Button } from "../ui/Button";
import type { LocalGame } from "./games";
import { againQuery } from "./start";

export function PlayAgain({ saved }: { saved: LocalGame }): VNode {
  return (
    <>
      <Button look="primary" label={t("play-again")} href={pageUrl("play", againQuery(saved))} />
      <NewGame look="plain" />
    </>
  );
}
