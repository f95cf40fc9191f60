import type { VNode } from "preact";
import { SETUP_HASH } from "../../base/address/pages";
import { t } from "../../base/i18n";
import { Icon } from "../../base/ui/Icon";
import { Disc, TileText } from "../../base/ui/Tile";
import { Face } from "../../widgets/opponents/Face";
import { describeOpponent, describeTerms, type NewGame } from "./newGame";

export function OpponentPicture({ game: { mode, level } }: { game: NewGame }): VNode {
  if (mode === "computer") return <Face level={level} />;
  return <Disc icon={mode === "device" ? "people" : "globe"} />;
}

/** The choices in one line, which opens them. */
export function Summary({ game, onOpen }: { game: NewGame; onOpen: () => void }): VNode {
  const shared = {
    class: "card tile home-summary",
    children: (
      <>
        <OpponentPicture game={game} />
        <TileText title={describeOpponent(game)} note={describeTerms(game)} />{" "}
        <span class="chip">{t("home-change")}</span>
        <Icon name="down" />
      </>
    ),
  };
  // In the static page it is a link, so that a tap before the script arrives is not lost.
  if (import.meta.env.SSR) return <a href={SETUP_HASH} {...shared} />;
  return <button type="button" aria-haspopup="dialog" onClick={onOpen} {...shared} />;
}
