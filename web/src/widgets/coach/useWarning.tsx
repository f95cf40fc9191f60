import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { engine } from "../../model/engine";
import { type Obstacle, type TaskRun, useEngineTask } from "../../model/engine/useEngineTask";
import { t } from "../../base/i18n";
import { type Game, opponent, type Route } from "../../model/rules";
import { announce } from "../../base/ui/announce";
import { Button } from "../../base/ui/Button";
import { type DemoFrame, startDemo, useDemo } from "./demo";
import { describeTactic } from "./words";

/**
 * A move that is held back while the coach checks it, or until the player has answered its warning.
 */
interface HeldMove {
  scene: DemoFrame | undefined;
  /** The warning, and the buttons that answer it. */
  text?: string;
  tools?: VNode;
  /** Why the coach cannot check the move. The player may then play it unchecked. */
  obstacle?: Obstacle | undefined;
}

/**
 * Checks each move before it reaches `play`. Returns the board's `onMove`, and the move that is
 * held.
 */
export function useWarning(
  game: Game,
  play: (route: Route) => void,
  isOn: boolean,
  onWarning: (route: Route) => void,
): [(route: Route) => void, HeldMove | undefined] {
  const [entered, setEntered] = useState<{ game: Game; route: Route; text?: string }>();
  const { demo, scene, show } = useDemo();
  const held = entered?.game === game ? entered : undefined;
  const route = held?.route;
  const hold = (move: Route, continuation: string[]): void => {
    const line = { variant: game.variant, fen: move.before, moves: [move.full, ...continuation] };
    show({ ...startDemo(line, opponent(move.color), "bad", 1), playing: false });
  };
  const release = (move: Route): void => {
    setEntered(undefined);
    play(move);
  };

  const check = async (move: Route, run: TaskRun): Promise<void> => {
    const { variant, fen, moves } = game;
    const tactic = await engine.call((calls) => calls.warning({ variant, fen, moves }, move.full));
    if (!run.isCurrent) return;
    if (!tactic) return release(move);
    const text = t("coach-warning", { reason: describeTactic("allows", tactic, "they") });
    hold(move, tactic.line);
    setEntered({ game, route: move, text });
    onWarning(move);
    announce(text);
  };
  const obstacle = useEngineTask(route && !held.text && ((run) => check(route, run)), [route]);

  const enter = (move: Route): void => {
    if (!isOn) return play(move);
    hold(move, []);
    return setEntered({ game, route: move });
  };
  const text = obstacle ? t("engine-no-check") : held?.text;
  if (!held || !text || !demo) return [enter, held && { scene }];
  const tools = (
    <>
      <Button
        look="tool"
        icon="undo"
        label={t("coach-take-back")}
        onClick={() => setEntered(undefined)}
      />
      {!obstacle && (
        <Button
          look="tool"
          icon="play"
          label={t("coach-show")}
          onClick={() => show({ ...demo, step: 1, playing: true })}
        />
      )}
      <Button
        look="tool"
        icon="check"
        label={t("coach-play-anyway")}
        onClick={() => release(held.route)}
      />
    </>
  );
  return [enter, { scene, text, tools, obstacle }];
}
