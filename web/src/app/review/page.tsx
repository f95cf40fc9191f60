import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { BadAddress, orBadAddress } from "../../model/links/query";
import { t } from "../../base/i18n";
import { pageQuery } from "../../base/address/pages";
import { ErrorPage } from "../../base/ui/ErrorPage";
import { readLinkedGame } from "../../model/links/review";
import { Review, ReviewLoading } from "./Review";

export function Page(): VNode {
  const [linkedGame] = useState(() => orBadAddress(() => readLinkedGame(pageQuery())));
  if (import.meta.env.SSR) return <ReviewLoading />;
  if (linkedGame instanceof BadAddress)
    return <ErrorPage title={t("bad-address")}>{linkedGame.message}</ErrorPage>;
  if (!linkedGame)
    return <ErrorPage title={t("review-nothing")}>{t("review-nothing-why")}</ErrorPage>;
  return <Review {...linkedGame} />;
}
