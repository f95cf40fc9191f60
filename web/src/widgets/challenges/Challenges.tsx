import "./challenges.css";
import type { VNode } from "preact";
import { t } from "../../base/i18n";
import { Icon } from "../../base/ui/Icon";
import { TileText } from "../../base/ui/Tile";
import { useRequest } from "../../base/ui/useRequest";
import { acceptChallenge, useChallenges } from "../../model/challenges/list";
import { describeClock } from "../../model/online/words";
import { ApiError, openGameId } from "../../model/server/api";

/** Who is here, and the games that a tap accepts. */
export function Challenges(): VNode {
  const answer = useChallenges();
  const list = answer instanceof ApiError ? undefined : answer;
  const { busy, failure, run } = useRequest();
  // The server counts sockets, so a player who only reads this list is not among them.
  const online = list && Math.max(1, list.online + Number(!openGameId()));
  return (
    <section class="challenges" aria-label={t("challenges")}>
      <p>
        <strong>{t("challenges")}</strong>
        {online && <span class="chip">{t("challenges-online", { count: online })}</span>}
      </p>
      {failure && (
        <p class="notice" role="alert">
          {failure}
        </p>
      )}
      {list?.challenges.map((challenge) => (
        <button
          key={challenge.id}
          type="button"
          class="card tile"
          aria-disabled={busy || undefined}
          onClick={() => run(() => acceptChallenge(challenge.id))}
        >
          <TileText
            title={challenge.name ?? t("challenge-nameless")}
            note={`${t(`variant-${challenge.variant}`)} · ${describeClock(challenge)}`}
          />
          <Icon name="forward" />
        </button>
      ))}
      {!list?.challenges.length && (
        <p class="muted">
          {answer instanceof ApiError ? answer.message : t(list ? "challenges-none" : "loading")}
        </p>
      )}
    </section>
  );
}
