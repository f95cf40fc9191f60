use std::collections::HashMap;

use naname_rules::{Game, Position, Variant, unstable::DrawCounts};
use naname_tables::{Value, Verdict};

use crate::{position, positions, tables};

/// Plain minimax under the draw counts: 1 if the side to move wins, and -1 if it loses. It takes
/// only draws from the tables.
fn minimax(
    position: Position,
    counts: DrawCounts,
    known: &mut HashMap<(Position, DrawCounts), i8>,
) -> i8 {
    let moves = position.legal_moves();
    if moves.is_empty() {
        return -1;
    } else if counts.nearest().is_some_and(|countdown| countdown.plies_left == 0)
        || tables(position.variant()).probe(&position) == Some(Value::Draw)
    {
        return 0;
    } else if let Some(&result) = known.get(&(position, counts)) {
        return result;
    }
    let after = |&mv| {
        let next = position.play_unchecked(mv);
        -minimax(next, counts.after(&position, &next), known)
    };
    let mut result = -1;
    for worth in moves.iter().map(after) {
        result = worth.max(result);
        if result == 1 {
            break;
        }
    }
    known.insert((position, counts), result);
    result
}

#[test]
fn a_verdict_agrees_with_playing_out_the_counts() {
    let (tables, mut known) = (tables(Variant::Russian), HashMap::new());
    let (mut drawn, mut proven) = (0, 0);
    for start in positions(Variant::Russian, 3).into_iter().step_by(11) {
        // Both sides play the slowest move that keeps the result, so that the counts run down.
        let mut game = Game::new(start);
        while let Some(value @ (Value::Win(_) | Value::Loss(_))) = tables.probe(game.position())
            && game.outcome().is_none()
            && game.ply() < 16
        {
            let result = minimax(*game.position(), game.draw_counts(), &mut known);
            match tables.verdict(&game).unwrap().proven() {
                Some(Value::Draw) => (assert_eq!(result, 0, "{game:?}"), drawn += 1),
                Some(proven_value) => {
                    (assert_eq!((proven_value, result != 0), (value, true)), proven += 1)
                }
                None => (assert_ne!(result, 0, "{game:?}"), ()),
            };
            let moves = tables.moves(game.position()).unwrap().into_iter();
            let keeping =
                moves.filter(|&(_, after)| after.cmp(&Value::Draw) == value.cmp(&Value::Draw));
            game.play(keeping.max_by_key(|(_, after)| after.plies()).unwrap().0).unwrap();
        }
    }
    assert!(drawn > 100 && proven > 100, "{drawn} drawn and {proven} proven");
}

/// Plays on without a capture or a repetition. The winner dawdles, so as to stay `late` plies
/// behind the nearest count, and stops with five plies left on it.
fn run_down_the_count(start: Position, late: u16) -> Option<Game> {
    let (tables, mut game) = (tables(start.variant()), Game::new(start));
    while let left @ 6.. = game.countdown()?.plies_left {
        let here = *game.position();
        let is_new = |next: Position| game.history().all(|(before, _)| *before != next);
        let moves = tables.moves(&here)?.into_iter().filter_map(|(mv, value)| {
            let next = here.play_unchecked(mv);
            let keeps = matches!(value, Value::Win(_)) == (here.turn() == start.turn());
            (keeps && is_new(next) && !next.must_capture()).then_some((mv, value.plies()?))
        });
        let (mv, _) = moves.min_by_key(|&(_, plies)| plies.abs_diff(u16::from(left) + late))?;
        game.play(mv).unwrap();
    }
    Some(game)
}

