import "./engine.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { EngineNotice } from "../../widgets/engine/EngineNotice";
import { describeProven } from "../../model/engine/words";
import { describeReason, describeResult } from "../../widgets/game/words";
import type { BestLine } from "../../generated/engine";
import { t } from "../../base/i18n";
import { Button } from "../../base/ui/Button";
import { Icon } from "../../base/ui/Icon";
import { Toggle } from "../../base/ui/Toggle";
import { engineOn } from "../../model/study/study";
import type { Search } from "./useBestLines";
import type { View } from "./view";

function Score({ line: { hundredths, winsIn, proven } }: { line: BestLine }): VNode {
  if (proven && !proven.winner) {
    const words = describeProven(proven);
    return (
      <span class="score score-draws" role="img" aria-label={words} title={words}>
        =
      </span>
    );
  }
  const color = hundredths < 0 ? "black" : "white";
  const sign = hundredths < 0 ? "−" : hundredths > 0 ? "+" : "";
  const men = (Math.abs(hundredths) / 100).toFixed(2);
  const words = winsIn
    ? t("analysis-wins-in", { color, moves: winsIn })
    : t(hundredths === 0 ? "analysis-level" : "analysis-leads", { color, men });
  return (
    <span
      class={`score score-${hundredths === 0 ? "draws" : color}`}
      role="img"
      aria-label={words}
      title={words}
    >
      {sign + (winsIn ? `#${winsIn}` : men)}
    </span>
  );
}

/** On a small screen it is one row with the best move, until that is pressed. */
export function EngineLines({ view, search }: { view: View; search: Search }): VNode {
  const { found, state, resume } = search;
  const { variant, ending } = view.game;
  const [unfolded, setUnfolded] = useState(false);
  const [best] = found?.lines ?? [];
  const running = state !== "off" && state !== "failed";
  return (
    <section
      class="card engine"
      aria-label={t("analysis-engine")}
      data-state={state}
      data-unfolded={unfolded}
    >
      <div class="engine-head">
        <Toggle label={t("analysis-engine")} checked={engineOn.value} onChange={engineOn.set} />
        {running && (
          <button
            type="button"
            class="engine-verdict"
            aria-expanded={unfolded}
            onClick={() => setUnfolded(!unfolded)}
          >
            {best ? <Moves line={best} most={1} /> : <span>{t("analysis-thinking")}</span>}
            <Icon name="down" />
          </button>
        )}
      </div>
      {running && (
        <div class="engine-reach">
          {best?.proven ? (
            <strong class="engine-proven">{describeProven(best.proven)}</strong>
          ) : (
            <span key={found?.depth} class="muted">
              {found && t("analysis-depth", { depth: String(found.depth) })}
            </span>
          )}
          <Button
            look="icon"
            icon="plus"
            label={t("analysis-deeper")}
            disabled={state !== "resting"}
            onClick={resume}
          />
        </div>
      )}
      {ending && (
        <p class="engine-note">
          <strong>{describeResult(ending, undefined)}</strong> {describeReason(variant, ending)}
        </p>
      )}
      <EngineNotice obstacle={search.obstacle} />
      {running && (
        <ol class="engine-lines">
          {found?.lines.map((line, index) => (
            <li key={index}>
              <button type="button" onClick={() => view.look(line.moves[0] ?? "")}>
                <Moves line={line} most={12} />
              </button>
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}

function Moves({ line, most }: { line: BestLine; most: number }): VNode {
  const [first, ...rest] = line.moves.slice(0, most);
  return (
    // With a key, new words take the place of the old, rather than slide along.
    <span key={`${line.hundredths} ${line.moves.join()}`}>
      <Score line={line} /> <strong>{first}</strong> {rest.join(" ")}
    </span>
  );
}
