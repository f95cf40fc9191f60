import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../base/i18n";
import { Button } from "../../base/ui/Button";
import { errorMessage } from "./openStudy";
import type { StudyView } from "./useStudyView";

type Loaded = typeof import("../../widgets/openings/TrainTreeDialog");

/**
 * The button that sends moves to the opening trainer, and its dialog, which must stand outside the
 * row of tools so as not to take its styles. The dialog is fetched when it is first asked for.
 */
export function useTrainButton(view: StudyView): { button: VNode; dialog: VNode | undefined } {
  const { tree, root, current, study } = view;
  const [shown, show] = useState<Loaded>();
  const open = (): void =>
    void import("../../widgets/openings/TrainTreeDialog").then(
      show,
      () => (errorMessage.value = t("load-failed")),
    );
  return {
    button: (
      <Button
        look="tool"
        icon="branch"
        label={t("openings-train")}
        disabled={root.children.length === 0}
        onClick={open}
      />
    ),
    dialog: shown && (
      <shown.TrainTreeDialog
        tree={tree}
        root={root}
        current={current}
        bottom={study.bottom}
        onClose={() => show(undefined)}
      />
    ),
  };
}
