/**
 * Calls `react` once the browser has laid `element` out, so that no layout is forced, and again after
 * each change of its size. Returns a function that stops it.
 */
export function onResize(element: Element, react: () => void): () => void {
  let frame = 0;
  // It waits for the next frame, since WebKit reports an error if the size changes during the callback.
  const observer = new ResizeObserver(() => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(react);
  });
  observer.observe(element);
  return () => {
    observer.disconnect();
    cancelAnimationFrame(frame);
  };
}
