import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import type { MessageVariables } from "../../generated/messages";
import type { Language } from "./preference";

export { LANGUAGES, type Language } from "./preference";

export const LANGUAGE_NAMES: Record<Language, string> = { ja: "日本語", en: "English" };

const SOURCES = { ja: () => import("./ja"), en: () => import("./en") };

let current: Language = "en";
let bundle = new FluentBundle(current);

/** The language of this page. It is known as soon as `loadLanguage` has been called. */
export function language(): Language {
  return current;
}

export async function loadLanguage(next: Language): Promise<void> {
  current = next;
  // Both languages run left to right, so placeables need no isolating marks.
  bundle = new FluentBundle(next, { useIsolating: false });
  const sources = SOURCES[next]();
  // The first number takes the browser tens of milliseconds, which now pass during the download.
  new Intl.NumberFormat(next).format(0);
  new Intl.PluralRules(next).select(0);
  for (const source of Object.values((await sources).default)) {
    bundle.addResource(new FluentResource(source));
  }
}

export type MessageId = keyof MessageVariables;

/** The values that a message needs. For a union of ids, it is all that any of them needs. */
type Values<Id extends MessageId> = [MessageVariables[Id]] extends [never]
  ? []
  : [values: Record<MessageVariables[Id], FluentVariable>];

export function hasMessage(id: string): boolean {
  return bundle.hasMessage(id);
}

/** The message `id` from `locales/`, in the page's language. */
export function t<Id extends MessageId>(id: Id, ...values: Values<Id>): string;
export function t(id: string, values?: Record<string, FluentVariable>): string {
  const pattern = bundle.getMessage(id)?.value;
  if (!pattern) throw new Error(`the message ${id} is missing from locales/${current}`);
  return bundle.formatPattern(pattern, values);
}
