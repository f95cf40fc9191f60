import type { VNode } from "preact";
import { pagePath } from "../../base/address/pages";
import { t } from "../../base/i18n";
import { Button } from "../../base/ui/Button";
import { MY_GAMES } from "../../model/library/collection";
import { collections } from "../../model/library/collections";
import { collectionName } from "../../model/library/words";

/** More than this are reached through the library, or the menu under Games. */
const MAX_LISTED = 6;

/** The player's own games and the latest collections, for the Open dialog. */
export function LibraryList({ onChoose }: { onChoose: (id: string) => void }): VNode {
  return (
    <fieldset class="field">
      <legend>{t("library")}</legend>
      <div class="open-collections">
        {[MY_GAMES, ...collections.value.slice(0, MAX_LISTED)].map((collection) => (
          <Button
            key={collection.id}
            label={collectionName(collection)}
            onClick={() => onChoose(collection.id)}
          />
        ))}
        <Button icon="search" label={t("library-browse")} href={pagePath("library")} />
      </div>
    </fieldset>
  );
}
