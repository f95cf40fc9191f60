//! How a game's variant is determined.

use naname_pdn::{Basis, Cause, Entry, Reader};
use naname_rules::Variant::{
    self, Brazilian, Czech, English, International, Italian, Pool, Russian, Spanish,
};

use crate::{codes, read, read_one};

fn variant_and_basis(entry: &Entry) -> (Variant, Basis) {
    (entry.record().unwrap().variant(), entry.basis)
}

#[test]
fn the_game_type_is_read_in_any_form() {
    for (tag, variant) in [
        ("[GameType \"20,W,10,10,N1,0\"]", International),
        ("[GameType \" 21 \"]", English),
        ("[Gametype 25]", Russian),
        ("[GameType \"26; W; 8; 8\"]", Brazilian),
        ("[Variant \"American checkers\"]", English),
        ("[GameType \"Brazilian draughts\"]", Brazilian),
        ("[GameType \"?\"][Variant \"Russian\"]", Russian),
        ("[GameType \"22,W,8,8,N2,1\"]", Italian),
        ("[GameType \"23,B,8,8,N1,0\"]", Pool),
        ("[GameType \"23,W,8,8,A0,0\"]", Pool),
        ("[GameType \"24\"]", Spanish),
        ("[GameType \"28,W,8,8,N1,1\"] 1. 10-14 23-19 2. 14-23", Spanish),
        ("[GameType \"29\"]", Czech),
        ("[GameType \"American pool checkers\"]", Pool),
        ("[Variant \"English pool\"]", Pool),
        ("[Variant \"Dama Italiana\"]", Italian),
        ("[Variant \"Portuguese\"]", Spanish),
        ("[Variant \"Česká dáma\"]", Czech),
        ("[GameType \"27\"][Variant \"Pool\"]", Pool),
        ("[GameType \"31\"] 1. c3-d4", Spanish),
        ("[GameType \"32\"] 1. c3-d4", English),
    ] {
        let entry = read_one(tag);
        assert_eq!(variant_and_basis(&entry), (variant, Basis::Stated), "{tag}");
        assert_eq!(entry.faults, [], "{tag}");
    }
}

#[test]
fn other_games_are_refused_by_name() {
    for (tags, name) in [
        ("[GameType \"27\"]", "Canadian"),
        ("[GameType \"31,B,8,8,N2,0\"]", "Thai"),
        ("[GameType \"40\"]", "Frisian"),
        ("[GameType \"96\"]", "Breakthrough"),
        ("[GameType \"97,W,10,10,N2,0\"]", "Frysk"),
        ("[Variant \"Russian giveaway\"]", "giveaway"),
        ("[GameType \"20\"][Variant \"Antidraughts\"]", "Antidraughts"),
    ] {
        let entry = read_one(&format!("[White \"w\"]{tags} 1. 32-28 *"));
        assert_eq!((entry.record(), &entry.faults[0].cause), (None, &Cause::OtherGame(name)));
        assert_eq!(entry.tags().get("White"), Some("w"));
    }
    assert_eq!(codes(&read_one("[GameType \"77\"] 1. 32-28").faults), ["unknown_game_type"]);
}

#[test]
fn without_a_game_type_the_squares_and_the_rules_decide() {
    for (text, expected) in [
        ("1. 11-15", (English, Basis::Inferred)),
        ("1. 32-28", (International, Basis::Inferred)),
        ("[FEN \"W:W33:B5\"]", (International, Basis::Inferred)),
        ("1. c3-d4", (Russian, Basis::Assumed)),
        // The shorter of two captures.
        ("[FEN \"W:Wa3,h2:Bb4,g3,e5\"] 1. a3xc5", (Russian, Basis::Inferred)),
        // A man that passes the far row and stays a man.
        ("[FEN \"W:Wb6:Bc7,f6,a7\"] 1. b6xd8", (Brazilian, Basis::Inferred)),
        ("[FEN \"W:W22:B9\"] 1. c3-d4", (Russian, Basis::Assumed)),
        ("[FEN \"W:W22:B9:H0:F1\"]", (English, Basis::Assumed)),
        ("[FEN \"W:WKc3:Bb6\"]", (Russian, Basis::Assumed)),
    ] {
        let entry = read_one(text);
        assert_eq!((variant_and_basis(&entry), &entry.faults[..]), (expected, &[][..]), "{text}");
    }
}

#[test]
fn a_guess_between_readings_that_differ_is_never_silent() {
    // A Russian man is crowned on the way, and a Brazilian one is not.
    assert_eq!(
        read_one("[FEN \"W:Wb6:Bc7,e7,a7\"] 1. b6xf6").warnings[0].cause,
        Cause::AlsoFits(Brazilian)
    );
    assert_eq!(read_one("1. 22-18 11-15").warnings[0].cause, Cause::UnusualNotation(Russian));
    assert_eq!(read_one("1. 21-19 12-15").warnings[0].cause, Cause::FitsNone(English));
}

#[test]
fn the_move_after_a_typo_is_not_taken_for_the_first() {
    let entry = read_one("1. c3-dd4 f6-g5");
    assert_eq!((variant_and_basis(&entry).0, codes(&entry.warnings)), (Russian, vec![]));
}

#[test]
fn the_files_other_games_break_a_tie() {
    let games = read("[FEN \"W:W22:B9\"] * [FEN \"W:W45:B9\"] * [GameType \"26\"] * 1. c3-d4 *");
    let variants: Vec<_> = games.iter().map(|game| variant_and_basis(game).0).collect();
    assert_eq!(variants, [International, International, Brazilian, Brazilian]);
}

#[test]
fn a_given_variant_overrules_guesses_and_wrong_game_types() {
    let file = "1. c3-d4 * [GameType \"25\"] 1. c3-d4 * [GameType \"20\"] 1. c3-d4 d6-e5 * [GameType \"x\"] *";
    let games = Reader::new(file.as_bytes()).variant(Brazilian);
    let found: Vec<_> = games.map(|game| variant_and_basis(&game.unwrap())).collect();
    let given = (Brazilian, Basis::Given);
    assert_eq!(found, [given, (Russian, Basis::Stated), given, given]);
}
