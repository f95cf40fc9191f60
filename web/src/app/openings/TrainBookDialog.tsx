import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../base/i18n";
import { NumberSelect } from "../../base/ui/NumberSelect";
import { trainable } from "../../model/repertoire/add";
import type { Color, Game } from "../../model/rules";
import { TrainDialog } from "../../widgets/openings/TrainDialog";

/** The length that is offered first: this many of the player's moves after the opening itself. */
const USUAL_EXTRA_MOVES = 3;

interface Props {
  /** The opening with its main line, and how many of the moves are the opening. */
  game: Game;
  opening: number;
  /** The side that is offered first. */
  bottom: Color;
  onClose: () => void;
}

/** Adds the start of an opening's main line to the trainer. */
export function TrainBookDialog({ game, opening, bottom, onClose }: Props): VNode {
  const [side, setSide] = useState(bottom);
  const [wanted, setWanted] = useState<number>();
  /** The length of the line in plies, after each of the player's moves. */
  const ends = game.routes.flatMap(({ color }, at) => (color === side ? [at + 1] : []));
  // A line holds the whole opening, unless the book has no reply to it.
  const counts = ends.flatMap((end, at) =>
    end >= opening || at === ends.length - 1 ? [at + 1] : [],
  );
  const usual = ends.filter((end) => end <= opening).length + USUAL_EXTRA_MOVES;
  const count = counts.find((it) => it >= (wanted ?? usual)) ?? ends.length;
  const moves = game.routes.slice(0, ends[count - 1] ?? 0).map(({ text }) => text);
  return (
    <TrainDialog
      variant={game.variant}
      lines={trainable([{ ...game, moves }], side)}
      about={{ side, opening }}
      onSide={setSide}
      onClose={onClose}
    >
      <NumberSelect
        label={t("openings-length")}
        values={counts}
        describe={(value) => t("openings-own-moves", { count: value })}
        value={count}
        onChange={setWanted}
      />
    </TrainDialog>
  );
}
