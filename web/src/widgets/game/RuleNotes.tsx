import "./rule-notes.css";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../../base/i18n";
import type { Game } from "../../model/rules";
import { announce } from "../../base/ui/announce";
import { Button } from "../../base/ui/Button";
import { explainedRules, recordRule } from "../../model/player/guide";
import { RuleLink } from "../rule-link/RuleLink";
import { type Surprise, surpriseOf, SURPRISES } from "./surprises";

/** A note stays for this many plies, so that a quick reply does not sweep it away unread. */
const LIFETIME = 4;

/** Explains a surprising rule the first time that either side uses it on this device. */
export function RuleNotes({ game }: { game: Game }): VNode {
  const plies = game.routes.length;
  const looked = useRef(plies);
  const [notes, setNotes] = useState<{ name: Surprise; ply: number }[]>([]);
  useEffect(() => {
    // A move and its reply may arrive together. Of a longer run, only they are still in view.
    const fresh = game.routes.slice(Math.max(looked.current, plies - 2));
    looked.current = plies;
    const kept = notes.filter(({ ply }) => ply <= plies && plies < ply + LIFETIME);
    for (const route of fresh) {
      const name = surpriseOf(game.variant, route, explainedRules.value);
      if (!name) continue;
      recordRule(name);
      announce(t(`surprise-${name}`));
      kept.push({ name, ply: plies });
    }
    setNotes(kept);
  }, [plies]);

  return (
    <>
      {notes.map(({ name }) => (
        <div key={name} class="rule-note" data-rule={name}>
          <p>
            {t(`surprise-${name}`)} <RuleLink section={SURPRISES[name]} />
          </p>
          <Button
            look="icon"
            icon="close"
            label={t("close")}
            onClick={() => setNotes(notes.filter((note) => note.name !== name))}
          />
        </div>
      ))}
    </>
  );
}
