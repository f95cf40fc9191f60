//! Random positions and games, from a fixed seed, against the plain rules.

use naname_rules::{
    Bitboard, Color, Game, MoveError, Position, Refusal, Square, Variant,
    unstable::{Rules, with_rules},
};
use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
    test_runner::RngSeed,
};

use crate::{
    plain::{self, Board, Cell, Play},
    sorted,
};

fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(2007);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

fn variants() -> impl Strategy<Value = Variant> {
    select(Variant::ALL)
}

fn square(variant: Variant, index: Index) -> Square {
    *index.get(&variant.squares().into_iter().collect::<Vec<_>>())
}

/// Up to `ours` pieces for the side to move, and `theirs` for the other.
fn positions(ours: usize, theirs: usize) -> impl Strategy<Value = Position> {
    let side = |most| vec(any::<(Index, bool)>(), 1..=most);
    (variants(), select(Color::ALL.to_vec()), side(ours), side(theirs)).prop_map(
        |(variant, turn, ours, theirs)| {
            let set = |pieces: &[(Index, bool)], only_kings: bool| -> Bitboard {
                let chosen = pieces.iter().filter(|&&(_, king)| king || !only_kings);
                chosen.map(|&(index, _)| square(variant, index)).collect()
            };
            let (mover, waiter) = (set(&ours, false), set(&theirs, false) & !set(&ours, false));
            let (white, black) =
                if turn == Color::White { (mover, waiter) } else { (waiter, mover) };
            let kings = set(&ours, true)
                | set(&theirs, true)
                | white & variant.crowning_row(Color::White)
                | black & variant.crowning_row(Color::Black);
            Position::from_bitboards(variant, turn, white, black, kings).unwrap()
        },
    )
}

/// Crowded boards, and a few pieces with much to capture.
fn any_position() -> impl Strategy<Value = Position> {
    prop_oneof![positions(20, 20), positions(3, 16)]
}

fn cells(squares: &[Square]) -> Vec<Cell> {
    squares.iter().map(|square| (square.row() as i8, square.column() as i8)).collect()
}

fn assert_same_moves(position: &Position) {
    let board = Board::of(position);
    let plays = board.plays();
    let routes = position.legal_routes();
    assert_eq!(
        sorted(routes.iter().map(|route| (cells(route.squares()), cells(route.victims())))),
        sorted(plays.iter().map(|play| (play.squares.clone(), play.victims.clone()))),
    );
    for route in &routes {
        let play = plays.iter().find(|play| play.squares == cells(route.squares())).unwrap();
        assert_eq!(Board::of(&position.play(route.to_move()).unwrap()), board.after(play));
    }
    let mut distinct = sorted(routes.iter().map(|route| route.to_move()));
    distinct.dedup();
    assert_eq!(sorted(position.legal_moves().iter().copied()), distinct);
    assert_eq!(with_rules!(position.variant(), R => R::count_moves(position)), distinct.len());
    let blocked = with_rules!(position.variant(), R => R::is_blocked(position));
    assert_eq!(blocked && !position.must_capture(), distinct.is_empty());
    assert_eq!(position.must_capture(), plays.iter().any(|play| !play.victims.is_empty()));
}

