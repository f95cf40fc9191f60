import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../base/i18n";
import { isDarkSideRed } from "../../base/i18n/sideWords";
import { readOut, type ReadoutSource } from "../board/readout";

/** For a screen reader on a touch screen, which has no keys to ask with. */
export function InWords({ position, lastMove }: ReadoutSource): VNode {
  const [lines, setLines] = useState<string[]>([]);
  // Wording a whole position is slow, so it waits until the move has been drawn.
  useEffect(() => {
    const topics = ["last", "position", "moves"] as const;
    setLines(topics.map((topic) => readOut(topic, { position, lastMove })));
  }, [position, lastMove, isDarkSideRed.value]);
  return (
    <section class="visually-hidden">
      <h2>{t("in-words")}</h2>
      {lines.map((line, index) => (
        <p key={index}>{line}</p>
      ))}
    </section>
  );
}
