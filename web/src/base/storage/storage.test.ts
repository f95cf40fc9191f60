import * as v from "valibot";
import { beforeEach, expect, test, vi } from "vitest";
import { fakeStorage } from "../../../e2e/support/fake-storage";

let device: ReturnType<typeof fakeStorage>;

beforeEach(() => {
  device = fakeStorage();
});

/** A tab that gets no `storage` events, as when they have not been delivered yet. */
async function openTab() {
  vi.resetModules();
  return import(".");
}

const Size = v.object({ width: v.number() });

test("an old value goes through each later upgrade, and is stored in the latest version", async () => {
  device.items["naname.size.a"] = '{"v":1,"data":"8"}';
  device.items["naname.size.b"] = '{"v":2,"data":10}';
  device.items["naname.size.c"] = '{"v":1,"data":null}';
  const { collection, storageProblem } = await openTab();
  const sizes = collection("size", Size, [
    (text) => Number(v.parse(v.string(), text)),
    (width) => ({ width }),
  ]);
  expect(Object.fromEntries(sizes.all.value)).toEqual({ a: { width: 8 }, b: { width: 10 } });
  expect(storageProblem.value).toBe("damaged");
  sizes.update("a", (size) => ({ width: size!.width + 1 }));
  expect(device.items["naname.size.a"]).toBe('{"v":3,"data":{"width":9}}');
});

test.each(["before", "after"])(
  "what a later version wrote %s the page opened is neither changed nor removed",
  async (when) => {
    const later = '{"v":2,"data":{"width":12}}';
    if (when === "before") device.items["naname.size.a"] = later;
    const { collection, dismissStorageProblem, storageProblem } = await openTab();
    const sizes = collection("size", Size);
    device.items["naname.size.a"] = later;
    sizes.set("a", { width: 8 });
    sizes.update("a", (size) => ({ width: size!.width + 1 }));
    expect([sizes.all.value.get("a"), sizes.isSaved("a")]).toEqual([{ width: 9 }, false]);
    expect(storageProblem.value).toBe("newer");
    dismissStorageProblem();
    sizes.remove("a");
    expect({ ...device.items }).toEqual({ "naname.size.a": later });
  },
);

test.each(["", "{", "null", "[]", '{"v":0,"data":{"width":8}}', '{"v":1}', '{"v":1,"data":[]}'])(
  "the damaged value %j is quarantined when it is replaced, or its message is dismissed",
  async (text) => {
    device.items["naname.size.a"] = device.items["naname.size.b"] = text;
    const { collection, dismissStorageProblem, storageProblem } = await openTab();
    const sizes = collection("size", Size);
    expect([sizes.all.value.size, storageProblem.value]).toEqual([0, "damaged"]);
    sizes.set("a", { width: 8 });
    dismissStorageProblem();
    expect({ ...device.items }).toEqual({
      "naname.size.a": '{"v":1,"data":{"width":8}}',
      "naname-damaged.size.a": text,
      "naname-damaged.size.b": text,
    });
  },
);

test("a damaged value stays until there is room to quarantine it", async () => {
  device.items["naname.size.a"] = device.items["naname.size.b"] = "{";
  const { collection, dismissStorageProblem, storageProblem } = await openTab();
  const sizes = collection("size", Size);
  // A full storage refuses a new key, but may let a value be replaced.
  const setItem = vi.spyOn(Object.getPrototypeOf(device.items), "setItem");
  setItem.mockImplementation((key, text) => {
    if (!(String(key) in device.items)) throw new DOMException("full", "QuotaExceededError");
    device.items[String(key)] = String(text);
  });
  sizes.set("a", { width: 8 });
  sizes.remove("b");
  expect({ ...device.items }).toEqual({ "naname.size.a": "{", "naname.size.b": "{" });
  expect([sizes.isSaved("a"), storageProblem.value]).toEqual([false, "full"]);
  setItem.mockRestore();
  storageProblem.value = "damaged";
  dismissStorageProblem();
  sizes.update("a", (size) => ({ width: size!.width + 1 }));
  expect({ ...device.items }).toEqual({
    "naname.size.a": '{"v":1,"data":{"width":9}}',
    "naname-damaged.size.a": "{",
    "naname-damaged.size.b": "{",
  });
});

