import { expect, test } from "vitest";
import { readImports } from "../build/imports";
import { layerFaults } from "./layers";

test("the page's imports keep to the layers", () => {
  const imports = readImports();
  expect(imports).toContainEqual({ from: "app/shell/main.tsx", to: "base/i18n/index" });
  expect(imports).toContainEqual({
    from: "app/shell/SettingsDialog.tsx",
    to: "app/shell/data/Panel",
  });
  expect(layerFaults(imports)).toEqual([]);
});

test.each([
  ["upward import", "base/ui/a>model/rules/b"],
  ["a page imports another", "app/home/a>app/play/b"],
  ["a page imports another", "app/home/a>app/shell/b"],
  ["the board imports the site", "widgets/board/a>base/address/pages"],
  ["outside the layers", "misc/a>base/ui/b"],
  ["circle of folders", "model/a/1>model/b/1 model/b/2>model/c/1 model/c/2>model/a/2"],
])("%s: %s is caught", (fault, edges) => {
  const imports = edges.split(" ").map((edge) => edge.split(">"));
  const faults = layerFaults(imports.map(([from, to]) => ({ from: from!, to: to! })));
  expect(faults).toEqual(imports.map(() => expect.stringContaining(fault)));
});
