//! What is a puzzle, and what is not.

use naname_coach::Coach;
use naname_engine::Engine;
use naname_rules::{Position, Variant};

fn solution(fen: &str) -> Option<String> {
    let start = Position::from_fen(Variant::English, fen).unwrap();
    let line = Coach::new(&mut Engine::new()).nodes(20_000).puzzle(&start)?;
    Some(start.line_text(&line).join(" "))
}

#[test]
fn the_solution_runs_until_the_gain_is_on_the_board() {
    let fen = "W:W13,19,21,22,23,24,25,27,28,29,30:B1,2,3,5,6,8,10,12,14,15,20";
    assert_eq!(solution(fen).unwrap(), "13-9 6x13 22-17 13x22 25x4");
}

#[test]
fn a_puzzle_has_a_choice_and_exactly_one_winning_move() {
    for (fen, why) in [
        ("B:W21-32:B1-12", "no move wins"),
        ("B:W14,16,25:B1,2,3,4,6,7", "the shot wins, and so does the rest"),
        ("B:W18,30,31:B1,2,15", "the capture is forced"),
        ("B:W18,19,30,31:B1,2,3,15", "either capture wins"),
        ("B:W18:B", "the game is over"),
    ] {
        assert_eq!(solution(fen), None, "{why}");
    }
}