proptest! {
    #![proptest_config(seeded(6000))]

    #[test]
    fn moves_match_the_plain_generator(position in any_position()) {
        assert_same_moves(&position);
    }

    #[test]
    fn what_is_written_reads_back(position in any_position()) {
        let variant = position.variant();
        prop_assert_eq!(Position::from_fen(variant, &position.fen()), Ok(position));
        for route in position.legal_routes().into_iter().take(12) {
            let mv = route.to_move();
            prop_assert_eq!(position.parse_move(&position.move_text(mv)), Ok(mv));
            let text = route.text(variant).to_string();
            prop_assert_eq!(position.parse_route(&text), Ok(route));
        }
    }

    #[test]
    fn a_refusal_is_true_of_its_position(position in any_position(), from: Index) {
        let variant = position.variant();
        let ours: Vec<Square> = position.pieces(position.turn()).into_iter().collect();
        let from = *from.get(&ours);
        let king = position.kings(position.turn()).contains(from);
        let moves = position.legal_moves();
        for to in variant.squares() {
            let legal = moves.iter().any(|mv| (mv.from(), mv.to()) == (from, to));
            let Err(MoveError::Illegal(refusal)) = position.find_move(&[from, to]) else {
                prop_assert!(legal);
                continue;
            };
            let holds = match refusal {
                Refusal::GameOver => moves.is_empty(),
                Refusal::NoPiece | Refusal::NotYourPiece => false,
                Refusal::Occupied => position.occupied().contains(to),
                Refusal::CaptureRequired | Refusal::NoSuchCapture => position.must_capture(),
                Refusal::LongerCapture => variant.majority_rule() && position.must_capture(),
                Refusal::MustContinue => moves.iter().any(|mv| mv.from() == from),
                Refusal::MustLandToContinue => king && variant.kings_fly(),
                Refusal::ManMovesBackwards | Refusal::ManTooFar => !king,
                Refusal::KingDoesNotFly => king && !variant.kings_fly(),
                Refusal::ManCapturesBackwards | Refusal::CrowningEndsMove => {
                    !king && !variant.men_capture_backwards()
                }
                Refusal::ManCapturesKing => !king && !variant.men_capture_kings(),
                Refusal::KingMustCapture => {
                    !king && moves.iter().all(|mv| position.kings(position.turn()).contains(mv.from()))
                }
                Refusal::MoreKings | Refusal::KingsFirst => {
                    moves.iter().all(|mv| (mv.victims() & position.kings(!position.turn())).any())
                }
                _ => true,
            };
            prop_assert!(holds && !legal, "{:?} for {:?} to {:?}", refusal, from, to);
        }
    }

    #[test]
    fn a_wrong_capture_given_by_its_ends_names_the_rule_that_it_breaks(position in positions(2, 14)) {
        use Refusal::*;
        let (board, variant) = (Board::of(&position), position.variant());
        let legal = board.plays();
        // Each rule is the answer only if waiving those before it does not explain the move.
        let of_sound_hops =
            [MustContinue, MustLandToContinue, LongerCapture, KingMustCapture, MoreKings, KingsFirst];
        let rules: [(&[Refusal], &[Refusal]); 4] = [
            (&[], &of_sound_hops),
            (&[ManCapturesKing], &[ManCapturesKing]),
            (&[CrowningEndsMove], &[CrowningEndsMove]),
            (&[ManCapturesBackwards, CrowningEndsMove], &[ManCapturesBackwards, CrowningEndsMove]),
        ];
        for from in position.pieces(position.turn()).into_iter().filter(|_| !legal.is_empty()) {
            let start = cells(&[from])[0];
            let attempts = rules.map(|(waived, _)| board.attempts(start, waived));
            for to in variant.squares() {
                let Err(MoveError::Illegal(refusal)) = position.find_move(&[from, to]) else {
                    continue;
                };
                let end = cells(&[to])[0];
                let ends_there = |play: &Play| play.squares.last() == Some(&end);
                let on_diagonal = (start.0 - end.0).abs() == (start.1 - end.1).abs();
                let context = format!("{refusal:?} for {} to {}", from.name(variant), to.name(variant));
                let Some(index) = attempts.iter().position(|plays| plays.iter().any(ends_there)) else {
                    prop_assert!(!of_sound_hops.contains(&refusal), "{}", context);
                    continue;
                };
                // A king that could slide there is taken to have done so.
                let slides = on_diagonal && refusal == CaptureRequired;
                prop_assert!(slides || rules[index].1.contains(&refusal), "{}", context);
                let stops_early = legal.iter().any(|play| {
                    play.squares[0] == start && play.squares[1..].contains(&end)
                });
                prop_assert!(slides || stops_early == (refusal == MustContinue), "{}", context);
            }
        }
    }

    #[test]
    fn any_text_is_read_or_refused_briefly(
        variant in variants(),
        text in prop_oneof![".{0,60}", "[WB]:[WBKa-j0-9,:. １×-]{0,30}", "[a-j0-9x: ×–-]{0,12}"],
    ) {
        let fen = Position::from_fen(variant, &text).err().map(|error| error.to_string());
        let mv = Position::start(variant).parse_move(&text).err().map(|error| error.to_string());
        prop_assert!(fen.is_some() || mv.is_some(), "no text is both a position and a move");
        prop_assert!(fen.into_iter().chain(mv).all(|message| message.chars().count() < 150));
    }
}

proptest! {
    #![proptest_config(seeded(240))]

    #[test]
    fn whole_games_match_the_plain_generator_and_undo(
        variant in variants(),
        choices in vec(any::<Index>(), 150),
    ) {
        let mut game = Game::new(Position::start(variant));
        for choice in choices {
            assert_same_moves(game.position());
            if game.outcome().is_none() {
                game.play(*choice.get(&game.position().legal_moves())).unwrap();
            }
        }
        while game.undo().is_some() {}
        prop_assert_eq!(game, Game::new(Position::start(variant)));
    }

    #[test]
    fn draw_counts_match_a_look_back_through_the_game(
        start in prop_oneof![positions(4, 3), positions(3, 1), positions(1, 3)],
        choices in vec(any::<Index>(), 40),
    ) {
        let mut game = Game::new(start);
        let mut boards = vec![Board::of(&start)];
        for choice in choices {
            let counts = plain::countdowns(&boards);
            let nearest = game.draw_counts().nearest().unwrap();
            let left = usize::from(nearest.plies_left);
            prop_assert!(counts.contains(&(nearest.rule, left)));
            prop_assert!(counts.iter().all(|&(_, other)| other >= left));
            let seen = boards.iter().filter(|&board| Some(board) == boards.last()).count();
            prop_assert_eq!(game.occurrences(), seen);

            // Safe moves keep the pieces on the board for long enough to be counted.
            let position = *game.position();
            let mut moves = position.legal_moves().to_vec();
            moves.sort_by_key(|&mv| position.play_unchecked(mv).must_capture());
            if moves.is_empty() {
                break;
            }
            game.play_on(moves[choice.index(moves.len().div_ceil(2))]).unwrap();
            boards.push(Board::of(game.position()));
        }
    }
}
