//! Each theme on a line that shows it, and on lines that just fail to.

use naname_rules::Variant::{self, Brazilian, English, International, Russian};

use super::{
    tests::puzzle,
    theme::Theme::{self, *},
};

#[track_caller]
fn check(variant: Variant, fen: &str, moves: &str, expected: &[Theme]) {
    assert_eq!(puzzle(variant, fen, moves).themes(), expected);
}

#[test]
fn small_shots_are_named_by_what_they_give_and_take() {
    check(English, "B:W14,16,25:B2,6,7", "7-10 14x7 2x20", &[TwoForOne]);
    let longer = "13-17 22x13 6-9 13x6 1x28";
    check(English, "B:W15,22,23,24,30:B1,2,6,12,13", longer, &[ThreeForTwo]);
    check(English, "B:W14,25:B2,6,7", "7-10 14x7 2x11", &[]);
    check(English, "B:W15,22,30:B1,2,6,12,13", "13-17 22x13 6-9 13x6 1x19", &[]);
}

#[test]
fn only_a_choice_of_captures_at_the_start_is_named() {
    check(English, "B:W18,19,32:B1,15", "15x22", &[CaptureChoice]);
    check(English, "B:W18,32:B1,15", "15x22", &[]);
}

#[test]
fn a_breakthrough_wins_a_king_and_no_material() {
    let fen = "W:W17,19,20,21,23,30,31,32:B2,3,4,6,7,10,12,14";
    check(English, fen, "19-15 10x26 17x1", &[Breakthrough]);
    // Here the king is a bonus.
    let fen = "W:W17,19,20,21,25,26,27,29,30,31:B1,2,4,5,6,7,8,10,12,14";
    check(English, fen, "19-15 10x19 17x3", &[TwoForOne]);
}

#[test]
fn a_king_is_trapped_only_if_none_is_lost() {
    check(English, "B:WK31:BK19", "19-23 31-26 23x30", &[KingTrap, QuietMove, Finish]);
    check(English, "W:WK6,K10,K15:BK8,K22,K23", "15-11 8x15 10x17", &[Finish]);
}

#[test]
fn in_and_out_needs_the_new_king_to_capture_again() {
    let fen = "W:W18,20,21,22,23,25,27,28,29,30,31:B3,4,6,7,8,9,11,12,13,14,15";
    let line = "22-17 13x22 31-26 22x31 25-22 31x24 28x1";
    check(English, fen, line, &[Breakthrough, InAndOut, LongShot]);
    // The new king is free to go, and is caught by its own mistake.
    check(English, "W:W30,31,32:B1,22", "31-26 22x31 32-28 31-26 30x23", &[KingTrap, QuietMove]);
}

#[test]
fn the_majority_rule_is_a_theme_only_where_it_takes_a_choice_away() {
    // After c3-d4, Black could also take f4 alone.
    let line = "c3-d4 e5xa1";
    check(Brazilian, "W:Wb2,c3,f4:Bd6,e5", line, &[MajorityRule]);
    check(Russian, "W:Wb2,c3,f4:Bd6,e5", line, &[]);
    check(Brazilian, "W:Wb2,c3,h2:Bd6,e5", line, &[]);
}

#[test]
fn a_turkish_strike_needs_a_jumped_piece_in_the_way() {
    // The man on 42 has been jumped, and still shields 38.
    let line = "44-39 25x33 38x29";
    check(International, "W:W27,28,38,42,44:B1,K25", line, &[KingTrap, TurkishStrike]);
    // Here a piece that was not jumped shields it.
    check(International, "W:W28,38,42,47:B1,K6", "47-41 6x33 38x29", &[KingTrap]);
}

#[test]
fn only_choices_add_to_the_difficulty() {
    let difficulty = |fen, moves| puzzle(English, fen, moves).difficulty();
    let fen = "B:W15,22,23,24,30:B1,2,6,12,13";
    let (one_sacrifice, two_sacrifices) =
        (difficulty(fen, "13-17"), difficulty(fen, "13-17 22x13 6-9"));
    assert!(
        difficulty("B:W18,19,32:B1,15", "15x22") < one_sacrifice && one_sacrifice < two_sacrifices
    );
    let fen = "B:W14,16,25:B2,6,7";
    assert_eq!(difficulty(fen, "7-10 14x7 2x20"), difficulty(fen, "7-10"));
}
