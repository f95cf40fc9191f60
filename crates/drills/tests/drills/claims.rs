//! Checks what the lessons claim about whole endings. Each test's name begins with its lesson's.

use fastrand::Rng;
use naname_drills::Side;
use naname_rules::{Bitboard, Color, Game, Position, Square, Variant, Variant::*};
use naname_tables::{Material, Value, Verdict};

use crate::{read, tables_with, transpose::transpose};

const SAMPLE: usize = 300;
/// For endings with men, whose long wins are slow to prove.
const SMALL_SAMPLE: usize = 40;

fn flying_variants() -> impl Iterator<Item = Variant> {
    Variant::ALL.iter().copied().filter(|variant| variant.kings_fly())
}

fn short_variants() -> impl Iterator<Item = Variant> {
    Variant::ALL.iter().copied().filter(|variant| !variant.kings_fly())
}

/// Seeded positions in which nothing hangs, with `side` to move. `pieces` has a letter for each:
/// `K` and `M` for the attacker's kings and men, and `k` and `m` for the defender's.
fn sample(
    variant: Variant,
    pieces: &str,
    side: Side,
    wanted: impl Fn(&Position) -> bool,
) -> Vec<Position> {
    let (mut rng, attacker) = (Rng::with_seed(1), Side::Attack.color(variant));
    let mut squares: Vec<Square> = variant.squares().into_iter().collect();
    let place_randomly = || {
        rng.shuffle(&mut squares);
        let those = |letters: &str| -> Bitboard {
            let placed = pieces.chars().zip(&squares);
            placed.filter(|&(piece, _)| letters.contains(piece)).map(|(_, &at)| at).collect()
        };
        let (white, black) = if attacker == Color::White { ("KM", "km") } else { ("km", "KM") };
        let crowned = those("M") & variant.crowning_row(attacker)
            | those("m") & variant.crowning_row(!attacker);
        let turn = side.color(variant);
        let position =
            Position::from_bitboards(variant, turn, those(white), those(black), those("Kk"));
        position.ok().filter(|_| crowned.is_empty())
    };
    std::iter::repeat_with(place_randomly)
        .flatten()
        .filter(is_quiet)
        .filter(wanted)
        .take(SAMPLE)
        .collect()
}

fn is_quiet(position: &Position) -> bool {
    !position.must_capture() && !position.with_turn_passed().must_capture()
}

fn value(position: &Position) -> Value {
    tables_with(position.variant(), &[Material::of(position)]).probe(position).unwrap()
}

/// The percentage of `positions`, all of one ending, that the attacker wins under the draw rules.
/// It is rounded up, so 0 means none.
fn percent_won(positions: &[Position]) -> usize {
    let tables = tables_with(positions[0].variant(), &[Material::of(&positions[0])]);
    let wins = |position: &&Position| match tables.verdict(&Game::new(**position)).unwrap() {
        Verdict::Win(_) => position.turn() == position.variant().first_mover(),
        Verdict::Loss(_) => position.turn() != position.variant().first_mover(),
        _ => false,
    };
    (100 * positions.iter().filter(wins).count()).div_ceil(positions.len())
}

fn attacking(variant: Variant, pieces: &str) -> Vec<Position> {
    sample(variant, pieces, Side::Attack, |_| true)
}

fn english(numbers: &[u8]) -> Bitboard {
    numbers.iter().map(|&number| Square::from_number(English, number).unwrap()).collect()
}

fn in_double_corner(position: &Position) -> bool {
    (position.kings(Side::Defend.color(position.variant())) & english(&[1, 5, 28, 32])).any()
}

/// Whether the side to move "has the move" (the opposition), counted as the lesson on First
/// Position does. With one piece each, it means an even number of rows between them.
fn has_the_move(position: &Position) -> bool {
    let back_row = if position.turn() == Color::Black { 0 } else { 7 };
    let counted = |square: &Square| square.row().abs_diff(back_row) % 2 == 0;
    position.occupied().into_iter().filter(counted).count() % 2 == 1
}

fn on_long_diagonal(position: &Position, side: Side) -> bool {
    (position.kings(side.color(position.variant())) & position.variant().long_diagonal()).any()
}

#[test]
fn the_move_a_king_beats_a_king_only_with_an_even_number_of_rows_between() {
    for variant in short_variants() {
        assert!(percent_won(&sample(variant, "Kk", Side::Attack, has_the_move)) > 20);
        assert_eq!(percent_won(&sample(variant, "Kk", Side::Attack, |p| !has_the_move(p))), 0);
    }
}

#[test]
fn the_move_a_king_that_no_man_can_capture_often_stops_one_without_it() {
    let without = |variant| percent_won(&sample(variant, "Km", Side::Attack, |p| !has_the_move(p)));
    assert!(
        without(Italian) >= 30 && without(English) <= 10,
        "{} {}",
        without(Italian),
        without(English)
    );
}

#[test]
fn double_corner_it_holds_against_one_king_and_only_delays_two() {
    for variant in short_variants() {
        for side in Side::ALL {
            assert_eq!(percent_won(&sample(variant, "Kk", side, in_double_corner)), 0);
        }
        assert!(percent_won(&sample(variant, "KKk", Side::Attack, in_double_corner)) >= 99);
    }
}

