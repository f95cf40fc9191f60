import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Board, type BoardHandle } from "../../widgets/board/Board";
import { MoveInput } from "../../widgets/board/MoveInput";
import { EngineNotice } from "../../widgets/engine/EngineNotice";
import { PlayerBar } from "../../widgets/game/PlayerBar";
import { Stepper } from "../../widgets/game/Stepper";
import { BoardFirst } from "../../widgets/layout/BoardFirst";
import { Face } from "../../widgets/opponents/Face";
import { levelNamed, opponentTitle } from "../../widgets/opponents/words";
import { useStages } from "../../base/ui/stages";
import { Toggle } from "../../base/ui/Toggle";
import { t } from "../../base/i18n";
import { type Color, opponent, type Route } from "../../model/rules";
import { isComplete } from "../../model/study/edits";
import { engineOn } from "../../model/study/study";
import { goTo } from "./commands";
import { isDrawing } from "./drawing";
import { DrawingBar } from "./DrawingBar";
import { DrawingLayer } from "./DrawingLayer";
import { ErrorNotice } from "./ErrorNotice";
import { EngineLines } from "./EngineLines";
import { engineArrows, EvaluationBar, threatArrows } from "./Evaluation";
import { currentCollection } from "../../model/library/current";
import { engineReport } from "./LinesTab";
import { loading } from "./open";
import { changeDisplay } from "./openStudy";
import { panelExpanded, tab } from "./tabs";
import { useBestLines } from "./useBestLines";
import type { StudyView } from "./useStudyView";
import { useThreat } from "./useThreat";
import { playerName } from "../../model/records/words";

interface Props {
  view: StudyView;
  /** The toolbar and the panel are passed in, so that engine updates do not re-render them. */
  toolbar: ComponentChildren;
  children: ComponentChildren;
}

/** The board with the engine's lines, arrows and evaluation bar. */
export function AnalysisBoard({ view, toolbar, children }: Props): VNode {
  const { tree, game, line, current } = view;
  const { bottom } = view.study;
  const { position } = game;
  const board = useRef<BoardHandle>(null);
  const search = useBestLines(game);
  const threat = useThreat(position);
  useLayoutEffect(() => void (engineReport.value = { search, threat }));
  // The board, the parts around it and the panel each come in a frame of their own.
  const stage = useStages(5);
  const around = stage > 2;
  const drawing = isDrawing.value;
  const playable = position.routes.length > 0;

  const onMove = (route: Route): void => {
    // While the explorer is open, a move is only previewed and does not edit the game.
    const exploring = tab.value === "explorer" && currentCollection.value && isComplete(view.study);
    if (exploring) view.previewMove(route.text);
    else view.playMove(route.text);
    // After a move by mouse, the arrow keys should step through the game and not the squares.
    document.querySelector<HTMLElement>("[data-square]:focus:not(:focus-visible)")?.blur();
  };
  const bar = (color: Color): VNode => {
    const name = playerName(tree.tags, color);
    const level = levelNamed(name);
    return (
      <PlayerBar
        color={color}
        player={level ? { name: opponentTitle(level), face: <Face level={level} /> } : { name }}
        captured={0}
        toMove={position.turn === color && playable}
        turned={false}
      />
    );
  };
  // An obstacle that leaves the search running must not hide its lines.
  const failed = search.state === "failed";
  const obstacle = <EngineNotice obstacle={search.obstacle} />;

  return (
    <BoardFirst
      class="analysis"
      step={current.node.id}
      attributes={{ "data-fen": position.fen, "aria-busy": loading.value }}
      keepsPanel
      expanded={panelExpanded}
      heading={t("analysis")}
      title={stage > 3 ? toolbar : <span />}
      top={around ? bar(opponent(bottom)) : <span />}
      board={
        stage === 0 ? undefined : (
          <DrawingLayer view={view}>
            <Board
              handle={board}
              lateGrid
              position={position}
              bottom={bottom}
              lastMove={game.routes.at(-1)}
              onMove={playable ? onMove : undefined}
              arrows={drawing ? [] : [...threatArrows(threat), ...engineArrows(position, search)]}
            />
          </DrawingLayer>
        )
      }
      gauge={<EvaluationBar position={position} search={search} bottom={bottom} />}
      bottom={around ? bar(bottom) : <span />}
      sentence={
        around &&
        (drawing ? <DrawingBar view={view} /> : <EngineLines view={view} search={search} />)
      }
      notices={
        <>
          <ErrorNotice />
          {failed && obstacle}
        </>
      }
      controls={
        <>
          <Toggle label={t("analysis-engine")} checked={engineOn.value} onChange={engineOn.set} />
          <Stepper
            ply={line.indexOf(current)}
            plies={line.length - 1}
            onShow={(ply) => goTo(line[ply], view)}
            onFlip={() => changeDisplay({ bottom: opponent(bottom) })}
          />
        </>
      }
      panel={
        stage < 5 ? (
          <span />
        ) : (
          <>
            {children}
            {!failed && obstacle}
            <MoveInput
              board={board}
              position={position}
              blocked={playable ? undefined : t("refusal-game_over")}
            />
          </>
        )
      }
    >
      {loading.value && <progress aria-label={t("loading")} />}
    </BoardFirst>
  );
}
