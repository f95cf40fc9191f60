import { t } from "../i18n";
import { offline } from "./network";
import type { GameView, Offer, Side, TimeControl } from "./protocol";

/** `reader` is the side of whoever reads it, if they play. */
export function nameOf(view: GameView, side: Side, reader: Side | undefined): string {
  if (side === reader) return view[side]?.name ?? t("you");
  return view[side]?.name ?? (reader ? t("online-opponent") : t("color", { color: side }));
}

export function describeOffer({ kind, side }: Offer, reader: Side): string {
  return t(`offer-${kind}-${side === reader ? "sent" : "received"}`);
}

export function describeClock(clock: TimeControl | null): string {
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
