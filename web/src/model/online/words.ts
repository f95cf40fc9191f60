import { t } from "../../base/i18n";
import type { GameSnapshot } from "./lastSeen";
import { offline } from "../server/network";
import type { Offer, Side } from "../server/protocol";
import type { Terms } from "./start";
import type { Seat } from "./seats";

/** `viewer` is the side that the user plays, if any. */
export function nameOf(view: GameSnapshot, side: Side, viewer: Side | undefined): string {
  if (side === viewer) return view[side]?.name ?? t("you");
  return view[side]?.name ?? (viewer ? t("online-opponent") : t("color", { color: side }));
}

/**
 * If it is the requester's `turn`, the opponent has already replied, so a takeback removes two
 * moves.
 */
export function describeOffer({ kind, side }: Offer, viewer: Side, turn?: Side): string {
  const what = kind === "takeback" && turn === side ? "takeback-two" : kind;
  return t(`offer-${what}-${side === viewer ? "sent" : "received"}`);
}

/** What the player has done that the server has not acknowledged. */
export function describeUnsent({ unsent, queue }: Seat): string | undefined {
  const type = queue?.at(-1)?.type ?? (unsent && "move");
  return type && t(`online-kept-${type === "accept" || type === "decline" ? "answer" : type}`);
}

export function describeClock({ clock, days }: Omit<Terms, "variant">): string {
  if (days) return t("online-days", { count: days });
  if (!clock) return t("online-untimed");
  const { base, increment } = clock;
  const each =
    base % 60 ? t("online-seconds", { count: base }) : t("online-minutes", { count: base / 60 });
  return increment > 0
    ? t("online-clock-increment", { each, increment })
    : t("online-clock", { each });
}

/** Why the game cannot be reached just now. */
export function describeOutage(): string {
  return t(offline.value ? "online-offline-game" : "online-reconnecting");
}

/** Points as players write them: 0, ½, 1, 1½. */
export function pointsText(points: number): string {
  return points % 1 === 0 ? String(points) : `${Math.floor(points) || ""}½`;
}
