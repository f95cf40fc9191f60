import type { Page } from "@playwright/test";
import { rules } from "./board";

export const listed = (page: Page) => page.locator(".library-games li");
export const numbers = (page: Page) => page.locator(".library-games .row-number");

export async function importFile(page: Page, name: string, content: string | Buffer) {
  const file = { name, mimeType: "application/octet-stream", buffer: Buffer.from(content) };
  await page.locator("input[type='file']").setInputFiles(file);
}

/** The names of the stored collections and of the unfinished imports, and how many own parts. */
export function libraryStore(page: Page) {
  return page.evaluate(async () => {
    const answer = <T>(request: IDBRequest<T>) =>
      new Promise<T>((done) => request.addEventListener("success", () => done(request.result)));
    const opening = indexedDB.open("naname-library");
    opening.addEventListener("upgradeneeded", () => opening.result.createObjectStore("files"));
    const files = (await answer(opening)).transaction("files").objectStore("files");
    const under = (prefix: string) => answer(files.getAll(IDBKeyRange.bound(prefix, `${prefix}~`)));
    const parts = await answer(files.getAllKeys(IDBKeyRange.lowerBound([])));
    return {
      collections: (await under("collection.")).map((it) => it.data.name as string).toSorted(),
      pending: (await under("import.")).map((it) => it.name as string),
      owners: new Set(parts.map((key) => (key as string[])[0])).size,
    };
  });
}

/** The FEN that `moves` lead to from the start. */
export function fenAfter(variant: string, moves: string) {
  return rules.replay(variant, rules.layout(variant).start, moves.split(" ")).routes.at(-1)!.after;
}
