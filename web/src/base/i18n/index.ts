import type { FluentVariable } from "@fluent/bundle";
import loadMessages from "virtual:messages";
import type { MessageVariables } from "../../generated/messages";
import { LazyBundle } from "./lazyBundle";
import { FALLBACK_LANGUAGE, type Language } from "./preference";
import { setSideWords, withSideWords } from "./sideWords";

export { COMPUTER_NAMES, LANGUAGE_NAMES, LANGUAGES } from "virtual:languages";
export { FALLBACK_LANGUAGE, type Language } from "./preference";

let current = FALLBACK_LANGUAGE;
let bundle = new LazyBundle(current);

/** The language of this page. It is known as soon as `loadLanguage` has been called. */
export function language(): Language {
  return current;
}

/** Loads one of `MESSAGE_GROUPS`. The build and the unit tests, which name none, get every message. */
export async function loadLanguage(next: Language, group = "all"): Promise<void> {
  current = next;
  const { default: source } = await loadMessages(`${group}/${next}`);
  // The site is laid out left to right only, so placeables need no isolating marks.
  bundle = new LazyBundle(next, { useIsolating: false, transform: withSideWords });
  bundle.source = source;
  setSideWords(t("red-side-words"));
}

let lateSource: string | undefined;

/** Adds the messages of `LATE_SCRIPTS` while one of those is being imported. */
export async function withLateMessages<Module>(script: Promise<Module>): Promise<Module> {
  if (import.meta.env.SSR) return script;
  const [module, { default: source }] = await Promise.all([
    script,
    loadMessages(`late/${current}`),
  ]);
  if (lateSource !== source) bundle.source += source;
  lateSource = source;
  return module;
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
