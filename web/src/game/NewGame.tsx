import type { VNode } from "preact";
import { t } from "../i18n";
import { pagePath } from "../pages";
import { Button } from "../ui/Button";

export function NewGame({ look }: { look: "plain" | "tool" }): VNode {
  return <Button look={look} icon="plus" label={t("new-game")} href={pagePath("home")} />;
}
