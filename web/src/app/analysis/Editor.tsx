import "./editor.css";
import type { VNode } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Board } from "../../widgets/board/Board";
import { PieceIcon } from "../../widgets/board/shapes";
import { describePiece } from "../../widgets/board/words";
import { BoardLayout } from "../../widgets/layout/BoardLayout";
import { describeFenFault } from "../../model/links/query";
import { t } from "../../base/i18n";
import { emptyTree } from "../../model/records/tree";
import {
  checkFen,
  type Color,
  COLORS,
  opponent,
  pieceOn,
  type Position,
  readPosition,
  type Variant,
} from "../../model/rules";
import { announce } from "../../base/ui/announce";
import { Button } from "../../base/ui/Button";
import { Choice } from "../../base/ui/Choice";
import { Icon } from "../../base/ui/Icon";
import { ErrorNotice } from "./ErrorNotice";
import { type EditorState, storeAndShowStudy } from "./openStudy";
import { buildPosition, type Brush, movePiece, applyBrush, withVariant } from "./positionEdits";
import { newId, newStudy } from "../../model/study/study";
import { VariantSelect } from "../../widgets/variant/VariantSelect";
import { showTab } from "./tabs";
import { WorksheetButton } from "./WorksheetButton";

const BRUSHES: Brush[] = [
  ...COLORS.flatMap((color) => [false, true].map((king) => ({ color, king }))),
  undefined,
];

interface Props {
  state: EditorState;
  bottom: Color;
  /** Called with `undefined` to close the editor. */
  onChange: (state: EditorState | undefined) => void;
}

/** Sets up a position, which then becomes a study of its own. */
export function Editor({ state, onChange, ...props }: Props): VNode {
  const { position, flipped, typed } = state;
  const bottom = flipped ? opponent(props.bottom) : props.bottom;
  const [brush, setBrush] = useState(BRUSHES[0]);
  const { variant, turn, pieces, fen } = position;
  const typedCheck = typed === undefined ? undefined : checkFen(variant, typed);
  const fault = typedCheck && "fault" in typedCheck ? describeFenFault(typedCheck) : undefined;
  const faultId = useId();
  const palette = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () => palette.current?.querySelector("button")?.focus({ preventScroll: true }),
    [],
  );

  const replacePosition = (next: Position): void =>
    onChange({ ...state, position: next, typed: undefined });
  const replaceAndAnnounce = (next: Position, square: string): void => {
    const piece = pieceOn(next, square);
    replacePosition(next);
    announce(`${square} ${piece ? describePiece(piece) : t("square-empty")}`);
  };
  const onFen = (text: string): void => {
    const checked = checkFen(variant, text);
    const next = "fen" in checked ? readPosition(variant, checked.fen) : position;
    onChange({ ...state, position: next, typed: text });
  };
  const onVariant = (other: Variant): void => {
    const next = withVariant(state, other);
    // A FEN that the previous variant rejected may be valid in the new one.
    const checked = typed && fault ? checkFen(other, typed) : undefined;
    const reparsed = checked && "fen" in checked ? readPosition(other, checked.fen) : undefined;
    onChange({ ...state, ...next, position: reparsed ?? next.position, typed: undefined });
  };
  const missingSide = COLORS.some((color) => !pieces.some((piece) => piece.color === color));
  const finish = (): void => {
    storeAndShowStudy(newId(), newStudy(emptyTree(variant, fen), { bottom, edited: true }));
    showTab("moves");
    announce(t("editor-said-done"));
  };

  const problem = fault ?? (missingSide ? t("editor-needs-pieces") : undefined);

  const title = (
    <div class="editor-bar">
      <Button label={t("cancel")} onClick={() => onChange(undefined)} />
      <Button
        look="primary"
        icon="check"
        label={t("editor-done")}
        disabled={problem !== undefined}
        onClick={finish}
      />
    </div>
  );
  return (
    <BoardLayout
      class="analysis editor"
      attributes={{ "data-fen": fen }}
      keepsPanel
      heading={t("analysis")}
      title={title}
      board={
        <Board
          position={position}
          bottom={bottom}
          onSquare={(square) => replaceAndAnnounce(applyBrush(position, square, brush), square)}
          onDrag={(origin, to) => replaceAndAnnounce(movePiece(position, origin, to), to ?? origin)}
        />
      }
      gauge={<span />}
      top={<span />}
      bottom={<span />}
      sentence={
        <div id={faultId} role="status">
          <p key={problem} class={problem ? "notice" : "editor-help"}>
            {problem ?? t("editor-help")}
          </p>
        </div>
      }
      notices={<ErrorNotice />}
      controls={
        <div ref={palette} class="palette" role="group" aria-label={t("editor-palette")}>
          {BRUSHES.map((option, index) => {
            const name = option ? describePiece({ ...option, square: "" }) : t("editor-erase");
            return (
              <button
                key={index}
                type="button"
                class="button button-plain"
                title={name}
                aria-label={name}
                aria-pressed={option === brush}
                onClick={() => setBrush(option)}
              >
                {option ? <PieceIcon {...option} /> : <Icon name="trash" />}
              </button>
            );
          })}
        </div>
      }
      panel={
        <div class="editor-panel">
          <div class="editor-tools">
            <Button
              look="tool"
              icon="close"
              label={t("editor-clear")}
              onClick={() => replacePosition(buildPosition(variant, turn, []))}
            />
            <Button
              look="tool"
              icon="first"
              label={t("editor-start")}
              onClick={() => replacePosition(readPosition(variant))}
            />
            <Button
              look="tool"
              icon="flip"
              label={t("flip")}
              onClick={() => onChange({ ...state, flipped: !flipped })}
            />
            <WorksheetButton position={position} bottom={bottom} disabled={problem !== undefined} />
          </div>
          <Choice
            label={t("editor-turn")}
            name="turn"
            options={COLORS.map((color) => ({ value: color, label: t("color", { color }) }))}
            value={turn}
            onChange={(color) => replacePosition(buildPosition(variant, color, pieces))}
          />
          <VariantSelect label={t("editor-variant")} value={variant} onChange={onVariant} />
          <label class="field">
            <span class="label">{t("share-fen")}</span>
            <input
              type="text"
              autocapitalize="none"
              autocomplete="off"
              spellcheck={false}
              aria-invalid={fault !== undefined}
              aria-describedby={faultId}
              value={typed ?? fen}
              onInput={(event) => onFen(event.currentTarget.value)}
            />
          </label>
        </div>
      }
    />
  );
}
