import "./puzzles.css";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { BadAddress, orBadAddress } from "../../model/links/query";
import { t } from "../../base/i18n";
import { pageQuery } from "../../base/address/pages";
import { ErrorPage } from "../../base/ui/ErrorPage";
import { useAsync } from "../../base/ui/useAsync";
import { SelectionForm } from "./SelectionForm";
import { changeSelection, type PuzzleSelection, readSelection } from "./selection";
import { nextTask } from "./nextTask";
import { OtherPractice } from "./OtherPractice";
import { WorksheetLinks } from "./WorksheetLinks";
import { NoPuzzle, PuzzleSkeleton } from "../../widgets/puzzle/PuzzleSkeleton";
import { Solver } from "../../widgets/puzzle/Solver";

export function Page(): VNode {
  const [initial] = useState(() => orBadAddress(() => readSelection(pageQuery())));
  if (import.meta.env.SSR) return <PuzzleSkeleton title={t("nav-puzzles")} />;
  if (initial instanceof BadAddress)
    return <ErrorPage title={t("bad-address")}>{initial.message}</ErrorPage>;
  return <Puzzles initial={initial} />;
}

function Puzzles({ initial }: { initial: PuzzleSelection }): VNode {
  const [selection, setSelection] = useState(initial);
  const { value, failed } = useAsync(
    async () => ({ task: await nextTask(selection) }),
    [selection],
  );
  /** The name of the form field that had the focus when the selection last changed. */
  const focusedField = useRef<string | null | undefined>(undefined);
  const change = (next: Partial<PuzzleSelection>): void => {
    focusedField.current = document.activeElement?.getAttribute("name");
    setSelection(changeSelection(selection, next));
  };
  // The form is remounted when the board appears or disappears, so restore its focus.
  useLayoutEffect(() => {
    const selector = `.puzzle-choices [name="${focusedField.current}"]:is(select, :checked)`;
    if (focusedField.current) document.querySelector<HTMLElement>(selector)?.focus();
  }, [value?.task === undefined]);
  const form = (
    <>
      <SelectionForm selection={selection} onChange={change} />
      <OtherPractice variant={selection.variant} />
    </>
  );
  const toRated = (): void => change({ mode: "rated" });

  if (!value && !failed) return <PuzzleSkeleton title={t("nav-puzzles")} />;
  if (value?.task) {
    return (
      <Solver task={value.task} onNext={selection.mode === "daily" ? toRated : () => change({})}>
        {form}
        <WorksheetLinks puzzle={value.task.puzzle} theme={selection.theme} />
      </Solver>
    );
  }
  const reason = failed || selection.mode !== "queue" ? "failed" : "empty";
  return (
    <NoPuzzle
      title={t("nav-puzzles")}
      reason={reason}
      onAction={reason === "failed" ? () => change({}) : toRated}
      panel={form}
    />
  );
}
