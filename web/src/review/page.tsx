import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { GameLoading } from "../game/GameLoading";
import { BadAddress, orBadAddress } from "../game/query";
import { t } from "../i18n";
import { pageQuery } from "../pages";
import { Problem } from "../ui/Problem";
import { readSubject } from "./link";
import { Review } from "./Review";

export function Page(): VNode {
  const [subject] = useState(() => orBadAddress(() => readSubject(pageQuery())));
  if (import.meta.env.SSR) return <GameLoading />;
  if (subject instanceof BadAddress)
    return <Problem title={t("bad-address")}>{subject.message}</Problem>;
  if (!subject) return <Problem title={t("review-nothing")}>{t("review-nothing-why")}</Problem>;
  return <Review {...subject} />;
}