#[test]
fn the_extra_piece_wins_with_short_kings() {
    for variant in short_variants() {
        assert!(percent_won(&attacking(variant, "KKk")) >= 97, "two-kings: nearly always");
        assert!(percent_won(&attacking(variant, "KMk")) >= 85, "king-and-man: usually");
        assert!(
            percent_won(&attacking(variant, "KKKkk")) >= 97,
            "three-against-two: nearly always"
        );
    }
}

#[test]
fn exchange_two_kings_each_is_mostly_drawn() {
    for variant in short_variants() {
        assert!(percent_won(&attacking(variant, "KKkk")) <= 10);
    }
}

#[test]
fn three_against_two_the_line_of_kings_forces_an_exchange_at_either_end() {
    for variant in short_variants() {
        for (fen, offer) in
            [("B:WK1,K32:BK10,K15,K19", "10-6"), ("B:WK5,K28:BK10,K15,K19", "19-24")]
        {
            let mut game = Game::new(read(variant, &transpose(fen, English, variant)).1);
            game.play_text(&transpose(offer, English, variant)).unwrap();
            for _ in 0..2 {
                let &[forced] = &game.position().legal_moves()[..] else { panic!("{game:?}") };
                game.play(forced).unwrap();
            }
            assert_eq!(Material::of(game.position()).to_string(), "2k-1k");
            assert!(matches!(value(game.position()), Value::Loss(_)));
        }
    }
}

#[test]
fn first_position_is_won_with_the_move_and_drawn_without() {
    for variant in short_variants() {
        let near = english(&[6, 7, 9, 10, 11, 14, 15, 18]);
        let pairs = near.into_iter().flat_map(|a| near.into_iter().map(move |b| [a, b]));
        let positions = pairs.filter(|[a, b]| a.index() < b.index()).flat_map(|pair| {
            let [a, b] = pair.map(|square| square.number(English));
            [1, 5].map(|king| {
                let fen = transpose(&format!("B:WK{king},21:BK{a},K{b}"), English, variant);
                Position::from_fen(variant, &fen).unwrap()
            })
        });
        let (with, without): (Vec<_>, Vec<_>) = positions.filter(is_quiet).partition(has_the_move);
        assert!(percent_won(&with) >= 90);
        // A man that cannot capture kings makes a few more exceptions.
        assert!(percent_won(&without) <= if variant == Italian { 20 } else { 10 });
    }
}

#[test]
fn king_against_men_one_new_king_is_normally_a_draw() {
    for variant in flying_variants() {
        assert!(percent_won(&attacking(variant, "Kk")) <= 3);
        assert!(percent_won(&attacking(variant, "Kkm")) <= 3);
    }
}

#[test]
fn trapping_a_king_two_kings_seldom_catch_one() {
    for variant in flying_variants() {
        assert!((1..=10).contains(&percent_won(&attacking(variant, "KKk"))));
    }
}

#[test]
fn petrov_and_long_diagonal_on_the_small_board_the_diagonal_decides() {
    for variant in flying_variants().filter(|variant| variant.size() == 8) {
        let held =
            |p: &Position| on_long_diagonal(p, Side::Attack) && !on_long_diagonal(p, Side::Defend);
        assert!(percent_won(&sample(variant, "KKKk", Side::Attack, held)) >= 99);
        assert!(percent_won(&sample(variant, "KKMk", Side::Attack, held)[..SMALL_SAMPLE]) >= 90);
        let lost =
            |p: &Position| on_long_diagonal(p, Side::Defend) && !on_long_diagonal(p, Side::Attack);
        assert_eq!(percent_won(&sample(variant, "KKKk", Side::Defend, lost)), 0);
        for pieces in ["KKMk", "KMMk"] {
            assert!(
                percent_won(&sample(variant, pieces, Side::Defend, lost)[..SMALL_SAMPLE]) <= 15
            );
        }
    }
}

#[test]
fn three_kings_and_long_diagonal_on_the_large_board_the_lone_king_draws() {
    let held = |p: &Position| on_long_diagonal(p, Side::Attack);
    assert!(percent_won(&sample(International, "KKKk", Side::Defend, held)) <= 5);
    for pieces in ["KKMk", "KMMk"] {
        let on_it = |p: &Position| on_long_diagonal(p, Side::Defend);
        assert!(percent_won(&sample(International, pieces, Side::Defend, on_it)) <= 5);
    }
}

#[test]
fn the_lessons_give_the_move_limits_of_the_rules() {
    use naname_rules::DrawRule::*;
    let limits = |rule: naname_rules::DrawRule| -> Vec<_> {
        flying_variants().filter_map(|variant| Some((variant, rule.moves(variant)?))).collect()
    };
    let five = [(Russian, 5), (Brazilian, 5), (International, 5)];
    assert_eq!(limits(LoneKingVsTwo), five, "trapping-a-king");
    assert_eq!(limits(LoneKingVsThreeKings), [(Russian, 15), (Brazilian, 15)], "petrov");
    assert_eq!(limits(ThreeKingsVsOne), [(Pool, 13)], "petrov");
    assert_eq!(limits(ThreeKingsOnLongDiagonal), [(Spanish, 12)], "petrov");
    assert_eq!(KingMoves.moves(Czech), Some(15), "petrov and long-diagonal");
    assert_eq!(KingMoves.moves(Spanish), Some(20), "long-diagonal");
    assert_eq!(limits(LongDiagonal), five[..2], "long-diagonal");
    assert_eq!(limits(LoneKingVsThree), [(International, 16)], "three-kings");
}
