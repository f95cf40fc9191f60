use std::collections::HashSet;

use naname_drills::{Drill, Exercise, Goal, Judgement, Side};
use naname_rules::{Game, Position, Variant};
use naname_tables::Tables;

use crate::tables_for;

const DEALS: u64 = 20;

fn every_drill() -> impl Iterator<Item = (Variant, Drill, Side)> {
    Variant::ALL.iter().copied().flat_map(|variant| {
        Drill::of(variant).iter().flat_map(move |&drill| Side::ALL.map(|s| (variant, drill, s)))
    })
}

fn deals(variant: Variant, drill: Drill, side: Side) -> impl Iterator<Item = Position> {
    let tables = tables_for(variant, drill, side);
    (0..DEALS).map(move |seed| drill.deal(tables, side, seed).unwrap())
}

/// The game of a player who always finds a best move.
fn play_out(exercise: &Exercise, start: Position) -> Game {
    let mut game = Game::new(start);
    loop {
        let standing = exercise.standing(&game).unwrap();
        assert!(standing.judgement.is_none_or(|j| j == Judgement::Keeps { cost: 0 }), "{game:?}");
        if standing.done {
            return game;
        }
        game.play(standing.reply.unwrap_or_else(|| standing.best[0])).unwrap();
    }
}

#[test]
fn every_drill_deals_varied_and_proven_positions() {
    for (variant, drill, side) in every_drill() {
        let dealt: HashSet<Position> = deals(variant, drill, side).collect();
        assert!(dealt.len() >= 12, "{variant} {drill:?} {side:?}: {}", dealt.len());
        for start in dealt {
            assert_eq!(start.turn(), side.color(variant));
            let exercise = Exercise::new(tables_for(variant, drill, side), start, side);
            assert!(exercise.is_some(), "{drill:?} {side:?} {start:?}");
        }
    }
}

/// The rules referee these games, with all their counts.
#[test]
fn best_play_reaches_the_goal_in_the_moves_promised() {
    for (variant, drill, side) in every_drill() {
        let start = deals(variant, drill, side).next().unwrap();
        let exercise = Exercise::new(tables_for(variant, drill, side), start, side).unwrap();
        let game = play_out(&exercise, start);
        let winner = game.outcome().and_then(|outcome| outcome.winner());
        let made = game.ply().div_ceil(2) as u32;
        match exercise.goal() {
            Goal::Win { best } => assert_eq!((winner, made), (Some(start.turn()), best)),
            Goal::Last { best, .. } => assert_eq!((winner, made), (Some(!start.turn()), best)),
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
            let (standing, here) = (exercise.standing(&game).unwrap(), *game.position());
            if standing.done || matches!(standing.judgement, Some(Judgement::Slip(_))) {
                return standing.done;
            }
            let mut careless = here.legal_moves().to_vec();
            careless.retain(|&mv| !here.play_unchecked(mv).must_capture());
            // The first move is the theme's own problem, which is not the opponent's doing.
            let own = rng.choice(careless).filter(|_| game.ply() > 0);
            game.play(standing.reply.or(own).unwrap_or_else(|| standing.best[0])).unwrap();
        }
    };
    let held = deals(variant, drill, side).filter(holds).count();
    assert!(held <= 3, "{held}");
}

#[test]
fn nothing_is_dealt_without_the_tables_or_in_another_variant() {
    assert_eq!(Drill::TwoKings.deal(&Tables::new(Variant::English), Side::Attack, 1), None);
    let russian = tables_for(Variant::Russian, Drill::TrappingAKing, Side::Attack);
    assert_eq!(Drill::TwoKings.deal(russian, Side::Attack, 1), None);
    assert_eq!(Drill::Petrov.materials(Variant::International, Side::Attack), []);
}
