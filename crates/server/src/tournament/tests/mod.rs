//! Whole tournaments, played from seeds with no I/O.

mod evening;

use std::collections::HashSet;

use serde_json::json;

use self::evening::Evening;
use crate::{
    identity::TokenHash,
    protocol::{Attendance, Outcome, PairingView, TournamentView},
};

fn boards_of(view: &TournamentView, player: usize) -> Vec<&PairingView> {
    let has_player = |it: &&PairingView| it.white == player || it.black == Some(player);
    view.rounds.iter().flatten().filter(has_player).collect()
}

fn opponents_of(view: &TournamentView, player: usize) -> Vec<usize> {
    let opponent = |it: &PairingView| it.black.map(|black| it.white + black - player);
    boards_of(view, player).into_iter().filter_map(opponent).collect()
}

/// 1 for each game as White, and -1 for each as Black.
fn colours_of(view: &TournamentView, player: usize) -> Vec<i32> {
    let games = boards_of(view, player).into_iter().filter(|it| it.black.is_some());
    games.map(|it| if it.white == player { 1 } else { -1 }).collect()
}

fn has_repeats(opponents: &[usize]) -> bool {
    opponents.iter().collect::<HashSet<_>>().len() < opponents.len()
}

#[test]
fn a_swiss_pairs_everyone_in_every_round_with_no_repeat_and_one_bye_at_most() {
    for (players, seed) in
        (2..=13).chain([21, 30]).flat_map(|it| (0..6).map(move |seed| (it, seed)))
    {
        let rounds = [3, 5, 7, 9, 12, 5][seed as usize];
        let view =
            Evening::new(json!({"system": "swiss", "rounds": rounds}), players, seed).play_out();
        let case = format!("{players} players, seed {seed}");
        assert_eq!(view.rounds.len(), rounds.min(players.next_multiple_of(2) - 1), "{case}");
        for player in 1..=players {
            let played: Vec<_> =
                boards_of(&view, player).iter().map(|it| it.round as usize).collect();
            assert_eq!(played, Vec::from_iter(1..=view.rounds.len()), "{case}");
            let (opponents, colours) = (opponents_of(&view, player), colours_of(&view, player));
            assert!(!has_repeats(&opponents) && played.len() - opponents.len() <= 1, "{case}");
            if 2 * rounds <= players {
                assert!(colours.iter().sum::<i32>().abs() <= 2, "{case}");
                assert!(colours.windows(3).all(|it| it.iter().sum::<i32>().abs() < 3), "{case}");
            }
        }
    }
}

#[test]
fn a_swiss_pairs_equal_scores_and_gives_the_bye_to_the_lowest() {
    let mut evening = Evening::new(json!({"system": "swiss"}), 15, 1);
    evening.start_round();
    for board in evening.running() {
        evening.finish(board, Outcome::White, false);
    }
    let points = evening.tournament.half_points();
    evening.start_round();
    for pairing in &evening.check().rounds[1] {
        assert_eq!(points[pairing.white], pairing.black.map_or(0, |black| points[black]));
    }
    assert_eq!(evening.play_out().rounds.len(), 5);
}

#[test]
fn in_a_round_robin_everyone_meets_once_in_the_fewest_rounds_with_even_colours() {
    for players in (2..=13).chain([40]) {
        let view = Evening::new(json!({"system": "round-robin"}), players, 0).play_out();
        assert_eq!(view.rounds.len(), players.next_multiple_of(2) - 1);
        for player in 1..=players {
            let opponents = opponents_of(&view, player);
            assert!(opponents.len() == players - 1 && !has_repeats(&opponents));
            assert!(colours_of(&view, player).iter().sum::<i32>().abs() <= 1);
        }
        let total: f64 = view.standings.iter().map(|row| row.points).sum();
        assert_eq!(total, (players * (players - 1) / 2) as f64, "a bye scores nothing");
    }
}

#[test]
fn a_latecomer_to_a_round_robin_meets_everyone() {
    for players in 3..=8 {
        let mut evening = Evening::new(json!({"system": "round-robin"}), players, 0);
        for _ in 0..2 {
            evening.start_round();
            evening.join("Late");
            evening.finish_games();
        }
        let view = evening.play_out();
        for player in 1..=players + 2 {
            let opponents = opponents_of(&view, player);
            assert!(opponents.len() == players + 1 && !has_repeats(&opponents));
        }
    }
}

#[test]
fn an_untidy_evening_keeps_its_standings_right_and_comes_to_an_end() {
    for seed in 0..120 {
        let system = ["swiss", "round-robin", "arena"][seed as usize % 3];
        let (double, pairs_by_hand) = (seed % 4 == 1, seed % 5 < 2);
        let round_break = (seed % 7 == 0).then_some(10);
        let settings =
            json!({"system": system, "minutes": 5, "double": double, "round_break": round_break});
        let mut evening = Evening::new(settings, 2 + seed as usize % 8, seed);
        for _ in 0..70 {
            evening.do_something_untidy(pairs_by_hand);
            evening.check();
        }
        for player in 1..=evening.tournament.joined() {
            evening.act(json!({"type": "resume", "player": player}));
        }
        if evening.tournament.round == 0 {
            evening.start_round();
        }
        evening.wait(600_000);
        let view = evening.play_out();
        for player in (1..=evening.tournament.joined()).filter(|_| system != "arena") {
            let boards = boards_of(&view, player);
            assert!(
                system != "swiss" || boards.iter().filter(|it| it.black.is_none()).count() <= 1
            );
            assert!(
                double || pairs_by_hand || !has_repeats(&opponents_of(&view, player)),
                "seed {seed}"
            );
        }
    }
}

