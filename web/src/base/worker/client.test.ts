import { expose } from "comlink";
import { expect, test } from "vitest";
import { WorkerClient } from "./client";

const calls = {
  slow: () => new Promise(() => undefined),
  broken: () => Promise.reject(new Error("broken")),
  working: () => Promise.resolve(7),
};

function spawn() {
  const { port1, port2 } = new MessageChannel();
  expose(calls, port2);
  return Object.assign(port1, { terminate: () => port1.close() }) as unknown as Worker;
}

test("a failed call fails the pending ones, and the next gets a new worker", async () => {
  const client = new WorkerClient<typeof calls>(spawn);
  const answers = await Promise.allSettled([
    client.call((remote) => remote.slow()),
    client.call((remote) => remote.broken()),
  ]);
  expect(answers.map(({ status }) => status)).toEqual(["rejected", "rejected"]);
  expect(await client.call((remote) => remote.working())).toBe(7);
  client.stop();
});
