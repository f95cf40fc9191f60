import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { t } from "../../base/i18n";
import { Choice } from "../../base/ui/Choice";
import { TextField } from "../../base/ui/TextField";
import { type LinkedNode, tagOf, type Tree } from "../../model/records/tree";
import { linesOfTree, lineThrough, trainable } from "../../model/repertoire/add";
import { MAX_TITLE_LENGTH } from "../../model/repertoire/lines";
import type { Color } from "../../model/rules";
import { TrainDialog } from "./TrainDialog";

const SCOPES = ["line", "tree"] as const;

interface Props {
  tree: Tree;
  root: LinkedNode;
  /** The move on the board. */
  current: LinkedNode;
  /** The side that is offered first. */
  bottom: Color;
  onClose: () => void;
}

/** Adds a line of an analysis to the trainer, or all its variations. */
export function TrainTreeDialog({ tree, root, current, bottom, onClose }: Props): VNode {
  const [side, setSide] = useState(bottom);
  const [scope, setScope] = useState<(typeof SCOPES)[number]>("line");
  const [title, setTitle] = useState(tagOf(tree.tags, "Event")?.slice(0, MAX_TITLE_LENGTH) ?? "");
  const lines = useMemo(
    () =>
      trainable(scope === "line" ? [lineThrough(tree, current)] : linesOfTree(tree, root), side),
    [tree, current, scope, side],
  );
  return (
    <TrainDialog
      variant={tree.variant}
      lines={lines}
      about={{ side, ...(title.trim() && { title: title.trim() }) }}
      onSide={setSide}
      onClose={onClose}
    >
      <Choice
        label={t("openings-scope")}
        name="train-scope"
        options={SCOPES.map((value) => ({ value, label: t(`openings-scope-${value}`) }))}
        value={scope}
        onChange={setScope}
      />
      <TextField
        label={t("openings-line-title")}
        value={title}
        onInput={setTitle}
        maxLength={MAX_TITLE_LENGTH}
        optional
      />
    </TrainDialog>
  );
}
