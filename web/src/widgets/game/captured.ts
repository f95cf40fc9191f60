import type { Color, Route } from "../../model/rules";

export function capturedBy(color: Color, routes: Route[]): number {
  return routes.reduce((sum, route) => sum + (route.color === color ? route.victims.length : 0), 0);
}
