import "./board.css";
import type { Ref, VNode } from "preact";
import { useContext, useImperativeHandle, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { t } from "../../base/i18n";
import { type Color, opponent } from "../../model/rules";
import { announce } from "../../base/ui/announce";
import { classes } from "../../base/ui/classes";
import { Later } from "../../base/ui/stages";
import { BoardContext } from "./context";
import { Drawing } from "./Drawing";
import { NO_ENTRY, type EntryResult } from "./entry";
import { Geometry } from "./geometry";
import { Grid } from "./Grid";
import { usePointer } from "./pointer";
import { type Premove, waitingView } from "./premove";
import { Prompt } from "./Prompt";
import { type ReadoutSource, readOut, type Topic } from "./readout";
import { Refusal } from "./Refusal";
import type { Arrow } from "./shapes";
import { useMoveAnimation } from "./useMoveAnimation";
import { useEntry, type InputHandlers } from "./useEntry";

export type { Arrow };

/** What a board can be told to do. */
export interface BoardHandle {
  /** Enters a written move or premove, and tells whether it was accepted. */
  type: (text: string) => boolean;
  /** Has a screen reader say something of the position. */
  read: (topic: Topic) => void;
  /** Moves the keyboard focus to the squares. */
  focus: () => void;
}

export interface BoardProps extends ReadoutSource, InputHandlers {
  /** The side at the bottom. */
  bottom: Color;
  premove?: Premove | undefined;
  arrows?: Arrow[] | undefined;
  /** Squares to draw attention to. */
  marks?: string[] | undefined;
  /** Overrides the default from `BoardContext`. */
  coordinates?: boolean;
  /** Turns the top side's pieces and messages to face a player who sits there. */
  tableTop?: boolean | undefined;
  /** For a board among text: a swipe scrolls the page, even if it starts on a piece. */
  inText?: boolean;
  /** Leaves out the link that `BoardContext` adds to a refusal. */
  withoutRuleLinks?: boolean;
  /** Renders the squares' buttons a frame after the drawing, which halves the first render. */
  lateGrid?: boolean;
  label?: string;
  handle?: Ref<BoardHandle>;
}

let hasDrawnOne = false;

/** A page's later boards are quick, since their code has run, and a placeholder would flash. */
export function isFirstBoard(): boolean {
  return !hasDrawnOne;
}

/** The one board that every page uses. */
export function Board(props: BoardProps): VNode {
  const { position, bottom, lastMove, onMove, onPremove, onDrag, premove, tableTop } = props;
  const { variant, fen } = position;
  const defaults = useContext(BoardContext);
  const geometry = useMemo(() => new Geometry(variant, bottom), [variant, bottom]);
  const svg = useRef<SVGSVGElement>(null);
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void (hasDrawnOne = true), []);
  const onSeen = useMoveAnimation(svg, geometry, fen, lastMove);
  const { entry, gestures, advance, type, cancel, forgetRefusal } = useEntry(
    position,
    props,
    onSeen,
  );
  const [listeners, held] = usePointer(geometry, gestures, props.inText ?? false);
  const read = (topic: Topic): void => announce(readOut(topic, props));
  const focus = (): void =>
    root.current?.querySelector<HTMLElement>("[tabindex='0']")?.focus({ preventScroll: true });
  useImperativeHandle(props.handle ?? null, () => ({
    type,
    read,
    focus,
  }));

  /** The prompt's buttons disappear once pressed, so the focus returns to the squares. */
  const answer = (result: EntryResult): void => {
    advance(result);
    focus();
  };
  const top = opponent(bottom);
  const activeEntry = (onMove ?? onPremove ?? onDrag) && entry;
  const shownPosition = activeEntry && !onMove ? waitingView(position) : position;
  const premoveArrows: Arrow[] = premove ? [{ squares: premove, look: "faint" }] : [];

  return (
    <div
      ref={root}
      class={classes(
        "board",
        props.inText && "in-text",
        tableTop && `facing-${top}`,
        tableTop && position.turn === top && "turned",
      )}
      onKeyDown={(event) => event.key === "Escape" && cancel()}
    >
      <div class="surface" data-size={geometry.size} {...listeners}>
        <Drawing
          svg={svg}
          position={shownPosition}
          geometry={geometry}
          lastMove={lastMove}
          entry={activeEntry}
          held={held}
          arrows={props.arrows ?? premoveArrows}
          marks={props.marks ?? premove ?? []}
          coordinates={props.coordinates ?? defaults.coordinates}
        />
        <Later frames={props.lateGrid ? 1 : 0}>
          <Grid
            label={props.label ?? t("board")}
            position={shownPosition}
            geometry={geometry}
            entry={activeEntry}
            anyPiece={onDrag !== undefined}
            onRead={read}
            // The refusal would cover some of the squares that the focus moves to.
            onStep={() => entry.refusal && forgetRefusal()}
          />
        </Later>
      </div>
      <Refusal
        position={position}
        geometry={geometry}
        entry={entry}
        link={props.withoutRuleLinks ? undefined : defaults.refusalLink}
        onDismiss={forgetRefusal}
      />
      <Prompt
        entry={entry}
        onChoose={(move) => answer({ move })}
        onCancel={() => answer(NO_ENTRY)}
      />
    </div>
  );
}
