import { useAsync } from "../../base/ui/useAsync";
import { indexOpenings, type OpeningIndex } from "../../model/openings/names";
import type { Variant } from "../../model/rules";

const indexes = new Map<Variant, Promise<OpeningIndex>>();

export function namesOf(variant: Variant): Promise<OpeningIndex> {
  const index = indexes.get(variant) ?? indexOpenings(variant);
  indexes.set(variant, index);
  return index;
}

/** The variant's named openings, once they have been indexed. */
export function useNames(variant: Variant): OpeningIndex | undefined {
  const { value } = useAsync(async () => ({ variant, index: await namesOf(variant) }), [variant]);
  return value?.variant === variant ? value.index : undefined;
}