#[test]
fn three_kings_are_held_to_their_own_limit_in_each_variant() {
    use naname_rules::DrawRule::*;
    // In each, the kings take the long diagonal with their first move, or lose the win.
    for (variant, fen, rule, plies) in [
        (Variant::Pool, "W:WK20,K26,K31:BK30", ThreeKingsVsOne, 26),
        (Variant::Spanish, "W:WK3,K6,K16:BK2", ThreeKingsOnLongDiagonal, 25),
        (Variant::Czech, "W:WKh4,Kd2,Ke1:BKc1", KingMoves, 30),
    ] {
        let (start, mut known, mut seen) = (position(variant, fen), HashMap::new(), [0, 0]);
        // The slowest win there is. It is in time, because its first sacrifice ends the count.
        assert_eq!(tables(variant).verdict(&Game::new(start)), Some(Verdict::Win(25)));
        for game in (0..8).filter_map(|late| run_down_the_count(start, late)) {
            assert_eq!((game.countdown().unwrap().rule, game.ply() + 5), (rule, plies));
            let before = game.position();
            for (mv, verdict) in tables(variant).verdicts(&game).unwrap() {
                let next = before.play_unchecked(mv);
                let result = minimax(next, game.draw_counts().after(before, &next), &mut known);
                assert_eq!(verdict == Verdict::Draw, result == 0, "{mv:?} in {game:?}");
                if tables(variant).probe(&next) != Some(Value::Draw) {
                    seen[usize::from(result == 0)] += 1;
                }
            }
        }
        assert!(seen.iter().all(|&count| count >= 3), "{variant}: won and too slow {seen:?}");
    }
}

#[test]
fn a_proven_win_is_won_on_the_board() {
    let won = [
        (Variant::English, "W:WK29,K30:BK1"),
        (Variant::Russian, "W:WKa1,Kc1,Ke1:BKb8"),
        (Variant::Pool, "W:WK21,K22,K30:BK31"),
        (Variant::Italian, "W:WK22,K18:BK25,9"),
        (Variant::Spanish, "W:WK2,K9,K10:BK3"),
        (Variant::Czech, "W:WKa3,Kc3,Kc1:BKe1"),
    ];
    for (variant, fen) in won {
        let mut game = Game::new(position(variant, fen));
        let Some(Verdict::Win(plies)) = tables(variant).verdict(&game) else { panic!("{fen}") };
        while let Some(&(mv, _)) = tables(variant).verdicts(&game).unwrap().first() {
            game.play(mv).unwrap();
        }
        assert_eq!(game.outcome().unwrap().winner(), Some(game.start().turn()));
        assert_eq!(game.ply(), plies.into());
    }
}

#[test]
fn slow_play_lets_the_move_count_draw_a_won_ending() {
    let tables = tables(Variant::English);
    let mut game = Game::new(position(Variant::English, "W:WK29,K30:BK1"));
    // The attacker plays the slowest winning move that repeats no position.
    while game.ply() < 74 {
        let moves = tables.moves(game.position()).unwrap();
        let attacking = game.ply().is_multiple_of(2);
        let keeps = moves.iter().filter(|(_, value)| *value != Value::Draw);
        let fresh = keeps.filter(|&&(mv, value)| {
            let next = game.position().play_unchecked(mv);
            matches!(value, Value::Win(_)) == attacking
                && !(attacking && game.history().any(|(before, _)| *before == next))
        });
        game.play(fresh.max_by_key(|(_, value)| value.plies()).unwrap().0).unwrap();
    }
    assert!(matches!(tables.probe(game.position()), Some(Value::Win(7..))));
    assert_eq!(tables.verdict(&game), Some(Verdict::Draw));
}

#[test]
fn a_third_repetition_is_a_draw() {
    let (tables, start) = (tables(Variant::English), position(Variant::English, "W:WK29,K30:BK1"));
    let game = Game::replay(start, "29-25 1-5 25-29 5-1 29-25 1-5 25-29".split(' ')).unwrap();
    assert!(matches!(tables.probe(game.position()), Some(Value::Loss(_))));
    assert_eq!(tables.verdict(&game).unwrap().proven().and_then(Value::plies), None);
    let (best, verdict) = tables.verdicts(&game).unwrap()[0];
    assert_eq!((game.position().move_text(best).as_str(), verdict), ("5-1", Verdict::Draw));
}
