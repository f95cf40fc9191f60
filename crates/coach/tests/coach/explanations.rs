//! Replays the line behind every explanation in many games, and checks each claim with a search
//! that shares no code with the coach's.

use std::collections::BTreeMap;

use naname_coach::{
    Coach, Concession, GameReview, Idea, Mark, Motif, Reason, Tactic, Verdict, Weakness,
};
use naname_engine::{Engine, Level};
use naname_rules::{Color, Game, Move, Outcome, Position, Square, Variant};

/// A game between two of the weaker levels, who err as people do.
fn game(engine: &mut Engine, variant: Variant, seed: u64) -> Game {
    let mut game = Game::new(Position::start(variant));
    while game.outcome().is_none() && game.ply() < 140 {
        let level = Level::new(1 + (seed % 5) as u8).unwrap();
        game.play(engine.choose_move(&game, level, seed).unwrap().best_move()).unwrap();
    }
    game
}

/// What `side` has gained since `start`, in men. A flying king that was there at the start is three.
fn gain(start: &Position, now: &Position, side: Color) -> i32 {
    let lost = |color| {
        let pieces = start.pieces(color).count() - now.pieces(color).count();
        let kings = start.kings(color).count().saturating_sub(now.kings(color).count());
        (pieces + if start.variant().kings_fly() { 2 * kings } else { 0 }) as i32
    };
    lost(!side) - lost(side)
}

/// Whether `side` wins or reaches `goal` with no capture due, whatever its opponent does with
/// `free` moves that are not captures.
fn forces(
    now: &Position,
    side: Color,
    free: u8,
    plies: u8,
    goal: &dyn Fn(&Position) -> bool,
) -> bool {
    let moves = now.legal_moves();
    let after = |mv: &Move, free| forces(&now.play_unchecked(*mv), side, free, plies - 1, goal);
    if moves.is_empty() {
        now.turn() != side
    } else if !now.must_capture() && goal(now) {
        true
    } else if plies == 0 {
        false
    } else if now.turn() == side {
        moves.iter().any(|mv| after(mv, free))
    } else if now.must_capture() {
        moves.iter().all(|mv| after(mv, free))
    } else {
        free > 0 && moves.iter().all(|mv| after(mv, free - 1))
    }
}

fn loses_material(start: &Position, next: &Position) -> bool {
    forces(next, next.turn(), 0, 15, &|now| gain(start, now, next.turn()) > 0)
}

fn replay(start: &Position, line: &[Move]) -> Vec<Position> {
    let mut positions = vec![*start];
    for &mv in line {
        positions.push(positions.last().unwrap().play(mv).expect("a line must be legal"));
    }
    positions
}

/// Checks every claim of `tactic`, and returns the position at its end. `captured` is the number of
/// pieces taken by the move that allowed it.
fn check(start: &Position, tactic: &Tactic, captured: u32) -> Position {
    let context = format!("{start:?} {tactic:?}");
    let (side, positions) = (start.turn(), replay(start, &tactic.line));
    let end = *positions.last().unwrap();
    let taken = |from: usize| -> u32 {
        tactic.line.iter().skip(from).step_by(2).map(|mv| mv.victims().count()).sum()
    };
    let kings = |position: &Position, color| position.kings(color).count();
    assert!(!tactic.line.is_empty() && (tactic.line.len() <= 15 || !tactic.proven), "{context}");
    assert!(!end.must_capture(), "the line stops amid captures: {context}");
    assert_eq!((tactic.takes, tactic.gives), (taken(0), captured + taken(1)), "{context}");
    assert_eq!(
        tactic.kings_taken,
        kings(start, !side).saturating_sub(kings(&end, !side)),
        "{context}"
    );
    assert_eq!(tactic.crowns, kings(&end, side) > kings(start, side), "{context}");
    assert_eq!(
        tactic.wins,
        Game::new(end).outcome().and_then(Outcome::winner) == Some(side),
        "{context}"
    );

    let lead = |at: &Position| at.pieces(side).count() as i32 - at.pieces(!side).count() as i32;
    let mut forcing = positions.iter().take_while(|at| at.turn() == side || at.must_capture());
    let sacrifices = forcing.any(|at| lead(at) < lead(start));
    let profits = tactic.takes > tactic.gives || tactic.kings_taken > 0;
    let fits = match tactic.motif {
        Motif::Capture => profits && tactic.line[0].is_capture() && !sacrifices,
        Motif::Shot => profits && sacrifices,
        Motif::Threat => profits && (!tactic.line[0].is_capture() || !tactic.proven) && !sacrifices,
        Motif::Breakthrough => tactic.crowns,
        Motif::Finish => tactic.wins,
        _ => false,
    };
    assert!(fits, "the motif is wrong: {context}");

    let goal = |now: &Position| match tactic.motif {
        _ if tactic.wins => false,
        Motif::Breakthrough => kings(now, side) > kings(start, side),
        _ => gain(start, now, side) >= gain(start, &end, side).max(1),
    };
    let is_forced = || (0..=3).any(|free| forces(&positions[1], side, free, 14, &goal));
    assert!(!tactic.proven || is_forced(), "there is a better defence: {context}");
    end
}

