import "../../widgets/game/game.css";
import "./puzzles.css";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { BadAddress, orBadAddress } from "../../model/links/query";
import { t } from "../../base/i18n";
import { pageQuery } from "../../base/address/pages";
import { Button } from "../../base/ui/Button";
import { ErrorPage } from "../../base/ui/ErrorPage";
import { useAsync } from "../../base/ui/useAsync";
import { Choices } from "./Choices";
import { changeCourse, type Course, nextTask, readCourse } from "./course";
import { Solver } from "./Solver";

export function Page(): VNode {
  const [first] = useState(() => orBadAddress(() => readCourse(pageQuery())));
  if (import.meta.env.SSR) return <Loading />;
  if (first instanceof BadAddress)
    return <ErrorPage title={t("bad-address")}>{first.message}</ErrorPage>;
  return <Puzzles first={first} />;
}

function Puzzles({ first }: { first: Course }): VNode {
  const [course, setCourse] = useState(first);
  const { value, failed } = useAsync(async () => ({ task: await nextTask(course) }), [course]);
  /** The name of the field that has the keyboard, if a choice brought this puzzle. */
  const field = useRef<string | null | undefined>(undefined);
  const change = (next: Partial<Course>): void => {
    field.current = document.activeElement?.getAttribute("name");
    setCourse(changeCourse(course, next));
  };
  // The choices are made anew when the board comes or goes.
  useLayoutEffect(() => {
    const same = `.puzzle-choices [name="${field.current}"]:is(select, :checked)`;
    if (field.current) document.querySelector<HTMLElement>(same)?.focus();
  }, [value?.task === undefined]);
  const choices = <Choices course={course} onChange={change} />;
  const toRated = (): void => change({ mode: "rated" });

  if (!value && !failed) return <Loading />;
  if (value?.task) {
    return (
      <Solver task={value.task} onNext={course.mode === "daily" ? toRated : () => change({})}>
        {choices}
      </Solver>
    );
  }
  const why = failed || course.mode !== "queue" ? "failed" : "empty";
  return (
    <section class="error-page puzzle-none">
      <h1>{t(`puzzle-${why}`)}</h1>
      <p role="alert">{t(`puzzle-${why}-why`)}</p>
      <Button
        look="primary"
        label={t(why === "failed" ? "try-again" : "puzzle-to-rated")}
        onClick={why === "failed" ? () => change({}) : toRated}
      />
      {choices}
    </section>
  );
}

/** Each element stands where its like will, so that nothing moves when the puzzle comes. */
function Loading(): VNode {
  return (
    <div class="game puzzle">
      <div class="game-board">
        <div class="player puzzle-bar">
          <h1>{t("nav-puzzles")}</h1>
        </div>
        <div class="game-placeholder">
          <noscript class="notice">{t("needs-script")}</noscript>
        </div>
      </div>
    </div>
  );
}
