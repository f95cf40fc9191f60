import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../../base/i18n";
import { emptyTree } from "../../model/records/tree";
import { VARIANTS } from "../../model/rules";
import { Button } from "../../base/ui/Button";
import { Dialog } from "../../base/ui/Dialog";
import { storeAndShowStudy, errorMessage, pastedText } from "./openStudy";
import { LibraryList } from "./LibraryList";
import { browse, openBlob } from "./open";
import { SavedStudies } from "./SavedStudies";
import { isLegalTree, newId, newStudy, type Study } from "../../model/study/study";
import { showTab } from "./tabs";

/** Opens pasted text, a file, a collection, a new board or a saved study. */
export function OpenDialog({ onClose }: { onClose: () => void }): VNode {
  const picker = useRef<HTMLInputElement>(null);
  const text = pastedText.value ?? "";
  const open = (blob: Blob, name?: string): void => {
    void openBlob(blob, name);
    onClose();
  };
  const show = (id: string, study: Study): void => {
    if (isLegalTree(study.tree)) storeAndShowStudy(id, study);
    else errorMessage.value = t("game-damaged");
    showTab("moves");
    onClose();
  };

  return (
    <Dialog title={t("analysis-open")} onClose={onClose}>
      <label class="field">
        <span class="label">{t("analysis-paste")}</span>
        <textarea
          rows={3}
          autocapitalize="none"
          spellcheck={false}
          placeholder="1. 11-15 23-19 2. 8-11 …"
          value={text}
          onInput={(event) => (pastedText.value = event.currentTarget.value)}
        />
      </label>
      <div class="button-row">
        <Button
          icon="folder"
          label={t("analysis-choose-file")}
          onClick={() => picker.current?.click()}
        />
        <Button
          look="primary"
          label={t("analysis-read")}
          disabled={!text.trim()}
          onClick={() => open(new Blob([text]))}
        />
      </div>
      {/* No `accept` attribute: iOS does not know .pdn, and would not let such files be chosen. */}
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget: { files } }) => files?.[0] && open(files[0], files[0].name)}
      />
      <LibraryList
        onChoose={(id) => {
          browse(id);
          onClose();
        }}
      />
      <fieldset class="field">
        <legend>{t("analysis-new")}</legend>
        <div class="new-boards">
          {VARIANTS.map((variant) => (
            <Button
              key={variant}
              label={t(`variant-${variant}`)}
              onClick={() => show(newId(), newStudy(emptyTree(variant)))}
            />
          ))}
        </div>
      </fieldset>
      <SavedStudies onChoose={show} />
    </Dialog>
  );
}
