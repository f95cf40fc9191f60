import { readdirSync, readFileSync } from "node:fs";
import { beforeEach, describe, expect, test } from "vitest";
import { fakeStorage } from "../../../../e2e/support/fake-storage";
import { exportSample, samples } from "../../../../e2e/support/samples";

// The storage module detects the browser on import, so the fake must be installed first.
const device = fakeStorage();
const { exportData, importData } = await import("./backup");
const { ruleFor, MERGE_RULES } = await import("./mergeRules");
const { keys, notifyChange, save } = await import("../../../base/storage/device");
const { COLLECTION } = await import("../../../model/library/collection");
const { FILE } = await import("../../../model/library/storedFile");
const { unwrap, versionOf } = await import("../../../base/storage/kind");
const { localGames } = await import("../../../model/player/games");

const KINDS = [...MERGE_RULES.map(({ kind }) => kind), FILE, COLLECTION];

beforeEach(() => {
  device.room = Infinity;
  for (const key of Object.keys(device.items)) delete device.items[key];
  // Also clear the values that exist only in memory.
  for (const key of keys()) save(localGames.kind, key, undefined);
  notifyChange();
});

describe("what is stored", () => {
  const sources = readdirSync("src", { recursive: true, encoding: "utf8" })
    .filter((file) => /(?<!\.test)\.tsx?$/.test(file) && !file.startsWith("generated"))
    .map((file) => ({ file, code: readFileSync(`src/${file}`, "utf8") }));

  test("is all of a kind that is listed here", () => {
    const declared = sources.flatMap(({ code }) =>
      [...code.matchAll(/\b(?:stored|collection|lazyCollection)(?:<.*>)?\(\s*"([^"]+)"/g)].map(
        (it) => it[1],
      ),
    );
    expect(declared.toSorted()).toEqual(MERGE_RULES.map(({ kind }) => kind.name).toSorted());
    const direct =
      /\b(localStorage|sessionStorage|indexedDB|createStore|new Database|document\.cookie)\b/;
    expect(sources.flatMap(({ file, code }) => (direct.test(code) ? file : [])).toSorted()).toEqual(
      [
        "app/shell/data/erase.ts",
        "app/shell/prepaint.ts",
        "base/i18n/preference.ts",
        "base/storage/database.ts",
        "base/storage/device.ts",
        "base/ui/doubleTap.ts",
        "model/copy/server.ts",
        "model/copy/state.ts",
        "model/library/database.ts",
        "model/library/storedFile.ts",
        "model/tables/cache.ts",
      ],
    );
  });

  test("has a sample of every version of every kind, and no other", () => {
    const wanted = KINDS.flatMap((kind) =>
      Array.from({ length: versionOf(kind) }, (_, at) => `${kind.name} ${at + 1}`),
    );
    const found = samples.map(({ name, text }) => `${name} ${JSON.parse(text).v}`);
    expect(new Set(found)).toEqual(new Set(wanted));
  });

  test.each(samples)("opens: $key of version $version", ({ key, name, text }) => {
    const kind = [FILE, COLLECTION].find((it) => it.name === name) ?? ruleFor(key)!.kind;
    const wrapped = JSON.parse(text, (field, it) => (field === "blob" ? new Blob([it]) : it));
    const isLatest = wrapped.v === versionOf(kind);
    expect(unwrap<unknown>(kind, wrapped)).toEqual({
      value: isLatest ? wrapped.data : expect.anything(),
    });
  });

  // An older page would drop a new field, or take a new option for damage. So a change here needs
  // a new version, and then a new line in the snapshot.
  test("keeps its shape within a version", async () => {
    const parts = ["entries", "item", "items", "key", "value", "wrapped", "options"];
    const outline = (schema: Record<string, unknown>): string => {
      if (typeof schema !== "object") return JSON.stringify(schema);
      if (Array.isArray(schema)) return schema.map(outline).join(", ");
      if (schema["kind"] !== "schema")
        return Object.entries(schema)
          .map(([name, it]) => `${name}: ${outline(it as never)}`)
          .join(", ");
      const inner = outline(parts.flatMap((part) => schema[part] ?? []) as never);
      return String(schema["type"]) + (inner && `(${inner})`);
    };
    const lines = KINDS.map(
      (kind) => `${kind.name} ${versionOf(kind)} ${outline(kind.schema as never)}\n`,
    );
    await expect(lines.toSorted().join("")).toMatchFileSnapshot(
      "../../../../e2e/stored/shapes.txt",
    );
  });
});

const NOTHING = { seats: 0, tournaments: 0, settings: 0, progress: 0, games: 0, analyses: 0 };

function fileOf(values: Record<string, unknown>, v = 1) {
  const entries = Object.entries(values).map(([key, data]) => [key, { v, data }]);
  return JSON.stringify({
    format: "naname-data",
    version: 1,
    entries: Object.fromEntries(entries),
  });
}

