//! The objects that the page receives.

use std::time::Duration;

use naname_coach::{Coach, Weakness, view};
use naname_engine::{Engine, Limits};
use naname_rules::{
    Color::{Black, White},
    Variant::{English, International},
};
use naname_tables::Value;
use serde_json::json;

use crate::examples::game;

#[test]
fn an_allowed_tactic_begins_after_the_move_and_a_missed_one_instead_of_it() {
    for (moves, played, kind) in
        [("32-28 18-23", "37-32", "allows"), ("32-28 18-23 37-32", "12-18", "misses")]
    {
        let game = game(International, "", moves);
        let played = game.position().parse_move(played).unwrap();
        let verdict = Coach::new(&mut Engine::new()).review(&game, played).unwrap();
        let verdict = json!(view::Verdict::new(game.position(), played, &verdict));
        assert_eq!([&verdict["mark"], &verdict["reason"]["kind"]], ["blunder", kind]);
        let tactic = &verdict["reason"]["tactic"];
        assert_eq!([&tactic["motif"], &tactic["line"][0]], ["shot", "23-29"]);
        assert_eq!([&tactic["gives"], &tactic["takes"], &tactic["kingsTaken"]], [3, 4, 0]);
    }
}

#[test]
fn a_proven_result_names_the_winner_and_counts_its_remaining_moves() {
    for (value, mover, plies_played, winner, moves) in [
        (Value::Win(5), White, 0, Some("white"), 3),
        (Value::Win(5), White, 1, Some("white"), 2),
        (Value::Loss(4), White, 1, Some("black"), 2),
        (Value::Loss(4), Black, 0, Some("white"), 2),
        (Value::Draw, Black, 1, None, 0),
    ] {
        let proven = view::Proven::new(value, mover, plies_played);
        assert_eq!(json!(proven), json!({ "winner": winner, "moves": moves }), "{value:?}");
    }
}

#[test]
fn a_hint_has_the_code_of_its_idea() {
    let game = game(English, "", "11-15 22-18");
    let hint = Coach::new(&mut Engine::new()).hint(&game).unwrap();
    assert_eq!(
        json!(view::Hint::new(game.position(), &hint)),
        json!({ "idea": "only_move", "weakness": null, "squares": [], "tactic": null, "move": "15x22" })
    );
}

#[test]
fn best_lines_are_scored_for_white_and_certain_if_the_search_ends_early() {
    let game = game(English, "B:W18:B14", "");
    let analysis = Engine::new().search(&game, &Limits::new().depth(4)).unwrap();
    let lines = |time| view::BestLines::new(game.position(), &analysis, time);
    let best = lines(Duration::MAX).lines.remove(0);
    assert_eq!((best.moves, best.wins_in), (vec!["14x23".to_owned()], Some(1)));
    assert!(best.hundredths < 0 && best.chances < 0.01);
    assert!(lines(Duration::MAX).certain && !lines(Duration::ZERO).certain);
}

#[test]
fn the_typescript_type_lists_every_weakness() {
    let (weaknesses, _) = view::CODE_TYPES.split_once(';').unwrap();
    let listed: Vec<&str> = weaknesses.split('"').skip(1).step_by(2).collect();
    assert_eq!(listed, Weakness::ALL.iter().map(|weakness| weakness.code()).collect::<Vec<_>>());
}
