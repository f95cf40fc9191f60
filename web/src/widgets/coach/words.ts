// The coach's reasons as sentences. `side` is the viewer's, if they played one side only.
import { describeDrawRule } from "../game/words";
import type { Tactic, Verdict } from "../../generated/engine";
import { t } from "../../base/i18n";
import { type Color, opponent, type Variant } from "../../model/rules";

/** What the messages call the player of `color`. */
export function who(color: Color, side: Color | undefined): string {
  if (!side) return color;
  return color === side ? "you" : "they";
}

export function counts({
  gives,
  takes,
}: Pick<Tactic, "gives" | "takes">): Record<
  "gives" | "takes" | "given" | "taken",
  string | number
> {
  return {
    gives,
    takes,
    given: t("coach-count", { count: gives }),
    taken: t("coach-count", { count: takes }),
  };
}

/** The sentence `lead`, followed by any further gains of `tactic`. */
export function withDetails(lead: string, tactic: Tactic, attacker: string): string {
  const { motif, gives, takes, kingsTaken, crowns, wins } = tactic;
  if (motif === "finish") return lead;
  const breaksThrough = motif === "breakthrough";
  const details = [
    breaksThrough &&
      gives + takes > 0 &&
      t("coach-on-the-way", { ...counts(tactic), who: attacker }),
    kingsTaken > 0 && t("coach-takes-kings", { kings: kingsTaken }),
    wins ? t("coach-wins") : crowns && !breaksThrough && t("coach-crowns"),
  ];
  return details.reduce<string>(
    (first, second) => (second ? t("coach-sentences", { first, second }) : first),
    lead,
  );
}

/** What a gain is called that comes only with best play, where its means are less certain. */
export function deepMotif({ motif }: Tactic): `deep-${"material" | "breakthrough" | "finish"}` {
  return motif === "breakthrough" || motif === "finish" ? `deep-${motif}` : "deep-material";
}

/** A tactic that a move allows, or misses. `attacker` is from `who`. */
export function describeTactic(
  kind: "allows" | "misses",
  tactic: Tactic,
  attacker: string,
): string {
  const wording = tactic.proven ? tactic.motif : deepMotif(tactic);
  const lead = t(`coach-${kind}-${wording}`, { ...counts(tactic), who: attacker });
  return withDetails(lead, tactic, attacker);
}

/** Why a move by `mover` is marked. With no reason found, it only names the better move. */
export function describeVerdict(
  { reason, best }: Verdict,
  variant: Variant,
  mover: Color,
  side: Color | undefined,
): string {
  if (!reason) return t("coach-better", { move: best[0] ?? "" });
  if (reason.kind === "draws")
    return t("coach-draws", { rule: describeDrawRule(variant, reason.rule) });
  if (reason.kind === "concedes") {
    return t(`coach-concedes-${reason.motif}`, {
      who: who(mover, side),
      squares: reason.squares.join(t("list-separator")),
      count: reason.squares.length,
      moves: Math.ceil(reason.line.length / 2),
    });
  }
  return describeTactic(
    reason.kind,
    reason.tactic,
    who(reason.kind === "allows" ? opponent(mover) : mover, side),
  );
}
