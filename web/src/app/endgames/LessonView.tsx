import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import * as v from "valibot";
import type { Arrow } from "../../widgets/board/Board";
import { Stepper } from "../../widgets/game/Stepper";
import { announceStep } from "../../widgets/game/useAnnouncements";
import { plainText } from "../../base/ui/Html";
import { t } from "../../base/i18n";
import { opponent, positionAt, replay } from "../../model/rules";
import { useTabState } from "../../base/storage/tab";
import { announce } from "../../base/ui/announce";
import { Button } from "../../base/ui/Button";
import type { DrillSide } from "../../model/content/endgames";
import { Feedback } from "../../widgets/exercise/Feedback";
import { BoardLayout } from "../../widgets/layout/BoardLayout";
import { LaterBoard } from "../../widgets/exercise/LaterBoard";
import { annotationAt, type Lesson } from "./lessons";
import { Method } from "./Method";
import { generatePosition } from "./useRound";

interface Props {
  lesson: Lesson;
  title: VNode;
  /** The choice between the lesson and its practice. */
  parts: VNode;
  onPractise: (side: DrillSide, fen?: string) => void;
}

/** The method in words, and an example to step through. */
export function LessonView({ lesson, title, parts, onPractise }: Props): VNode {
  const { variant, example, figure } = lesson;
  const game = useMemo(() => replay({ variant, fen: example.fen, moves: example.moves }), []);
  const Ply = v.picklist([...game.moves.keys(), game.moves.length]);
  const key = `lesson.${variant}.${lesson.drill}`;
  const [ply, setPly] = useTabState(key, Ply, 0);
  const [flipped, setFlipped] = useTabState(`${key}.flipped`, v.boolean(), false);
  const position = useMemo(() => positionAt(game, ply), [ply]);
  const first = game.routes[0]?.color ?? position.turn;
  const show = (next: number): void => {
    setPly(next);
    announceStep(game.routes, ply, next);
  };

  // Start building the endgame tables while the player reads. A failure is ignored here, because
  // the practice screen tries again and reports it.
  useEffect(() => void generatePosition(lesson, example.side).catch(() => undefined), []);

  const { note, marks } = annotationAt(lesson, ply);
  const [announced] = useState(() => ({ note }));
  useEffect(() => {
    if (note !== announced.note) announce(plainText(note));
    announced.note = note;
  }, [note]);

  const wrong = position.routes.filter((route) => example.wrong[ply]?.includes(route.text));
  const arrows: Arrow[] = wrong.map(({ squares }) => ({ squares, look: "bad" }));
  const next = game.routes[ply];
  if (next?.color === first) arrows.push({ squares: next.squares });

  return (
    <BoardLayout
      class="drill-screen drill-lesson"
      title={title}
      board={
        <LaterBoard
          inText
          label={plainText(figure.caption)}
          position={position}
          bottom={flipped ? opponent(first) : first}
          lastMove={game.routes[ply - 1]}
          arrows={arrows}
          marks={marks}
          onSquare={() => next && setPly(ply + 1)}
          coordinates
        />
      }
      sentence={
        <Feedback
          class="drill-example"
          title={ply === 0 ? plainText(figure.caption) : undefined}
          detail={plainText(note)}
        />
      }
      controls={
        <Stepper
          ply={ply}
          plies={game.routes.length}
          onShow={show}
          onFlip={() => setFlipped(!flipped)}
        />
      }
      panel={
        <>
          <div class="button-row">
            <Button
              label={t("endgames-play-example")}
              onClick={() => onPractise(example.side, example.fen)}
            />
            <Button
              look="primary"
              label={t("endgames-start")}
              onClick={() => onPractise(example.side)}
            />
          </div>
          <Method lesson={lesson} />
          {parts}
        </>
      }
    />
  );
}
