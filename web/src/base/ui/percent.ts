/** A share from 0 to 1, as a whole percentage. */
export function percent(share: number): number {
  return Math.round(100 * share);
}
