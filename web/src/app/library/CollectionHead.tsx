import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { pageUrl } from "../../base/address/pages";
import { t } from "../../base/i18n";
import { Button } from "../../base/ui/Button";
import { Confirm, Dialog } from "../../base/ui/Dialog";
import { TextField } from "../../base/ui/TextField";
import { type Collection, MY_GAMES } from "../../model/library/collection";
import { deleteCollection, renameCollection, restoreGames } from "../../model/library/collections";
import { myGamesAs } from "../../model/library/current";
import { rereadCollection } from "../../model/library/import";
import type { Found } from "../../model/library/queries";
import { collectionName } from "../../model/library/words";
import { COLORS } from "../../model/rules";
import { EncodingMenu } from "../../widgets/library/EncodingMenu";
import { fields, setFields } from "./address";
import { oneOf } from "./filter";
import { report, showOutcome } from "./status";

const MAX_NAME_LENGTH = 100;

interface Props {
  /** Absent for the whole library. */
  collection: Collection | undefined;
  /** All that are searched. */
  scope: Collection[];
  found: Found | undefined;
}

/** The explorer, at the start of the variant that is listed first. */
function explorerUrl(collection: Collection, found: Found | undefined): string | undefined {
  const variant = found?.rows.find((row) => row.variant)?.variant;
  const side = collection === MY_GAMES && oneOf(COLORS, fields.value.side);
  const choice = side ? myGamesAs(side) : collection.id;
  return variant && `${pageUrl("analysis", { collection: choice, variant })}#tab=explorer`;
}

/** A collection's name, and what can be done with it as a whole. */
export function CollectionHead({ collection, scope, found }: Props): VNode {
  const [asking, setAsking] = useState<"rename" | "delete">();
  const close = (): void => setAsking(undefined);
  const name = collection ? collectionName(collection) : t("library-all");
  const imported = collection === MY_GAMES ? undefined : collection;
  const explorer = collection && explorerUrl(collection, found);
  const removed = scope.reduce((sum, it) => sum + it.removed.length, 0);
  const onDelete = (id: string): void => {
    const deleting = deleteCollection(id).then(() => setFields({ collection: "" }));
    void report(deleting, t("library-said-deleted", { name }));
  };
  return (
    <>
      <div class="library-head">
        <h2>
          {name} {found && <small>{t("analysis-games", { count: found.counts.games })}</small>}
        </h2>
        {explorer && (
          <Button look="tool" icon="graph" label={t("analysis-tab-explorer")} href={explorer} />
        )}
        {imported && (
          <>
            <Button
              look="tool"
              icon="edit"
              label={t("library-rename")}
              onClick={() => setAsking("rename")}
            />
            <Button
              look="tool"
              icon="trash"
              label={t("library-delete")}
              onClick={() => setAsking("delete")}
            />
          </>
        )}
      </div>
      {imported && (
        <EncodingMenu
          collection={imported}
          onChange={(encoding) => void rereadCollection(imported, { encoding }).then(showOutcome)}
        />
      )}
      {removed > 0 && (
        <p class="library-removed">
          {t("library-removed", { count: removed })}
          <Button
            icon="undo"
            label={t("library-restore")}
            onClick={() =>
              void report(restoreGames(scope.map(({ id }) => id)), t("library-said-restored"))
            }
          />
        </p>
      )}
      {imported && asking === "rename" && <Rename collection={imported} onClose={close} />}
      {imported && asking === "delete" && (
        <Confirm
          question={t("library-delete-question", { name })}
          yes={t("remove")}
          onYes={() => onDelete(imported.id)}
          onClose={close}
        />
      )}
    </>
  );
}

function Rename({ collection, onClose }: { collection: Collection; onClose: () => void }): VNode {
  const [name, setName] = useState(collectionName(collection));
  const submit = (event: Event): void => {
    event.preventDefault();
    onClose();
    void report(renameCollection(collection.id, name.trim()), name);
  };
  return (
    <Dialog title={t("library-rename")} onClose={onClose}>
      <form class="library-rename" onSubmit={submit}>
        <TextField
          label={t("library-name")}
          value={name}
          maxLength={MAX_NAME_LENGTH}
          onInput={setName}
        />
        <Button submit look="primary" label={t("library-rename-yes")} disabled={!name.trim()} />
      </form>
    </Dialog>
  );
}
