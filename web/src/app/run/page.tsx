import "./run.css";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { pageQuery, pageUrl } from "../../base/address/pages";
import { replaceAddress } from "../../base/address/replaceAddress";
import { t } from "../../base/i18n";
import { ErrorPage } from "../../base/ui/ErrorPage";
import { BadAddress, orBadAddress, queryChoice } from "../../model/links/query";
import { preferredVariant } from "../../model/puzzles/preferences";
import { puzzleKey, solutionOf } from "../../model/puzzles/puzzle";
import { isOver, latestRun, missedIn, type Run } from "../../model/puzzles/run";
import { type Variant, VARIANTS } from "../../model/rules";
import { PuzzleSkeleton } from "../../widgets/puzzle/PuzzleSkeleton";
import { Lobby } from "./Lobby";
import { Replay } from "./Replay";
import { Running } from "./Running";

export function Page(): VNode {
  const [asked] = useState(() => orBadAddress(() => queryChoice(pageQuery(), "variant", VARIANTS)));
  if (import.meta.env.SSR) return <PuzzleSkeleton title={t("run")} />;
  if (asked instanceof BadAddress)
    return <ErrorPage title={t("bad-address")}>{asked.message}</ErrorPage>;
  return <RunPage asked={asked} />;
}

/** A stored puzzle may be damaged, so those that can come into view are checked. */
function playableRun(): Run | undefined {
  const run = latestRun.value;
  const shown = run ? [...missedIn(run), ...run.puzzles.slice(run.results.length).slice(0, 1)] : [];
  return run && shown.every(solutionOf) ? run : undefined;
}

function RunPage({ asked }: { asked: Variant | undefined }): VNode {
  const run = playableRun();
  const isGoing = run !== undefined && !isOver(run);
  const [variant, setVariant] = useState(asked ?? preferredVariant());
  /** Which of the missed puzzles is being replayed, counted from 1. */
  const [replay, setReplay] = useState(() => Number(pageQuery().get("replay")));
  /** Stays set for a moment after the end, so that a late move does not land on a button. */
  const [hasBoard, setHasBoard] = useState(isGoing);
  /** Set only from the end of a run until the player leaves its result. */
  const [hasJustEnded, setHasJustEnded] = useState(false);
  const show = (variant: Variant, replay: number = 0): void => {
    replaceAddress(pageUrl("run", { variant, ...(replay > 0 && { replay: String(replay) }) }));
    setVariant(variant);
    setReplay(replay);
    setHasJustEnded(false);
  };
  useLayoutEffect(() => {
    if (!isGoing) return;
    show(run.variant);
    setHasBoard(true);
  }, [isGoing]);

  if (run && (isGoing || hasBoard)) {
    // Another tab may have begun another run.
    const key = run.puzzles.map(puzzleKey).join();
    const end = (): void => {
      setHasBoard(false);
      setHasJustEnded(true);
    };
    return <Running key={key} run={run} onEnd={end} />;
  }
  const last = run?.variant === variant ? run : undefined;
  const missed = last ? missedIn(last) : [];
  const puzzle = missed[replay - 1];
  if (!puzzle)
    return <Lobby variant={variant} last={last} hasJustEnded={hasJustEnded} onVariant={show} />;
  return (
    <Replay
      puzzle={puzzle}
      number={replay}
      count={missed.length}
      onNext={() => show(variant, replay < missed.length ? replay + 1 : 0)}
    />
  );
}
