import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { language, t } from "../../base/i18n";
import { mainLine } from "../../model/records/lines";
import { Button } from "../../base/ui/Button";
import { Confirm } from "../../base/ui/Dialog";
import { desk } from "./desk";
import { hasUserWork, recentStudies, studies, type Study } from "../../model/study/study";
import { describeOccasion, describeScore, describeStudy } from "./words";

/** The analyses on this device, but for the one on the board. */
export function SavedStudies(props: {
  onChoose: (id: string, study: Study) => void;
}): VNode | null {
  const [removing, setRemoving] = useState<string>();
  const others = recentStudies().filter(
    ([id, study]) => id !== desk.value?.id && (hasUserWork(study) || study.origin),
  );
  if (others.length === 0) return null;
  return (
    <fieldset class="field">
      <legend>{t("analysis-recent")}</legend>
      <ul class="recent">
        {others.map(([id, study]) => (
          <li key={id}>
            <button type="button" onClick={() => props.onChoose(id, study)}>
              <Summary study={study} />
            </button>
            <Button
              look="icon"
              icon="trash"
              label={t("analysis-remove", {
                name: joined([describeStudy(study.tree), describeSource(study)]),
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

function joined(parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(" · ");
}

function describeSource({ origin }: Study): string | undefined {
  if (origin?.file === undefined) return undefined;
  return joined([t("analysis-game", { number: origin.number }), origin.name]);
}

/** The first comment that the player wrote, as against those that came with the record. */
function ownComment({ tree, original, edited }: Study): string | undefined {
  const given = new Set(original?.nodes.map(({ comment }) => comment));
  return tree.nodes.find(({ comment }) => edited && comment && !given.has(comment))?.comment;
}

/** Two players often meet many times, so it takes more than their names to tell games apart. */
function Summary({ study }: { study: Study }): VNode {
  const { tree, edited, updated } = study;
  const [title, occasion, comment] = [
    describeStudy(tree),
    describeOccasion(tree.tags),
    ownComment(study),
  ];
  const source = joined([describeSource(study), occasion !== title && occasion]);
  const game = joined([
    t(`variant-${tree.variant}`),
    t("analysis-plies", { count: mainLine(tree).length }),
    tree.result && describeScore(tree.result),
  ]);
  const time = new Date(updated).toLocaleString(language(), {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return (
    <>
      <strong>{title}</strong>
      {source && <small>{source}</small>}
      <small>{game}</small>
      <small>{joined([edited && t("analysis-edited"), time])}</small>
      {comment && <small class="recent-comment">{comment}</small>}
    </>
  );
}
