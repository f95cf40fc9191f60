import { vi } from "vitest";

/** For unit tests: an empty local storage, which takes `room` more writes. */
export function fakeStorage() {
  const methods = {
    getItem: (key: string) => device.items[key] ?? null,
    removeItem: (key: string) => delete device.items[key],
    setItem(key: string, text: string) {
      if (device.room-- <= 0) throw new DOMException("full", "QuotaExceededError");
      device.items[key] = text;
    },
  };
  const device = { items: Object.create(methods) as Record<string, string>, room: Infinity };
  vi.stubEnv("SSR", false);
  vi.stubGlobal("localStorage", device.items);
  vi.stubGlobal("navigator", { userAgent: "" });
  vi.stubGlobal("document", { documentElement: { dataset: {} } });
  vi.stubGlobal("addEventListener", () => undefined);
  return device;
}
