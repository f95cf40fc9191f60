/** The pages of a first visit. They fetch only the messages that they can show. */
export const FIRST_GAME_PAGES: readonly string[] = ["home", "play"];

/** Besides a first game's messages, each of these groups fetches only those that it can show. */
export const PAGE_GROUPS: Record<"puzzles" | "drills", readonly string[]> = {
  puzzles: ["puzzles", "daily", "run"],
  drills: ["endgames", "lessons"],
};

/** Which file of messages `page` needs besides a first game's, if any. */
export function otherMessagesOf(page: string): keyof typeof PAGE_GROUPS | "rest" | undefined {
  if (FIRST_GAME_PAGES.includes(page)) return undefined;
  if (PAGE_GROUPS.puzzles.includes(page)) return "puzzles";
  return PAGE_GROUPS.drills.includes(page) ? "drills" : "rest";
}
