import { expose } from "comlink";
import { expect, test } from "vitest";
import { WorkerClient } from "./client";

const calls = {
  slow: () => new Promise(() => undefined),
  broken: () => Promise.reject(new Error("broken")),
  sound: () => Promise.resolve(7),
};

function spawn() {
  const { port1, port2 } = new MessageChannel();
  expose(calls, port2);
  return Object.assign(port1, { terminate: () => port1.close() }) as unknown as Worker;
}

test("a failed question fails the open ones, and the next gets a new worker", async () => {
  const background = new WorkerClient<typeof calls>(spawn);
  const answers = await Promise.allSettled([
    background.call((remote) => remote.slow()),
    background.call((remote) => remote.broken()),
  ]);
  expect(answers.map(({ status }) => status)).toEqual(["rejected", "rejected"]);
  expect(await background.call((remote) => remote.sound())).toBe(7);
  background.stop();
});
