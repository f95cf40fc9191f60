//! The index of positions.

use naname_pdn::unstable::{
    BATCH_GAMES, IndexBuilder, bucket_of, moves_hash, ranked_moves, visits,
};
use naname_rules::{Game, Position, Variant};

use crate::{read, read_valid};

fn index(file: &str) -> Vec<Vec<u8>> {
    let mut builder = IndexBuilder::default();
    read(file).iter().for_each(|entry| builder.add(entry.record()));
    builder.finish()
}

fn after(moves: &str) -> Position {
    *Game::replay(Position::start(Variant::English), moves.split_whitespace()).unwrap().position()
}

fn fen(fen: &str) -> Position {
    Position::from_fen(Variant::English, fen).unwrap()
}

/// Each game that reaches `position`, with the move that it plays there.
fn found(index: &[Vec<u8>], position: Position) -> Vec<String> {
    let moves = ranked_moves(&position);
    let describe = |game, rank: Option<u8>| match rank {
        Some(rank) => format!("{game} {}", position.move_text(moves[usize::from(rank)])),
        None => format!("{game}"),
    };
    visits(&index[bucket_of(&position)], &position).map(|it| describe(it.game, it.rank)).collect()
}

#[test]
fn transpositions_are_found_together() {
    let games = index(
        "1. 9-13 24-20 2. 10-14 22-18 * 1. 9-14 * 1. 10-14 24-20 2. 9-13 22-18 * \
         1. 10-14 24-20 2. 9-13 28-24 *",
    );
    let position = after("9-13 24-20 10-14");
    assert_eq!(found(&games, position), ["0 22-18", "2 22-18", "3 28-24"]);
    assert!(found(&games, position.with_turn_passed()).is_empty());
}

#[test]
fn a_game_that_repeats_a_position_is_found_once_with_its_first_move() {
    for (first, back, second) in [("30-25", "25-30", "30-26"), ("30-26", "26-30", "30-25")] {
        let games = index(&format!("[FEN \"W:WK30:BK4\"] {first} 4-8 {back} 8-4 {second} *"));
        assert_eq!(found(&games, fen("W:WK30:BK4")), [format!("0 {first}")]);
    }
}

#[test]
fn a_game_that_ends_in_the_position_is_found_without_a_move() {
    let games = index("1. 11-15 22-18 2. 15x22 * 1. 11-15 22-18 2. 15x22 25x18 *");
    assert_eq!(found(&games, after("11-15 22-18 15x22")), ["0", "1 25x18"]);
}

#[test]
fn games_from_a_fen_are_found_from_that_position() {
    let position = after("11-15");
    let games = index(&format!("[FEN \"{}\"] 1... 23-19 * 1. 11-15 23-19 *", position.fen()));
    assert_eq!(found(&games, position), ["0 23-19", "1 23-19"]);
    assert_eq!(found(&games, after("")), ["1 11-15"]);
}

#[test]
fn a_position_set_in_mid_game_is_found() {
    let games = index("[FEN \"W:W22:B9\"] 22-18 /FEN \"W:W22,23:B9\"/ 23-19 *");
    assert_eq!(found(&games, fen("B:W18:B9")), ["0"]);
    assert_eq!(found(&games, fen("W:W22,23:B9")), ["0 23-19"]);
}

#[test]
fn variations_other_variants_and_unreadable_games_are_not_found() {
    let games = index(
        "[GameType \"26\"] 1. c3-d4 * [GameType \"40\"] * [GameType \"25\"] 1. g3-h4 (1. c3-d4) *",
    );
    assert_eq!(found(&games, Position::start(Variant::Russian)), ["2 g3-h4"]);
}

#[test]
fn every_position_of_a_long_game_is_found_in_every_variant() {
    for &variant in Variant::ALL {
        let (mut game, mut first_visits) = (Game::new(Position::start(variant)), Vec::new());
        while game.outcome().is_none() && game.ply() < 150 {
            let position = *game.position();
            let moves = ranked_moves(&position);
            let mv = moves[game.ply() * 7 % moves.len()];
            if first_visits.iter().all(|&(seen, _)| seen != position) {
                first_visits.push((position, mv));
            }
            game.play_on(mv).unwrap();
        }
        let games = index(&naname_pdn::Record::from_game(&game).to_string());
        for (position, mv) in first_visits {
            assert_eq!(found(&games, position), [format!("0 {}", position.move_text(mv))]);
        }
    }
}

#[test]
fn a_full_batch_takes_no_more_and_the_next_counts_from_nought() {
    let (record, mut builder) = (read_valid("1. 11-15 *"), IndexBuilder::default());
    (0..=BATCH_GAMES).for_each(|_| builder.add(Some(&record)));
    assert!(builder.is_full());
    let games = found(&builder.finish(), after("11-15"));
    assert_eq!(games, (0..BATCH_GAMES).map(|game| game.to_string()).collect::<Vec<_>>());
    builder.add(Some(&record));
    assert_eq!(found(&builder.finish(), after("11-15")), ["0"]);
}

#[test]
fn a_damaged_bucket_finds_nothing() {
    for length in 0..20 {
        assert_eq!(visits(&vec![0xff; length], &after("")).count(), 0);
    }
}

/// Browsers have stored these.
#[test]
fn the_format_stays_the_same() {
    let bucket = bucket_of(&after(""));
    let bytes = index("1. 9-13 * 1. 11-15 *").swap_remove(bucket);
    let words: Vec<u64> = bytes.as_chunks().0.iter().map(|&it| u64::from_le_bytes(it)).collect();
    let line = moves_hash(&read_valid("1. 11-15 *"));
    assert_eq!(
        format!("{bucket} {words:x?} {line:x}"),
        "28 [37a63fee4e00000, 37a63fee4e00104] 6b44417c328ef96e"
    );
}

#[test]
fn a_line_is_known_by_its_moves_and_their_order() {
    let key = |text| moves_hash(&read_valid(text));
    let game = key("1. 9-13 24-20 2. 10-14 *");
    assert_eq!(game, key("[Black \"Anna\"] 9-13! {Edinburgh} 24-20 (22-18) 10-14 1-0"));
    assert_ne!(game, key("1. 10-14 24-20 2. 9-13 *"));
    assert_ne!(game, key("1. 9-13 24-20 *"));
}
