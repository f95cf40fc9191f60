// People keep links. Each sample is as a release wrote it, and must open for ever: never edit one.
import { beforeAll, expect, test } from "vitest";
import { queryStart } from "./query";
import { loadLanguage } from "../../base/i18n";
import { readLinkedGame, linkedGameUrl } from "./review";
import { isGameLink, readLink } from "./game";
import { gameUrl } from "./gameUrl";

const RECORD =
  "#v=1&pdn=eJyLDs_ILElVUHq6cePzKRuUYhWi3RNzU0MqC4BiRqZAvqGeQrKxboqJQvWTHWufLln3uHFHrUKSmW6iqYKGoZ6enkKamW6qqaKCkZ5CiklFmpmmghYASWEc3g&at=1.1.1&bottom=black";
const MOVES =
  "?variant=russian&fen=W%3AWc3%2Cg1%3ABKh8%2Cb6&side=black&white=%E5%B1%B1%E7%94%B0&black=Anna+B&result=draw&moves=c3-b4+b6-a5";
const POSITION = "?variant=international&fen=B%3AW27%2CK50%3ABK1%2C5";

const query = (address: string) => new URLSearchParams(address.split("?")[1]);

beforeAll(() => loadLanguage("en"));

test("a record of version 1 is read, and one that is written reads the same", async () => {
  const pdn = '[White "山田"] [GameType "25"] 1. c3-d4 {中央へ} b6-a5 (1... f6-e5! 2. d4xf6) *';
  const shared = { pdn, at: "1.1.1", bottom: "black" } as const;
  expect(isGameLink(RECORD)).toBe(true);
  expect(await readLink(RECORD)).toEqual(shared);
  const [, written] = (await gameUrl(shared)).split(/(?=#v=1&)/);
  expect(await readLink(written!)).toEqual(shared);
});

test("the moves of version 1 are read, and written again the same", () => {
  const linked = readLinkedGame(query(MOVES))!;
  expect(linked).toMatchObject({
    game: { variant: "russian", fen: "W:Wc3,g1:BKh8,b6", moves: ["c3-b4", "b6-a5"] },
    side: "black",
    names: { white: "山田", black: "Anna B" },
    result: "draw",
  });
  expect(linkedGameUrl("review", linked)).toBe(`/en/review${MOVES}`);
  expect(readLinkedGame(query("?moves=11-15"))?.game.variant).toBe("english");
});

test("a position of version 1 is read", () => {
  expect(readLinkedGame(query(POSITION))).toBeUndefined();
  expect(queryStart(query(POSITION))).toEqual({ variant: "international", fen: "B:W27,K50:BK1,5" });
});

test.each([
  ["2", "a later version"],
  ["0", "cut short"],
  ["x", "cut short"],
])("a link of version %s is refused, not misread", async (version, cause) => {
  await expect(readLink(RECORD.replace("v=1", `v=${version}`))).rejects.toThrow(cause);
  for (const address of [MOVES, POSITION])
    expect(() => readLinkedGame(query(`${address}&v=${version}`))).toThrow(cause);
});
