import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import * as v from "valibot";
import { type Arrow, Board } from "../../widgets/board/Board";
import { Stepper } from "../../widgets/game/Stepper";
import { announceStep } from "../../widgets/game/useAnnouncements";
import { Html, plainText } from "../../base/ui/Html";
import { t } from "../../base/i18n";
import { opponent, positionAt, replay } from "../../model/rules";
import { useTabState } from "../../base/storage/tab";
import { announce } from "../../base/ui/announce";
import { Button } from "../../base/ui/Button";
import { DRILL_SIDES } from "../../model/content/endgames";
import type { DrillSide } from "../../model/content/endgames";
import { annotationAt, type Lesson } from "./lessons";
import { generatePosition } from "./useRound";

interface Props {
  lesson: Lesson;
  onPractise: (side: DrillSide, fen?: string) => void;
}

/** The method in words, and an example to step through. */
export function LessonView({ lesson, onPractise }: Props): VNode {
  const { variant, example, figure } = lesson;
  const game = useMemo(() => replay({ variant, fen: example.fen, moves: example.moves }), []);
  const Ply = v.picklist([...game.moves.keys(), game.moves.length]);
  const [ply, setPly] = useTabState(`lesson.${variant}.${lesson.drill}`, Ply, 0);
  const [flipped, setFlipped] = useState(false);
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
    <>
      <div class="drill-text">
        {lesson.paragraphs.map((html) => (
          <Html key={html} tag="div" html={html} />
        ))}
        <dl>
          {DRILL_SIDES.map((side) => (
            <div key={side}>
              <dt>{t(`endgames-${side}`)}</dt>
              <Html tag="dd" html={lesson.tips[side]} />
            </div>
          ))}
        </dl>
      </div>
      <div class="game-board">
        <Board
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
      </div>
      <div class="drill-panel">
        <section class="moves card drill-example" aria-label={t("endgames-example")}>
          <Stepper
            ply={ply}
            plies={game.routes.length}
            onShow={show}
            onFlip={() => setFlipped(!flipped)}
          />
          <p>
            {ply === 0 && <Html tag="strong" html={figure.caption} />}
            <Html html={note} />
          </p>
        </section>
        <div class="button-row">
          <Button
            look="primary"
            label={t("endgames-start")}
            onClick={() => onPractise(example.side)}
          />
          <Button
            label={t("endgames-play-example")}
            onClick={() => onPractise(example.side, example.fen)}
          />
        </div>
      </div>
    </>
  );
}
