use naname_drills::{Exercise, Failure, Goal, Judgement, Side, Status};
use naname_rules::{Game, Position, Variant, Variant::*};
use naname_tables::Tables;

use crate::read;

const CORNER: &str = "B:WK32:BK15,K19";

fn after(variant: Variant, side: Side, fen: &str, moves: &str) -> (Goal, Status, Game) {
    let (tables, start) = read(variant, fen);
    let mut game = Game::new(start);
    for text in moves.split_whitespace() {
        game.play_text(text).unwrap();
    }
    let exercise = Exercise::new(tables, start, side).unwrap();
    (exercise.goal(), exercise.status(&game).unwrap(), game)
}

fn failure(failure: Failure) -> Option<Judgement> {
    Some(Judgement::Fails(failure))
}

#[test]
fn a_slow_move_costs_the_difference_to_the_best() {
    let (goal, status, _) = after(English, Side::Attack, CORNER, "15-10");
    assert_eq!(goal, Goal::Win { best: 8 });
    assert_eq!(status.judgement, Some(Judgement::Keeps { cost: 2 }));
    assert_eq!(status.moves_left, Some(9));
    // The opponent's reply changes neither the judgement nor the moves left.
    let (_, later, _) = after(English, Side::Attack, CORNER, "15-10 32-28");
    assert_eq!((later.judgement, later.moves_left), (status.judgement, Some(9)));
}

#[test]
fn a_failure_is_reported_at_once_with_the_reply_that_punishes_it() {
    for (mv, expected) in [("15-10", Failure::Draws), ("15-11", Failure::Loses { moves: 4 })] {
        let (_, status, game) = after(English, Side::Attack, CORNER, &format!("19-24 32-28 {mv}"));
        assert_eq!((status.judgement, status.done), (failure(expected), false));
        assert_eq!(game.position().move_text(status.reply.unwrap()), "28x19");
    }
}

#[test]
fn a_win_that_the_move_count_cuts_short_is_thrown_away() {
    // Each detour costs two moves, and the rules allow five for a win in three.
    let fen = "W:WKe5,Kh2:BKa7";
    let judged = |moves: &str| after(Russian, Side::Attack, fen, moves).1;
    assert_eq!(judged("h2-g1 a7-b8 e5-h2").judgement, Some(Judgement::Keeps { cost: 1 }));
    let late = judged("h2-g1 a7-b8 e5-h2 b8-a7 h2-e5 a7-b8 e5-h2");
    assert_eq!((late.judgement, late.reply), (failure(Failure::TooSlow), None));
}

#[test]
fn a_win_that_a_repetition_puts_in_doubt_is_not_played_on() {
    let twice = "19-24 32-28 24-19 28-32 19-24 32-28 24-19";
    assert_eq!(after(English, Side::Attack, CORNER, twice).1.judgement, failure(Failure::Unproven));
}

#[test]
fn a_defender_in_a_lost_ending_must_survive_three_quarters_of_the_best() {
    let (goal, status, _) = after(English, Side::Defend, "W:WK27:BK10,K15", "27-31");
    assert_eq!(goal, Goal::Survive { moves: 9, best: 12 });
    assert_eq!(status.judgement, Some(Judgement::Keeps { cost: 2 }));
    let (_, status, _) = after(English, Side::Defend, "W:WK27:BK10,K15", "27-23");
    assert_eq!(status.judgement, failure(Failure::TooShort { moves: 4 }));
}

#[test]
fn a_draw_is_held_until_a_rule_ends_the_game_or_the_danger_is_past() {
    let (fen, moves) = ("B:Wc7,Kh4,Kh2:BKb2", "b2-h8 c7-b8 h8-g7 h2-d6 g7-c3 h4-f2 c3-h8 f2-e3");
    let (goal, status, _) = after(Russian, Side::Defend, fen, moves);
    assert_eq!((goal, status.done), (Goal::Hold { moves: 5 }, false));
    assert!(after(Russian, Side::Defend, fen, &format!("{moves} h8-g7")).1.done);
    // A last move that loses is no success.
    assert!(!after(Russian, Side::Defend, fen, &format!("{moves} h8-e5")).1.done);

    let fen = "W:WK7:BK23";
    assert!(!after(English, Side::Defend, fen, "7-2 23-18 2-6").1.done);
    assert!(after(English, Side::Defend, fen, "7-2 23-18 2-6 18-14 6-1").1.done);
}

#[test]
fn a_defender_is_shown_the_long_diagonal_first() {
    let (_, status, _) = after(International, Side::Defend, "B:W34,K39,50:BK19", "");
    let on_it = status.best.iter().map(|mv| International.long_diagonal().contains(mv.to()));
    assert_eq!(on_it.collect::<Vec<_>>(), [[true; 7].as_slice(), &[false; 4]].concat());
}

#[test]
fn there_is_no_exercise_without_a_proven_goal() {
    let exercise = |variant, fen, side| {
        let (tables, start) = read(variant, fen);
        Exercise::new(tables, start, side).is_some()
    };
    assert!(!exercise(English, "B:WK1:BK32", Side::Attack), "drawn");
    assert!(!exercise(English, CORNER, Side::Defend), "won");
    assert!(!exercise(English, "W:W5:BK1", Side::Defend), "over");
    let start = Position::from_fen(English, CORNER).unwrap();
    assert!(Exercise::new(&Tables::new(English), start, Side::Attack).is_none());
}