test("a value that is damaged again does not replace the quarantined one", async () => {
  const sizes = (await openTab()).collection("size", Size);
  for (const text of ["{", "["]) {
    device.items["naname.size.a"] = text;
    sizes.remove("a");
  }
  expect({ ...device.items }).toEqual({
    "naname-damaged.size.a": "{",
    "naname-damaged.size.a~": "[",
  });
});

test.each([
  ["is restored by Back", "pageshow", { persisted: true }],
  ["gets the storage event", "storage", { key: "naname-erased" }],
  ["gets no event", undefined, undefined],
])(
  "after each erase in another tab, a page that %s reloads and stores nothing",
  async (_, type, event) => {
    for (const width of [1, 2]) {
      const [page, reload] = [new EventTarget(), vi.fn()];
      const send = () => type && page.dispatchEvent(Object.assign(new Event(type), event));
      vi.stubGlobal("location", { reload });
      vi.stubGlobal("addEventListener", page.addEventListener.bind(page));
      const sizes = (await openTab()).collection("size", Size);
      send();
      sizes.set("a", { width });
      expect([sizes.isSaved("a"), reload.mock.calls.length]).toEqual([true, 0]);

      vi.stubGlobal("addEventListener", () => undefined);
      await openTab();
      (await import("./device")).eraseAll();
      send();
      expect(reload).toHaveBeenCalledTimes(type ? 1 : 0);
      sizes.set("a", { width });
      expect(device.items["naname.size.a"]).toBeUndefined();
      expect(reload).toHaveBeenCalledOnce();
    }
  },
);

test("an update builds on another tab's unseen write, and a plain write yields to it", async () => {
  const open = async () => (await openTab()).stored("list", v.array(v.string()), []);
  const [one, other] = [await open(), await open()];
  one.set(["a"]);
  other.update((list) => [...list, "b"]);
  one.set(["a", "c"]);
  expect([one.value, (await open()).value]).toEqual([
    ["a", "b"],
    ["a", "b"],
  ]);
});

test("full storage is reported once, and takes the value when there is room again", async () => {
  const { collection, dismissStorageProblem, storageProblem } = await openTab();
  const sizes = collection("size", Size);
  sizes.set("a", { width: 1 });
  device.room = 0;
  sizes.set("a", { width: 2 });
  expect(storageProblem.value).toBe("full");
  dismissStorageProblem();
  sizes.update("a", (size) => ({ width: size!.width + 1 }));
  expect([sizes.isSaved("a"), storageProblem.value]).toEqual([false, undefined]);
  device.room = Infinity;
  sizes.update("a", (size) => ({ width: size!.width + 1 }));
  expect(device.items["naname.size.a"]).toBe('{"v":1,"data":{"width":4}}');
});

test.each([
  ["Chrome/140.0 Safari/537.36", 1],
  ["Gecko/20100101 Firefox/140.0", 0],
])(
  "%s is asked %i times for persistent storage, since a browser that prompts is not asked",
  async (userAgent, times) => {
    const persist = vi.fn(async () => true);
    vi.stubGlobal("navigator", { userAgent, storage: { persist } });
    const count = (await openTab()).stored("count", v.number(), 0);
    expect(persist).not.toHaveBeenCalled();
    count.set(1);
    count.set(2);
    expect(persist).toHaveBeenCalledTimes(times);
  },
);

test("a lazy collection ranks its values, and reads only those that are asked for", async () => {
  for (const [id, data] of Object.entries({ a: 9, b: 100, c: 20, d: 1 }))
    device.items[`naname.size.${id}`] = `{"v":1,"data":{"width":${data}}}`;
  device.items["naname.size.narrow"] = '{"v":1,"data":{"width":0';
  const { lazyCollection, storageProblem } = await openTab();
  const sizes = lazyCollection("size", Size);
  sizes.set("e", { width: 50 });
  sizes.remove("c");
  expect(sizes.top("width", 3).map(([id]) => id)).toEqual(["b", "e", "a"]);
  expect(storageProblem.value).toBeUndefined();
  expect(sizes.top("width", 9)).toHaveLength(4);
  expect(storageProblem.value).toBe("damaged");
});
