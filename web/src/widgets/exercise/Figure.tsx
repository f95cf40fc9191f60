import "./diagram.css";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Arrow, Board, type BoardHandle } from "../board/Board";
import { EngineNotice } from "../engine/EngineNotice";
import { describeReason, describeResult } from "../game/words";
import { t } from "../../base/i18n";
import { pageUrl } from "../../base/address/pages";
import { announce } from "../../base/ui/announce";
import { Button } from "../../base/ui/Button";
import { Icon } from "../../base/ui/Icon";
import { joinSentences } from "../../base/ui/sentences";
import type { Diagram, Illustration } from "../../model/content/guide";
import { Html, plainText } from "../../base/ui/Html";
import { Answer } from "./Answer";
import { lastReaderPly, notesAfter, type Script, scriptOf } from "./script";
import { StaticBoard } from "./StaticBoard";
import { type Exercise, useExercise } from "./useExercise";

const FigureBoard = import.meta.env.SSR ? StaticBoard : Board;

interface Props {
  item: Illustration;
  /** To show another diagram in the same place, give the figure another `key`. */
  diagram: Diagram;
  /**
   * If given, the figure is a task: it offers a hint, but does not play the answer.
   */
  onSolved?: () => void;
  /** Buttons shown once it is solved. */
  children?: ComponentChildren;
}

/** A diagram, on a board that can be played. */
export function Figure({ item, diagram, onSolved, children }: Props): VNode {
  const script = useMemo(() => scriptOf(diagram), [diagram]);
  const { start } = script;
  const exercise = useExercise(script);
  const { game, stage, next, canMove, play, rewind } = exercise;
  const board = useRef<BoardHandle>(null);
  const [triedRefused, setTriedRefused] = useState(false);
  const [hinted, setHinted] = useState(false);
  useEffect(() => {
    setTriedRefused(false);
    setHinted(false);
    if (stage === "solved") onSolved?.();
  }, [game]);

  const hint = (): void => {
    setHinted(true);
    announce(t("guide-hint", { move: next[0]?.text ?? "" }));
  };

  const atStart = stage === "start";
  const refused = atStart ? diagram.refused : undefined;
  const arrows: Arrow[] = canMove && (diagram.arrows || hinted) ? [...next] : [];
  if (refused) arrows.push({ squares: refused.move.split(/[-x]/).slice(-2), look: "bad" });
  const from = game.ending ? start : game.position;

  return (
    <figure class="diagram" id={`figure-${item.id}`} data-stage={stage}>
      <Html tag="figcaption" html={item.caption} />
      <FigureBoard
        handle={board}
        inText
        lateGrid
        withoutRuleLinks
        label={plainText(item.caption)}
        position={game.position}
        bottom={start.turn}
        lastMove={game.routes.at(-1)}
        arrows={arrows}
        marks={atStart ? diagram.marks : []}
        onMove={canMove ? (route) => play(route.full) : undefined}
        onRefusal={(code) => setTriedRefused(code === refused?.code)}
      />
      <div class="diagram-controls needs-script">
        <Button
          look="icon"
          icon="first"
          label={t("guide-restart")}
          disabled={atStart}
          onClick={() => rewind(0)}
        />
        <Button
          look="icon"
          icon="back"
          label={t("step-back")}
          disabled={atStart}
          onClick={() => rewind(lastReaderPly(game.routes))}
        />
        {!diagram.free && (
          <Button
            icon={onSolved && "hint"}
            label={t(onSolved ? "hint" : "review-retry-answer")}
            disabled={!canMove || next.length === 0}
            onClick={() => (onSolved ? hint() : next[0] && play(next[0].full))}
          />
        )}
        {!onSolved && (
          <a href={pageUrl("play", { variant: start.variant, fen: from.fen, side: start.turn })}>
            {t("guide-play-on")}
          </a>
        )}
      </div>
      <div class="diagram-words">
        <p class="diagram-note" aria-live="polite">
          {stage === "solved" && <Icon name="check" />}
          {stage === "failed" && <Icon name="close" />}
          <Html html={currentNote(item, script, exercise, triedRefused)} />
        </p>
        <EngineNotice obstacle={exercise.obstacle} />
        {refused && (
          <div class="needs-script">
            <Button
              label={t("guide-try-refused", { move: refused.move })}
              onClick={() => board.current?.type(refused.move)}
            />
          </div>
        )}
        {(stage === "failed" || (stage === "off-script" && !diagram.free)) && (
          <Button icon="undo" label={t("try-again")} onClick={() => rewind(0)} />
        )}
        {stage === "solved" && children}
        <Answer item={item} script={script} />
      </div>
    </figure>
  );
}

function currentNote(
  item: Illustration,
  script: Script,
  exercise: Exercise,
  triedRefused: boolean,
): string {
  const { diagram, start } = script;
  const { game, stage } = exercise;
  const { task = "", [diagram.refused?.move ?? ""]: refusal } = item.notes;
  if (stage === "start") return (triedRefused && refusal) || task;
  if (stage !== "off-script")
    return joinSentences(...notesAfter(item, game.routes, stage)) || t("guide-going");
  if (!game.ending) return diagram.free ? task : t("guide-astray");
  return joinSentences(
    t("guide-result", { result: describeResult(game.ending, start.turn) }),
    describeReason(game.variant, game.ending),
  );
}