const importText = (text: string) => importData(new Blob([text]));

function valuesIn(text: string) {
  const entries = Object.entries<{ data: unknown }>(JSON.parse(text).entries);
  return Object.fromEntries(entries.map(([key, { data }]) => [key, data]));
}

const game = (updated: number, ...moves: string[]) => ({
  variant: "english",
  fen: "B:W21-32:B1-12",
  moves,
  started: 0,
  updated,
});

const resigned = (played: object, winner = "black") => ({
  ...played,
  declared: { winner, reason: "resignation" },
});

const study = (updated: number, ...moves: string[]) => ({
  tree: {
    variant: "english",
    fen: "B:W21-32:B1-12",
    firstNumber: 1,
    tags: [],
    nodes: [{ id: 0 }, ...moves.map((move, at) => ({ id: at + 1, parent: 0, move }))],
  },
  at: 0,
  bottom: "black",
  edited: true,
  updated,
});

describe("importing", () => {
  test("a file of version 1 imports whole, and a second import changes nothing", async () => {
    const text = readFileSync(exportSample, "utf8");
    const changed = { seats: 1, tournaments: 0, settings: 5, progress: 9, games: 3, analyses: 2 };
    expect(await importText(text)).toEqual({ changed, unsaved: 0 });
    expect(localGames.ids()).toHaveLength(3);
    expect(await importText(text)).toEqual({ changed: NOTHING, unsaved: 0 });
    const cards = valuesIn(text)["puzzle-queue"];
    expect(valuesIn(exportData().text)).toMatchObject({
      ...valuesIn(text),
      "puzzle-queue": { cards },
    });
  });

  const seat = (token: string, seq: number) => ({
    token,
    side: "white",
    updated: 0,
    game: {
      seq,
      variant: "english",
      fen: "",
      moves: [],
      status: "playing",
      reason: null,
      paired: false,
    },
  });
  const shots = (from: number, to: number) =>
    Array.from({ length: to - from }, (_, at) => ({
      variant: "english",
      fen: `${from + at}`,
      line: [],
    }));
  const waiting = (fen: string, due: number) => ({
    puzzle: { variant: "english", fen, moves: [] },
    due,
  });
  const card = (fen: string, due: number) => ({ ...waiting(fen, due), last: due - 600_000 });
  const attempt = (fen: string, hints: number) => ({
    task: { puzzle: { variant: "english", fen, moves: [] }, source: "rated" },
    progress: { stage: "solving", moves: [], wanted: 0, hints, helped: hints > 0 },
  });
  const round = (updated: number, ...moves: string[]) => ({
    fen: "",
    moves,
    aided: false,
    updated,
  });

  test.each<[string, string, unknown, unknown, unknown]>([
    ["a later game that is illegal", "game.a", game(1), game(2, "1-32"), game(1)],
    ["a legal copy of an illegal game", "game.a", game(2, "1-32"), game(1), game(1)],
    [
      "a later analysis",
      "analysis.a",
      study(1, "11-15"),
      study(2, "11-15", "9-13"),
      study(2, "11-15", "9-13"),
    ],
    [
      "an analysis that was only looked at",
      "analysis.a",
      study(1, "9-13"),
      { ...study(2), edited: false },
      study(1, "9-13"),
    ],
    ["an illegal analysis", "analysis.a", study(1, "9-13"), study(2, "1-32"), study(1, "9-13")],
    ["a later view of a seat", "seat.a", seat("x", 1), seat("x", 2), seat("x", 2)],
    ["the opponent's seat", "seat.a", seat("x", 1), seat("y", 2), seat("x", 1)],
    ["a setting", "nickname", "Ann", "Bo", "Bo"],
    [
      "a rating",
      "puzzle-standing.english",
      { rating: 900, rated: 1, tried: 5, seen: ["a", "b"] },
      { rating: 800, rated: 2, tried: 2, seen: ["b", "c"] },
      { rating: 800, rated: 2, tried: 5, seen: ["a", "b", "c"] },
    ],
    [
      "failed puzzles",
      "puzzle-queue",
      [waiting("a", 1)],
      [waiting("a", 2), waiting("b", 2)],
      { cards: [card("a", 2), card("b", 2)], learnt: {} },
    ],
    [
      "more shots than there is room for",
      "missed-shots",
      shots(100, 250),
      shots(0, 120),
      shots(50, 250),
    ],
    [
      "fewer stars",
      "endgames-score.a",
      { best: "perfect" },
      { best: "aided" },
      { best: "perfect" },
    ],
    ["more stars", "endgames-score.a", { best: "aided" }, { best: "unaided" }, { best: "unaided" }],
    ["a later round", "endgames-round.a", round(1, "a", "b"), round(2, "c"), round(2, "c")],
    ["an earlier round", "endgames-round.a", round(2, "c"), round(1, "a", "b"), round(2, "c")],
    ["a longer round", "endgames-round.a", round(2, "a"), round(1, "a", "b"), round(1, "a", "b")],
    ["a shorter round", "endgames-round.a", round(1, "a", "b"), round(2, "a"), round(1, "a", "b")],
    ["hints", "endgames-hints", { a: 1, b: 9 }, { a: 5, b: 5, c: 5 }, { a: 5, b: 9, c: 5 }],
    [
      "tries at puzzles",
      "puzzle-attempts",
      [attempt("a", 1)],
      [attempt("a", 0), attempt("b", 0)],
      [attempt("b", 0), attempt("a", 1)],
    ],
    ["days of practice", "daily-days", [1, 3], [2, 3], [1, 2, 3]],
    ["best runs", "puzzle-run-best", { a: 1, b: 9 }, { a: 5, b: 5 }, { a: 5, b: 9 }],
    [
      "themes",
      "puzzle-themes.english",
      { a: { tried: 1, solved: 1 }, b: { tried: 9, solved: 2 } },
      { a: { tried: 5, solved: 0 }, b: { tried: 5, solved: 5 } },
      { a: { tried: 5, solved: 0 }, b: { tried: 9, solved: 2 } },
    ],
    ["a request to join", "joining.a", "x", "y", "x"],
    ["other rules", "rules-explained", ["a"], ["b"], ["a", "b"]],
    ["other tasks", "guide-course", ["a", "b"], ["c", "a"], ["a", "b", "c"]],
    ["times", "guide-drill", { a: 1, b: 9 }, { a: 5, b: 5, c: 5 }, { a: 1, b: 5, c: 5 }],
  ])("%s is merged", async (_, key, own, theirs, merged) => {
    await importText(fileOf({ [key]: own, "game.other": game(0) }));
    await importText(fileOf({ [key]: theirs }));
    expect(await importText(fileOf({ [key]: theirs }))).toEqual({ changed: NOTHING, unsaved: 0 });
    expect(valuesIn(exportData().text)).toEqual({ [key]: merged, "game.other": game(0) });
  });

  const [short, long] = [["11-15"], ["11-15", "22-18", "15x22"]];
  const stored = () => Object.values(valuesIn(exportData().text));

  describe.each(["on the device", "in the file"])("with the first copy %s", (where) => {
    test.each<[string, object, object, 1 | 2]>([
      ["is later and longer", game(2, ...long), game(1, ...short), 1],
      [
        "is longer, though the other was seen or undone later",
        game(1, ...long),
        game(2, ...short),
        1,
      ],
      ["is the same but later", game(2, ...long), game(1, ...long), 1],
      ["was resigned where the other stands", resigned(game(1, ...long)), game(2, ...long), 1],
      ["went on and was resigned", resigned(game(1, ...long)), game(2, ...short), 1],
      ["was resigned alike", resigned(game(2, ...long)), resigned(game(1, ...long)), 1],
      ["went another way", game(2, "9-13"), game(1, ...long), 2],
      ["went on where the other was resigned", game(2, ...long), resigned(game(1, ...short)), 2],
      ["was resigned where the other went on", resigned(game(2, ...short)), game(1, ...long), 2],
      ["ended otherwise", resigned(game(2, ...long)), resigned(game(1, ...long), "white"), 2],
      ["began elsewhere", { ...game(2, ...short), fen: "B:W32:B11" }, game(1, ...short), 2],
    ])("a game that %s", async (_, first, second, kept) => {
      const [own, theirs] = where === "on the device" ? [first, second] : [second, first];
      await importText(fileOf({ "game.a": own }));
      const file = fileOf({ "game.a": theirs });
      await importText(file);
      expect(stored()).toEqual([first, second].slice(0, kept));
      expect(await importText(file)).toEqual({ changed: NOTHING, unsaved: 0 });
    });
  });

  test("a conflict copy is extended by later imports, and never overwritten", async () => {
    const [own, other] = [game(9, "9-13"), game(3, "11-15", "23-19")];
    for (const copy of [own, game(1, ...short), game(2, ...long), game(1, ...short)])
      await importText(fileOf({ "game.a": copy }));
    expect(stored()).toEqual([own, game(2, ...long)]);
    const file = fileOf({ "game.a": other });
    await importText(file);
    expect(stored()).toEqual([own, other, game(2, ...long)]);
    expect(await importText(file)).toEqual({ changed: NOTHING, unsaved: 0 });
  });

  test("a branch gets one conflict copy, even if the game later diverges at another move", async () => {
    const copies = [game(1, ...long), game(2, "9-13"), game(3, "11-15", "23-19")];
    for (const copy of copies) await importText(fileOf({ "game.a": copy }));
    expect(await importText(fileOf({ "game.a": copies[0] }))).toEqual({
      changed: NOTHING,
      unsaved: 0,
    });
    expect(new Set(stored())).toEqual(new Set(copies));
  });

  test("a game stays if there is no room to keep it beside the file's", async () => {
    await importText(fileOf({ "game.a": game(1, ...long) }));
    device.room = 0;
    expect(await importText(fileOf({ "game.a": game(2, "9-13") }))).toEqual({
      changed: NOTHING,
      unsaved: 1,
    });
    expect(localGames.get("a")).toEqual(game(1, ...long));
  });

  test.each([1, 3])(
    "an analysis that went another way at time %i is kept as well",
    async (time) => {
      const [own, theirs] = [study(2, "11-15"), study(time, "9-13")];
      await importText(fileOf({ "analysis.a": own }));
      await importText(fileOf({ "analysis.a": theirs }));
      expect(await importText(fileOf({ "analysis.a": theirs }))).toEqual({
        changed: NOTHING,
        unsaved: 0,
      });
      expect(Object.values(valuesIn(exportData().text))).toEqual(
        time > 2 ? [theirs, own] : [own, theirs],
      );
    },
  );

  const valid = fileOf({ nickname: "Ann", "game.a": game(7) });
  const many = Object.fromEntries(Array.from({ length: 50_001 }, (_, at) => [`joining.${at}`, ""]));
  test.each([
    ["foreign", "that is empty", ""],
    ["foreign", "of PDN", "1. 11-15 *"],
    ["foreign", "of other JSON", '{"version":1,"entries":{}}'],
    ["damaged", "that is cut short", valid.slice(0, -9)],
    ["damaged", "with no entries", '{"format":"naname-data","version":1,"entries":[]}'],
    ["damaged", "with one bad value", valid.replace("english", "turkish")],
    ["damaged", "with an endless number", valid.replace(":7", ":1e999")],
    ["damaged", "with a path for an id", valid.replace("game.a", "game.../a")],
    ["newer", "of a later version", valid.replace('"version":1', '"version":2')],
    ["newer", "with a later value", fileOf({ nickname: "Ann" }, 2)],
    ["newer", "with an unknown kind", fileOf({ nickname: "Ann", trophies: [] })],
    ["huge", "of 20 MB", valid.padEnd(20 * 2 ** 20 + 1)],
    ["huge", "of 50,001 values", fileOf(many)],
  ])("refuses as %s a file %s, and writes nothing", async (refusal, _, text) => {
    expect(await importText(text)).toBe(refusal);
    expect(keys()).toEqual([]);
  });

  test("into full storage keeps the small things first, and can be finished later", async () => {
    const text = fileOf({ "game.a": game(1), nickname: "Ann" });
    device.room = 1;
    expect(await importText(text)).toEqual({ changed: { ...NOTHING, settings: 1 }, unsaved: 1 });
    device.room = Infinity;
    expect(await importText(text)).toEqual({ changed: { ...NOTHING, games: 1 }, unsaved: 0 });
  });

  test("leaves what a later version wrote", async () => {
    const later = (device.items["naname.game.a"] = '{"v":99,"data":0}');
    expect(await importText(fileOf({ "game.a": game(1) }))).toEqual({
      changed: NOTHING,
      unsaved: 1,
    });
    expect(device.items["naname.game.a"]).toBe(later);
  });
});

