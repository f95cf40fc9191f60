import { beforeAll, expect, test } from "vitest";
import { loadLanguage } from "../../base/i18n";
import { readPosition } from "../../model/rules";
import { describePosition } from "./words";

beforeAll(() => loadLanguage("en"));

test.each(["english", "italian", "spanish"] as const)(
  "a position of %s is read in the order of the squares' numbers",
  (variant) => {
    expect(describePosition(readPosition(variant, "W:W9,10,13:B21,22,25"))).toBe(
      "White men: 9, 10, 13. Black men: 21, 22, 25.",
    );
  },
);
