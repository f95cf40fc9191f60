import type { VNode } from "preact";
import { t } from "../../base/i18n";
import { Select } from "../../base/ui/Select";
import { MY_GAMES } from "../../model/library/collection";
import { collections } from "../../model/library/collections";
import { collectionName } from "../../model/library/words";
import { EVERYTHING, setFields } from "./address";

function choose(collection: string): void {
  setFields({ collection });
}

/** The choice of collection: a list beside the games, or a menu where there is no room for that. */
export function CollectionList({ chosen }: { chosen: string }): VNode {
  const imported = collections.value;
  const options = [MY_GAMES, ...imported].map((it) => ({
    value: it.id,
    label: collectionName(it),
  }));
  if (imported.length > 0) options.unshift({ value: EVERYTHING, label: t("library-all") });
  const count = (id: string): string | undefined => {
    const found = imported.find((it) => it.id === id);
    return found && t("analysis-games", { count: found.games - found.removed.length });
  };
  return (
    <div class="library-collections">
      {imported.length > 0 && (
        <Select
          name="collection"
          label={t("library-collection")}
          value={chosen}
          options={options}
          onChange={choose}
        />
      )}
      <ul aria-label={t("library-collection")}>
        {options.map(({ value: id, label: name }) => (
          <li key={id}>
            <button
              type="button"
              aria-current={id === chosen || undefined}
              onClick={() => choose(id)}
            >
              <span>{name}</span> <small>{count(id)}</small>
            </button>
          </li>
        ))}
      </ul>
      {imported.length === 0 && <p class="muted">{t("library-no-collections")}</p>}
    </div>
  );
}
