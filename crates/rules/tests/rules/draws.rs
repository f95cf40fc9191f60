use naname_rules::{
    Color,
    DrawRule::{self, *},
    Game, Move, Outcome, Refusal,
    Variant::{self, *},
};

use crate::{game, position, rows};

fn countdown(game: &Game) -> (DrawRule, u8) {
    let nearest = game.draw_counts().nearest().unwrap();
    (nearest.rule, nearest.plies_left)
}

/// Plays on to the end with no capture, crowning or repetition, moving a man only when the count
/// of king moves is about to run out.
fn drift(game: &mut Game) -> bool {
    if let Some(outcome) = game.outcome() {
        return outcome.winner().is_none();
    }
    let start = *game.position();
    let urgent = matches!(countdown(game), (KingMoves, ..=2));
    let by_man = |mv: &Move| start.men(start.turn()).contains(mv.from());
    let mut moves = start.legal_moves().to_vec();
    moves.sort_by_key(|mv| by_man(mv) != urgent);
    for mv in moves.into_iter().filter(|&mv| !start.crowns(mv)) {
        game.play(mv).unwrap();
        if !game.position().must_capture() && game.occurrences() == 1 && drift(game) {
            return true;
        }
        game.undo();
    }
    false
}

#[test]
fn each_case_is_drawn_by_its_last_move_and_no_sooner() {
    for [variant, fen, rule, moves] in rows(include_str!("../data/draws.tsv")) {
        let variant: Variant = variant.parse().unwrap();
        // Brazilian draughts has the Russian draw rules.
        for variant in [variant].into_iter().chain((variant == Russian).then_some(Brazilian)) {
            let mut game = game(variant, fen, moves);
            assert_eq!(game.outcome().map(Outcome::code), Some(rule), "{variant} {fen}");
            assert_eq!(game.outcome().unwrap().winner(), None);
            game.undo();
            assert_eq!(game.outcome(), None, "{variant} {fen}");
        }
    }
}

#[test]
fn the_counts_of_small_endings_run_through_moves_by_men() {
    for variant in [Russian, Brazilian] {
        for (fen, rule, plies) in [
            ("W:WKc1,g1:BKd8,h8", FourOrFivePieces, 60),
            ("W:WKc1,e1,g1:BKd8,f8,h8", SixOrSevenPieces, 120),
        ] {
            let mut game = Game::new(position(variant, fen));
            assert!(drift(&mut game));
            assert_eq!((game.outcome(), game.ply()), (Some(Outcome::Draw(rule)), plies));
        }
    }
}

#[test]
fn a_lone_king_that_holds_the_long_diagonal_draws_in_five_moves() {
    let fen = "W:WKc1,Ke1,h2:BKh8";
    let moves = "c1-a3 h8-a1 a3-c5 a1-h8 e1-h4 h8-a1 h2-g3 a1-h8 c5-a3 h8-a1";
    assert_eq!(game(Russian, fen, moves).outcome(), Some(Outcome::Draw(LongDiagonal)));
    // The count stops when the king leaves the diagonal, or has to share it.
    assert_eq!(countdown(&game(Russian, fen, "c1-a3 h8-g7 a3-c1 g7-f8")).0, KingMoves);
    assert_eq!(countdown(&game(Russian, fen, "c1-b2")).0, KingMoves);
}

#[test]
fn in_pool_three_kings_have_until_the_lone_kings_thirteenth_move() {
    for (turn, plies) in [("B", 25), ("W", 26)] {
        let mut game = Game::new(position(Pool, &format!("{turn}:WK30,K31,K32:BK4")));
        assert!(drift(&mut game));
        assert_eq!((game.outcome(), game.ply()), (Some(Outcome::Draw(ThreeKingsVsOne)), plies));
        assert_eq!(game.position().turn(), Color::White, "the lone king moves last");
    }
    assert_eq!(countdown(&game(Pool, "B:WK30,K31,32:BK4", "")), (KingMoves, 60));
}

#[test]
fn in_spanish_the_count_starts_on_the_long_diagonal_and_runs_on_off_it() {
    let fen = "W:WK2,K3,K4:BK29";
    assert_eq!(countdown(&game(Spanish, fen, "")), (KingMoves, 40));
    assert_eq!(countdown(&game(Spanish, fen, "2-5")), (ThreeKingsOnLongDiagonal, 24));
    assert_eq!(countdown(&game(Spanish, fen, "2-5 29-25 5-2")), (ThreeKingsOnLongDiagonal, 22));
    assert_eq!(countdown(&game(Spanish, "W:WK2,K3,K4:BK32", "")), (KingMoves, 40));
}

#[test]
fn the_long_diagonal_has_no_rule_of_its_own_on_ten_by_ten() {
    assert_eq!(countdown(&game(International, "W:WK47,K48,K49:BK5", "")), (LoneKingVsThree, 32));
}

#[test]
fn a_capture_or_a_move_by_a_man_restarts_the_count_of_king_moves() {
    let fen = "B:WK22,K32:BK10,4";
    assert_eq!(countdown(&game(English, fen, "10-14 32-28")), (KingMoves, 78));
    assert_eq!(countdown(&game(English, fen, "10-14 32-28 4-8")), (KingMoves, 80));
    assert_eq!(countdown(&game(English, fen, "10-14 32-28 14-18 22x15")), (KingMoves, 80));
}

#[test]
fn the_move_that_brings_an_ending_about_is_not_counted() {
    assert_eq!(countdown(&game(International, "W:W7:BK45,K50", "7-2")), (LoneKingVsTwo, 10));
}

#[test]
fn a_loss_is_tested_before_a_draw() {
    // The eightieth king move shuts Black's king in its corner.
    let mut game = game(English, "B:W18,21,22,K26:BK29", "");
    let shuffle = ["29-25", "26-30", "25-29", "30-26"].into_iter().cycle();
    for text in shuffle.take(79).chain(["30-25"]) {
        game.play_on(game.position().parse_move(text).unwrap()).unwrap();
    }
    assert_eq!(countdown(&game), (KingMoves, 0));
    assert_eq!(game.outcome(), Some(Outcome::Blockade(Color::White)));
}

#[test]
fn a_side_without_a_move_loses() {
    let blocked = game(English, "B:W29:B17,25", "17-22");
    assert_eq!(blocked.outcome(), Some(Outcome::Blockade(Color::Black)));
}

#[test]
fn a_record_may_go_on_past_a_draw_and_a_game_may_not() {
    let mut game = game(English, "B:WK32:BK1", "1-5 32-28 5-1 28-32 1-5 32-28 5-1 28-32");
    let mv = game.position().parse_move("1-6").unwrap();
    assert_eq!(game.play(mv), Err(Refusal::GameOver));
    assert_eq!(game.play_on(mv), Ok(()));
    assert_eq!(game.ply(), 9);
}

#[test]
fn the_same_board_with_the_other_side_to_move_is_no_repetition() {
    let game = game(Russian, "W:WKc1,a3:BKb8,h8", "c1-d2 b8-a7 d2-h6 a7-b8 h6-c1");
    assert_eq!(game.position().with_turn_passed(), *game.start());
    assert_eq!(game.occurrences(), 1);
}
