import { useSignal } from "@preact/signals";
import type { TargetedKeyboardEvent, VNode } from "preact";
import { t } from "../../base/i18n";
import type { Position } from "../../model/rules";
import { capturers, type Entry, targets } from "./entry";
import type { Geometry } from "./geometry";
import { type Topic, topicOf } from "./readout";
import { useNodeCache } from "./useNodeCache";
import { describePiece } from "./words";

interface Props {
  label: string;
  position: Position;
  geometry: Geometry;
  /** Absent while no piece may be lifted. */
  entry: Entry | undefined;
  /** Lets the pieces of both sides be lifted. */
  anyPiece: boolean;
  onRead: (topic: Topic) => void;
  /** Called when a key has moved the focus. */
  onStep: () => void;
}

const DIAGONALS: Record<string, [right: number, down: number]> = {
  KeyQ: [-1, -1],
  KeyE: [1, -1],
  KeyZ: [-1, 1],
  KeyC: [1, 1],
};

/** The square that a key leads to. To the arrow keys, the dark squares alone make up the grid. */
function squareAfter(event: KeyboardEvent, geometry: Geometry, from: string): string | undefined {
  const diagonal = DIAGONALS[event.code];
  if (diagonal) return geometry.beside(from, ...diagonal) ?? from;
  const row = geometry.rows.findIndex((squares) => squares.includes(from));
  const index = geometry.rows[row]?.indexOf(from) ?? 0;
  const steps: Record<string, [row: number, index: number]> = {
    ArrowUp: [row - 1, index],
    ArrowDown: [row + 1, index],
    ArrowLeft: [row, index - 1],
    ArrowRight: [row, index + 1],
    Home: [row, 0],
    End: [row, geometry.size / 2 - 1],
  };
  const step = steps[event.key];
  return step && (geometry.rows[step[0]]?.[step[1]] ?? from);
}

/** A transparent button over each playable square, for touch, the keyboard and screen readers. */
export function Grid(props: Props): VNode {
  const { label, position, geometry, entry, anyPiece, onRead, onStep } = props;
  const lastFocused = useSignal("");
  const cached = useNodeCache(geometry);
  const squares = geometry.rows.flat();
  const pieces = new Map(position.pieces.map((piece) => [piece.square, piece]));
  const firstOwnSquare = squares.find((square) => pieces.get(square)?.color === position.turn);
  const tabStop = squares.includes(lastFocused.value)
    ? lastFocused.value
    : (firstOwnSquare ?? squares[0] ?? "");
  const path = entry?.path ?? [];
  const { hops, ends } = targets(position, path);
  const mustCapture = entry && path.length < 2 ? capturers(position) : [];

  const onKeyDown = (event: TargetedKeyboardEvent<HTMLElement>): void => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const next = squareAfter(event, geometry, tabStop);
    const topic = topicOf(event.key);
    if (next === undefined && topic === undefined) return;
    event.preventDefault();
    if (topic) return onRead(topic);
    onStep();
    event.currentTarget.querySelector<HTMLElement>(`[data-square="${next}"]`)?.focus();
  };

  // Each phrase is formatted once, rather than for each of fifty squares.
  const [empty, separator] = [t("square-empty"), t("list-separator")];
  const names: Record<string, string> = {};

  const cell = (square: string): VNode => {
    const piece = pieces.get(square);
    const kind = piece ? `${piece.color} ${piece.king ? "king" : "man"}` : "";
    const inHand = square === path.at(-1);
    const words = [
      square,
      piece ? (names[kind] ??= describePiece(piece)) : empty,
      mustCapture.includes(square) && t("square-must-capture"),
      inHand && t("square-selected"),
      (hops.includes(square) || ends.includes(square)) && t("square-target"),
    ];
    const grabbable = entry && (inHand || (piece && (anyPiece || piece.color === position.turn)));
    const name = words.filter(Boolean).join(separator);
    return cached(`${name} ${kind} ${Boolean(grabbable)} ${square === tabStop}`, () => (
      <div key={square} role="gridcell">
        <button
          type="button"
          class={grabbable ? "grabbable" : undefined}
          data-square={square}
          data-piece={kind || undefined}
          tabindex={square === tabStop ? 0 : -1}
          aria-label={name}
          onFocus={() => (lastFocused.value = square)}
        />
      </div>
    ));
  };

  return (
    <div
      class={geometry.mirrored ? "grid mirrored" : "grid"}
      role="grid"
      aria-label={label}
      aria-description={t("board-help")}
      onKeyDown={onKeyDown}
    >
      {geometry.rows.map((row) => (
        <div key={row[0]} role="row">
          {row.map(cell)}
        </div>
      ))}
    </div>
  );
}
