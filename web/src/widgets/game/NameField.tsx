import type { VNode } from "preact";
import { t } from "../../base/i18n";
import { nickname } from "../../model/online/seats";

export function NameField(): VNode {
  return (
    <label class="field">
      <span class="label">{t("online-name")}</span>
      <input
        type="text"
        maxLength={24}
        autocomplete="nickname"
        value={nickname.value}
        // Half an emoji, cut off by the limit, is not text that the server accepts.
        onInput={(event) => nickname.set(event.currentTarget.value.replace(/\p{Cs}/gu, ""))}
      />
    </label>
  );
}
