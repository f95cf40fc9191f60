import { expect, test } from "vitest";
import { pastedLink } from "./pastedLink";

const SHARED = "https://example.org/club/ja/analysis/#v=1&pdn=eJy-Ds_IL&at=1.1&bottom=black";
const MOVES = "http://127.0.0.1:8080/en/review?variant=english&moves=11-15+23-19";

test.each([
  [` ${SHARED}\n`, SHARED],
  [`この棋譜を見て「${SHARED}」どうですか。`, SHARED],
  [`${SHARED.replace("Ds_", "Ds_\r\n")}\nSee you`, SHARED],
  [`Look at this (${MOVES}).`, MOVES],
  [`<${MOVES}>`, MOVES],
  ["example.org/en/analysis?fen=W:W21,K22:B1", "https://host/en/analysis?fen=W:W21,K22:B1"],
  ["https://example.org/g/abc", "other"],
  [`[Site "${MOVES}"] 1. 9-14 *`, undefined],
  [`1. 9-14 {${MOVES}} *`, undefined],
  ["1. 9-14 * https://example.org/", undefined],
  ["1. 11-15 1/2-1/2", undefined],
])("%j is read as %s", (text, link) => expect(pastedLink(text)?.toString()).toBe(link));
