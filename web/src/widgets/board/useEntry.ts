import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../base/i18n";
import type { Position, Route } from "../../model/rules";
import { announce } from "../../base/ui/announce";
import { playSound } from "../../base/ui/sound";
import { playJump } from "./animation";
import { type Entry, land, NO_ENTRY, pickUp, type EntryResult, tap, type } from "./entry";
import type { Gestures } from "./pointer";
import { type Premove, premoveRefusal, premoveStep, typedPremove } from "./premove";
import { describeEntry } from "./words";

/**
 * The kinds of input that a board accepts. Of `onMove`, `onPremove` and `onDrag`, the first that is
 * given applies.
 */
export interface InputHandlers {
  /** Lets the side to move enter a move. The position changes only when the owner changes it. */
  onMove?: ((route: Route) => void) | undefined;
  /** Lets the side that waits choose a move in advance. No move means that it is cancelled. */
  onPremove?: ((premove: Premove | undefined) => void) | undefined;
  /** Lets any piece be dragged to any dark square, or off the board. */
  onDrag?: ((from: string, to: string | undefined) => void) | undefined;
  /** Called for a tap while no move may be entered. */
  onSquare?: ((square: string) => void) | undefined;
  /** Called with the code of each refusal that the board shows. */
  onRefusal?: (code: string) => void;
}

interface EntryControls {
  entry: Entry;
  gestures: Gestures;
  /**
   * Plays a finished move, or else keeps the entry and announces it. Returns false if it is
   * refused.
   */
  advance: (result: EntryResult) => boolean;
  /** Enters a written move or premove. False if refused. */
  type: (text: string) => boolean;
  cancel: () => void;
  forgetRefusal: () => void;
}

function holding(square: string | undefined): Entry {
  return square === undefined ? NO_ENTRY : { path: [square], choices: [] };
}

/**
 * The state of the move being entered. `onSeen` gets how many hops of a finished move the player
 * has already seen.
 */
export function useEntry(
  position: Position,
  { onMove, onPremove, onDrag, onSquare, onRefusal }: InputHandlers,
  onSeen: (route: Route, hops: number) => void,
): EntryControls {
  // An entry is valid only for the position in which it was begun.
  const positionKey = `${position.variant} ${position.fen} ${Boolean(onMove)}`;
  const [state, setState] = useState({ positionKey, entry: NO_ENTRY, isPremove: false });
  const entry = state.positionKey === positionKey ? state.entry : NO_ENTRY;
  const setEntry = (next: Entry): void =>
    setState({ positionKey, entry: next, isPremove: !onMove });
  useLayoutEffect(() => {
    // With nothing in hand there is nothing to put down, and the board is not rendered again.
    if (state.positionKey === positionKey || state.entry === NO_ENTRY) return;
    // A piece that was lifted for a premove stays in hand when its turn comes.
    const square = onMove && state.isPremove && state.entry.path[0];
    setEntry(square ? { ...pickUp(position, square), refusal: undefined } : NO_ENTRY);
  }, [positionKey]);

  const advance = (result: EntryResult, dropped: boolean = false): boolean => {
    if ("move" in result) {
      const { move } = result;
      const hops = Math.max(0, entry.path.length - 1);
      onSeen(move, dropped && hops + 2 === move.squares.length ? hops + 1 : hops);
      setEntry(NO_ENTRY);
      onMove?.(move);
      return true;
    }
    setEntry(result);
    const announcement =
      describeEntry(position, result) ?? (entry.path.length > 0 && t("said-put-back"));
    if (announcement) announce(announcement);
    if (result.refusal) {
      playSound("refuse");
      onRefusal?.(result.refusal);
    } else if (result.path.length > Math.max(1, entry.path.length)) {
      playJump(result.path.length - 2);
    }
    return !result.refusal;
  };

  const choosePremove = (square: string | undefined, dropped: boolean): void => {
    const { hold, premove } = premoveStep(position, entry.path[0], square, dropped);
    setEntry(holding(hold));
    onPremove?.(premove);
    if (hold) announce(t("said-selected", { square: hold }));
    if (premove) announce(t("premove-set", { move: premove.join("-") }));
  };

  const typePremove = (text: string): boolean => {
    const premove = typedPremove(position, text);
    onPremove?.(premove);
    if (!premove) return advance({ ...NO_ENTRY, refusal: premoveRefusal(position, text) });
    setEntry(NO_ENTRY);
    announce(t("premove-set", { move: premove.join("-") }));
    return true;
  };

  const gestures: Gestures = {
    onTap(square) {
      if (onMove) advance(tap(position, entry, square));
      else if (onPremove) choosePremove(square, false);
      else if (square !== undefined) onSquare?.(square);
    },
    onLift(square) {
      if (square === entry.path.at(-1)) return;
      if (onMove) advance(pickUp(position, square));
      else if (onPremove) choosePremove(square, false);
      else setEntry(holding(square));
    },
    onDrop(square, from) {
      if (onMove) {
        if (entry.path.length === 0) return;
        advance(square ? land(position, entry, square) : tap(position, entry, undefined), true);
      } else if (onPremove) choosePremove(square, true);
      else if (square) onDrag?.(from, square);
    },
    onDropOutside: (from) => onDrag?.(from, undefined),
    onRelease() {
      if (!onMove && !onPremove) setEntry(NO_ENTRY);
    },
  };

  return {
    entry,
    gestures,
    advance,
    type: (text) => (onMove ? advance(type(position, text)) : !!onPremove && typePremove(text)),
    cancel: () => (!onMove && onPremove ? choosePremove(undefined, false) : advance(NO_ENTRY)),
    forgetRefusal: () => setEntry({ ...entry, refusal: undefined }),
  };
}
