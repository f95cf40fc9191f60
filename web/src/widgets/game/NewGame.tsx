import type { VNode } from "preact";
import { t } from "../../base/i18n";
import { pagePath } from "../../base/address/pages";
import { Button } from "../../base/ui/Button";

export function NewGame({ look }: { look: "plain" | "primary" | "tool" }): VNode {
  return <Button look={look} icon="plus" label={t("new-game")} href={pagePath("home")} />;
}
