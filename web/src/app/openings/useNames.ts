import { useAsync } from "../../base/ui/useAsync";
import { indexOpenings, type OpeningIndex } from "../../model/openings/names";
import type { Variant } from "../../model/rules";

/** The variant's named openings, once they have been indexed. */
export function useNames(variant: Variant): OpeningIndex | undefined {
  const { value } = useAsync(
    async () => ({ variant, index: await indexOpenings(variant) }),
    [variant],
  );
  return value?.variant === variant ? value.index : undefined;
}
