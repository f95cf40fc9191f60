import type { ComponentChildren, VNode } from "preact";
import { t } from "../../base/i18n";
import { Announcer } from "../../base/ui/Announcer";
import type { Variant } from "../../model/rules";
import { SiteLink } from "./SiteLink";

interface Props {
  kind: "position" | "game" | "puzzle";
  variant: Variant;
  /** Follows the name of the rules, in the last line. */
  state?: string | undefined;
  siteUrl: string;
  board: VNode;
  children?: ComponentChildren;
}

/** Fits a board and what goes with it into a frame of any size. */
export function Frame({ kind, variant, state, siteUrl, board, children }: Props): VNode {
  return (
    <main class={`embed embed-${kind}`}>
      <h1 class="visually-hidden">{t("embed-page-title")}</h1>
      <div class="embed-board">{board}</div>
      {children}
      <div class="embed-foot">
        <p>
          {state && <strong>{state} </strong>}
          <span class="embed-rules">{t(`variant-${variant}-full`)}</span>
        </p>
        <SiteLink href={siteUrl} label={t("embed-open")} />
      </div>
      <Announcer />
    </main>
  );
}
