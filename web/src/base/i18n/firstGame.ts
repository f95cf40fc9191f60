/** The pages of a first visit. They fetch only the messages that they can show. */
export const FIRST_GAME_PAGES: readonly string[] = ["home", "play"];
