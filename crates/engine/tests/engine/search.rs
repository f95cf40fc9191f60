//! What a search promises, in every variant.

use std::{
    collections::HashSet,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use naname_engine::{Engine, Level, Limits, Score};
use naname_rules::{Game, Position, Variant};

use crate::{game, random_kings};

/// The positions of a game of arbitrary moves.
fn random_game(variant: Variant, seed: usize) -> Vec<Game> {
    let (mut game, mut games) = (Game::new(Position::start(variant)), Vec::new());
    while game.outcome().is_none() {
        games.push(game.clone());
        let moves = game.position().legal_moves();
        let pick = (seed * 7919 + game.ply() * game.ply() * (seed + 31)) % 1009;
        game.play(moves[pick % moves.len()]).unwrap();
    }
    games
}

/// Whether the side to move wins within `plies`, by trying everything.
fn wins_within(game: &mut Game, plies: u32) -> bool {
    let moves = game.position().legal_moves();
    plies > 0
        && game.outcome().is_none()
        && moves.iter().any(|&mv| then(game, mv, plies, loses_within))
}

fn loses_within(game: &mut Game, plies: u32) -> bool {
    match game.outcome() {
        Some(outcome) => outcome.winner().is_some(),
        None if plies == 0 => false,
        None => game.position().legal_moves().iter().all(|&mv| then(game, mv, plies, wins_within)),
    }
}

fn then(
    game: &mut Game,
    mv: naname_rules::Move,
    plies: u32,
    ask: fn(&mut Game, u32) -> bool,
) -> bool {
    game.play_on(mv).unwrap();
    let answer = ask(game, plies - 1);
    game.undo();
    answer
}

#[test]
fn distances_to_win_agree_with_trying_everything() {
    for &variant in Variant::ALL {
        let mut checked = 0;
        for mut game in
            (0..12).flat_map(|seed| random_game(variant, seed).into_iter().rev().take(5))
        {
            let score = Engine::new().search(&game, &Limits::new().nodes(30_000)).unwrap().score();
            let shortest = (1..=3).find(|&plies| wins_within(&mut game, plies));
            assert_eq!(score.plies_to_win().filter(|&plies| plies <= 3), shortest, "{game:?}");
            if let Some(plies) = score.plies_to_loss().filter(|&plies| plies <= 4) {
                assert!(loses_within(&mut game, plies) && !loses_within(&mut game, plies - 2));
            }
            checked += usize::from(shortest.is_some());
        }
        assert!(checked > 5, "{variant}");
    }
}

#[test]
fn a_win_in_two_moves_is_never_pruned() {
    let mut games = vec![game(Variant::Russian, "W:WKc7,Kh4,Kg1:BKe1")];
    let mut rng = fastrand::Rng::with_seed(1);
    for &variant in Variant::ALL {
        let positions = std::iter::repeat_with(|| random_kings(variant, 3, 1, &mut rng));
        let wins = positions
            .map(Game::new)
            .filter(|game| wins_within(&mut game.clone(), 3) && !wins_within(&mut game.clone(), 1));
        games.extend(wins.take(15));
    }
    for mut game in games {
        let by_depth =
            (3..=9).map(|depth| Engine::new().search(&game, &Limits::new().depth(depth)));
        let levels = (5..=10).map(|number| Level::new(number).unwrap());
        let by_level = levels.map(|level| Engine::new().choose_move(&game, level, 1));
        for analysis in by_depth.chain(by_level).flatten().collect::<Vec<_>>() {
            assert_eq!(analysis.score().plies_to_win(), Some(3), "{game:?}");
            assert!(then(&mut game, analysis.best_move(), 3, loses_within), "{game:?}");
        }
    }
}

#[test]
fn a_win_in_three_moves_is_never_pruned() {
    let mut rng = fastrand::Rng::with_seed(1);
    for &variant in Variant::ALL {
        let mut found = 0;
        while found < 60 {
            // Random play gives the sacrifices and the blockades that an evaluation does not foresee.
            let mut position = Position::start(variant);
            while let Some(&mv) = rng.choice(position.legal_moves().iter()) {
                let mut game = Game::new(position);
                if position.occupied().count() <= 7
                    && position.kings(position.turn()).count() <= 1
                    && wins_within(&mut game, 5)
                    && !wins_within(&mut game, 3)
                {
                    found += 1;
                    let analysis = Engine::new().search(&game, &Limits::new().depth(5)).unwrap();
                    assert_eq!(analysis.score().plies_to_win(), Some(5), "{position:?}");
                    assert_eq!(analysis.best().moves().len(), 5, "{position:?}");
                    assert!(then(&mut game, analysis.best_move(), 5, loses_within), "{position:?}");
                }
                position = position.play_unchecked(mv);
            }
        }
    }
}

#[test]
fn a_win_that_comes_after_the_draw_is_not_one() {
    let start = Position::from_fen(Variant::Russian, "W:WKc7,Kh4,Kg1:BKe1").unwrap();
    let mut game = Game::new(start);
    // Wander until two plies of the count are left, in a position that would be won in three.
    let mut rng = fastrand::Rng::with_seed(1);
    while !(game.countdown().unwrap().plies_left == 2
        && game.outcome().is_none()
        && wins_within(&mut Game::new(*game.position()), 3)
        && !wins_within(&mut game, 3))
    {
        let moves = game.position().legal_moves();
        if game.outcome().is_some() || game.position().must_capture() {
            game = Game::new(start);
        } else {
            game.play(moves[rng.usize(..moves.len())]).unwrap();
        }
    }
    let analysis = Engine::new().search(&game, &Limits::new().depth(3)).unwrap();
    // Giving up a king restarts the count, which may allow a longer win.
    assert_eq!(analysis.score().plies_to_win(), wins_within(&mut game, 5).then_some(5));
}

#[test]
fn threads_beyond_the_cores_are_not_started() {
    let cores = std::thread::available_parallelism().unwrap().get();
    let mut engine = Engine::new();
    engine.set_threads(256);
    assert_eq!(engine.threads(), cores.min(256));
}

#[test]
fn lines_are_legal_distinct_and_best_first() {
    for &variant in Variant::ALL {
        let mut engine = Engine::new();
        for game in random_game(variant, 1) {
            let analysis = engine.search(&game, &Limits::new().nodes(3_000).lines(3)).unwrap();
            let lines = analysis.lines();
            let firsts: HashSet<_> = lines.iter().map(|line| line.first_move()).collect();
            assert_eq!(firsts.len(), game.position().legal_moves().len().min(3));
            assert!(lines.is_sorted_by_key(|line| -line.score()));
            for line in lines {
                line.moves().iter().try_fold(*game.position(), |at, &mv| at.play(mv)).unwrap();
            }
        }
    }
}

#[test]
fn a_node_limit_is_kept_and_repeats_after_clearing() {
    for &variant in Variant::ALL {
        let (game, limits) = (Game::new(Position::start(variant)), Limits::new().nodes(20_000));
        let mut engine = Engine::new();
        let first = engine.search(&game, &limits).unwrap();
        engine.search(&random_game(variant, 2)[9], &Limits::new().nodes(50_000));
        engine.clear();
        let second = engine.search(&game, &limits).unwrap();
        assert_eq!((first.lines(), first.nodes()), (second.lines(), second.nodes()));
        assert!((20_000..20_050).contains(&first.nodes()), "{}", first.nodes());
    }
}

#[test]
fn progress_comes_once_a_depth_and_the_flag_stops_every_thread() {
    let (flag, mut depths) = (Arc::new(AtomicBool::new(false)), Vec::new());
    let mut engine = Engine::new();
    engine.set_threads(3);
    let game = Game::new(Position::start(Variant::International));
    let analysis =
        engine.search_with_progress(&game, &Limits::new().stop_flag(flag.clone()), |so_far| {
            depths.push(so_far.depth());
            flag.store(so_far.depth() == 6, Ordering::Relaxed);
        });
    assert_eq!((depths, analysis.unwrap().depth()), (vec![1, 2, 3, 4, 5, 6], 6));
}

#[test]
fn the_least_limits_still_give_a_move() {
    let crowd = game(Variant::International, "W:WK31-50:BK1-20");
    let none = Duration::ZERO;
    for limits in [
        Limits::new().nodes(0),
        Limits::new().depth(0),
        Limits::new().time(none),
        Limits::new().clock(none, none, Some(0)),
        Limits::new().clock(Duration::MAX, Duration::MAX, None).nodes(5_000),
    ] {
        let analysis = Engine::new().search(&crowd, &limits).unwrap();
        assert!(crowd.position().legal_moves().contains(&analysis.best_move()));
        assert!(analysis.nodes() < 1_000_000, "{}", analysis.nodes());
    }
}

#[test]
fn every_move_of_twenty_kings_is_searched() {
    let fen = "W:WK1,K2,K3,K4,K6,K10,K15,K16,K25,K26,K31,K32,K35,K36,K45,K46,K47,K48,K49,K50:BK5";
    let crowd = game(Variant::International, fen);
    let moves = crowd.position().legal_moves().len();
    assert_eq!(moves, 116);
    let analysis = Engine::new().search(&crowd, &Limits::new().depth(3).lines(usize::MAX));
    assert_eq!(analysis.unwrap().lines().len(), moves);
}

#[test]
fn only_the_moves_asked_for_are_considered() {
    let game = Game::replay(Position::start(Variant::English), ["11-15", "23-19"]).unwrap();
    let gift = game.position().parse_move("12-16").unwrap();
    let analysis = Engine::new().search(&game, &Limits::new().depth(6).only(&[gift])).unwrap();
    assert_eq!(analysis.best_move(), gift);
    assert!(analysis.score() < Score::from_hundredths(-50));
}

#[test]
fn there_is_no_analysis_without_a_move() {
    assert!(Engine::new().search(&game(Variant::English, "B:W18:B"), &Limits::new()).is_none());
}

#[test]
fn a_lost_side_repeats_the_position() {
    let start = Position::from_fen(Variant::English, "B:WK29,K30,K31:BK1").unwrap();
    let game = Game::replay(start, "1-5 29-25 5-1 25-29 1-5 29-25 5-1 25-29".split(' ').take(6));
    let mut game = game.unwrap();
    let mut engine = Engine::new();
    let limits = Limits::new().depth(6);
    let fresh = engine.search(&Game::new(*game.position()), &limits).unwrap();
    assert!(fresh.score() < Score::from_hundredths(-100));
    let repeating = engine.search(&game, &limits).unwrap();
    assert_eq!(repeating.score(), Score::DRAW);
    game.play(repeating.best_move()).unwrap();
    assert_eq!(game.occurrences(), 2);
}

#[test]
fn a_count_that_will_run_out_is_a_draw() {
    let game = game(Variant::Russian, "W:WKa1,Kc1:BKh6");
    assert_eq!(Engine::new().search(&game, &Limits::new().depth(14)).unwrap().score(), Score::DRAW);
}

#[test]
fn won_endings_are_won_against_the_same_search() {
    for (variant, fen) in [
        (Variant::English, "W:WK29,K30:BK1"),
        (Variant::English, "W:WK29,K30,K31:BK1,K5"),
        (Variant::Russian, "W:WKa1,Kc1,Ke1:BKh4"),
        (Variant::Brazilian, "W:WKa1,Kc1,Ke1:BKh4"),
        (Variant::International, "W:WK46,K47,K48,K49:BK1"),
    ] {
        let (mut game, mut engine) = (game(variant, fen), Engine::new());
        while game.outcome().is_none() {
            let analysis = engine.search(&game, &Limits::new().nodes(100_000)).unwrap();
            game.play(analysis.best_move()).unwrap();
        }
        let winner = game.outcome().unwrap().winner();
        assert_eq!(winner, Some(naname_rules::Color::White), "{variant} {fen}");
    }
}

#[test]
fn a_clock_changes_no_move_below_the_top_level() {
    let clock = Limits::new().clock(Duration::from_secs(3600), Duration::from_secs(2), None);
    let mut engine = Engine::new();
    for game in random_game(Variant::Russian, 3).iter().step_by(5) {
        for level in (1..=8).map(|number| Level::new(number).unwrap()) {
            let usual = engine.choose_move(game, level, 7).unwrap();
            let timed = engine.choose_move_within(game, level, 7, clock.clone()).unwrap();
            assert_eq!(timed.best_move(), usual.best_move(), "level {level}");
        }
    }
}

#[test]
fn the_top_level_moves_at_the_first_look_at_an_empty_clock() {
    let game = Game::new(Position::start(Variant::International));
    let clock = Limits::new().clock(Duration::ZERO, Duration::from_secs(5), None);
    let analysis = Engine::new().choose_move_within(&game, Level::MAX, 0, clock).unwrap();
    assert!(game.position().legal_moves().contains(&analysis.best_move()));
    assert!(analysis.nodes() < 2_000, "{} nodes", analysis.nodes());
}
