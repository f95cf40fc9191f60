use std::collections::HashSet;

use naname_drills::{Drill, Exercise, Goal, Judgement, Side};
use naname_rules::{Game, Position, Variant};
use naname_tables::Tables;

use crate::tables_for;

const SEEDS: u64 = 20;

fn every_drill() -> impl Iterator<Item = (Variant, Drill, Side)> {
    Variant::ALL.iter().copied().flat_map(|variant| {
        Drill::of(variant).iter().flat_map(move |&drill| Side::ALL.map(|s| (variant, drill, s)))
    })
}

fn positions(variant: Variant, drill: Drill, side: Side) -> impl Iterator<Item = Position> {
    let tables = tables_for(variant, drill, side);
    (0..SEEDS).map(move |seed| drill.generate(tables, side, seed).unwrap())
}

/// The game of a player who always finds a best move.
fn play_out(exercise: &Exercise, start: Position) -> Game {
    let mut game = Game::new(start);
    loop {
        let status = exercise.status(&game).unwrap();
        assert!(status.judgement.is_none_or(|j| j == Judgement::Keeps { cost: 0 }), "{game:?}");
        if status.done {
            return game;
        }
        game.play(status.reply.unwrap_or_else(|| status.best[0])).unwrap();
    }
}

#[test]
fn every_drill_generates_varied_and_proven_positions() {
    for (variant, drill, side) in every_drill() {
        let generated: HashSet<Position> = positions(variant, drill, side).collect();
        assert!(generated.len() >= 12, "{variant} {drill:?} {side:?}: {}", generated.len());
        for start in generated {
            assert_eq!(start.turn(), side.color(variant));
            let exercise = Exercise::new(tables_for(variant, drill, side), start, side);
            assert!(exercise.is_some(), "{drill:?} {side:?} {start:?}");
        }
    }
}

/// The games are played through `Game`, so every draw rule applies.
#[test]
fn best_play_reaches_the_goal_in_the_moves_promised() {
    for (variant, drill, side) in every_drill() {
        let start = positions(variant, drill, side).next().unwrap();
        let exercise = Exercise::new(tables_for(variant, drill, side), start, side).unwrap();
        let game = play_out(&exercise, start);
        let winner = game.outcome().and_then(|outcome| outcome.winner());
        let made = game.ply().div_ceil(2) as u32;
        match exercise.goal() {
            Goal::Win { best } => assert_eq!((winner, made), (Some(start.turn()), best)),
            Goal::Survive { best, .. } => assert_eq!((winner, made), (Some(!start.turn()), best)),
            Goal::Hold { moves } => assert!(winner.is_none() && made <= moves, "{game:?}"),
        }
    }
}

#[test]
fn a_defender_who_only_avoids_leaving_a_piece_hanging_is_caught_out() {
    let (variant, drill, side) = (Variant::Russian, Drill::LongDiagonal, Side::Defend);
    let mut rng = fastrand::Rng::with_seed(1);
    let holds = |start: &Position| {
        let exercise = Exercise::new(tables_for(variant, drill, side), *start, side).unwrap();
        let mut game = Game::new(*start);
        loop {
            let (status, here) = (exercise.status(&game).unwrap(), *game.position());
            if status.done || matches!(status.judgement, Some(Judgement::Fails(_))) {
                return status.done;
            }
            let mut careless = here.legal_moves().to_vec();
            careless.retain(|&mv| !here.play_unchecked(mv).must_capture());
            // Play the first move correctly, since that problem comes from the theme and not from
            // the opponent.
            let own = rng.choice(careless).filter(|_| game.ply() > 0);
            game.play(status.reply.or(own).unwrap_or_else(|| status.best[0])).unwrap();
        }
    };
    let held = positions(variant, drill, side).filter(holds).count();
    assert!(held <= 3, "{held}");
}

#[test]
fn nothing_is_generated_without_the_tables_or_in_another_variant() {
    assert_eq!(Drill::TwoKings.generate(&Tables::new(Variant::English), Side::Attack, 1), None);
    let russian = tables_for(Variant::Russian, Drill::TrappingAKing, Side::Attack);
    assert_eq!(Drill::TwoKings.generate(russian, Side::Attack, 1), None);
    assert_eq!(Drill::Petrov.materials(Variant::International, Side::Attack), []);
}
