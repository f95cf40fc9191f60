//! The opening explorer.

use naname_pdn::unstable::Explorer;
use naname_rules::{Game, Position, Variant};

use crate::read;

fn explorer(file: &str) -> Explorer {
    let mut explorer = Explorer::default();
    read(file).iter().for_each(|entry| explorer.add(entry.record()));
    explorer
}

fn after(moves: &str) -> Position {
    *Game::replay(Position::start(Variant::English), moves.split_whitespace()).unwrap().position()
}

fn fen(fen: &str) -> Position {
    Position::from_fen(Variant::English, fen).unwrap()
}

/// The number of games, then each move with its games, White's wins, draws and Black's wins.
fn stats(explorer: &Explorer, position: Position) -> String {
    let stats = explorer.stats(&position);
    let moves = stats.moves.iter().map(|&(mv, it)| {
        format!(", {} {}={}/{}/{}", position.move_text(mv), it.games, it.white, it.draws, it.black)
    });
    format!("{}{}", stats.games, moves.collect::<String>())
}

fn reaching(explorer: &Explorer, position: Position) -> Vec<usize> {
    explorer.games_reaching(position).collect()
}

#[test]
fn results_are_counted_by_colour_and_the_most_played_move_comes_first() {
    // In English draughts 1-0 is a win for Black.
    let games = explorer("1. 9-13 0-1 1. 11-15 1-0 1. 11-15 1-0 1. 11-15 1/2-1/2 1. 11-15 *");
    assert_eq!(stats(&games, after("")), "5, 11-15 4=0/1/2, 9-13 1=1/0/0");
    let games = explorer("1. 32-28 2-0");
    assert_eq!(stats(&games, Position::start(Variant::International)), "1, 32-28 1=1/0/0");
}

#[test]
fn transpositions_are_counted_together() {
    let games = explorer(
        "1. 9-13 24-20 2. 10-14 22-18 * 1. 9-14 * 1. 10-14 24-20 2. 9-13 22-18 * \
         1. 10-14 24-20 2. 9-13 28-24 *",
    );
    let position = after("9-13 24-20 10-14");
    assert_eq!(stats(&games, position), "3, 22-18 2=0/0/0, 28-24 1=0/0/0");
    assert_eq!(reaching(&games, position), [0, 2, 3]);
    assert_eq!(stats(&games, position.with_turn_passed()), "0");
}

#[test]
fn a_game_that_repeats_a_position_counts_once_with_its_first_move() {
    let games = explorer("[FEN \"W:WK30:BK4\"] 30-25 4-8 25-30 8-4 30-26 1/2-1/2");
    assert_eq!(stats(&games, fen("W:WK30:BK4")), "1, 30-25 1=0/1/0");
    assert_eq!(reaching(&games, fen("W:WK30:BK4")), [0]);
}

#[test]
fn a_game_that_ends_in_the_position_counts_without_a_move() {
    let games = explorer("1. 11-15 22-18 2. 15x22 * 1. 11-15 22-18 2. 15x22 25x18 *");
    assert_eq!(stats(&games, after("11-15 22-18 15x22")), "2, 25x18 1=0/0/0");
}

#[test]
fn games_from_a_fen_count_from_that_position() {
    let position = after("11-15");
    let games = explorer(&format!("[FEN \"{}\"] 1... 23-19 * 1. 11-15 23-19 *", position.fen()));
    assert_eq!(stats(&games, position), "2, 23-19 2=0/0/0");
    assert_eq!(reaching(&games, after("")), [1]);
}

#[test]
fn a_position_set_in_mid_game_may_have_more_pieces() {
    let games = explorer("[FEN \"W:W22:B9\"] 22-18 /FEN \"W:W22,23:B9\"/ 23-19 *");
    assert_eq!(stats(&games, fen("W:W22,23:B9")), "1, 23-19 1=0/0/0");
}

#[test]
fn variations_other_variants_and_unreadable_games_do_not_count() {
    let games = explorer(
        "[GameType \"26\"] 1. c3-d4 * [GameType \"40\"] * [GameType \"25\"] 1. g3-h4 (1. c3-d4) *",
    );
    let start = Position::start(Variant::Russian);
    assert_eq!(stats(&games, start), "1, g3-h4 1=0/0/0");
    assert_eq!(reaching(&games, start), [2]);
}
