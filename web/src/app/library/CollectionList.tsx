import type { VNode } from "preact";
import { t } from "../../base/i18n";
import { MY_GAMES } from "../../model/library/collection";
import { collections } from "../../model/library/collections";
import { collectionName } from "../../model/library/words";
import { EVERYTHING, setFields } from "./address";
import { type Option, Select } from "./Select";

function choose(collection: string): void {
  setFields({ collection });
}

/** The choice of collection: a list beside the games, or a menu where there is no room for that. */
export function CollectionList({ chosen }: { chosen: string }): VNode {
  const imported = collections.value;
  const options = [MY_GAMES, ...imported].map((it): Option => [it.id, collectionName(it)]);
  if (imported.length > 0) options.unshift([EVERYTHING, t("library-all")]);
  const count = (id: string): string | undefined => {
    const found = imported.find((it) => it.id === id);
    return found && t("analysis-games", { count: found.games - found.removed.length });
  };
  return (
    <div class="library-collections">
      {imported.length > 0 && (
        <Select
          label={t("library-collection")}
          value={chosen}
          options={options}
          onChange={choose}
        />
      )}
      <ul aria-label={t("library-collection")}>
        {options.map(([id, name]) => (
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
