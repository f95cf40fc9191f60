import type { VNode } from "preact";
import { t } from "../../base/i18n";
import { MY_GAMES } from "../../model/library/collection";
import { collections } from "../../model/library/collections";
import { chooseCollection, collectionChoice, currentCollection } from "../../model/library/current";
import { myGamesAs } from "../../model/library/current";
import { collectionName } from "../../model/library/words";
import { COLORS } from "../../model/rules";
import { updateGameQuery } from "./gameQuery";

/** Chooses the collection that is listed and explored. `none` is what having none is called. */
export function CurrentCollection({ none }: { none: string }): VNode {
  const choose = (choice: string): void => {
    chooseCollection(choice);
    updateGameQuery({});
  };
  return (
    <select
      class="collection-select"
      aria-label={t("library-collection")}
      value={currentCollection.value ? collectionChoice.value : ""}
      onChange={(event) => choose(event.currentTarget.value)}
    >
      <option value="">{none}</option>
      <option value={MY_GAMES.id}>{collectionName(MY_GAMES)}</option>
      {COLORS.map((color) => (
        <option key={color} value={myGamesAs(color)}>
          {t("library-mine-as", { color })}
        </option>
      ))}
      {collections.value.map((collection) => (
        <option key={collection.id} value={collection.id}>
          {collectionName(collection)}
        </option>
      ))}
    </select>
  );
}
