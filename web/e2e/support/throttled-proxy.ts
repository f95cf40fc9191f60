import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

interface Network {
  bitsPerSecond: number;
  roundTripMs: number;
}

const PACKET = 1460;

/**
 * A TCP proxy to the server at `url` that limits bandwidth, adds latency, and counts the bytes that
 * it sends, headers included. The browser's own throttling would miss what its workers fetch.
 */
export async function startThrottledProxy(url: string, network: Network) {
  const sockets = new Set<Socket>();
  /** What each connection has yet to send. They take turns, a packet at a time. */
  const waiting = new Map<Socket, Buffer>();
  let [bytes, credit, lastTick] = [0, 0, performance.now()];
  const pump = setInterval(() => {
    const now = performance.now();
    credit = waiting.size > 0 ? credit + ((now - lastTick) * network.bitsPerSecond) / 8000 : 0;
    lastTick = now;
    for (const [socket, rest] of waiting) {
      if (credit <= 0) break;
      const packet = rest.subarray(0, PACKET);
      socket.write(packet);
      [bytes, credit] = [bytes + packet.length, credit - packet.length];
      waiting.delete(socket);
      if (rest.length > PACKET && !socket.destroyed) waiting.set(socket, rest.subarray(PACKET));
    }
  }, 2);

  const server = createServer({ noDelay: true }, (browser) => {
    const site = connect(Number(new URL(url).port), "127.0.0.1");
    // The handshake takes a round trip of its own.
    const opened = performance.now() + network.roundTripMs;
    browser.on("data", (data) => {
      const delay = Math.max(0, opened - performance.now()) + network.roundTripMs;
      setTimeout(() => site.write(data), delay);
    });
    site.on("data", (data: Buffer) => {
      waiting.set(browser, Buffer.concat([waiting.get(browser) ?? Buffer.alloc(0), data]));
    });
    for (const socket of [browser, site]) {
      sockets.add(socket);
      socket.on("error", () => undefined).on("close", () => (browser.destroy(), site.destroy()));
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    bytes: () => bytes,
    stop() {
      clearInterval(pump);
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
