/**
 * Chrome on Android shares a page's canonical link instead of its address, which would lose the
 * puzzle or game in the query. So the link is removed once there is a sign of a person: a fragment,
 * a touch or a key. A search engine gives none of these, and still sees it.
 */
export function removeCanonicalForPeople(): void {
  const remove = (): void => document.querySelector("link[rel=canonical]")?.remove();
  if (location.hash) remove();
  for (const type of ["pointerdown", "keydown"]) {
    addEventListener(type, remove, { once: true, capture: true });
  }
}