test("an export holds what a later version wrote, and counts what is damaged", () => {
  Object.assign(device.items, {
    "naname.game.a": '{"v":99,"data":"later"}',
    "naname.trophies": '{"v":1,"data":[]}',
    "naname.game.b": "{",
    "another-site": "{}",
  });
  const { text, damaged } = exportData();
  expect([valuesIn(text), damaged]).toEqual([{ "game.a": "later", trophies: [] }, 1]);
});

test("both seats of one game are exported, and imported", async () => {
  const seat = samples.find(({ name }) => name === "seat")!.text;
  Object.assign(device.items, { "naname.seat.a": seat, "naname.seat.a~": seat });
  const { text, damaged } = exportData();
  expect([Object.keys(valuesIn(text)), damaged]).toEqual([["seat.a", "seat.a~"], 0]);
  delete device.items["naname.seat.a~"];
  expect(await importText(text)).toEqual({ changed: { ...NOTHING, seats: 1 }, unsaved: 0 });
});

test.each([game(1), undefined])("an export holds a later version's value, not %j", (value) => {
  device.items["naname.game.a"] = '{"v":99,"data":"later"}';
  save(localGames.kind, "game.a", value as never);
  expect(JSON.parse(exportData().text).entries).toEqual({ "game.a": { v: 99, data: "later" } });
});
