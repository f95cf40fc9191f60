import { useEffect, useState } from "preact/hooks";
import { pageUrl } from "../../base/address/pages";
import { language, t } from "../../base/i18n";
import { rememberLanguage } from "../../base/i18n/preference";
import { playAnyone, startOnline, termsOf } from "../../model/online/start";
import { withBallot } from "../../model/openings/ballots";
import { setup } from "../../model/player/setup";
import { offline } from "../../model/server/network";
import { type NewGame, queryOf } from "./newGame";

interface Start {
  start: () => void;
  /** Whether the server is being asked for a game. */
  busy: boolean;
  /** Why an online game cannot be started. */
  failure: string | undefined;
}

export function useStart(game: NewGame): Start {
  const { mode, anyone, fen } = game;
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<string>();
  useEffect(() => setFailure(undefined), [offline.value]);
  if (mode !== "online") {
    const start = (): void => location.assign(pageUrl("play", queryOf(game)));
    return { start, busy: false, failure: undefined };
  }
  const start = (): void => {
    if (busy) return;
    setBusy(true);
    setFailure(undefined);
    // An online game's URL has no language in it, so the server uses the remembered one.
    rememberLanguage(language());
    const request = anyone
      ? playAnyone(termsOf(game))
      : startOnline(...withBallot(setup.value, fen));
    void request.then(setFailure).finally(() => setBusy(false));
  };
  return { start, busy, failure: offline.value ? t("online-offline") : failure };
}
