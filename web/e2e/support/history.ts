// Makes up the storage of a player with a long history.
import { rules } from "./board";

const TOPICS = ["shot", "capture", "shot", "open_back_row", "breakthrough", "shot", "capture"];

/** A seeded random game of `plies` plies. */
function randomGame(variant: string, plies: number) {
  const { start } = rules.layout(variant);
  for (let seed = 1; ;) {
    const played = [];
    let { routes } = rules.position(variant, start);
    while (routes.length > 0 && played.length < plies) {
      seed = (seed * 48271) % 2147483647;
      const route = routes[seed % routes.length]!;
      played.push(route);
      routes = rules.position(variant, route.after).routes;
    }
    if (played.length === plies && routes.length > 0) return played;
  }
}

/** `count` finished games of `plies` plies, one an hour, with their results and a full log. */
export function historyOf(variant: string, count: number, plies: number) {
  const routes = randomGame(variant, plies);
  const moves = routes.map((route) => route.full);
  const { before: fen, color: side } = routes[0]!;
  const entries: Record<string, string> = {};
  const put = (key: string, v: number, data: unknown) =>
    (entries[`naname.${key}`] = JSON.stringify({ v, data }));

  const results = Array.from({ length: count }, (_, index) => {
    const at = Date.now() - (count - index) * 3_600_000;
    const [started, seed] = [at - 600_000, 4_000_000_000 + index];
    const level = 2 + Math.floor((4 * index) / count);
    const outcome = ["lost", "won", "won", "drawn", "lost", "won", "lost"][index % 7]!;
    const winner = { won: side, lost: routes[1]!.color }[outcome];
    const aided = index % 5 === 4;
    put(`game.${started.toString(36)}${seed.toString(36)}`, 3, {
      variant,
      fen,
      moves,
      computer: { side, level, seed },
      aided,
      declared: { winner, reason: winner ? "resignation" : "agreement" },
      started,
      updated: at,
    });
    return { game: `${started.toString(36)}.${seed.toString(36)}`, at, level, outcome, aided };
  });
  put(`results.${variant}`, 1, results);

  const own = routes.filter((route, ply) => ply % 2 === 0 && ply > 8 && ply < plies - 8);
  const log = results.slice(-300).map(({ game, at }, index, all) => ({
    key: game,
    variant,
    side,
    at,
    accuracy: 50 + Math.round((25 * index) / all.length) + ((index * 7) % 19),
    mistakes: Array.from({ length: index < all.length - 50 ? 0 : 8 }, (_, nth) => {
      const route = own[(index + nth) % own.length]!;
      const line = moves.slice(routes.indexOf(route)).slice(0, 7);
      const topic = TOPICS[(index + nth) % TOPICS.length];
      const [fen, played] = [route.before, route.text];
      return {
        fen,
        played,
        best: line.slice(0, 6),
        replies: line.slice(1),
        mark: "mistake",
        topic,
      };
    }),
  }));
  put("review-log", 1, log);
  return entries;
}