/// Whether `side` would have got as much as it has at `end`, by forcing play, after `other` too.
fn gets_as_much(
    start: &Position,
    other: Move,
    side: Color,
    tactic: &Tactic,
    end: &Position,
) -> bool {
    forces(&start.play_unchecked(other), side, 0, 15, &|now| match tactic.motif {
        _ if tactic.wins => false,
        Motif::Breakthrough => {
            now.kings(side).count() > start.kings(side).count() && gain(start, now, side) >= 0
        }
        _ => gain(start, now, side) >= gain(start, end, side),
    })
}

/// The weakness must be on the board at the end of the line.
fn check_concession(position: &Position, played: Move, concession: &Concession) {
    let (side, context) = (position.turn(), format!("{position:?} {concession:?}"));
    let end = *replay(&position.play_unchecked(played), &concession.line).last().unwrap();
    let lost = |color| position.pieces(color).count() - end.pieces(color).count();
    assert!(concession.weakness.applies_to(position.variant()), "{context}");
    match concession.weakness {
        Weakness::ExchangeWhenBehind => assert!(lost(side) > 0 && lost(!side) > 0, "{context}"),
        weakness => assert_eq!(weakness.squares(&end, side), Some(concession.squares), "{context}"),
    }
}

fn check_review(game: &Game, played: Move, verdict: &Verdict) -> String {
    let position = game.position();
    let context = format!("{position:?} {} {verdict:?}", position.move_text(played));
    replay(position, &verdict.best);
    replay(&position.play_unchecked(played), &verdict.replies);
    assert!(0.0 <= verdict.after && verdict.after <= verdict.before && verdict.before <= 1.0);
    assert_eq!(verdict.forced, position.legal_moves().len() == 1, "{context}");
    assert_eq!(verdict.mark, Mark::for_fall(verdict.before, verdict.after), "{context}");
    let Some(mark) = verdict.mark else {
        assert_eq!(verdict.reason, None, "{context}");
        return "unmarked".into();
    };
    assert!(!verdict.forced && verdict.best[0] != played, "{context}");
    match &verdict.reason {
        Some(Reason::Allows(tactic)) if !tactic.proven => {
            check(&position.play_unchecked(played), tactic, played.victims().count());
            "with best play".into()
        }
        Some(Reason::Misses(tactic)) if !tactic.proven => {
            check(position, tactic, 0);
            assert_eq!(verdict.best, tactic.line, "{context}");
            "with best play".into()
        }
        Some(Reason::Concedes(concession)) => {
            check_concession(position, played, concession);
            "concedes".into()
        }
        Some(Reason::Allows(tactic)) => {
            let end = check(&position.play_unchecked(played), tactic, played.victims().count());
            let anyway = gets_as_much(position, verdict.best[0], !position.turn(), tactic, &end);
            assert!(!anyway, "the best move allows it too: {context}");
            format!("allows {}", tactic.motif.code())
        }
        Some(Reason::Misses(tactic)) => {
            let end = check(position, tactic, 0);
            assert_eq!(verdict.best, tactic.line, "{context}");
            let anyway = gets_as_much(position, played, position.turn(), tactic, &end);
            assert!(!anyway, "the move played gains it too: {context}");
            format!("misses {}", tactic.motif.code())
        }
        Some(Reason::Draws(rule)) => {
            let mut continuation = game.clone();
            continuation.play(played).unwrap();
            assert_eq!(continuation.outcome(), Some(Outcome::Draw(*rule)), "{context}");
            "draws".into()
        }
        Some(other) => panic!("{other:?} has no check"),
        None => format!("unexplained {}", mark.code()),
    }
}

fn check_warning(coach: &mut Coach, game: &Game, played: Move) -> String {
    let position = game.position();
    let Some(tactic) = coach.warning(game, played).unwrap() else {
        let loses = |&mv: &Move| loses_material(position, &position.play_unchecked(mv));
        let is_avoidable_loss = loses(&played) && !position.legal_moves().iter().all(loses);
        return if is_avoidable_loss { "unwarned loss" } else { "no warning" }.into();
    };
    let end = check(&position.play_unchecked(played), &tactic, played.victims().count());
    assert!(tactic.takes > tactic.gives || tactic.kings_taken > 0 || tactic.wins, "{tactic:?}");
    let avoids = |&mv: &Move| !gets_as_much(position, mv, !position.turn(), &tactic, &end);
    assert!(position.legal_moves().iter().any(avoids), "no move avoids {tactic:?} in {position:?}");
    "warning".into()
}

