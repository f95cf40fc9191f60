/** The folders under `app/` that share a file of messages, which has only those that they can show. */
export const MESSAGE_GROUPS = {
  // A first move turns the home page into the play page.
  play: ["home", "play"],
  online: ["online", "missing"],
  tournaments: ["tournaments", "tournament"],
  puzzles: ["puzzles", "daily", "run"],
  drills: ["endgames", "lessons"],
  openings: ["openings"],
  guide: ["guide"],
  analysis: ["analysis"],
  library: ["library"],
  review: ["review"],
  print: ["print"],
  progress: ["progress"],
} satisfies Record<string, string[]>;

/**
 * Scripts that few visits need. Their messages are in one more file, the group `late`, so each must
 * be imported through `withLateMessages`.
 */
export const LATE_SCRIPTS = [
  "app/home/Agenda.tsx",
  "app/home/SetupDialog.tsx",
  "app/shell/data/CopyLinkDialog.tsx",
  "app/shell/data/Panel.tsx",
  "widgets/push/PushSwitch.tsx",
  "widgets/share/EmbedForm.tsx",
];

export function messageGroupOf(folder: string): string {
  const found = Object.entries(MESSAGE_GROUPS).find(([, folders]) => folders.includes(folder));
  if (!found) throw new Error(`app/${folder} is in no group of messages`);
  return found[0];
}