#[test]
fn the_tie_breaks_follow_from_the_opponents_points() {
    let mut evening = Evening::new(json!({"system": "swiss", "rounds": 2}), 5, 0);
    for (pairs, results) in [
        ([[1, 2], [3, 4]], [Outcome::White, Outcome::Draw]),
        ([[5, 1], [2, 3]], [Outcome::Draw, Outcome::White]),
    ] {
        for [white, black] in pairs {
            evening.act(json!({"type": "pair", "white": white, "black": black}));
        }
        evening.start_round();
        for (board, result) in evening.running().into_iter().zip(results) {
            evening.finish(board, result, false);
        }
    }
    let standings = evening.check().standings.into_iter();
    let rows: Vec<_> = standings.map(|it| (it.player, it.points, it.tie_breaks)).collect();
    // Players 5 and 4 have had the byes, each of which counts as an opponent with half a point.
    let expected = [
        (1, 1.5, vec![2.5, 1.75, 1.0]),
        (5, 1.5, vec![2.0, 1.25, 0.0]),
        (4, 1.5, vec![1.0, 0.75, 0.0]),
        (2, 1.0, vec![2.0, 0.5, 1.0]),
        (3, 0.5, vec![2.5, 0.75, 0.0]),
    ];
    assert_eq!(rows, expected);
}

#[test]
fn a_no_show_is_paused_until_they_come_back_and_forfeits_the_return_game_at_once() {
    let mut evening = Evening::new(json!({"system": "swiss", "double": true}), 4, 0);
    evening.start_round();
    let absent = evening.tournament.board(1).unwrap().black.unwrap();
    evening.finish(1, Outcome::White, true);
    let second = &evening.check().rounds[0][2];
    assert_eq!((second.white, second.game, second.result), (absent, None, Some(Outcome::Black)));
    evening.finish_games();
    evening.start_round();
    assert!(boards_of(&evening.check(), absent).iter().all(|it| it.round == 1 && it.forfeit));

    let own = TokenHash::of(&absent.to_string());
    assert_eq!(
        evening.act_as(&own, json!({"type": "resume", "player": absent % 4 + 1})),
        "wrong_token"
    );
    assert_eq!(evening.act_as(&own, json!({"type": "resume", "player": absent})), "stored");
    evening.act(json!({"type": "remove", "player": absent}));
    assert_eq!(evening.act_as(&own, json!({"type": "resume", "player": absent})), "not_allowed");
    let last = evening.check().standings.pop().unwrap();
    assert_eq!((last.player, last.rank, last.attendance), (absent, None, Attendance::Removed));
}

#[test]
fn a_latecomer_who_is_paired_by_hand_replaces_the_bye() {
    let mut evening = Evening::new(json!({"system": "swiss"}), 3, 0);
    evening.start_round();
    let [playing, free] = [1, 2].map(|board| evening.tournament.board(board).unwrap().white);
    evening.join("Late");
    assert_eq!(evening.act(json!({"type": "pair", "white": playing, "black": 4})), "player_busy");
    let pair = json!({"type": "pair", "white": free, "black": 4});
    assert_eq!([evening.act(pair.clone()), evening.act(pair)], ["stored", "unchanged"]);
    let view = evening.check();
    assert!(view.rounds[0].len() == 2 && view.standings.iter().all(|row| row.points == 0.0));
}

#[test]
fn rounds_start_by_themselves_after_the_break() {
    let mut evening = Evening::new(json!({"system": "round-robin", "round_break": 30}), 4, 0);
    evening.wait(60_000);
    assert_eq!(evening.tournament.round, 0, "the organiser starts the first");
    evening.start_round();
    evening.wait(60_000);
    evening.finish_games();
    assert_eq!(evening.tournament.due(evening.now), Some(evening.now + 30_000));
    evening.wait(29_999);
    assert_eq!(evening.tournament.round, 1);
    evening.wait(1);
    assert_eq!(evening.tournament.round, 2);
}

#[test]
fn an_arena_pairs_whoever_is_free_and_lets_the_last_games_finish() {
    let mut evening = Evening::new(json!({"system": "arena", "minutes": 2}), 3, 0);
    evening.start_round();
    let left_out = (1..=3).find(|&player| evening.tournament.board_in_play(player).is_none());
    evening.finish(1, Outcome::Draw, false);
    assert!(evening.running().is_empty());
    evening.wait(evening.tournament.due(evening.now).unwrap() - evening.now);
    assert!(evening.tournament.board_in_play(left_out.unwrap()).is_some());
    evening.join("Late");
    assert_eq!(evening.running(), [2, 3]);
    evening.wait(120_000);
    evening.finish(2, Outcome::White, false);
    evening.wait(60_000);
    assert_eq!((evening.running(), evening.tournament.finished), (vec![3], false));
    evening.finish(3, Outcome::White, false);
    assert!(evening.tournament.finished);
}

