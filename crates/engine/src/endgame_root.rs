//! Chooses the move when the root position itself is in the endgame tables.

use std::sync::atomic::Ordering::Relaxed;

use naname_rules::{Game, Move, Position, unstable::insertion_sort};
use naname_tables::{
    Value, Verdict,
    unstable::{Prober, VerdictSearch},
};
use web_time::Instant;

use crate::{Analysis, Limits, Line, Score};

/// One table probe in a proof takes about as long as searching this many nodes, at most.
const NODES_PER_PROBE: u64 = 40;
/// An untimed search gets at least this many probes, so that a review proves the usual endings.
const MIN_UNTIMED_PROBES: u64 = 1_000_000;

/// The best lines by the tables, or `None` if it is not proven which they are.
///
/// The tables rank all draws alike. `search` picks among them without the tables, so that the
/// engine keeps its pieces and goes on setting problems.
pub(crate) fn analyse(
    tables: Prober<'_>,
    game: &Game,
    limits: &Limits,
    search: impl FnOnce(&Limits) -> Option<Analysis>,
) -> Option<Analysis> {
    let (started, position) = (Instant::now(), game.position());
    let mut moves = tables.moves(position)?;
    moves.retain(|(mv, _)| limits.only.is_empty() || limits.only.contains(mv));
    let restarted = game.outcome().map(|_| Game::new(*position));
    let mut proof =
        VerdictSearch::new(tables, restarted.as_ref().unwrap_or(game), max_probes(limits));
    // Probes that miss the cache take far longer than `max_probes` allows for.
    let is_late = || {
        tables.is_on_disk()
            && (limits.stop.as_ref().is_some_and(|flag| flag.load(Relaxed))
                || limits.time_for_tables().is_some_and(|time| started.elapsed() >= time))
    };
    if tables.is_on_disk() {
        proof = proof.until(&is_late);
    }

    let (mut lines, mut draws, mut wins) = (Vec::new(), Vec::new(), 0);
    for (mv, value) in moves {
        if wins >= limits.lines || value < Value::Draw && wins + draws.len() >= limits.lines {
            break;
        }
        let (score, proven) = match proof.after(mv)? {
            Verdict::Draw => {
                draws.push(mv);
                continue;
            }
            Verdict::Unproven => (Score::likely(value), None),
            _ => (Score::proven(value), Some(value)),
        };
        wins += usize::from(score.plies_to_win().is_some());
        lines.push(Line { score, proven, moves: quickest_line(tables, position, mv, is_late) });
    }
    insertion_sort(&mut lines, |line| -line.score);
    // An unproven result may turn out a draw by the move limit, so search instead.
    let first = lines.first().filter(|line| draws.is_empty() || line.score > Score::DRAW);
    if first.is_some_and(|line| line.proven.is_none()) {
        return None;
    }

    let (mut depth, mut nodes) = (1, lines.len() as u64);
    let ahead = lines.partition_point(|line| line.score > Score::DRAW);
    if ahead < limits.lines && !draws.is_empty() {
        let limits = limits.clone().only(&draws).lines(limits.lines - ahead);
        let found = search(&limits.after(started.elapsed()))?;
        (depth, nodes) = (found.depth, nodes + found.nodes);
        let drawn = found.lines.into_iter().map(|line| drawn_line(tables, position, line.moves));
        lines.splice(ahead..ahead, drawn);
    }
    lines.truncate(limits.lines);
    let longest = lines.iter().map(|line| line.moves.len()).max()?;
    let depth = depth.max(longest.min(limits.depth.into()) as u8);
    Some(Analysis { lines, depth, nodes, elapsed: started.elapsed() })
}

/// How many probes a proof may make.
fn max_probes(limits: &Limits) -> u32 {
    let min = if limits.time.is_some() { 0 } else { MIN_UNTIMED_PROBES };
    (limits.max_nodes(1) / NODES_PER_PROBE).clamp(min, VerdictSearch::DEFAULT_MAX_PROBES.into())
        as u32
}

/// `first`, and then the quickest attack against the longest defence, as far as time allows.
fn quickest_line(
    tables: Prober<'_>,
    start: &Position,
    first: Move,
    is_late: impl Fn() -> bool,
) -> Vec<Move> {
    let (mut line, mut position) = (vec![first], start.play_unchecked(first));
    while let Some(&(mv, _)) = tables.moves(&position).as_deref().and_then(<[_]>::first)
        && line.len() < u8::MAX.into()
    {
        line.push(mv);
        position = position.play_unchecked(mv);
        if is_late() {
            break;
        }
    }
    line
}

/// A search's `moves`, cut before any later one that the tables know to lose.
fn drawn_line(tables: Prober<'_>, start: &Position, mut moves: Vec<Move>) -> Line {
    let mut position = *start;
    let sound = moves.iter().take_while(|&&mv| {
        position = position.play_unchecked(mv);
        tables.probe(&position) == Some(Value::Draw)
    });
    let length = sound.count().max(1);
    moves.truncate(length);
    Line { score: Score::DRAW, proven: Some(Value::Draw), moves }
}
