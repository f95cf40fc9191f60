import "./home.css";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Thumbnail } from "../../widgets/board/Thumbnail";
import { BadAddress, orBadAddress } from "../../model/links/query";
import { setup } from "../../model/player/setup";
import { t } from "../../base/i18n";
import { pagePath, pageQuery } from "../../base/address/pages";
import { hasHistory, lastVariant } from "../../model/progress/history";
import { opponent, readPosition } from "../../model/rules";
import { ErrorPage } from "../../base/ui/ErrorPage";
import { applyChoices, dropChangedChoices, applyLink } from "./address";
import { earlyChoices } from "./earlyChoices";
import { GameList } from "./GameList";
import { Practice } from "./Practice";
import { SetupForm } from "./SetupForm";

/** Loaded only for a player who has been here before, so that a first visit stays small. */
let returning: typeof import("../../widgets/progress/Today") | undefined;

export async function prepare(): Promise<void> {
  // The form works without it, so a failure to load only leaves it out.
  if (hasHistory()) returning = await import("../../widgets/progress/Today").catch(() => undefined);
}

export function Page(): VNode {
  const [link] = useState(pageQuery);
  const [linked] = useState(() =>
    orBadAddress(() => {
      applyChoices(earlyChoices());
      return applyLink(link);
    }),
  );
  if (linked instanceof BadAddress)
    return <ErrorPage title={t("bad-address")}>{linked.message}</ErrorPage>;
  return <Home link={link} linkedFen={linked} />;
}

interface Props {
  /** The query that the page was opened with, and the position in it. */
  link: URLSearchParams;
  linkedFen: string | undefined;
}

function Home({ link, linkedFen }: Props): VNode {
  const form = useRef<HTMLFormElement>(null);
  const { variant, mode, side } = setup.value;
  const [linkedVariant] = useState(variant);
  const fen = variant === linkedVariant ? linkedFen : undefined;
  useLayoutEffect(() => dropChangedChoices(link, fen !== undefined), [setup.value]);
  // Read once, because advice that changed with the form would move the form under the finger.
  const [playedVariant] = useState(() => returning && lastVariant());
  const position = readPosition(variant, fen);
  const second = side === "second" && mode !== "device";
  return (
    <>
      <div class="home">
        <h1>{t("home-title")}</h1>
        {returning && playedVariant && !linkedFen ? (
          <returning.Today variant={playedVariant} />
        ) : (
          <div class="home-lead">
            <p>{t(fen ? "home-from-position" : "home-lead")}</p>
            {!fen && (
              <p>
                <a href={pagePath("guide")}>{t("guide-newcomer")}</a>
              </p>
            )}
          </div>
        )}
        {/* People try to play on any board they see, so a click on it starts the game. */}
        <figure
          class="home-board"
          onClick={() => mode !== "online" && form.current?.requestSubmit()}
        >
          <Thumbnail
            position={position}
            bottom={second ? opponent(position.turn) : position.turn}
          />
          <figcaption>{t(`variant-${variant}-about`)}</figcaption>
        </figure>
        <SetupForm form={form} fen={fen} first={position.turn} />
      </div>
      <GameList />
      <Practice />
    </>
  );
}
