import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { settings } from "../../model/player/settings";
import type { Variant } from "../../model/rules";
import { BoardContext } from "../../widgets/board/context";
import { RuleLink } from "../../widgets/rule-link/RuleLink";
import { REFUSAL_SECTIONS } from "../../widgets/rule-link/sections";

function refusalLink(code: string, variant: Variant): VNode {
  return <RuleLink section={REFUSAL_SECTIONS[code]} variant={variant} />;
}

/** Gives every board within it the player's settings and the links to the guide. */
export function BoardProvider({ children }: { children: ComponentChildren }): VNode {
  const { coordinates } = settings.value;
  const defaults = useMemo(() => ({ coordinates, refusalLink }), [coordinates]);
  return <BoardContext.Provider value={defaults}>{children}</BoardContext.Provider>;
}
