//! The levels in endings that they lead, against perfect defence and with no tables of their own.

use naname_engine::{Engine, Level};
use naname_rules::{Color, Game, Move, Position, Variant};
use naname_tables::{Tables, Value};

use crate::{game, random_kings};

fn tables(variant: Variant, material: &str) -> Tables {
    let tables = Tables::new(variant);
    tables.build(material.parse().unwrap()).unwrap();
    tables
}

/// One of the moves that hold out longest.
fn defence(tables: &Tables, position: &Position, rng: &mut fastrand::Rng) -> Move {
    let moves = tables.moves(position).unwrap();
    let best = moves.iter().take_while(|(_, value)| *value == moves[0].1).count();
    moves[rng.usize(..best)].0
}

/// Plays to the end, with the level as White.
fn play_out(mut game: Game, level: u8, seed: u64, tables: &Tables) -> Game {
    let (mut engine, level) = (Engine::new(), Level::new(level).unwrap());
    let mut rng = fastrand::Rng::with_seed(seed);
    while game.outcome().is_none() {
        let mv = match game.position().turn() {
            Color::White => engine.choose_move(&game, level, seed).unwrap().best_move(),
            Color::Black => defence(tables, game.position(), &mut rng),
        };
        game.play(mv).unwrap();
    }
    game
}

fn is_won(game: &Game) -> bool {
    game.outcome().unwrap().winner() == Some(Color::White)
}

#[test]
fn from_level_five_a_lone_king_is_caught() {
    for (variant, kings) in [(Variant::English, 2), (Variant::Russian, 4)] {
        let tables = tables(variant, &format!("{kings}k-1k"));
        let mut rng = fastrand::Rng::with_seed(1);
        for level in 5..=9 {
            let starts = std::iter::repeat_with(|| random_kings(variant, kings, 1, &mut rng))
                .filter(|start| matches!(tables.probe(start), Some(Value::Win(9..))));
            let games = starts
                .zip(0..20)
                .map(|(start, seed)| play_out(Game::new(start), level, seed, &tables));
            let wins = games.filter(is_won).count();
            assert!(wins >= 19, "{variant}, level {level}: {wins} of 20");
        }
    }
}

#[test]
fn no_level_gives_a_king_away_as_the_count_runs_out() {
    for (variant, fen, material, levels) in [
        (Variant::English, "W:WK10,K21:BK26", "2k-1k", 1..=8),
        (Variant::English, "W:WK29,K30,K31:BK1", "3k-1k", 1..=4),
        (Variant::Russian, "W:WKc1,Ke1,Kg1:BKh8", "3k-1k", 1..=10),
        (Variant::Brazilian, "W:WKa1,Kc1,Ke1:BKh4", "3k-1k", 1..=4),
        (Variant::International, "W:WK47,K48:BK5", "2k-1k", 1..=10),
    ] {
        let tables = tables(variant, material);
        for (level, seed) in levels.flat_map(|level| (1..=2).map(move |seed| (level, seed))) {
            let end = play_out(game(variant, fen), level, seed, &tables);
            let mut replay = game(variant, fen);
            for (before, mv) in end.history() {
                let is_near = replay.countdown().is_some_and(|count| count.plies_left < 16);
                replay.play(mv).unwrap();
                let after = replay.position();
                // A low level may be forked, and then every move leaves a king to be taken.
                let was_avoidable = before
                    .legal_moves()
                    .iter()
                    .any(|&mv| !before.play_unchecked(mv).must_capture());
                // The first two levels are meant to overlook a threat to a piece that stands still.
                let is_seen = |capture: &Move| level > 2 || capture.victims().contains(mv.to());
                let gives_king = before.turn() == Color::White
                    && after.legal_moves().iter().any(|reply| reply.is_capture() && is_seen(reply))
                    && replay.outcome().is_none();
                if is_near && gives_king && was_avoidable {
                    let wins = matches!(tables.probe(after), Some(Value::Loss(..=12)));
                    assert!(wins, "{variant}, level {level}, seed {seed}: {}", after.fen());
                }
            }
        }
    }
}
