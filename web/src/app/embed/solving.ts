// One reader's try at a puzzle. There is no engine, so a wrong move is taken back without its reply.
import type { Route } from "../../model/rules";

export interface Solving {
  stage: "solving" | "solved" | "shown";
  /** The solution, with the routes that the reader took where a capture has several. */
  routes: Route[];
  /** The board shows `ply`, and plays on by itself until it reaches `until`. */
  ply: number;
  until: number;
  hints: number;
  /** The reader's last move, if it was wrong, and whether it is still on the board. */
  wrong?: { route: Route; isShown: boolean } | undefined;
}

export function begin(routes: Route[], lead: number): Solving {
  return { stage: "solving", routes, ply: lead, until: lead, hints: 0 };
}

/** Whether the board is about to change by itself. */
export function isBusy({ ply, until, wrong }: Solving): boolean {
  return ply < until || wrong?.isShown === true;
}

/** Takes back a wrong move, or plays the next one. */
export function advance(state: Solving): Solving {
  const { wrong, ply } = state;
  return wrong?.isShown
    ? { ...state, wrong: { ...wrong, isShown: false } }
    : { ...state, ply: ply + 1 };
}

export function play(state: Solving, route: Route): Solving {
  const { routes, ply } = state;
  if (route.after !== routes[ply]?.after) return { ...state, wrong: { route, isShown: true } };
  const stage = ply + 2 < routes.length ? "solving" : "solved";
  const until = Math.min(ply + 2, routes.length);
  return { stage, routes: routes.with(ply, route), ply: ply + 1, until, hints: 0 };
}

export function hint(state: Solving): Solving {
  return { ...state, hints: state.hints + 1, wrong: undefined };
}

export function reveal(state: Solving): Solving {
  return { ...state, stage: "shown", until: state.routes.length, hints: 0, wrong: undefined };
}
