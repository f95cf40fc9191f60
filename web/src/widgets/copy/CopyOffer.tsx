import "./copy.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import * as v from "valibot";
import { HAS_SERVER } from "../../base/address/hasServer";
import { t } from "../../base/i18n";
import { keys } from "../../base/storage/device";
import { ownValue } from "../../base/storage/own";
import { Button } from "../../base/ui/Button";
import { useAsync } from "../../base/ui/useAsync";
import { useRequest } from "../../base/ui/useRequest";
import { syncProblem } from "../../model/copy/problem";
import { createCopy } from "../../model/copy/server";
import { copyMarker, copyState } from "../../model/copy/state";
import { finishedLessons } from "../../model/lessons/progress";
import { puzzleStats } from "../../model/puzzles/stats";
import { ApiError } from "../../model/server/api";
import { getFeatures } from "../../model/server/features";

/** When the player last said "Not now". */
const declined = ownValue("copy-declined", v.number());

const ASK_AGAIN_MS = 60 * 24 * 3_600_000;

/** About three games' worth. */
function hasSomethingToLose(): boolean {
  const kept = keys().filter((key) =>
    /^(game|seat|analysis|tournament|endgames-score)\./.test(key),
  );
  const puzzles = puzzleStats.ids().reduce((sum, id) => sum + (puzzleStats.get(id)?.tried ?? 0), 0);
  return kept.length + finishedLessons.value.length + puzzles / 2 >= 3;
}

function isWorthOffering(): boolean {
  if (!HAS_SERVER || import.meta.env.SSR || !("CompressionStream" in window)) return false;
  const isNew =
    !copyState.value && !copyMarker() && Date.now() - (declined.value ?? 0) > ASK_AGAIN_MS;
  return isNew && hasSomethingToLose();
}

/**
 * Offers to keep a copy on the server, once the player has something to lose. It also says when
 * that copy is not being kept, which a player would seldom see in the settings.
 */
export function CopyOffer(): VNode {
  const problem = syncProblem.value;
  const state = copyState.value;
  const isFailing = problem === "offline" ? state && !state.synced : problem === "gone" || state;
  if (!problem || !isFailing) return <Offer />;
  return (
    <section class="copy-offer card" aria-label={t("copy")}>
      <div role="status">
        <strong>{t("copy")}</strong>
        <p>{t(`copy-problem-${problem}`)}</p>
      </div>
    </section>
  );
}

function Offer(): VNode | null {
  const [isWanted, setWanted] = useState(isWorthOffering);
  const { value: features } = useAsync(async () => (isWanted ? getFeatures() : undefined), []);
  const { busy, failure, run } = useRequest();
  if (!isWanted || !features || features instanceof ApiError || !features.copies) return null;
  const decline = (): void => {
    declined.set(Date.now());
    setWanted(false);
  };
  return (
    <section class="copy-offer card" aria-label={t("copy-offer")}>
      <div role="status">
        <strong>{t(copyState.value ? "copy-kept" : "copy-offer")}</strong>
        <p>{copyState.value ? t("copy-kept-about") : (failure ?? t("copy-offer-about"))}</p>
      </div>
      {!copyState.value && (
        <div class="button-row">
          <Button label={t("copy-not-now")} onClick={decline} />
          <Button
            icon="upload"
            label={t("copy-start")}
            disabled={busy}
            onClick={() => run(createCopy)}
          />
        </div>
      )}
    </section>
  );
}
