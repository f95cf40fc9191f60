import "../../widgets/exercise/card-list.css";
import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { replaceAddress } from "../../base/address/replaceAddress";
import { language, t } from "../../base/i18n";
import { useStages } from "../../base/ui/stages";
import { Tile } from "../../base/ui/Tile";
import { searchOpenings } from "../../model/openings/search";
import { allLines, isDue } from "../../model/repertoire/lines";
import { layoutOf } from "../../model/rules";
import { LazyThumbnail } from "../../widgets/board/LazyThumbnail";
import { EngineNotice } from "../../widgets/engine/EngineNotice";
import { Sentence } from "../../widgets/layout/Sentence";
import { VariantSelect } from "../../widgets/variant/VariantSelect";
import { cardId, linesUrl, type Listing, listUrl, selectionUrl, withKnownList } from "./address";
import { HardnessLabel } from "./HardnessLabel";
import { SearchForm } from "./SearchForm";
import { type NamedEntry, useEntries } from "./useEntries";
import { useNow } from "./useNow";

/** A long list is rendered this many cards to a frame. */
const CARDS_A_FRAME = 12;

interface Props {
  listing: Listing;
  onChange: (listing: Listing) => void;
}

export function OpeningList({ listing, onChange }: Props): VNode {
  const { variant, list } = listing;
  const { entries, isMeasured, obstacle } = useEntries(variant, list);
  const found = useMemo(
    () => entries && searchOpenings(entries, listing, language()),
    [entries, listing],
  );
  const isSettled = Boolean(isMeasured) || obstacle !== undefined;
  return (
    <div class="card-list opening-list" aria-busy={!isSettled}>
      <div class="title-row">
        <h1>{t("nav-openings")}</h1>
        <VariantSelect
          value={variant}
          onChange={(chosen) => onChange(withKnownList({ ...listing, variant: chosen }))}
        />
      </div>
      <noscript class="notice">{t("needs-script")}</noscript>
      <OwnLinesTile />
      <SearchForm listing={listing} onChange={onChange} />
      <p class="muted">{t(`openings-about-${list}`)}</p>
      <EngineNotice obstacle={obstacle} />
      <p class="muted" role="status">
        {found
          ? t("openings-found", { count: found.length })
          : !obstacle && t("analysis-book-loading")}
      </p>
      {found && (
        <Cards key={`${variant} ${list}`} entries={found} listing={listing} isSettled={isSettled} />
      )}
    </div>
  );
}

function OwnLinesTile(): VNode {
  const now = useNow();
  const lines = import.meta.env.SSR ? [] : allLines();
  const due = lines.filter(({ line }) => isDue(line, now)).length;
  const note =
    due > 0
      ? t("openings-due", { count: due })
      : t(lines.length > 0 ? "openings-none-due" : "openings-no-lines-note");
  return <Tile picture="branch" title={t("openings-lines")} note={note} href={linesUrl()} />;
}

interface CardsProps {
  entries: NamedEntry[];
  listing: Listing;
  /** Whether the cards have their final order. */
  isSettled: boolean;
}

function Cards({ entries, listing, isSettled }: CardsProps): VNode {
  const stage = useStages(Math.floor(entries.length / CARDS_A_FRAME));
  const isWhole = isSettled && stage === Infinity;
  // The cards come too late for the browser to find the one that the address names.
  useEffect(() => {
    const card = isWhole ? document.getElementById(location.hash.slice(1)) : null;
    card?.scrollIntoView({ block: "center" });
    card?.querySelector("a")?.focus({ preventScroll: true });
  }, [isWhole]);
  return (
    <ol>
      {entries.slice(0, (stage + 1) * CARDS_A_FRAME).map((entry) => (
        <Card key={entry.game.moves.join()} entry={entry} listing={listing} />
      ))}
    </ol>
  );
}

function Card({ entry, listing }: { entry: NamedEntry; listing: Listing }): VNode {
  const { game, title, note, hardness } = entry;
  const original = entry.opening?.names["original"];
  // The same element is not rendered again, which keeps typing a search quick.
  const picture = useMemo(
    () => <LazyThumbnail position={game.position} bottom={layoutOf(game.variant).firstMover} />,
    [game.position.fen],
  );
  return (
    <li id={cardId(game)} class="card opening-card">
      {picture}
      <div>
        <h2>
          <a
            href={selectionUrl({ listing, opening: game })}
            onClick={() => replaceAddress(listUrl(listing, game))}
          >
            <Sentence text={title} />
          </a>
        </h2>
        <p class="muted">
          <Sentence text={note} />
          {original && <span lang="ru"> ({original})</span>}
        </p>
        <p class="opening-hardness">{hardness && <HardnessLabel hardness={hardness} />}</p>
      </div>
    </li>
  );
}
