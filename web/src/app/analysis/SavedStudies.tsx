import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { language, t } from "../../base/i18n";
import { mainLine } from "../../model/records/lines";
import { Button } from "../../base/ui/Button";
import { Confirm } from "../../base/ui/Dialog";
import { openStudy } from "./openStudy";
import { hasUserWork, recentStudies, studies, type Study } from "../../model/study/study";
import { describeEvent, describeScore, describeStudy } from "../../model/records/words";

/** The studies saved on this device, except the open one. */
export function SavedStudies(props: {
  onChoose: (id: string, study: Study) => void;
}): VNode | null {
  const [removing, setRemoving] = useState<string>();
  const others = recentStudies().filter(
    ([id, study]) => id !== openStudy.value?.id && (hasUserWork(study) || study.origin),
  );
  if (others.length === 0) return null;
  return (
    <fieldset class="field">
      <legend>{t("analysis-recent")}</legend>
      <ul class="recent">
        {others.map(([id, study]) => (
          <li key={id}>
            <button type="button" class="card tile" onClick={() => props.onChoose(id, study)}>
              <Summary study={study} />
            </button>
            <Button
              look="icon"
              icon="trash"
              label={t("analysis-remove", {
                name: joinParts([describeStudy(study.tree), describeSource(study)]),
              })}
              onClick={() => (hasUserWork(study) ? setRemoving(id) : studies.remove(id))}
            />
          </li>
        ))}
      </ul>
      {removing && (
        <Confirm
          question={t("analysis-remove-question")}
          yes={t("remove")}
          onYes={() => studies.remove(removing)}
          onClose={() => setRemoving(undefined)}
        />
      )}
    </fieldset>
  );
}

function joinParts(parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(" · ");
}

function describeSource({ origin }: Study): string | undefined {
  if (origin?.file === undefined) return undefined;
  return joinParts([t("analysis-game", { number: origin.number }), origin.name]);
}

/** The first comment that the player wrote, ignoring those that came with the record. */
function ownComment({ tree, original, edited }: Study): string | undefined {
  const originalComments = new Set(original?.nodes.map(({ comment }) => comment));
  return tree.nodes.find(({ comment }) => edited && comment && !originalComments.has(comment))
    ?.comment;
}

/** Two players often meet many times, so it takes more than their names to tell games apart. */
function Summary({ study }: { study: Study }): VNode {
  const { tree, edited, updated } = study;
  const [title, event, comment] = [
    describeStudy(tree),
    describeEvent(tree.tags),
    ownComment(study),
  ];
  const source = joinParts([describeSource(study), event !== title && event]);
  const game = joinParts([
    t(`variant-${tree.variant}`),
    t("analysis-plies", { count: mainLine(tree).length }),
    tree.result && describeScore(tree.result),
  ]);
  const time = new Date(updated).toLocaleString(language(), {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return (
    <span class="tile-text">
      <strong>{title}</strong>
      {source && <small>{source}</small>}
      <small>{game}</small>
      <small>{joinParts([edited && t("analysis-edited"), time])}</small>
      {comment && <small class="recent-comment">{comment}</small>}
    </span>
  );
}
