import "../../widgets/exercise/card-list.css";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { pagePath, pageUrl } from "../../base/address/pages";
import { t } from "../../base/i18n";
import { announce } from "../../base/ui/announce";
import { Button } from "../../base/ui/Button";
import { Confirm } from "../../base/ui/Dialog";
import { allLines, isDue, replayLine, TRAIN_DUE } from "../../model/repertoire/lines";
import { type StoredLine, trainedLines } from "../../model/repertoire/lines";
import { trainUrl } from "../../model/repertoire/links";
import { LazyThumbnail } from "../../widgets/board/LazyThumbnail";
import { Sentence } from "../../widgets/layout/Sentence";
import { useNames } from "./useNames";
import { useNow } from "./useNow";
import { describeDue, nameLine } from "./words";

const PAGE_LINES = 30;

/** The player's lines in all variants, from the one that is due first. */
export function LineList(): VNode {
  const now = useNow();
  const lines = allLines();
  const due = lines.filter(({ line }) => isDue(line, now)).length;
  const [shown, setShown] = useState(PAGE_LINES);
  const [removing, setRemoving] = useState<{ id: string; title: string }>();
  const remove = (id: string): void => {
    trainedLines.remove(id);
    announce(t("openings-removed"));
  };
  return (
    <div class="card-list line-list">
      <div class="title-row">
        <h1>{t("openings-lines")}</h1>
        <a href={pagePath("openings")}>{t("openings-all")}</a>
      </div>
      <p>
        {due > 0
          ? t("openings-due", { count: due })
          : t(lines.length > 0 ? "openings-none-due" : "openings-no-lines")}
      </p>
      {due > 0 ? (
        <Button
          look="primary"
          icon="play"
          label={t("openings-train-due")}
          href={pageUrl("openings", { train: TRAIN_DUE })}
        />
      ) : (
        <Button look="primary" icon="plus" label={t("openings-add")} href={pagePath("openings")} />
      )}
      <ol>
        {lines.slice(0, shown).map((stored) => (
          <LineCard
            key={stored.id}
            {...stored}
            now={now}
            onRemove={(title) => setRemoving({ id: stored.id, title })}
          />
        ))}
      </ol>
      {lines.length > shown && (
        <Button label={t("openings-more-lines")} onClick={() => setShown(shown + PAGE_LINES)} />
      )}
      {removing && (
        <Confirm
          question={t("openings-remove-question", { title: removing.title })}
          yes={t("openings-remove")}
          onYes={() => remove(removing.id)}
          onClose={() => setRemoving(undefined)}
        />
      )}
    </div>
  );
}

interface CardProps extends StoredLine {
  now: number;
  onRemove: (title: string) => void;
}

function LineCard({ id, line, now, onRemove }: CardProps): VNode {
  const { variant, side, moves } = line;
  const game = useMemo(() => replayLine(line), [line]);
  const names = useNames(variant);
  const title = game ? names && nameLine(names, line, game) : t("openings-damaged");
  return (
    <li class="card opening-card line-card">
      {game ? <LazyThumbnail position={game.position} bottom={side} /> : <span class="thumbnail" />}
      <div>
        <h2>
          <a href={trainUrl([id])}>
            <Sentence text={title ?? t("loading")} />
          </a>
        </h2>
        <p class="muted line-card-moves">
          <Sentence text={moves.join(" ")} />
        </p>
        <p class="muted">
          {t("color", { color: side })} · {t(`variant-${variant}`)}
        </p>
        <span class={isDue(line, now) ? "chip chip-primary" : "chip"}>
          {describeDue(line, now)}
        </span>
      </div>
      <Button
        look="icon"
        icon="trash"
        label={t("openings-remove-line", { title: title ?? "" })}
        onClick={() => onRemove(title ?? "")}
      />
    </li>
  );
}