#[test]
fn names_that_look_alike_are_numbered() {
    let mut evening = Evening::new(json!({"system": "swiss"}), 0, 0);
    for name in ["Yuki", " yuki", "Ｙｕｋｉ", "山田 花子", "山田\u{3000}花子"] {
        evening.join(name);
    }
    assert_eq!(evening.join("\u{200b}"), "bad_name");
    evening.act(json!({"type": "rename", "player": 1, "name": "YUKI"}));
    let names: Vec<_> = evening.tournament.players().map(|(_, it)| it.name.as_str()).collect();
    assert_eq!(names, ["YUKI", "yuki (2)", "Ｙｕｋｉ (3)", "山田 花子", "山田\u{3000}花子 (2)"]);
}

#[test]
fn a_name_is_numbered_despite_invisible_characters_and_stays_within_the_limit() {
    let mut evening = Evening::new(json!({"system": "swiss"}), 0, 0);
    let long = "x".repeat(40);
    for name in ["Yuki", "Yu\u{200b}ki", &long, &long] {
        evening.join(name);
    }
    let names: Vec<_> = evening.tournament.players().map(|(_, it)| it.name.as_str()).collect();
    assert_eq!(names, ["Yuki", "Yu\u{200b}ki (2)", &long, &format!("{} (2)", &long[..36])]);
}

#[test]
fn a_swiss_that_loses_players_goes_on_while_the_rest_have_opponents() {
    let mut evening = Evening::new(json!({"system": "swiss", "rounds": 5}), 6, 0);
    for pairs in [[[1, 4], [2, 5], [3, 6]], [[1, 5], [2, 6], [3, 4]], [[1, 6], [2, 4], [3, 5]]] {
        evening.play_round(&pairs, Outcome::Draw);
    }
    for player in [5, 6] {
        evening.act(json!({"type": "remove", "player": player}));
    }
    assert_eq!(evening.play_out().rounds.len(), 5);
}

#[test]
fn a_swiss_bye_never_takes_the_place_of_a_game() {
    let mut evening = Evening::new(json!({"system": "swiss", "rounds": 5}), 3, 0);
    evening.play_round(&[[1, 2]], Outcome::White);
    evening.act(json!({"type": "pause", "player": 2}));
    evening.join("Late");
    evening.play_round(&[[3, 4]], Outcome::White);
    evening.join("Later");
    evening.act(json!({"type": "pause", "player": 5}));
    evening.play_round(&[[1, 3]], Outcome::White);
    evening.act(json!({"type": "resume", "player": 2}));
    evening.act(json!({"type": "pause", "player": 4}));
    // Player 2 has no points, and is the only one left for the bye, and the only opponent for 3.
    assert_eq!(evening.start_round(), "stored");
    assert_eq!(opponents_of(&evening.check(), 2), [1, 3]);
}

#[test]
fn whoever_leaves_a_round_robin_forfeits_to_everyone_whom_they_have_not_met() {
    for (players, is_late, leaving) in
        [(3, false, "remove"), (3, false, "pause"), (4, true, "remove"), (4, true, "pause")]
    {
        for (leaver, double) in (1..=players).flat_map(|it| [(it, false), (it, true)]) {
            let settings = json!({"system": "round-robin", "double": double});
            let mut evening = Evening::new(settings, players, 0);
            evening.start_round();
            let leaver = if is_late && leaver == 1 { players + 1 } else { leaver };
            if is_late {
                evening.join("Late");
            }
            evening.finish_games();
            while opponents_of(&evening.check(), leaver).is_empty() {
                evening.start_round();
                evening.finish_games();
            }
            evening.act(json!({"type": leaving, "player": leaver}));
            let opponents = opponents_of(&evening.play_out(), leaver);
            let games = (evening.tournament.joined() - 1) * if double { 2 } else { 1 };
            assert_eq!(opponents.len(), games, "{leaving} {leaver} of {players}");
        }
    }
}

#[test]
fn each_pairing_of_an_arena_takes_the_next_position_for_both_its_games() {
    let fens = ["B:W21,22:B1,2", "B:W23,24:B3,4"];
    let mut evening = Evening::new(json!({"system": "arena", "double": true, "fens": fens}), 2, 0);
    evening.start_round();
    for _ in 0..2 {
        evening.finish_games();
        evening.wait(8000);
    }
    let tournament = &evening.tournament;
    let fen_of = |board| tournament.game_setup(board, 0).unwrap().1.fen.unwrap();
    let expected = [0, 0, 1, 1, 0].map(|turn| tournament.settings.fens[turn].clone());
    assert_eq!(tournament.boards().map(fen_of).collect::<Vec<_>>(), expected);
}
