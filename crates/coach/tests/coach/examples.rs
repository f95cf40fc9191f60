//! Positions in which the right answer is plain to see.

use naname_coach::{Coach, Curve, GameReview, Idea, Mark, Motif, Reason, Verdict};
use naname_engine::{Engine, Score};
use naname_rules::{
    DrawRule, Game, Position, Refusal,
    Variant::{self, Brazilian, English, International, Russian},
};

/// An empty `fen` is the start.
pub fn game(variant: Variant, fen: &str, moves: &str) -> Game {
    let start = match fen {
        "" => Position::start(variant),
        _ => Position::from_fen(variant, fen).unwrap(),
    };
    Game::replay(start, moves.split_whitespace()).unwrap()
}

fn review(game: &Game, played: &str) -> Verdict {
    let played = game.position().parse_move(played).unwrap();
    Coach::new(&mut Engine::new()).review(game, played).unwrap()
}

#[test]
fn names_the_tactic_that_a_move_allows() {
    for (game, played, expected) in [
        (
            game(English, "W:W5,19,21,23,27,29,30,31:B1,2,3,7,11,12,20", ""),
            "21-17",
            (Motif::Shot, 1, 2),
        ),
        (game(English, "B:WK3,K23:BK10,K22", ""), "10-15", (Motif::Threat, 0, 1)),
        (
            game(Russian, "B:Wa5,c3,b2,d2,h2,a1,c1,e1,g1:Bb8,f8,h8,a7,c7,e7,b6,h6,e5", ""),
            "c7-d6",
            (Motif::Capture, 0, 1),
        ),
        (
            game(Russian, "W:Wa7,b4,g3,a1,g1:Bb8,f8,h8,g7,e3", ""),
            "b4-c5",
            (Motif::Breakthrough, 0, 0),
        ),
        (game(Brazilian, "B:WKg3,Kf2:Bh4,Kb2", ""), "b2-c3", (Motif::Shot, 1, 2)),
        // The engine alone overlooks this one, for its three sacrifices.
        (game(International, "", "32-28 18-23"), "37-32", (Motif::Shot, 3, 4)),
    ] {
        let verdict = review(&game, played);
        let Some(Reason::Allows(tactic)) = &verdict.reason else { panic!("{played}: {verdict:?}") };
        assert_eq!((tactic.motif, tactic.gives, tactic.takes), expected, "{played}");
    }
}

#[test]
fn shows_the_shot_that_a_move_misses() {
    let game = game(International, "", "32-28 18-23 37-32");
    let verdict = review(&game, "12-18");
    let Some(Reason::Misses(shot)) = &verdict.reason else { panic!("{verdict:?}") };
    assert_eq!((shot.motif, shot.gives, shot.takes), (Motif::Shot, 3, 4));
    assert_eq!(game.position().move_text(verdict.best[0]), "23-29");
    assert_eq!(review(&game, "23-29").mark, None);
}

#[test]
fn what_a_capture_takes_is_counted_against_what_it_loses() {
    // In both, 22x13 wins a man, and 22x15 is taken back.
    let warning = |game: &Game| {
        let mv = game.position().parse_move("22x15").unwrap();
        let tactic = Coach::new(&mut Engine::new()).warning(game, mv).unwrap();
        tactic.map(|tactic| (tactic.gives, tactic.takes))
    };
    let one_for_one = game(English, "W:W22,29,30,31,32:B1,3,6,10,17,18", "");
    assert_eq!(warning(&one_for_one), None);
    assert!(matches!(review(&one_for_one, "22x15").reason, Some(Reason::Misses(_))));
    assert_eq!(warning(&game(English, "W:W22,24,29,30,31:B3,6,10,17,18", "")), Some((1, 2)));
}

#[test]
fn a_forced_move_is_never_marked() {
    // Black has to take, and loses both pieces for it.
    let verdict = review(&game(Brazilian, "B:WKg3,Kf2:Bh4,Kb2", "b2-c3 f2-g1"), "h4xf2");
    assert_eq!((verdict.forced, verdict.mark), (true, None));
    assert!(verdict.after < 0.01);
}

#[test]
fn only_the_repetition_that_draws_is_marked() {
    let (fen, there_and_back) = ("W:WK29,K30,K31,K32:BK1", "29-25 1-5 25-29 5-1");
    assert_eq!(review(&game(English, fen, there_and_back), "29-25").mark, None);
    let nearly_drawn =
        game(English, &fen.replacen('W', "B", 1), "1-5 29-25 5-1 25-29 1-5 29-25 5-1");
    let verdict = review(&nearly_drawn, "25-29");
    assert_eq!(verdict.mark, Some(Mark::Blunder));
    assert_eq!(verdict.reason, Some(Reason::Draws(DrawRule::Repetition)));
}

