import { gunzipSync } from "node:zlib";
import { beforeEach, expect, test, vi } from "vitest";
import { fakeStorage } from "../../../../e2e/support/fake-storage";
import { samples } from "../../../../e2e/support/samples";

// The storage module detects the browser on import, so the fake must be installed first.
const storage = fakeStorage();
const { items } = storage;
const { syncOnce } = await import("./sync");
const { copyState, newCopyState } = await import("../../../model/copy/state");
const { load, notifyChange, saveText } = await import("../../../base/storage/device");
const { localGames } = await import("../../../model/player/games");

type Device = Record<string, string>;

const GAME = samples.find(({ name, version }) => name === "game" && version === 4)!.text;
const ANALYSIS = samples.find(({ name, version }) => name === "analysis" && version === 2)!.text;
const later = (text: string) => text.replace(/"updated":\d+/, '"updated":1900000000000');
const name = (text: string) => JSON.stringify({ v: 1, data: text });
const lessons = (...ids: string[]) => JSON.stringify({ v: 1, data: ids });

let server: { version: number; body: ArrayBuffer };
let uploads: number;

beforeEach(() => {
  [server, uploads] = [{ version: 0, body: new ArrayBuffer(0) }, 0];
  vi.stubGlobal("fetch", async (_: string, init: RequestInit) => {
    const [headers, etag] = [new Headers(init.headers), `"${server.version}"`];
    if (headers.get("If-None-Match") === etag) return new Response(null, { status: 304 });
    if (init.method !== "PUT") return new Response(server.body, { headers: { ETag: etag } });
    expect(headers.get("If-Match")).toBe(etag);
    uploads += 1;
    server = { version: uploads, body: await (init.body as Blob).arrayBuffer() };
    return Response.json({ version: String(uploads) });
  });
});

/** Syncs each device in turn, with its items as the browser's storage. */
async function sync(...devices: Device[]) {
  for (const device of devices) {
    for (const key of Object.keys(items)) delete items[key];
    Object.assign(items, device);
    notifyChange();
    copyState.reread();
    if (!copyState.value) copyState.set(newCopyState("token"));
    expect(await syncOnce(copyState.value!)).toBeUndefined();
    for (const key of Object.keys(device)) delete device[key];
    Object.assign(device, items);
  }
}

async function twoInSync(): Promise<[Device, Device]> {
  const devices: [Device, Device] = [
    { "naname.game.a": GAME, "naname.nickname": name("Anna") },
    {},
  ];
  await sync(...devices);
  return devices;
}

test("progress made on both devices is merged, and then nothing more is sent", async () => {
  const [phone, laptop] = await twoInSync();
  phone["naname.lessons-done"] = lessons("english/a");
  laptop["naname.lessons-done"] = lessons("english/b");
  await sync(phone, laptop, phone, laptop, phone);
  expect(phone["naname.lessons-done"]).toBe(lessons("english/a", "english/b"));
  expect(laptop["naname.lessons-done"]).toBe(lessons("english/b", "english/a"));
  expect(uploads).toBe(3);
  expect(gunzipSync(server.body).toString()).not.toContain("token");
});

test("a changed setting is not undone by the other device's older one", async () => {
  const [phone, laptop] = await twoInSync();
  phone["naname.nickname"] = name("はなこ");
  laptop["naname.game.b"] = GAME;
  await sync(laptop, phone, laptop);
  expect([phone, laptop].map((it) => it["naname.nickname"])).toEqual([
    name("はなこ"),
    name("はなこ"),
  ]);
});

test("a deleted game stays deleted on both, unless it has been played on", async () => {
  const [phone, laptop] = await twoInSync();
  phone["naname.game.b"] = GAME;
  await sync(phone, laptop);
  delete phone["naname.game.a"];
  delete phone["naname.game.b"];
  laptop["naname.game.b"] = GAME.replace(/"updated":\d+/, '"updated":1900000000000');
  await sync(laptop, phone, laptop);
  for (const device of [phone, laptop]) {
    expect(Object.keys(device).filter((key) => key.includes(".game."))).toEqual(["naname.game.b"]);
  }
});

test("a damaged value is restored from the copy, not deleted from it", async () => {
  const [phone, laptop] = await twoInSync();
  phone["naname.game.a"] = "{";
  await sync(phone, laptop);
  for (const device of [phone, laptop])
    expect(JSON.parse(device["naname.game.a"]!)).toEqual(JSON.parse(GAME));
});

