import "./library.css";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../../base/i18n";
import { Button } from "../../base/ui/Button";
import { MY_GAMES } from "../../model/library/collection";
import { catalogueIsRead, collections } from "../../model/library/collections";
import { startLibrary } from "../../model/library/start";
import { PasteAndDrop } from "../../widgets/library/PasteAndDrop";
import { EVERYTHING, fields } from "./address";
import { CollectionHead } from "./CollectionHead";
import { CollectionList } from "./CollectionList";
import { importSources } from "./status";
import { Notices } from "./Notices";
import { Results } from "./Results";
import { SearchForm } from "./SearchForm";
import { useSearch } from "./useSearch";

export function Page(): VNode {
  useEffect(() => void startLibrary(), []);
  return (
    <div class="library">
      <div class="title-row">
        <h1>{t("library")}</h1>
        <ImportButton />
      </div>
      <Notices />
      {catalogueIsRead.value ? (
        <Games />
      ) : (
        <p class="empty" aria-busy>
          {t("loading")}
        </p>
      )}
      <PasteAndDrop onReceive={(sources) => void importSources(sources)} />
    </div>
  );
}

function ImportButton(): VNode {
  const picker = useRef<HTMLInputElement>(null);
  const onChange = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    void importSources(Array.from(input.files ?? [], (blob) => ({ blob, name: blob.name })));
    // Otherwise the same file could not be chosen again, as after Cancel.
    input.value = "";
  };
  return (
    <>
      <Button
        look="primary"
        icon="upload"
        label={t("library-import")}
        onClick={() => picker.current?.click()}
      />
      {/* No `accept` attribute: iOS does not know .pdn, and would not let such files be chosen. */}
      <input ref={picker} type="file" multiple hidden onChange={onChange} />
    </>
  );
}

function Games(): VNode {
  const all = [MY_GAMES, ...collections.value];
  const named = fields.value.collection;
  const collection = all.length === 1 ? MY_GAMES : all.find(({ id }) => id === named);
  const isMissing = named !== "" && named !== EVERYTHING && collection?.id !== named;
  const scope = collection ? [collection] : all;
  const { answer, failed, busy, retry } = useSearch(scope);
  const isEmpty = all.length === 1 && answer?.found.counts.games === 0;
  return (
    <div class="library-columns">
      <CollectionList chosen={collection?.id ?? EVERYTHING} />
      <div class="library-main" aria-busy={busy}>
        {isMissing && <p class="notice">{t("library-collection-gone")}</p>}
        <CollectionHead
          key={collection?.id}
          collection={collection}
          scope={scope}
          found={answer?.found}
        />
        {!isEmpty && (answer || all.length > 1) && (
          <SearchForm hasOwn={scope.includes(MY_GAMES)} foundIn={answer?.found.rows[0]?.variant} />
        )}
        {answer && <Results {...answer} />}
        {!answer && !failed && <p class="empty">{t("loading")}</p>}
        {failed && (
          <div class="library-empty card">
            <p role="alert">{t("library-read-failed")}</p>
            <Button label={t("try-again")} onClick={retry} />
          </div>
        )}
      </div>
    </div>
  );
}
