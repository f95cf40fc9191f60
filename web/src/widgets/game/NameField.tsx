import type { VNode } from "preact";
import { t } from "../../base/i18n";
import { TextField } from "../../base/ui/TextField";
import { nickname } from "../../model/online/seats";

/** With a `label` of its own, the name is required. */
export function NameField({ label }: { label?: string }): VNode {
  return (
    <TextField
      label={label ?? t("online-name")}
      optional={!label}
      maxLength={24}
      autocomplete="nickname"
      value={nickname.value}
      onInput={nickname.set}
    />
  );
}