test("a host's restored backup deletes nothing, and is brought up to date", async () => {
  const [phone] = await twoInSync();
  const backup = server;
  phone["naname.game.b"] = GAME;
  await sync(phone);
  server = backup;
  const newPhone: Device = {};
  await sync(phone, newPhone);
  expect(newPhone["naname.game.b"]).toBeDefined();
});

test("an edit made on one device alone replaces the old state, and makes no second copy", async () => {
  const [phone, laptop] = await twoInSync();
  phone["naname.analysis.a"] = ANALYSIS;
  await sync(phone, laptop);
  const edits = {
    "naname.analysis.a": later(ANALYSIS.replace("Solid.", "Too quiet.")),
    "naname.game.a": later(GAME.replace("23-19", "22-18")),
  };
  Object.assign(phone, edits);
  await sync(phone, laptop, phone);
  for (const device of [phone, laptop]) {
    const kept = Object.entries(device).filter(([key]) => /\.(game|analysis)\./.test(key));
    expect(Object.fromEntries(kept)).toEqual(edits);
  }
});

test("edits made on both devices are both kept", async () => {
  const [phone, laptop] = await twoInSync();
  phone["naname.game.a"] = later(GAME.replace("23-19", "22-18"));
  laptop["naname.game.a"] = GAME.replace("23-19", "24-20");
  await sync(phone, laptop, phone);
  for (const device of [phone, laptop]) {
    const kept = Object.entries(device).filter(([key]) => key.includes(".game."));
    expect(kept.map(([, text]) => JSON.parse(text).data.moves[1]).toSorted()).toEqual([
      "22-18",
      "24-20",
    ]);
  }
});

test("a host's restored backup takes back no move", async () => {
  const [phone] = await twoInSync();
  const backup = server;
  phone["naname.game.a"] = later(GAME.replace('"23-19"', '"23-19","8-11"'));
  await sync(phone);
  server = backup;
  await sync(phone);
  expect(phone["naname.game.a"]).toContain("8-11");
});

test("two devices that joined a tournament as different players each keep their own", async () => {
  const [phone, laptop] = await twoInSync();
  const place = (number: number) =>
    JSON.stringify({
      v: 1,
      data: { name: "Club", updated: number, player: { number, token: `t${number}` } },
    });
  phone["naname.tournament.a"] = place(1);
  laptop["naname.tournament.a"] = place(2);
  await sync(phone, laptop, phone);
  expect(phone["naname.tournament.a"]).toContain('"t1"');
  expect(laptop["naname.tournament.a"]).toContain('"t2"');
});

test("a game that full storage lost at a reload is restored from the copy", async () => {
  const [phone, laptop] = await twoInSync();
  await sync(phone);
  storage.room = 0;
  saveText(localGames.kind, "game.b", GAME);
  storage.room = Infinity;
  await sync(phone);
  // A page drops the value in its memory once another is stored.
  items["naname.game.b"] = "";
  load("game.b");
  await sync(phone, laptop);
  for (const device of [phone, laptop]) expect(device["naname.game.b"]).toBeDefined();
});

test("two worksheets are joined, and a position that is then removed stays removed", async () => {
  const sheet = (updated: number, ...fens: string[]) => {
    const rest = { variant: "english", bottom: "white", question: "", answer: "" };
    const exercises = fens.map((fen) => ({ fen, ...rest }));
    const options = { perPage: 6, answers: true, shapes: true, names: false };
    return JSON.stringify({ v: 1, data: { title: "", exercises, ...options, updated } });
  };
  const [phone, laptop] = await twoInSync();
  const fens = () => [phone, laptop].map((it) => it["naname.worksheet"]!.match(/W:W\d+/g)?.sort());
  phone["naname.worksheet"] = sheet(1, "W:W21:B1");
  laptop["naname.worksheet"] = sheet(2, "W:W22:B1");
  await sync(phone, laptop, phone);
  expect(fens()).toEqual(Array(2).fill(["W:W21", "W:W22"]));
  laptop["naname.worksheet"] = sheet(3, "W:W22:B1");
  await sync(laptop, phone, laptop);
  expect(fens()).toEqual([["W:W22"], ["W:W22"]]);
});
