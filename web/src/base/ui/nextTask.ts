/** Lets the browser draw and take input before long work goes on. */
export function nextTask(): Promise<void> {
  // Unlike a timer or a frame, a message is not held back in a hidden tab.
  const { port1, port2 } = new MessageChannel();
  return new Promise((resume) => {
    port1.addEventListener("message", () => {
      port1.close();
      resume();
    });
    port1.start();
    port2.postMessage(undefined);
  });
}
