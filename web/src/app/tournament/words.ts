// A tournament's state in words.
import { t } from "../../base/i18n";
import { findCodeMessage } from "../../base/i18n/codes";
import type { ApiError } from "../../model/server/api";
import { describeClock, pointsText } from "../../model/online/words";
import type { PairingView, TournamentView } from "../../model/server/protocol";
import { pointsOf, sidesOf } from "./pairings";

export function describeTerms(view: TournamentView): string {
  const { system, variant, minutes, double, positions } = view;
  const terms = [
    t(`system-${system}`),
    minutes !== null && t("online-minutes", { count: minutes }),
    t(`variant-${variant}`),
    describeClock(view),
    double && t("tournament-double-short"),
    positions > 0 && t(positions > 1 ? "tournament-with-ballot" : "tournament-opening-position"),
  ];
  return terms.filter(Boolean).join(" · ");
}

export function describeStage(view: TournamentView): string {
  const { status, system, round, planned_rounds: rounds, round_in_play: isInPlay } = view;
  if (status === "finished") return t("tournament-finished");
  if (status === "open") return t("tournament-not-started");
  if (system === "arena") return t("tournament-under-way");
  return t(isInPlay ? "tournament-round-of" : "tournament-round-over", { round, rounds });
}

export function describeRefusal({ code, message }: ApiError): string {
  const id = findCodeMessage("tournament-error", code);
  return id ? t(id) : message;
}

/** `1–0`, or `undefined` while the game is being played. */
export function scoreText(view: TournamentView, pairing: PairingView): string | undefined {
  if (pairing.result === null) return undefined;
  return sidesOf(view)
    .map((side) => pointsText(pointsOf(view, pairing, side) ?? 0))
    .join("–");
}
