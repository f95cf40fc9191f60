//! The ways in which other sites, programs and books write their games.

use std::fs;

use naname_pdn::{GameResult, Record, read_moves};
use naname_rules::{Color, Position, Route, Square, Variant};
use proptest::{collection::vec, prelude::*, sample::Index, test_runner::RngSeed};

use crate::{codes, movetext, plies, read, read_one, read_valid};

#[test]
fn each_sample_is_read_as_expected() {
    let file = |name: &str| {
        fs::read_to_string(format!("{}/tests/dialects/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
    };
    let table = file("expected.tsv");
    assert!(table.lines().count() > 13);
    for row in table.lines().skip(1).map(|row| row.split('\t').collect::<Vec<_>>()) {
        let [name, variant, plies, fen, refusal, _] = row[..] else { panic!("{row:?}") };
        let entry = read_one(&file(name));
        let Some(record) = entry.record() else {
            assert_eq!(entry.faults[0].cause.subject(), refusal, "{name}");
            continue;
        };
        assert_eq!((&entry.faults[..], &entry.warnings[..]), (&[][..], &[][..]), "{name}");
        assert_eq!(record.end(), Position::from_fen(variant.parse().unwrap(), fen).unwrap());
        assert_eq!(record.plies().to_string(), plies, "{name}");
    }
}

#[track_caller]
fn assert_reads(cases: &[(&str, &str)]) {
    for (text, clean) in cases {
        assert_eq!(movetext(&read_valid(text)), *clean, "{text}");
    }
}

#[test]
fn playstrategy_gives_black_the_first_ranks_and_the_first_name() {
    let tags = "[P1 \"One\"][P2 \"Two\"][Variant \"American/English\"]";
    let record = read_valid(&format!("{tags} 1. c3-d4 (1. ab4) b6-c5 1-0"));
    assert_eq!(movetext(&record), "1. 11-15 (1. 12-16) 24-19");
    assert_eq!(record.result, Some(GameResult::Win(Color::Black)));
    assert_eq!((record.tags.get("Black"), record.tags.get("White")), (Some("One"), Some("Two")));
    assert_eq!(movetext(&read_valid(&format!("{tags} 1. f6-e5 g3-h4"))), "1. 11-15 24-20");
    assert_eq!(read_valid("1. c3-d4 b6-c5").variant(), Variant::Russian);
}

#[test]
fn hops_are_joined_only_into_a_legal_capture() {
    let start = "[GameType \"21\"][FEN \"B:W14,23,30:B3,9\"]";
    let record = read_valid(&format!("{start} 1. 9x18 {{one}} 1... 18x27! 2. 30-26"));
    assert_eq!(movetext(&record), "1. 9x27! {one} 30-26");
    assert_eq!(codes(&read_one(&format!("{start} 1. 9x18 30-26")).faults), ["must_continue"]);
    assert_eq!(codes(&read_one(&format!("{start} 1. 9x18 18x25")).faults), ["man_too_far"]);
    for (text, kept) in [("1. 11-15 15-19", 1), ("1. 11-15 22-18 2. 15x22 22-26", 3)] {
        let games = read(format!("[GameType \"21\"] {text}"));
        assert_eq!((plies(&games), codes(&games[0].faults)), (vec![kept], vec!["not_your_piece"]));
    }
}

#[test]
fn the_mark_of_a_win_is_kept_beside_its_move() {
    assert_reads(&[
        ("[FEN \"W:Wf2:Bg3\"] 1. fh4×", "1. f2xh4 {×}"),
        ("[FEN \"W:Wf2:Bg3\"] 1. f2:h4! Х.", "1. f2xh4! {Х.}"),
        ("[FEN \"W:W32:B28\"] 1. 32x23x 2-0", "1. 32x23 {x}"),
        ("1. c3-d4X f6-g5", "1. c3-d4 {X} f6-g5"),
        ("1. c3-d4 (1. cb4X) f6-g5", "1. c3-d4 (1. c3-b4 {X}) f6-g5"),
        ("[FEN \"W:W29:B25,18,10,4\"] 1. 29x22x\n15x6", "1. 29x6"),
    ]);
}

#[test]
fn a_cyrillic_ze_is_a_three_in_moves_and_a_letter_in_words() {
    assert_reads(&[
        ("1. сЗ-d4 fб-е5 2. d4хfб g7:е5 З. gЗh4", "1. c3-d4 f6-e5 2. d4xf6 g7xe5 3. g3-h4"),
        ("1. аЗ-Ь4 Ь6-а5", "1. a3-b4 b6-a5"),
        ("W:WеЗ:Bd4\n1. еЗхс5", "1. e3xc5"),
        ("1. З2-28 18-2З 2. ЗЗ-29", "1. 32-28 18-23 2. 33-29"),
        ("1. c3-d4 h6-g5З", "1. c3-d4 h6-g5 {З}"),
        ("1. 11-15 23-19б", "1. 11-15 23-19 {б}"),
        ("З. Цирик\n1. c3-d4Здесь сдались", "1. c3-d4 {Здесь сдались}"),
    ]);
}

#[test]
fn a_note_is_kept_with_the_move_that_points_to_it() {
    assert_reads(&[
        (
            "11-15—A 23-19!--B,C 8-11-d 22-17 ---12",
            "1. 11-15 {—A} 23-19! {--B,C} 2. 8-11 {-d} 22-17 {---12}",
        ),
        (
            "11-15 - A 23-19---(B) 8-11---C-D 22-17---E, F 4-8-- g 17-13",
            "1. 11-15 {- A} 23-19 {---(B)} 2. 8-11 {---C-D} 22-17 {---E, F} 3. 4-8 {-- g} 17-13",
        ),
        ("11-15 23-19 - A. Long", "1. 11-15 23-19 {- A. Long}"),
        (
            "11-15---A 23-19---B 8-11\n\nA---Or 9-14.\nB---22-18 is\nsharper.\n",
            "1. 11-15 {A---Or 9-14.} 23-19 {B---22-18 is sharper.} 2. 8-11",
        ),
    ]);
}

#[test]
fn parentheses_hold_a_reply_only_if_the_line_needs_it() {
    assert_reads(&[
        ("33-29 (19-23)", "1. 33-29 (1. 33-29 19-23)"),
        ("33-29 (19-23) 20-25", "1. 33-29 (1. 33-29 19-23) 20-25"),
        (
            "1. 33-29 (32-28) (19-23!) 2. 35-30 (20-25)?",
            "1. 33-29 (1. 32-28) 19-23! 2. 35-30 20-25?",
        ),
        ("33-29 (19-23) 35-30 (20-25 0-2)", "1. 33-29 19-23 2. 35-30 20-25 {0-2}"),
        ("[FEN \"B:W31,45:B6,20\"] (6-11 A) 31-27 (20-25)", "1... 6-11 {A} 2. 31-27 20-25"),
        ("[FEN \"W:W27:B1,15,16,23,24\"] 27x11 (15-18) 11-7", "1. 27x20x11 15-18 2. 11-7"),
    ]);
    let games = read("33-29 (19-23) 35-30 (20-25) 30-35");
    assert_eq!((plies(&games), codes(&games[0].faults)), (vec![4], vec!["man_moves_backwards"]));
}

#[test]
fn words_in_parentheses_are_a_remark_unless_they_annotate_a_variation() {
    for remark in [
        "(better is 9-14)",
        "(9-14 draws, while 10-14 loses)",
        "(1-5 comes later)",
        "(Some play 9-14; it draws.)",
        "(Black scores 60 % after 9-14)",
        "(Usual ; see 9-14)",
        "(after 22-18 (or 22-17) Black is well placed)",
    ] {
        let entry = read_one(&format!("11-15 {remark} 23-19"));
        assert_eq!((&entry.faults[..], &entry.warnings[..]), (&[][..], &[][..]), "{remark}");
        assert_eq!(movetext(entry.record().unwrap()), format!("1. 11-15 {{{remark}}} 23-19"));
    }
    assert_reads(&[("1. 11-15 (9-14 draws) 23-19", "1. 11-15 (1. 9-14 {draws}) 23-19")]);
    assert_eq!(codes(&read_one("1. 11-15 (1. 9-14 1-5 wins) 23-19").faults), ["not_your_piece"]);
}

#[test]
fn moves_on_their_own_leave_nothing_unread() {
    let play = |text: &str| read_moves(Position::start(Variant::English), text);
    assert_eq!(play("").unwrap().ply(), 0);
    assert_eq!(play("[Event \"x\"] 1) 11 - 15 (9-14) {a} 23-19 1-0 {b}").unwrap().ply(), 2);
    for (text, message) in [
        ("hello 11-15", "move 1 (hello): `hello` is not a move"),
        ("11-15 23", "move 2 (23): `23` is not a move"),
        ("11-15 (23-19", "move 2 ((): a variation is opened"),
        ("11-15 23-19 1. 9-13", "`1. 9-13` follows the end"),
        ("11-15 1-0 hello", "`hello` follows the end"),
        ("[GameType \"20\"] 11-15", "its tags give another"),
        ("[FEN \"B:W21:B11\"] 11-15", "its tags give another"),
    ] {
        let error = play(text).unwrap_err().to_string();
        assert!(error.starts_with(message), "{text}: {error}");
    }
}

/// A random game, with the route of each move.
fn routes(variant: Variant, choices: &[Index]) -> Vec<Route> {
    let mut position = Position::start(variant);
    let play = |choice: &Index| {
        let routes = Some(position.legal_routes()).filter(|routes| !routes.is_empty())?;
        let route = choice.get(&routes).clone();
        position = position.play_unchecked(route.to_move());
        Some(route)
    };
    choices.iter().map_while(play).collect()
}

/// The game in each dialect that suits its variant.
fn spellings(variant: Variant, routes: &[Route]) -> Vec<String> {
    let name = |square: Square| square.name(variant).to_string();
    let rotated =
        |square: Square| format!("{}{}", char::from(b'h' - square.column()), square.row() + 1);
    let join = |route: &Route, squares: &[Square], name: &dyn Fn(Square) -> String| {
        let names: Vec<String> = squares.iter().map(|&square| name(square)).collect();
        names.join(if route.victims().is_empty() { "-" } else { "x" })
    };
    let numbered = |moves: Vec<String>| {
        let turns =
            moves.chunks(2).zip(1..).map(|(turn, number)| format!("{number}. {}", turn.join(" ")));
        turns.collect::<Vec<_>>().join("\n")
    };
    let each = |write: &dyn Fn(usize, &Route) -> String| -> Vec<String> {
        routes.iter().enumerate().map(|(ply, route)| write(ply, route)).collect()
    };
    let hops = |name: &dyn Fn(Square) -> String| {
        let of = |route: &Route| -> Vec<String> {
            route.squares().windows(2).map(|hop| join(route, hop, name)).collect()
        };
        numbered(routes.iter().flat_map(of).collect())
    };
    let full = |route: &Route| route.text(variant).to_string();
    let victims = |_, route: &Route| {
        let ends = [route.to_move().from(), route.to_move().to()];
        join(route, &[&ends, route.victims()].concat(), &name)
    };
    let dutch =
        each(&|ply, route| if ply % 2 == 1 { format!("({})", full(route)) } else { full(route) });
    let noted =
        each(&|ply, route| format!("{}---{}", full(route), char::from(b'A' + ply as u8 % 26)));
    let remarked = each(&|_, route| format!("{0} (One plays {0} here.)", full(route)));
    let russian = numbered(each(&|_, route| full(route))).replace('x', ":").replace('3', "З");
    let mut texts = vec![
        hops(&name),
        numbered(each(&victims)),
        dutch.join(" "),
        numbered(dutch),
        noted.join(" "),
        remarked.join(" "),
        russian + "X",
    ];
    texts.extend((variant.first_mover() == Color::Black).then(|| hops(&rotated)));
    texts
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        max_shrink_iters: 100,
        rng_seed: RngSeed::Fixed(2007),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_random_game_is_the_same_in_every_dialect(
        variant in proptest::sample::select(Variant::ALL),
        choices in vec(any::<Index>(), 4..120),
    ) {
        let routes = routes(variant, &choices);
        let played: Vec<_> = routes.iter().map(Route::to_move).collect();
        let moves = |record: &Record| record.moves().map(|(_, mv)| mv).collect::<Vec<_>>();
        for text in spellings(variant, &routes) {
            let entry = read_one(&format!("[Variant \"{variant}\"]\n{text} 1-0"));
            prop_assert_eq!((&entry.faults, &entry.warnings), (&vec![], &vec![]), "{}", text);
            prop_assert_eq!(&moves(entry.record().unwrap()), &played, "{}", text);
            // With no tag, numbers tell the two variants that are assumed for them.
            if matches!(variant, Variant::English | Variant::International) && !text.split('-').next().unwrap().contains(|c: char| c.is_ascii_lowercase()) {
                prop_assert_eq!(&moves(&read_valid(&text)), &played, "{}", text);
            }
        }
    }
}
