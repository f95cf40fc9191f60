// Recognises a link in pasted text. Its host does not matter, since the link itself holds the game.
import { isGameLink } from "../../model/links/game";

/** Chat and mail put brackets and punctuation around a link. */
const LINK =
  /(?:https?:\/\/|[\w.:-]*\/(?=(?:en|ja)\/))[^\s<>"「」（）。、]*[^\s<>"「」（）。、.,!?)]/;

/** A link within a record, as in a `Site` tag or a comment, is part of that record. */
const RECORD = /\[\w+\s+"|\{/;

const GAME_PAGE = /\/(en|ja)\/(analysis|review|play)?\/?$/;

function parse(address: string): URL | undefined {
  try {
    return new URL(address);
  } catch {
    return undefined;
  }
}

/** The link in `text` if it is to a game or a position, and "other" if `text` is just another link. */
export function pastedLink(text: string): URL | "other" | undefined {
  if (RECORD.test(text)) return undefined;
  // Email wraps a shared game's long link. Join it again, up to its last field, `bottom`.
  const unbroken = text.replace(/#v=\d+&[\w\s&=.-]*?bottom=(white|black)/, (fields) =>
    fields.replace(/\s/g, ""),
  );
  const [found] = LINK.exec(unbroken) ?? [];
  if (!found) return undefined;
  const address = found.startsWith("http")
    ? found
    : `https://host${found.slice(found.indexOf("/"))}`;
  const url = parse(address);
  if (!url) return undefined;
  const hasQuery = ["moves", "fen", "variant", "saved"].some((name) => url.searchParams.has(name));
  if (GAME_PAGE.test(url.pathname) && (hasQuery || isGameLink(url.hash))) return url;
  return found === unbroken.trim() ? "other" : undefined;
}
