import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import { Board, type BoardHandle } from "../../widgets/board/Board";
import { MoveInput } from "../../widgets/board/MoveInput";
import { PlayerBar } from "../../widgets/game/PlayerBar";
import { t } from "../../base/i18n";
import { type Color, opponent, type Route } from "../../model/rules";
import { isComplete } from "../../model/study/edits";
import { EngineLines } from "./EngineLines";
import { engineArrows, EvaluationBar } from "./Evaluation";
import { currentFile } from "./currentFile";
import { tab } from "./tabs";
import { useBestLines } from "./useBestLines";
import type { StudyView } from "./useStudyView";
import { playerName } from "./words";

interface Props {
  view: StudyView;
  bottom: Color;
  /** The rest of the panel. Passed as children, so that engine updates do not re-render it. */
  children: ComponentChildren;
}

/** The board with the engine's lines, arrows and evaluation bar. */
export function AnalysisBoard({ view, bottom, children }: Props): VNode {
  const { tree, game } = view;
  const { position } = game;
  const board = useRef<BoardHandle>(null);
  const search = useBestLines(game);
  const playable = position.routes.length > 0;

  const onMove = (route: Route): void => {
    // While the explorer is open, a move is only previewed and does not edit the game.
    const exploring = tab.value === "explorer" && currentFile.value && isComplete(view.study);
    if (exploring) view.previewMove(route.text);
    else view.playMove(route.text);
    // After a move by mouse, the arrow keys should step through the game and not the squares.
    document.querySelector<HTMLElement>("[data-square]:focus:not(:focus-visible)")?.blur();
  };
  const bar = (color: Color): VNode => (
    <PlayerBar
      color={color}
      player={{ name: playerName(tree.tags, color) }}
      captured={0}
      toMove={position.turn === color && playable}
      turned={false}
    />
  );

  return (
    <>
      <div class="game-board">
        {bar(opponent(bottom))}
        <div class="analysis-board">
          <Board
            handle={board}
            position={position}
            bottom={bottom}
            lastMove={game.routes.at(-1)}
            onMove={playable ? onMove : undefined}
            arrows={engineArrows(position, search)}
          />
          <EvaluationBar position={position} search={search} bottom={bottom} />
        </div>
        {bar(bottom)}
      </div>
      <div class="game-panel">
        <EngineLines view={view} search={search} />
        {children}
        <MoveInput
          board={board}
          position={position}
          blocked={playable ? undefined : t("refusal-game_over")}
        />
      </div>
    </>
  );
}
