import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import loadMessages from "virtual:messages";
import loadDrillMessages from "virtual:messages-drills";
import loadPuzzleMessages from "virtual:messages-puzzles";
import loadOtherMessages from "virtual:messages-rest";
import type { MessageVariables } from "../../generated/messages";
import { otherMessagesOf } from "./firstGame";
import { FALLBACK_LANGUAGE, type Language } from "./preference";
import { setSideWords, withSideWords } from "./sideWords";

export { COMPUTER_NAMES, LANGUAGE_NAMES, LANGUAGES } from "virtual:languages";
export { FALLBACK_LANGUAGE, type Language } from "./preference";

const OTHER_MESSAGES = {
  puzzles: loadPuzzleMessages,
  drills: loadDrillMessages,
  rest: loadOtherMessages,
};

let current = FALLBACK_LANGUAGE;
let bundle = new FluentBundle(current);

/** The language of this page. It is known as soon as `loadLanguage` has been called. */
export function language(): Language {
  return current;
}

/** Loads the messages that `page` can show, or all of them if no page is named. */
export async function loadLanguage(next: Language, page = ""): Promise<void> {
  current = next;
  // The site is laid out left to right only, so placeables need no isolating marks.
  bundle = new FluentBundle(next, { useIsolating: false, transform: withSideWords });
  const others = otherMessagesOf(page);
  const loaders = others ? [loadMessages, OTHER_MESSAGES[others]] : [loadMessages];
  const files = Promise.all(loaders.map((load) => load(next)));
  // Formatting the first number takes tens of milliseconds, so do it during the download.
  setTimeout(() => new Intl.NumberFormat(next).format(0));
  setTimeout(() => new Intl.PluralRules(next).select(0));
  for (const file of await files) bundle.addResource(new FluentResource(file.default));
  setSideWords(t("red-side-words"));
}

export type MessageId = keyof MessageVariables;

/** The values that a message needs. For a union of ids, it is all that any of them needs. */
type Values<Id extends MessageId> = MessageId extends Id
  ? [values?: Record<string, FluentVariable>]
  : [MessageVariables[Id]] extends [never]
    ? []
    : [values: Record<MessageVariables[Id], FluentVariable>];

/** For an unknown id TypeScript infers `MessageId` itself. Refusing that gives a clear error. */
type Known<Id extends MessageId> = MessageId extends Id ? "an id from locales/en" : Id;

export function hasMessage(id: string): boolean {
  return bundle.hasMessage(id);
}

/** The message `id` from `locales/`, in the page's language. */
export function t<Id extends MessageId>(id: Known<Id>, ...values: Values<Id>): string;
export function t(id: string, values?: Record<string, FluentVariable>): string {
  const pattern = bundle.getMessage(id)?.value;
  if (!pattern) throw new Error(`the message ${id} is missing from locales/${current}`);
  return bundle.formatPattern(pattern, values);
}
