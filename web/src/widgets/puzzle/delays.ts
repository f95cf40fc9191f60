/** Long enough to see a move before its reply. */
export const REPLY_DELAY_MS = 450;

/** A solution, a wrong move or its refutation is played back more slowly. */
export const PLAYBACK_DELAY_MS = 750;
