import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../../base/i18n";
import type { Game } from "../../model/rules";
import { announce } from "../../base/ui/announce";
import { Button } from "../../base/ui/Button";
import { explainedRules, recordRule } from "../../model/player/guide";
import { Notice } from "../layout/Notice";
import { RuleLink } from "../rule-link/RuleLink";
import { type Surprise, surpriseOf, SURPRISES } from "./surprises";

/** A note stays for this many plies, so that a quick reply does not remove it before it is read. */
const LIFETIME_PLIES = 4;

interface Props {
  game: Game;
  /** The plies that were played before the screen opened. It draws these notes some frames later. */
  earlierPlies: number;
  hidden: boolean;
}

/**
 * Explains a surprising rule the first time that either side uses it on this device. It is `hidden`
 * while the player has something more pressing to read.
 */
export function RuleNotes({ game, earlierPlies, hidden }: Props): VNode | null {
  const plies = game.routes.length;
  const checkedPlies = useRef(earlierPlies);
  const [notes, setNotes] = useState<{ name: Surprise; ply: number }[]>([]);
  useEffect(() => {
    // A move and its reply may arrive together, so the last two are checked. Earlier ones were not
    // seen.
    const newRoutes = game.routes.slice(Math.max(checkedPlies.current, plies - 2));
    checkedPlies.current = plies;
    const kept = notes.filter(({ ply }) => ply <= plies && plies < ply + LIFETIME_PLIES);
    for (const route of newRoutes) {
      const name = surpriseOf(game.variant, route, explainedRules.value);
      if (!name) continue;
      recordRule(name);
      announce(t(`surprise-${name}`));
      kept.unshift({ name, ply: plies });
    }
    setNotes(kept);
  }, [plies]);

  if (hidden) return null;
  return (
    <>
      {notes.map(({ name }) => (
        <Notice
          key={name}
          class="rule-note"
          attributes={{ "data-rule": name }}
          actions={
            <Button
              look="icon"
              icon="close"
              label={t("close")}
              onClick={() => setNotes(notes.filter((note) => note.name !== name))}
            />
          }
        >
          {t(`surprise-${name}`)} <RuleLink section={SURPRISES[name]} variant={game.variant} />
        </Notice>
      ))}
    </>
  );
}
