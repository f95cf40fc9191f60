import { expect, test } from "vitest";
import { textCell } from "./csv";
import { columnsFor } from "./wallLayout";

test.each([
  ["はなこ", '"はなこ"'],
  ["May", '"May"'],
  ['Anna "A", B', '"Anna ""A"", B"'],
  ["=1+1", `"'=1+1"`],
  ["＝1+1", `"'＝1+1"`],
  ["+81", `"'+81"`],
  ["@home", `"'@home"`],
  ["007", `"'007"`],
  ["1-2", `"'1-2"`],
  ["Mar 3", `"'Mar 3"`],
  ["true", `"'true"`],
  ["a;=1+1", `"a;'=1+1"`],
])("the name %s stays text in a spreadsheet", (name, cell) => {
  expect(textCell(name)).toBe(cell);
});

test("the wall's boards are as large as fits, and scroll rather than become too small", () => {
  expect([1, 2, 6, 20].map((boards) => columnsFor(boards, 1600, 1000).columns)).toEqual([
    1, 2, 3, 7,
  ]);
  expect(columnsFor(100, 351, 500)).toMatchObject({ columns: 2 });
});
