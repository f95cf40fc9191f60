import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { pageUrl, SETUP_HASH } from "../../base/address/pages";
import { t } from "../../base/i18n";
import { Button } from "../../base/ui/Button";
import { MAX_OPENING_PLIES } from "../../model/links/query";
import { linkedGameUrl } from "../../model/links/review";
import { openingGame } from "../../model/openings/catalogue";
import { layoutOf, opponent, positionAt, type Route } from "../../model/rules";
import type { BoardHandle } from "../../widgets/board/Board";
import { MoveInput } from "../../widgets/board/MoveInput";
import { EngineNotice } from "../../widgets/engine/EngineNotice";
import { LaterBoard } from "../../widgets/exercise/LaterBoard";
import { TitleRow } from "../../widgets/exercise/TitleRow";
import { MoveList } from "../../widgets/game/MoveList";
import { Stepper } from "../../widgets/game/Stepper";
import { announceStep } from "../../widgets/game/useAnnouncements";
import { BoardLayout } from "../../widgets/layout/BoardLayout";
import { listUrl, movesText, type Selection } from "./address";
import { Alternatives } from "./Alternatives";
import { HardnessLabel } from "./HardnessLabel";
import { TrainBookDialog } from "./TrainBookDialog";
import { type MainLine, useMainLine } from "./useMainLine";
import { useNames } from "./useNames";
import { nameOpening } from "./words";

/** The sentence has room for this many of the moves to come. */
const PREVIEW_PLIES = 3;

interface Props {
  selection: Selection;
  onChange: (selection: Selection) => void;
}

/** One opening on the board, with its main line. A move off that line selects another opening. */
export function OpeningScreen({ selection, onChange }: Props): VNode {
  const { listing, opening } = selection;
  const { variant } = opening;
  const { firstMover } = layoutOf(variant);
  const { bottom = firstMover } = selection;
  const mainLine = useMainLine(opening);
  const { game, isKnown } = mainLine;
  const { routes } = game;
  const ply = Math.min(selection.ply ?? opening.routes.length, routes.length);
  const position = useMemo(() => positionAt(game, ply), [game, ply]);
  const board = useRef<BoardHandle>(null);
  const [isTraining, setTraining] = useState(false);
  const names = useNames(variant);
  const naming = names && nameOpening(names, opening);
  useLayoutEffect(() => {
    if (naming) document.title = t("openings-title", { title: naming.title });
  }, [naming?.title]);

  const show = (to: number): void => {
    announceStep(routes, ply, to);
    onChange({ ...selection, ply: to });
  };
  const play = (route: Route): void => {
    if (route.after === routes[ply]?.after) return show(ply + 1);
    const moves = [...routes.slice(0, ply), route].map(({ text }) => text);
    const chosen = openingGame(variant, moves);
    // Such moves are no opening, so they go to the analysis board.
    if (chosen.ending || moves.length > MAX_OPENING_PLIES)
      return location.assign(linkedGameUrl("analysis", { game: chosen }));
    onChange({ ...selection, opening: chosen, ply: undefined });
  };
  const isSettled = isKnown || mainLine.obstacle !== undefined;
  return (
    <BoardLayout
      class="opening boxed-sentence"
      attributes={{ "data-plies": ply, "aria-busy": !isSettled || !names }}
      title={
        <TitleRow
          title={naming?.title ?? t("nav-openings")}
          note={naming && (naming.note || t(`variant-${variant}`))}
          back={{ label: t("openings-all"), href: listUrl(listing, opening) }}
        />
      }
      board={
        <LaterBoard
          handle={board}
          position={position}
          bottom={bottom}
          lastMove={routes[ply - 1]}
          arrows={routes.slice(ply, ply + 1).map(({ squares }) => ({ squares, look: "faint" }))}
          onMove={play}
        />
      }
      bottom={
        <Stepper
          ply={ply}
          plies={routes.length}
          onShow={show}
          onFlip={() => onChange({ ...selection, bottom: opponent(bottom) })}
        />
      }
      sentence={<Verdict {...mainLine} ply={ply} />}
      notices={<EngineNotice obstacle={mainLine.obstacle} />}
      controls={
        <>
          <Button
            look="tool"
            icon="branch"
            label={t("openings-train")}
            disabled={!isSettled}
            onClick={() => setTraining(true)}
          />
          <Button
            look="tool"
            icon="search"
            label={t("nav-analysis")}
            href={linkedGameUrl("analysis", { game, side: bottom })}
          />
          <Button
            look="primary"
            label={t("openings-play")}
            href={pageUrl("home", { variant, opening: movesText(opening) }) + SETUP_HASH}
          />
        </>
      }
      panel={
        <>
          <section class="card moves" aria-label={t("openings-main-line")}>
            <MoveList routes={routes} firstMover={firstMover} ply={ply} onShow={show} />
          </section>
          <Alternatives key={mainLine.obstacle?.cause} position={position} onMove={play} />
          <MoveInput board={board} position={position} />
        </>
      }
    >
      {isTraining && (
        <TrainBookDialog
          game={game}
          opening={opening.routes.length}
          bottom={bottom}
          onClose={() => setTraining(false)}
        />
      )}
    </BoardLayout>
  );
}

function Verdict({ game, hardness, isKnown, ply }: MainLine & { ply: number }): VNode {
  if (!hardness) return <p>{t(isKnown ? "analysis-book-none" : "analysis-book-loading")}</p>;
  const ahead = game.routes.slice(ply, ply + PREVIEW_PLIES).map(({ text }) => text);
  if (game.routes.length > ply + PREVIEW_PLIES) ahead.push("…");
  return (
    <div class="opening-verdict">
      <HardnessLabel hardness={hardness} />
      <p class="muted">{t("openings-measure", { men: (hardness.deficit / 100).toFixed(2) })}</p>
      <p class="opening-ahead">
        {ahead.length > 0
          ? t("openings-ahead", { moves: ahead.join(" ") })
          : t("openings-line-end")}
      </p>
    </div>
  );
}
