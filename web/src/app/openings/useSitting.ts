import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { replaceAddress } from "../../base/address/replaceAddress";
import { replayLine, type TrainedLine, trainedLines } from "../../model/repertoire/lines";
import { judge, nextLine, recordTry, type Sitting, switchTo } from "../../model/repertoire/sitting";
import type { Game, Route } from "../../model/rules";
import { animationTime } from "../../widgets/board/animation";
import { celebrate } from "../../widgets/moments/celebrate";
import { linesUrl, sittingUrl } from "./address";

/** The pause before each of the other side's moves. */
const REPLY_PAUSE_MS = 400;

export interface Training extends Sitting {
  line: TrainedLine;
  game: Game;
  /** The move that the player is to find, while it is their turn. */
  expected: Route | undefined;
  /** The move that they have just tried in its place. */
  refused: { route: Route; is: "wrong" | "elsewhere" } | undefined;
  play: (route: Route) => void;
  reveal: () => void;
  next: () => void;
}

/** Leaves out the lines that are damaged, or have been removed, perhaps in another tab. */
function withoutLost(sitting: Sitting): Sitting {
  const queue = sitting.queue.filter((id) => {
    const line = trainedLines.get(id);
    return line && replayLine(line);
  });
  return queue[0] === sitting.queue[0]
    ? { ...sitting, queue }
    : { queue, ply: 0, missed: undefined };
}

/** Returns `undefined` if there is no line to practise. */
export function useSitting(opened: Sitting): Training | undefined {
  const [state, setState] = useState(opened);
  const [refused, setRefused] = useState<Training["refused"]>();
  const sitting = useMemo(() => withoutLost(state), [state, trainedLines.ids()]);
  const [id = ""] = sitting.queue;
  const line = trainedLines.get(id);
  const game = useMemo(() => line && replayLine(line), [id]);
  const ply = Math.min(sitting.ply, game?.routes.length ?? 0);
  const upcoming = game?.routes[ply];
  const expected = upcoming?.color === line?.side ? upcoming : undefined;
  const go = (to: Sitting): void => {
    setRefused(undefined);
    setState(to);
  };

  // Another tab may remove the line on the board.
  useLayoutEffect(() => setRefused(undefined), [id]);
  useLayoutEffect(() => replaceAddress(game ? sittingUrl(sitting) : linesUrl()), [sitting]);
  useLayoutEffect(() => {
    if (!upcoming || expected) return undefined;
    const last = game?.routes[ply - 1];
    const timer = setTimeout(
      () => go({ ...sitting, ply: ply + 1 }),
      (last ? animationTime(last) : 0) + REPLY_PAUSE_MS,
    );
    return () => clearTimeout(timer);
  }, [sitting]);
  if (!line || !game) return undefined;

  // A miss is recorded at once, so that leaving the line half played does not hide it.
  const reveal = (): void => {
    if (sitting.missed === undefined) recordTry(id, false);
    go({ ...sitting, missed: ply });
  };
  const advance = (from: Sitting): void => {
    const [played = ""] = from.queue;
    if (from.missed === undefined && trainedLines.get(played)?.moves.length === ply + 1) {
      recordTry(played, true);
      celebrate("solved");
    }
    go({ ...from, ply: ply + 1 });
  };
  const play = (route: Route): void => {
    const verdict = judge(sitting, game, route);
    if (verdict.is === "right") return advance(sitting);
    // A miss belongs to the line that it was made in, so that line has to be played out.
    if (verdict.is === "branch" && sitting.missed === undefined)
      return advance(switchTo(sitting, verdict.id));
    if (verdict.is === "wrong") reveal();
    setRefused({ route, is: verdict.is === "wrong" ? "wrong" : "elsewhere" });
  };
  const next = (): void => go(nextLine(sitting));
  return { ...sitting, ply, line, game, expected, refused, play, reveal, next };
}
