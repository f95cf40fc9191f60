import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { pageUrl } from "../../base/address/pages";
import { t } from "../../base/i18n";
import { announce } from "../../base/ui/announce";
import { Button } from "../../base/ui/Button";
import { joinSentences } from "../../base/ui/sentences";
import { linkedGameUrl } from "../../model/links/review";
import { dueLines, dueTime, TRAIN_DUE } from "../../model/repertoire/lines";
import type { Sitting } from "../../model/repertoire/sitting";
import { positionAt } from "../../model/rules";
import type { Arrow, BoardHandle } from "../../widgets/board/Board";
import { MoveInput } from "../../widgets/board/MoveInput";
import { Feedback, type Tone } from "../../widgets/exercise/Feedback";
import { LaterBoard } from "../../widgets/exercise/LaterBoard";
import { TitleRow } from "../../widgets/exercise/TitleRow";
import { BoardLayout } from "../../widgets/layout/BoardLayout";
import { Sentence } from "../../widgets/layout/Sentence";
import { linesUrl } from "./address";
import { LineList } from "./LineList";
import { useNames } from "./useNames";
import { type Training, useSitting } from "./useSitting";
import { describeWait, nameLine } from "./words";

/** Has the player play their lines from memory. */
export function Trainer({ opened }: { opened: Sitting }): VNode {
  const training = useSitting(opened);
  return training ? <TrainerScreen {...training} /> : <LineList />;
}

interface Words {
  tone: Tone;
  title: string;
  detail: string;
}

function wordsOf({ line, game, ply, missed, expected, refused }: Training): Words {
  if (ply === game.routes.length) {
    if (missed !== undefined)
      return { tone: "slow", title: t("openings-missed"), detail: t("openings-missed-detail") };
    const when = describeWait(dueTime(line), Date.now());
    return {
      tone: "done",
      title: t("openings-known"),
      detail: t("openings-known-detail", { when }),
    };
  }
  if (expected && refused?.is === "elsewhere") {
    const values = { move: refused.route.text, square: expected.squares[0] ?? "" };
    const title = t("openings-elsewhere", values);
    return { tone: "hint", title, detail: t("openings-elsewhere-detail", values) };
  }
  if (expected && missed === ply) {
    const detail = t("openings-correction", { move: expected.text });
    if (!refused) return { tone: "hint", title: t("openings-answer"), detail };
    return { tone: "mistake", title: t("openings-wrong", { move: refused.route.text }), detail };
  }
  const own = game.routes.map(({ color }) => color === line.side);
  const [done, total] = [own.slice(0, ply), own].map((part) => part.filter(Boolean).length);
  return {
    tone: "plain",
    title: t("openings-recall", { color: line.side }),
    detail: t("openings-progress", { number: (done ?? 0) + 1, total: total ?? 0 }),
  };
}

function arrowsOf({ ply, missed, expected, refused }: Training): Arrow[] {
  if (!expected || missed !== ply) return [];
  const wrong: Arrow[] = refused?.is === "wrong" ? [{ ...refused.route, look: "bad" }] : [];
  return [...wrong, expected];
}

function MainButton({ game, ply, queue, missed, expected, reveal, next }: Training): VNode {
  if (ply < game.routes.length) {
    const disabled = !expected || missed === ply;
    return <Button icon="hint" label={t("openings-reveal")} disabled={disabled} onClick={reveal} />;
  }
  if (queue.length > 1) return <Button look="primary" label={t("openings-next")} onClick={next} />;
  if (missed !== undefined) return <Button look="primary" label={t("try-again")} onClick={next} />;
  const count = dueLines().length;
  if (count === 0) return <Button look="primary" label={t("openings-finish")} href={linesUrl()} />;
  const href = pageUrl("openings", { train: TRAIN_DUE });
  return <Button look="primary" label={t("openings-go-on", { count })} href={href} />;
}

function TrainerScreen(training: Training): VNode {
  const { line, game, ply, queue, expected, refused, play } = training;
  const board = useRef<BoardHandle>(null);
  const position = useMemo(() => positionAt(game, ply), [game, ply]);
  const names = useNames(line.variant);
  const title = names && nameLine(names, line, game);
  const words = wordsOf(training);
  // The board says each move, so the rest is said only at a line's start and when there is news.
  useLayoutEffect(() => {
    if (title) announce(joinSentences(title, t("openings-recall", { color: line.side })));
  }, [title, game]);
  useLayoutEffect(() => {
    if (words.tone === "plain") return;
    announce(words.title);
    announce(words.detail);
  }, [words.title, refused]);
  const isOver = ply === game.routes.length;
  const played = game.moves.slice(0, ply).join(" ");
  return (
    <BoardLayout
      class="trainer"
      attributes={{ "data-plies": ply, "aria-busy": !names || (!expected && !isOver) }}
      title={
        <TitleRow
          title={title ?? t("openings-lines")}
          note={t(`variant-${line.variant}`)}
          back={{ label: t("openings-lines"), href: linesUrl() }}
        >
          <span class="chip">{t("openings-left", { count: queue.length })}</span>
        </TitleRow>
      }
      board={
        <LaterBoard
          handle={board}
          position={position}
          bottom={line.side}
          lastMove={game.routes[ply - 1]}
          arrows={arrowsOf(training)}
          marks={refused?.is === "elsewhere" ? expected?.squares.slice(0, 1) : []}
          onMove={expected && play}
        />
      }
      sentence={<Feedback {...words} side={line.side} />}
      controls={
        <>
          <Button
            look="tool"
            icon="search"
            label={t("nav-analysis")}
            disabled={!isOver}
            href={linkedGameUrl("analysis", { game, side: line.side })}
          />
          <MainButton {...training} />
        </>
      }
      panel={
        <>
          <p class="card trainer-moves">{played ? <Sentence text={played} /> : t("no-moves")}</p>
          <MoveInput
            board={board}
            position={position}
            blocked={expected ? undefined : t("lessons-blocked")}
          />
        </>
      }
    />
  );
}
