import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import * as v from "valibot";
import { t } from "../../base/i18n";
import { readTabValue, writeTabValue } from "../../base/storage/tab";
import { Button } from "../../base/ui/Button";
import { Icon } from "../../base/ui/Icon";
import { GUIDE_VARIANT, type Illustration } from "../../model/content/guide";
import { Figure } from "../../widgets/exercise/Figure";
import { plainText } from "../../base/ui/Html";
import { celebrate } from "../../widgets/moments/celebrate";
import { firstGameUrl } from "./PlayLinks";
import { recordTask, solvedTasks } from "../../model/player/guide";
import { diagramOf } from "./diagrams";

/** The key in tab storage for the id of the task that the reader has opened and not yet solved. */
const OPEN_TASK_KEY = "course-task";

/** The tasks, one at a time, beginning with the open one, or the first that is not yet solved. */
export function Course({ items }: { items: Illustration[] }): VNode {
  const solved = items.map(({ id }) => solvedTasks.value.includes(id));
  const count = solved.filter(Boolean).length;
  const [index, setIndex] = useState(() => {
    const open = readTabValue(OPEN_TASK_KEY, v.string());
    const at = items.findIndex(({ id }) => id === open);
    return at >= 0 ? at : Math.max(0, solved.indexOf(false));
  });
  const show = (to: number): void => {
    writeTabValue(OPEN_TASK_KEY, items[to]?.id);
    setIndex(to);
  };
  /**
   * Part of the figure's key, so that the board is reset even when the next task is the one already
   * shown.
   */
  const [resetCount, setResetCount] = useState(0);
  const steps = useRef<HTMLOListElement>(null);
  const item = items[index];
  const nextUnsolved = solved.includes(false, index)
    ? solved.indexOf(false, index)
    : solved.indexOf(false);

  // After the last task there is no Next button, and on a phone the closing message is off screen.
  const progress = useRef<HTMLDivElement>(null);
  const [lastSolved, setLastSolved] = useState<string>();
  useEffect(() => {
    if (lastSolved && nextUnsolved < 0) progress.current?.scrollIntoView({ block: "nearest" });
  }, [lastSolved]);
  const solve = (id: string): void => {
    const completes = items.every((task, step) => solved[step] !== (task.id === id));
    celebrate(completes ? "win" : "solved", steps.current ?? undefined);
    recordTask(id);
    writeTabValue(OPEN_TASK_KEY, undefined);
    setLastSolved(id);
  };

  // The pressed button disappears with its task, so the focus moves to the next task's number.
  const startTask = (to: number): void => {
    show(to);
    setResetCount(resetCount + 1);
    steps.current?.querySelectorAll("button")[to]?.focus({ preventScroll: true });
  };
  const restart = (): void => {
    solvedTasks.set([]);
    startTask(0);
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
          <Figure
            key={`${item.id} ${resetCount}`}
            item={item}
            diagram={diagramOf(item)}
            onSolved={() => solve(item.id)}
          >
            {nextUnsolved >= 0 && (
              <Button
                look="primary"
                label={t("guide-next-task")}
                onClick={() => startTask(nextUnsolved)}
              />
            )}
          </Figure>
        )}
        <div ref={progress} class="course-progress">
          <p role="status">
            {t(nextUnsolved < 0 ? "guide-course-done" : "guide-course-progress", {
              count,
              total: items.length,
            })}
          </p>
          {nextUnsolved < 0 && (
            <div class="button-row">
              <Button
                look="primary"
                icon="play"
                label={t("guide-first-game")}
                href={firstGameUrl(GUIDE_VARIANT)}
              />
              <Button label={t("guide-course-again")} onClick={restart} />
            </div>
          )}
        </div>
      </div>
    </div>
  );
}
