//! Games with no `GameType` that are Pool, Italian, Spanish or Czech, and games that only look so.

use naname_pdn::{Basis, Cause, GameResult, Record};
use naname_rules::{
    Color, Game, Position,
    Variant::{self, Czech, English, International, Italian, Pool, Russian, Spanish},
};

use crate::{codes, plies, read, read_one, read_valid};

/// White leaves the man on e3, which only a backward capture could take, for `rounds` moves.
fn skipping(rounds: usize) -> String {
    let moves = ["c1-a3 h8-f6 ", "a3-c1 f6-h8 "].into_iter().cycle().take(rounds);
    format!("[FEN \"W:Wf4,Kc1:Be3,Kh8\"] 1. {}*\n", String::from_iter(moves))
}

/// The tags that every game has, and the moves of an arbitrary game.
fn untagged(variant: Variant, seed: usize) -> String {
    let mut game = Game::new(Position::start(variant));
    while game.outcome().is_none() && game.ply() < 80 {
        let moves = game.position().legal_moves();
        game.play(moves[(seed + game.ply() * game.ply() / 3) % moves.len()]).unwrap();
    }
    let text = Record::from_game(&game).to_string();
    text.split_inclusive('\n').filter(|line| !line.contains("GameType")).collect()
}

fn variants(file: &str) -> Vec<Variant> {
    read(file).iter().map(|game| game.record().unwrap().variant()).collect()
}

#[test]
fn a_file_of_whole_games_opens_as_what_it_is() {
    for &variant in Variant::ALL.iter().filter(|&&it| it != Variant::Brazilian) {
        let file: String = (0..12).map(|seed| untagged(variant, seed)).collect();
        assert_eq!(variants(&file), [variant; 12]);
        assert!(read(&file).iter().all(|game| game.faults.is_empty()), "{variant}");
    }
}

#[test]
fn one_game_is_enough_if_no_typo_could_explain_it() {
    for (text, variant) in [
        ("1. 21-18 12-15", Italian),
        ("1. 23-19 11-15 2. 21-17 10-14 3. 19x10 5x14", Italian),
        (&untagged(Spanish, 1), Spanish),
        (&untagged(Pool, 1), Pool),
        (&skipping(4), Czech),
    ] {
        let entry = read_one(text);
        assert_eq!((entry.record().unwrap().variant(), entry.basis), (variant, Basis::Inferred));
        assert_eq!((codes(&entry.faults), codes(&entry.warnings)), (vec![], vec![]), "{text}");
    }
}

/// Black skips a backward capture after twenty plies, and the game goes on with `rest`.
fn skipping_late(rest: &str) -> String {
    let waiting = "a1-c3 f8-e7 c3-a1 e7-f8 ".repeat(5);
    format!("[FEN \"W:Wg3,Ka1:Be3,Kf8\"] 1. {waiting} {rest} *")
}

#[test]
fn a_long_game_or_a_problem_needs_few_moves_past_the_fault() {
    let problem = "[FEN \"W:W21,22,K10:B1,2,K30\"] 1. 22-19 2-5 2. 21-18 *";
    for (text, variant) in [(problem, Italian), (&skipping_late("g3-f4 f8-e7 a1-c3 e7-f8"), Czech)]
    {
        assert_eq!(read_valid(text).variant(), variant);
    }
}

#[test]
fn a_typo_does_not_change_the_variant() {
    for (text, variant, other) in [
        ("[FEN \"W:W21,22,K10:B1,2,K30\"] 1. 22-19 2-6", English, Italian),
        (&skipping_late("g3-f4 f8-e7 a1-c3"), Russian, Czech),
        ("1. 11-15 22-19", English, Spanish),
        ("1. 9-13 22-18 2. 13-17 21x14 3. 10x17 18-14 4. 17x10", English, Pool),
        (&skipping(2), Russian, Czech),
    ] {
        let entry = read_one(text);
        assert_eq!((entry.record().unwrap().variant(), entry.faults.len()), (variant, 1), "{text}");
        assert_eq!(entry.warnings[0].cause, Cause::FitsInstead(other), "{text}");
    }
}

#[test]
fn a_file_is_judged_as_a_whole() {
    let fits_both = "1. c3-d4 *\n";
    let file = format!("{fits_both}{}[FEN \"W:Wc3:Bb6\"] * 1. 11-15 *", skipping(1).repeat(3));
    assert_eq!(variants(&file), [Czech, Czech, Czech, Czech, Czech, English]);
    assert_eq!(read(&file)[0].basis, Basis::Assumed);
    assert_eq!(variants(&format!("{fits_both}{}", skipping(1))), [Russian; 2]);
    assert_eq!(variants(&format!("{fits_both}{}", skipping(4))), [Czech; 2]);
    assert_eq!(variants(&format!("[GameType \"29\"] {fits_both}{fits_both}")), [Czech; 2]);

    let backwards = "[FEN \"W:Wd4:Be3,h8\"] 1. d4xf2 *\n".repeat(2);
    assert_eq!(variants(&format!("{backwards}{}{fits_both}", skipping(4))), [Russian; 4]);
    assert_eq!(variants("1. 22-18 11-15 * 1. 21-18 * [FEN \"W:W22:B9\"] *"), [Italian; 3]);
}

#[test]
fn a_fault_in_an_italian_game_is_reported_as_one() {
    let games = read("1. 21-18 12-15 * 1. 22-19 10-15 *");
    assert_eq!((plies(&games), games[1].record().unwrap().variant()), (vec![2, 1], Italian));
    let alone =
        read_one(&untagged(Italian, 1).replace("\n10. ", " 10. ").replace(" 10. ", " 1-9 "));
    assert_eq!((alone.record().unwrap().variant(), alone.faults.len()), (Italian, 1));
}

#[test]
fn italian_tags_count_as_the_standard_ones() {
    let tags =
        "[Dati \"Coppa\"][Anno \"2005\"][Bianco \"Anna\"][Nero \"Bruno\"][Risultato \"0-1\"]";
    let record = read_valid(&format!("{tags} 1. 22-18 11-15"));
    assert_eq!((record.variant(), record.result), (Italian, Some(GameResult::Win(Color::Black))));
    assert_eq!(
        ["Event", "Date", "White", "Black", "Bianco"].map(|name| record.tags.get(name).unwrap()),
        ["Coppa", "2005", "Anna", "Bruno", "Anna"]
    );
    assert_eq!(variants(&format!("{tags}[FEN \"W:W22:B9\"] *")), [Italian]);
    assert_eq!(variants(&format!("{tags} 1. 32-28 *")), [International]);
    assert_eq!(variants(&format!("{tags} 1. 11-15 *")), [English]);
    assert_eq!(read_valid("[Data \"x\"] 1. 11-15").tags.get("Date"), None);
}

#[test]
fn an_italian_opening_begins_a_game_only_after_an_italian_game() {
    assert_eq!(plies(&read("1. 21-18 12-15 1. 22-19 1-0 23-19 11-15")), [2, 1, 2]);
    // The first line is also legal in Russian draughts.
    let openings = "1. 21-17 9-13 2. 25-21\n1. 21-18 12-15\n1. 22-19 11-15";
    assert_eq!((plies(&read(openings)), variants(openings)), (vec![3, 2, 2], vec![Italian; 3]));
    assert_eq!(plies(&read("11-15 * 22-18 15x22")), [3]);
    assert_eq!(plies(&read("1. 11-15 23-19 9-13 1. 22-18")), [4]);
    // Only a mirrored board has these squares.
    assert_eq!(plies(&read("a2-b3\n1. c3-d4 *")), [1]);
}
