import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { GameLoading } from "../../widgets/game/GameLoading";
import { BadAddress, orBadAddress } from "../../model/links/query";
import { t } from "../../base/i18n";
import { pageQuery } from "../../base/address/pages";
import { Problem } from "../../base/ui/Problem";
import { readSubject } from "../../model/links/review";
import { Review } from "./Review";

export function Page(): VNode {
  const [subject] = useState(() => orBadAddress(() => readSubject(pageQuery())));
  if (import.meta.env.SSR) return <GameLoading />;
  if (subject instanceof BadAddress)
    return <Problem title={t("bad-address")}>{subject.message}</Problem>;
  if (!subject) return <Problem title={t("review-nothing")}>{t("review-nothing-why")}</Problem>;
  return <Review {...subject} />;
}