#[test]
fn a_record_is_reviewed_past_a_draw() {
    let drawn = game(English, "B:WK3,K23:BK10,K22", "10-6 3-8 6-10 8-3 10-6 3-8 6-10 8-3");
    assert!(drawn.outcome().is_some());
    assert!(matches!(review(&drawn, "10-15").reason, Some(Reason::Allows(_))));
}

#[test]
fn an_illegal_move_is_refused() {
    let (start, later) = (game(English, "", ""), game(English, "", "11-15 22-18"));
    let step = start.position().parse_move("9-13").unwrap();
    let mut engine = Engine::new();
    assert_eq!(Coach::new(&mut engine).review(&later, step), Err(Refusal::CaptureRequired));
    assert_eq!(Coach::new(&mut engine).warning(&later, step), Err(Refusal::CaptureRequired));
}

#[test]
fn a_verdict_does_not_depend_on_earlier_ones() {
    let (game, mut engine) = (game(Russian, "", "c3-d4 f6-g5"), Engine::new());
    let moves = game.position().legal_moves();
    let mut coach = Coach::new(&mut engine).nodes(5_000);
    let forwards: Vec<_> = moves.iter().map(|&mv| coach.review(&game, mv)).collect();
    let backwards: Vec<_> = moves.iter().rev().map(|&mv| coach.review(&game, mv)).collect();
    assert!(forwards.iter().eq(backwards.iter().rev()));
}

#[test]
fn losing_a_man_from_a_level_position_is_a_blunder_in_every_variant() {
    for &variant in Variant::ALL {
        let chances = |hundredths| Curve::of(variant).chances(Score::from_hundredths(hundredths));
        assert_eq!(chances(0), 0.5);
        assert_eq!(Mark::for_loss(chances(0) - chances(-100)), Some(Mark::Blunder), "{variant}");
        assert_eq!(Mark::for_loss(chances(0) - chances(-10)), None, "{variant}");
    }
}

#[test]
fn a_fall_counts_for_less_once_the_game_is_decided() {
    for (before, after, mark) in [
        (0.95, 0.88, None),
        (0.12, 0.05, None),
        (0.55, 0.48, Some(Mark::Inaccuracy)),
        (0.70, 0.58, Some(Mark::Mistake)),
        (0.99, 0.50, Some(Mark::Blunder)),
        (0.50, 0.01, Some(Mark::Blunder)),
    ] {
        assert_eq!(Mark::for_fall(before, after), mark, "{before} to {after}");
    }
}

#[test]
fn a_game_review_goes_from_the_last_move_to_the_first() {
    let mut engine = Engine::new();
    let mut coach = Coach::new(&mut engine).nodes(10_000);
    let mut review = GameReview::new(game(International, "", "32-28 18-23 37-32 23-29"));
    let moves: Vec<_> = std::iter::from_fn(|| review.next_move(&mut coach)).collect();
    let marks: Vec<_> = moves.iter().map(|it| (it.ply, it.verdict.mark)).collect();
    assert_eq!(marks, [(4, None), (3, Some(Mark::Blunder)), (2, None), (1, None)]);
    let shot = &moves[0].verdict;
    assert!(shot.alternative.unwrap() < shot.after - 0.1, "{shot:?}");
    assert!(GameReview::new(game(English, "", "")).next_move(&mut coach).is_none());
}

#[test]
fn warns_of_a_loss_but_not_of_an_exchange_or_a_sound_sacrifice() {
    let warning = |game: &Game, text| {
        let mv = game.position().parse_move(text).unwrap();
        let tactic = Coach::new(&mut Engine::new()).warning(game, mv).unwrap();
        tactic.map(|tactic| (tactic.gives, tactic.takes))
    };
    assert_eq!(warning(&game(International, "", "32-28 18-23"), "37-32"), Some((3, 4)));
    assert_eq!(warning(&game(International, "", "32-28 18-23 37-32"), "23-29"), None);
    assert_eq!(warning(&game(English, "", "11-15"), "22-18"), None);
    // Three men ahead, the move hardly changes the chances, but it still loses material.
    let far_ahead = game(English, "W:W5,19,21,23,25,27,29,30,31,32:B1,2,3,7,11,12,20", "");
    assert_eq!(warning(&far_ahead, "21-17"), Some((1, 2)));
}

#[test]
fn hints_at_the_idea() {
    let hint = |game: &Game| {
        let hint = Coach::new(&mut Engine::new()).hint(game)?;
        Some((hint.idea, game.position().move_text(hint.mv)))
    };
    let (idea, mv) = hint(&game(International, "", "32-28 18-23 37-32")).unwrap();
    assert!(matches!(idea, Idea::Tactic(shot) if shot.motif == Motif::Shot) && mv == "23-29");
    assert_eq!(hint(&game(English, "", "11-15 22-18")), Some((Idea::OnlyMove, "15x22".into())));
    assert_eq!(hint(&game(English, "B:W18:B", "")), None);
}
