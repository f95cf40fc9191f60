// Finds the messages for codes that arrive as plain strings, from WebAssembly or from the server.
// The type checker cannot know those codes, so codes.test.ts compares them with the Rust's.
import { hasMessage, type MessageId } from ".";

/** A code has the message `FAMILY-CODE`, such as `refusal-no_piece`. */
export type Family =
  | "refusal"
  | "draw-rule"
  | "fen"
  | "finding"
  | "reason"
  | "reason-own"
  | "online-error"
  | "tournament-error";

/** The messages of a family's codes. An id with a further hyphen is not a code's, nor is `fen-crowned`. */
export type CodeMessage<F extends Family> = Exclude<
  Extract<MessageId, `${F}-${string}`>,
  `${F}-${string}-${string}` | "fen-crowned"
>;

export function findCodeMessage<F extends Family>(
  family: F,
  code: string,
): CodeMessage<F> | undefined {
  const id = `${family}-${code}`;
  return hasMessage(id) ? (id as CodeMessage<F>) : undefined;
}

/** For a family in which every code has a message. */
export function codeMessage<F extends Family>(family: F, code: string): CodeMessage<F> {
  const id = findCodeMessage(family, code);
  if (!id) throw new Error(`the message ${family}-${code} is missing`);
  return id;
}
