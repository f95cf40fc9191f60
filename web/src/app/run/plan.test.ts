import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { puzzleKey } from "../../model/puzzles/puzzle";
import { VARIANTS } from "../../model/rules";
import { planRun } from "./plan";

vi.stubGlobal("fetch", async (address: string) => new Response(readFileSync(`.${address}`)));

test.each(VARIANTS)(
  "a run in %s rises from easy to hard, and the next differs",
  async (variant) => {
    const [run, next] = [await planRun(variant, "a"), await planRun(variant, "b")];
    const difficulties = run.map(({ mined }) => mined!.difficulty);
    expect(difficulties).toEqual(difficulties.toSorted((a, b) => a - b));
    expect([difficulties[0]! < 550, difficulties[49]! > 1700]).toEqual([true, true]);
    expect(new Set(run.map(puzzleKey)).size).toBe(50);
    expect(new Set([...run, ...next].slice(0, 70).map(puzzleKey)).size).toBeGreaterThan(62);
  },
);
