import "../../widgets/game/players.css";
import type { VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { t } from "../../base/i18n";
import { announce } from "../../base/ui/announce";
import { Button } from "../../base/ui/Button";
import { joinSentences } from "../../base/ui/sentences";
import { playSound } from "../../base/ui/sound";
import { isOver, MISS_MS, type Run, scoreOf, stopRun, timeLeft } from "../../model/puzzles/run";
import { type Color, positionAt } from "../../model/rules";
import { Board, type BoardHandle } from "../../widgets/board/Board";
import { MoveInput } from "../../widgets/board/MoveInput";
import { describePosition } from "../../widgets/board/words";
import { Clock } from "../../widgets/game/Clock";
import { Feedback } from "../../widgets/exercise/Feedback";
import { TitleRow } from "../../widgets/exercise/TitleRow";
import { BoardLayout } from "../../widgets/layout/BoardLayout";
import type { PuzzleMessage } from "../../widgets/puzzle/words";
import { Later } from "../../base/ui/stages";
import { Tally } from "./Tally";
import { type RunBoard, useRunBoard } from "./useRunBoard";

/** How long the board stays once the run is over. */
const END_MS = 1500;

const WARNING_SECONDS = [10, 30, 60];

/** Reads the device's clock again and again, since a page's own timers stop while it is hidden. */
function useSecondsLeft(run: Run): number {
  const [, redraw] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => redraw(Math.ceil(timeLeft(run) / 1000)), 100);
    return () => clearInterval(timer);
  }, [run]);
  return Math.ceil(timeLeft(run) / 1000);
}

function messageOf(run: Run, { verdict, line, ply }: RunBoard, side: Color): PuzzleMessage {
  const score = t("run-score", { score: scoreOf(run) });
  if (isOver(run)) return { title: t("run-over"), detail: score };
  if (verdict === "right") return { tone: "good", title: t("puzzle-solved"), detail: score };
  if (verdict === "wrong") {
    const detail = t("run-penalty", { seconds: MISS_MS / 1000 });
    return { tone: "mistake", title: t("run-wrong"), detail };
  }
  if (ply > 1) return { tone: "good", title: t("puzzle-right"), detail: t("puzzle-go-on") };
  const detail = t(line.routes[1]?.victims.length ? "puzzle-task-capture" : "puzzle-task");
  return { title: t("puzzle-turn", { color: side }), detail };
}

export function Running({ run, onEnd }: { run: Run; onEnd: () => void }): VNode | null {
  const [shown, play] = useRunBoard(run);
  const seconds = useSecondsLeft(run);
  const over = isOver(run);
  const board = useRef<BoardHandle>(null);
  const position = useMemo(() => shown && positionAt(shown.line, shown.ply), [shown]);
  const side = shown?.line.routes[1]?.color ?? "white";
  const message = shown && messageOf(run, shown, side);
  const onMove = over ? undefined : play;

  useEffect(() => {
    board.current?.focus();
    scrollTo(0, 0);
  }, []);
  useEffect(() => {
    if (message) announce(joinSentences(message.title, message.detail));
  }, [shown?.index, message?.title]);
  useEffect(() => {
    if (position && shown?.ply === 1) announce(describePosition(position));
  }, [position]);
  useEffect(() => {
    if (!over && seconds <= 60) announce(t("run-seconds-left", { seconds }));
  }, [WARNING_SECONDS.find((warning) => seconds <= warning)]);
  useEffect(() => {
    if (!over) return undefined;
    playSound("end");
    const timer = setTimeout(onEnd, END_MS);
    return () => clearTimeout(timer);
  }, [over]);

  if (!shown || !position || !message) return null;
  const lastMove = shown.line.routes[shown.ply - 1];
  const wrong = shown.verdict === "wrong" ? lastMove : undefined;
  return (
    <BoardLayout
      class="practice puzzle run"
      attributes={{ "data-puzzle": shown.index, "data-plies": shown.ply }}
      title={
        <TitleRow
          title={t("run-score", { score: scoreOf(run) })}
          note={run.record > 0 ? t("run-best", { score: run.record }) : undefined}
        >
          <Clock left={timeLeft(run)} since={over ? undefined : performance.now()} />
        </TitleRow>
      }
      board={
        <Board
          handle={board}
          position={position}
          bottom={side}
          lastMove={lastMove}
          onMove={onMove}
          arrows={wrong && [{ squares: wrong.squares, look: "bad" }]}
          withoutRuleLinks
        />
      }
      sentence={<Feedback class="puzzle-feedback" {...message} side={side} />}
      controls={<Button icon="flag" label={t("run-stop")} disabled={over} onClick={stopRun} />}
      panel={
        <Later>
          <Tally run={run} count={run.puzzles.length} />
          <MoveInput
            board={board}
            position={position}
            blocked={onMove ? undefined : t(over ? "run-over" : "puzzle-blocked-wait")}
          />
        </Later>
      }
    />
  );
}
