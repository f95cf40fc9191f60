// What WebKit alone does, and what can be turned off in it as it is in some people's browsers.
import { invite, join } from "./online";
import { expect, test } from "./test";

/** Notes each sound that is started, by the state that its device is in. */
const LISTEN = `(window.heard = [], ((start) => {
  OscillatorNode.prototype.start = function (when) {
    heard.push(this.context.state);
    start.call(this, when);
  };
})(OscillatorNode.prototype.start))`;

test("the opponent's move is heard long after the last gesture", async ({ device }) => {
  const [host, guest] = [await device(), await device()];
  const link = await invite(host, "second");
  await host.driver.evaluate(LISTEN);
  await host.click("h1");
  await expect.poll(() => host.driver.evaluate("navigator.userActivation.isActive")).toBe(false);
  await join(guest, link);
  await guest.tap("11", "15");
  await host.expectPlies(1);
  await expect.poll(() => host.driver.evaluate("[...new Set(heard)]")).toEqual(["running"]);
});

test("without SIMD people play each other, and the rest names the cause", async ({ device }) => {
  const tab = await device({ JSC_useWasmSIMD: "false" });
  await tab.visit("/en/play?level=1");
  await tab.expectText(".engine-notice", "needs WebAssembly SIMD");
  await tab.click(".controls .button-plain");
  await tab.waitFor(".game:not(:has(.engine-notice))");
  await tab.ready();
  await tab.tap("11", "15", "22", "18");
  await tab.expectPlies(2);

  const guest = await device({ JSC_useWasmSIMD: "false" });
  await join(guest, await invite(tab, "first"));
  await tab.expectText(".status", "Your move");
  await tab.tap("11", "15");
  await guest.expectPlies(1);

  // The endgame tables need none either.
  await tab.visit("/en/endgames?drill=the-move");
  await tab.click(".button-primary");
  await tab.waitFor(".drill-panel[data-turn=mine]");
  await tab.visit("/en/analysis?variant=english&moves=11-15");
  await tab.expectText(".engine-notice", "needs WebAssembly SIMD");
});

test("without WebAssembly every page says so, and the guide can be read", async ({ device }) => {
  const tab = await device({ JSC_useWasm: "false" });
  await tab.goto("/en/play");
  await tab.expectText("[role=alert]", "Naname needs WebAssembly");
  await tab.goto("/ja/guide");
  await tab.expectText("[role=alert]", "WebAssembly が必要です");
  await tab.expectText("h1", "チェッカー");
});
