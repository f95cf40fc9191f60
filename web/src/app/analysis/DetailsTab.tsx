import type { VNode } from "preact";
import { t } from "../../base/i18n";
import { hasMoves } from "../../model/records/lines";
import { isTechnical } from "../../model/records/search";
import { SCORES, setTag } from "../../model/records/tree";
import { edit } from "./openStudy";
import type { StudyView } from "./useStudyView";
import { describeScore } from "../../model/records/words";

/** These tags get a field even if the game does not have them. */
const COMMON_TAGS = ["White", "Black", "Event", "Site", "Date"] as const;

function tagLabel(name: string): string {
  const common = COMMON_TAGS.find((tag) => tag === name);
  return common ? t(`tag-${common.toLowerCase() as Lowercase<typeof common>}`) : name;
}

/** The tags of the game, each of which can be changed. */
export function DetailsTab({ view }: { view: StudyView }): VNode {
  const { tree, at } = view.study;
  const values = new Map(tree.tags);
  const names = new Set([...COMMON_TAGS, ...values.keys()].filter((name) => !isTechnical(name)));
  const setResult = (value: string): void => {
    const result = SCORES.find((score) => score === value);
    // Setting a result marks the entered moves as a complete game.
    edit({ tree: { ...tree, result }, at, completes: result !== undefined && hasMoves(tree) });
  };
  return (
    <div class="tab-body details">
      {[...names].map((name) => (
        <label key={name}>
          <span>{tagLabel(name)}</span>
          <input
            type="text"
            value={values.get(name) ?? ""}
            placeholder={name === "Date" ? "YYYY.MM.DD" : undefined}
            onInput={(event) =>
              edit({ tree: setTag(tree, name, event.currentTarget.value), at }, name)
            }
          />
        </label>
      ))}
      <label>
        <span>{t("tag-result")}</span>
        <select
          value={tree.result ?? ""}
          onChange={(event) => setResult(event.currentTarget.value)}
        >
          <option value="">{t("analysis-no-result")}</option>
          {SCORES.map((score) => (
            <option key={score} value={score}>
              {describeScore(score)}
            </option>
          ))}
        </select>
      </label>
    </div>
  );
}
