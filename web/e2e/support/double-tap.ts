import type { Locator, Page } from "@playwright/test";

export interface Point {
  x: number;
  y: number;
}

export async function centreOf(target: Locator): Promise<Point> {
  // A trial waits until the target is in view, at rest and uncovered.
  await target.click({ trial: true });
  const box = (await target.boundingBox())!;
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/**
 * Returns a function that taps a point, `gap` milliseconds after the previous tap. The events carry
 * their own timestamps, so the page sees the same gaps however busy the machine is.
 */
export async function finger(page: Page) {
  const session = await page.context().newCDPSession(page);
  let time = 0;
  return async (point: Point, gap?: number) => {
    time = gap === undefined ? Math.max(Date.now(), time + 1000) : time + gap;
    const timestamp = time / 1000;
    for (const type of ["touchStart", "touchEnd"] as const) {
      const touchPoints = type === "touchStart" ? [point] : [];
      await session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
    }
  };
}
