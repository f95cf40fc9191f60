import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../i18n";
import { OpeningName } from "../openings/OpeningName";
import { changeNode, pathTo, promote, rank } from "../records/tree";
import { announce } from "../ui/announce";
import { Button } from "../ui/Button";
import { canUndo, edit } from "./desk";
import { deleteMove, undoEdit } from "./commands";
import { library } from "./library";
import { MoveTree } from "./MoveTree";
import { openGame } from "./open";
import { Pager } from "./Pager";
import type { Origin } from "./study";
import type { View } from "./view";
import { MARKS, nameSpot } from "./words";

/** In any script, this stays within what the PDN reader takes of one comment. */
const LONGEST_COMMENT = 10_000;

/** The tree, with the means to change it. */
export function Moves({ view, origin }: { view: View; origin: Origin | undefined }): VNode {
  const { tree, spot, game } = view;
  const [writing, setWriting] = useState(false);
  const file = library.value;
  const onPromote = (): void => {
    edit(promote(tree, spot), spot.node.id);
    announce(t("analysis-said-promoted"));
  };
  return (
    <>
      <div class="tab-head">
        <p class="game-title">
          {t(`variant-${tree.variant}`)}
          <OpeningName game={game} ply={game.routes.length} />
        </p>
        {file && origin?.file === file.source.id && file.games > 1 && (
          <Pager
            kind="game"
            label={t("analysis-game-of", { number: origin.number, total: file.games })}
            page={origin.number}
            pages={file.games}
            onTurn={openGame}
          />
        )}
      </div>
      <MoveTree view={view} />
      {writing && <Annotation view={view} />}
      <div class="tools">
        <Button
          look="tool"
          icon="speech"
          label={t("analysis-comment")}
          pressed={writing}
          onClick={() => setWriting(!writing)}
        />
        <Button
          look="tool"
          icon="up"
          label={t("analysis-promote")}
          disabled={pathTo(spot).every((at) => rank(at) === 0)}
          onClick={onPromote}
        />
        <Button
          look="tool"
          icon="trash"
          label={t("analysis-delete")}
          disabled={!spot.parent}
          onClick={() => deleteMove(view)}
        />
        <Button
          look="tool"
          icon="undo"
          label={t("analysis-undo")}
          disabled={!canUndo.value}
          onClick={undoEdit}
        />
      </div>
    </>
  );
}

function Annotation({ view: { tree, spot } }: { view: View }): VNode {
  const { node } = spot;
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => root.current?.querySelector("textarea")?.focus(), []);
  const field = (part: "lead" | "comment"): VNode => {
    const label = t(`analysis-write-${part}`, { move: nameSpot(spot) });
    return (
      <textarea
        key={part}
        rows={2}
        maxLength={LONGEST_COMMENT}
        aria-label={label}
        placeholder={label}
        value={node[part] ?? ""}
        onInput={({ currentTarget: { value } }) =>
          edit(changeNode(tree, node.id, { [part]: value }), node.id, `${part} ${node.id}`)
        }
        onKeyDown={(event) => event.key === "Escape" && event.currentTarget.blur()}
      />
    );
  };
  return (
    <div ref={root} class="annotation">
      {node.lead !== undefined && field("lead")}
      {field("comment")}
      {node.move && (
        <div class="marks">
          {Object.entries(MARKS).map(([mark, name]) => (
            <button
              key={mark}
              type="button"
              class="button button-plain"
              title={t(name)}
              aria-label={`${mark} ${t(name)}`}
              aria-pressed={node.mark === mark}
              onClick={() =>
                edit(changeNode(tree, node.id, { mark: node.mark === mark ? "" : mark }), node.id)
              }
            >
              {mark}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
