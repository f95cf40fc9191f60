import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import * as v from "valibot";
import { t } from "../../base/i18n";
import { readTabValue, writeTabValue } from "../../base/storage/tab";
import { Button } from "../../base/ui/Button";
import { Icon } from "../../base/ui/Icon";
import type { Illustration } from "../../model/content/guide";
import { Figure } from "./exercise/Figure";
import { plainText } from "../../base/ui/Html";
import { firstGameUrl } from "./PlayLinks";
import { recordTask, solvedTasks } from "../../model/player/guide";

/** Where the tab keeps the id of a task that the reader has turned to, until it is solved. */
const OPEN_TASK = "course-task";

/** The tasks, one at a time, beginning with the open one, or the first that is not yet solved. */
export function Course({ items }: { items: Illustration[] }): VNode {
  const solved = items.map(({ id }) => solvedTasks.value.includes(id));
  const count = solved.filter(Boolean).length;
  const [index, setIndex] = useState(() => {
    const open = readTabValue(OPEN_TASK, v.string());
    const at = items.findIndex(({ id }) => id === open);
    return at >= 0 ? at : Math.max(0, solved.indexOf(false));
  });
  const show = (to: number): void => {
    writeTabValue(OPEN_TASK, items[to]?.id);
    setIndex(to);
  };
  /** Going on sets the board up afresh, even if it leads to the task that is already shown. */
  const [visit, setVisit] = useState(0);
  const steps = useRef<HTMLOListElement>(null);
  const item = items[index];
  const upcoming = solved.includes(false, index)
    ? solved.indexOf(false, index)
    : solved.indexOf(false);

  // The last task has no next one, and what follows it begins below a phone's screen.
  const progress = useRef<HTMLDivElement>(null);
  const [lastSolved, setLastSolved] = useState<string>();
  useEffect(() => {
    if (lastSolved && upcoming < 0) progress.current?.scrollIntoView({ block: "nearest" });
  }, [lastSolved]);
  const solve = (id: string): void => {
    recordTask(id);
    writeTabValue(OPEN_TASK, undefined);
    setLastSolved(id);
  };

  // The pressed button goes with its task, so the keyboard moves to the next task's number.
  const goOn = (to: number): void => {
    show(to);
    setVisit(visit + 1);
    steps.current?.querySelectorAll("button")[to]?.focus({ preventScroll: true });
  };
  const forget = (): void => {
    solvedTasks.set([]);
    goOn(0);
  };

  return (
    <div class="course">
      <noscript class="notice">{t("guide-needs-script")}</noscript>
      <div class="needs-script">
        <ol ref={steps} class="course-steps" aria-label={t("guide-tasks")}>
          {items.map(({ id, caption }, step) => (
            <li key={id}>
              <button
                type="button"
                class={solved[step] ? "solved" : undefined}
                aria-current={step === index ? "step" : undefined}
                aria-label={t(solved[step] ? "guide-task-solved" : "guide-task", {
                  number: step + 1,
                  title: plainText(caption),
                })}
                onClick={() => show(step)}
              >
                {solved[step] ? <Icon name="check" /> : step + 1}
              </button>
            </li>
          ))}
        </ol>
        {item && (
          <Figure key={`${item.id} ${visit}`} item={item} onSolved={() => solve(item.id)}>
            {upcoming >= 0 && (
              <Button look="primary" label={t("guide-next-task")} onClick={() => goOn(upcoming)} />
            )}
          </Figure>
        )}
        <div ref={progress} class="course-progress">
          <p role="status">
            {t(upcoming < 0 ? "guide-course-done" : "guide-course-progress", {
              count,
              total: items.length,
            })}
          </p>
          {upcoming < 0 && (
            <div class="button-row">
              <Button
                look="primary"
                icon="play"
                label={t("guide-first-game")}
                href={firstGameUrl("english")}
              />
              <Button label={t("guide-course-again")} onClick={forget} />
            </div>
          )}
        </div>
      </div>
    </div>
  );
}
