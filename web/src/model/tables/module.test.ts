import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { initSync, Tables } from "../../generated/tables";

initSync({ module: readFileSync("src/generated/tables_bg.wasm") });

const FEN = "B:WK32:BK19,K23";

test("files carry the tables to another worker, unless they are damaged or foreign", () => {
  const [source, copy] = [new Tables("english"), new Tables("english")];
  expect(copy.standing("attack", FEN, [])).toBeUndefined();
  expect(source.needed(FEN)).toEqual(["1k-1k", "2k-1k"]);
  for (const name of source.needed(FEN)) {
    source.build(name);
    const file = source.file(name)!;
    expect(copy.insert(file.slice(0, -1))).toBeUndefined();
    expect(new Tables("russian").insert(file)).toBeUndefined();
    expect(copy.insert(file)).toBe(name);
  }
  expect(copy.standing("attack", FEN, [])?.goal.kind).toBe("win");
  expect(copy.standing("attack", FEN, ["19-24"])).toEqual(
    source.standing("attack", FEN, ["19-24"]),
  );
});

test("bad input throws, and leaves the module usable", () => {
  const tables = new Tables("english");
  expect(() => tables.build("9k-9k")).toThrow("too many pieces");
  expect(() => tables.deal("petrov", "attack", 1)).toThrow("no position");
  expect(() => tables.deal("two-kings", "watch", 1)).toThrow("no such side");
  expect(() => tables.standing("attack", FEN, ["1-5"])).toThrow(/piece/);
  expect(tables.needed("B:WK1:BK32")).toEqual(["1k-1k"]);
});
