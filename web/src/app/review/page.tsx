import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { BadAddress, orBadAddress } from "../../model/links/query";
import { t } from "../../base/i18n";
import { pageQuery } from "../../base/address/pages";
import { ErrorPage } from "../../base/ui/ErrorPage";
import { nextTask } from "../../base/ui/nextTask";
import { type LinkedGame, readLinkedGame } from "../../model/links/review";
import { preloadReview } from "../../model/review/useGameReview";
import { warmUpRules } from "../../model/rules/warmUp";
import { Review, ReviewLoading } from "./Review";

let prepared: LinkedGame | undefined;

/** Reads the game and its stored review before the first render, in short tasks. */
export async function prepare(): Promise<void> {
  if (import.meta.env.SSR) return;
  await warmUpRules();
  try {
    prepared = readLinkedGame(pageQuery());
  } catch {
    // `Page` reads it again, when there are messages to name the fault with.
  }
  await nextTask();
  if (prepared) await preloadReview(prepared.game);
  await nextTask();
}

export function Page(): VNode {
  const [linkedGame] = useState(() => prepared ?? orBadAddress(() => readLinkedGame(pageQuery())));
  if (import.meta.env.SSR) return <ReviewLoading />;
  if (linkedGame instanceof BadAddress)
    return <ErrorPage title={t("bad-address")}>{linkedGame.message}</ErrorPage>;
  if (!linkedGame)
    return <ErrorPage title={t("review-nothing")}>{t("review-nothing-why")}</ErrorPage>;
  return <Review {...linkedGame} />;
}
