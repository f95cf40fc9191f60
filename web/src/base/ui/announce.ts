import { signal } from "@preact/signals";

const MAX_ANNOUNCEMENTS = 4;

/** The latest sentences for screen readers, which the layout keeps in a live region. */
export const announcements = signal<readonly { id: number; text: string }[]>([]);

/** Has a screen reader say `text`, after whatever it is saying now. */
export function announce(text: string): void {
  const earlier = announcements.peek();
  announcements.value = [...earlier, { id: (earlier.at(-1)?.id ?? 0) + 1, text }].slice(
    -MAX_ANNOUNCEMENTS,
  );
}