fn check_hint(coach: &mut Coach, game: &Game) -> String {
    let (position, hint) = (game.position(), coach.hint(game).unwrap());
    let (moves, next) = (position.legal_moves(), position.play(hint.mv).unwrap());
    let safe = !loses_material(position, &next);
    let (from, to) = (hint.mv.from(), hint.mv.to());
    let is_man = position.men(position.turn()).contains(from);
    let is_own_neighbour = |square: Square| {
        let steps = (square.row().abs_diff(to.row()), square.column().abs_diff(to.column()));
        next.pieces(position.turn()).contains(square) && steps == (1, 1)
    };
    let holds = match &hint.idea {
        Idea::OnlyMove => moves.len() == 1,
        Idea::Tactic(tactic) => {
            check(position, tactic, 0) != *position && tactic.line[0] == hint.mv
        }
        Idea::ChooseCapture => moves.len() > 1 && hint.mv.is_capture(),
        Idea::Defend => safe && loses_material(position, &position.with_turn_passed()),
        Idea::Crown => position.crowns(hint.mv),
        Idea::Exchange | Idea::Simplify => safe && next.must_capture(),
        Idea::Threaten => loses_material(&next, &next.with_turn_passed()),
        Idea::Inflict(weakness) => weakness.squares(&next, next.turn()) == Some(hint.squares),
        Idea::Avoid(weakness) => weakness.squares(&next, position.turn()).is_none(),
        Idea::Run | Idea::Advance | Idea::Balance | Idea::Develop => is_man,
        Idea::Centre => hint.squares.contains(to) && !hint.squares.contains(from),
        Idea::Support | Idea::Connect => {
            hint.squares.any() && hint.squares.into_iter().all(is_own_neighbour)
        }
        Idea::Approach => !is_man && (hint.squares & position.pieces(next.turn())).any(),
        Idea::Restrict => (hint.squares & position.pieces(position.turn())).is_empty(),
        Idea::Careful => {
            let losing =
                moves.iter().filter(|&&mv| loses_material(position, &position.play_unchecked(mv)));
            safe && 2 * losing.count() >= moves.len()
        }
        Idea::Quiet => !position.must_capture(),
        _ => false,
    };
    assert!(holds, "{position:?} {hint:?}");
    assert!(naname_coach::view::CODE_TYPES.contains(&format!("\"{}\"", hint.idea.code())));
    format!("hint {}", hint.idea.code())
}

fn check_games(variant: Variant, games: u64, nodes: u64) {
    let (mut engine, mut seen) = (Engine::new(), BTreeMap::<String, u32>::new());
    for seed in 0..games {
        let whole = game(&mut engine, variant, seed);
        let mut coach = Coach::new(&mut engine).nodes(nodes);
        let mut game = Game::new(*whole.start());
        let mut review = GameReview::new(whole.clone());
        let mut reviewed: Vec<_> = std::iter::from_fn(|| review.next_move(&mut coach)).collect();
        reviewed.reverse();
        assert_eq!(reviewed.len(), whole.ply());
        for pair in reviewed.windows(2) {
            let uncharged = pair[0].verdict.after + pair[1].verdict.before - 1.0;
            assert!(uncharged.abs() < 1e-9, "a fall is charged to no move: {pair:?}");
        }
        for ((_, played), reviewed) in whole.history().zip(&reviewed) {
            let mut kinds = vec![check_review(&game, played, &reviewed.verdict)];
            kinds.push(check_warning(&mut coach, &game, played));
            // Even the weakest level seldom picks the wrong capture, as people often do.
            let captures = game.position().legal_moves();
            for &other in captures.iter().filter(|mv| mv.is_capture() && **mv != played) {
                let verdict = coach.review(&game, other).unwrap();
                kinds.push(format!("capture {}", check_review(&game, other, &verdict)));
                kinds.push(check_warning(&mut coach, &game, other));
            }
            kinds.extend(game.ply().is_multiple_of(3).then(|| check_hint(&mut coach, &game)));
            kinds.into_iter().for_each(|kind| *seen.entry(kind).or_default() += 1);
            game.play(played).unwrap();
        }
    }
    println!("{variant}: {seen:#?}");
    // Make sure that the games produced each main kind of explanation, or the checks above are
    // vacuous.
    for kind in [
        "allows capture",
        "allows shot",
        "misses",
        "with best play",
        "concedes",
        "warning",
        "hint tactic",
        "hint defend",
    ] {
        assert!(seen.keys().any(|seen| seen.contains(kind)), "no `{kind}` in {seen:?}");
    }
    // A loss of material gets no warning only if it is a sound sacrifice, or can be won back.
    assert!(seen.get("unwarned loss") < seen.get("warning"), "{seen:?}");
}

#[test]
fn every_explanation_holds() {
    std::thread::scope(|scope| {
        for &variant in Variant::ALL {
            scope.spawn(move || check_games(variant, 12, 1_500));
        }
    });
}

#[test]
#[ignore = "takes some minutes"]
fn every_explanation_holds_at_full_effort() {
    for &variant in Variant::ALL {
        check_games(variant, 40, Coach::DEFAULT_NODES);
    }
}
