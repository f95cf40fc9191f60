/** The folders under `app/` that share a file of messages, which has only those that they can show. */
export const MESSAGE_GROUPS = {
  // A first move turns the home page into the play page.
  play: ["home", "play"],
  online: ["online", "missing"],
  puzzles: ["puzzles", "daily", "run"],
  drills: ["endgames", "lessons"],
  guide: ["guide"],
  analysis: ["analysis"],
  review: ["review"],
  progress: ["progress"],
} satisfies Record<string, string[]>;

export function messageGroupOf(folder: string): string {
  const found = Object.entries(MESSAGE_GROUPS).find(([, folders]) => folders.includes(folder));
  if (!found) throw new Error(`app/${folder} is in no group of messages`);
  return found[0];
}
