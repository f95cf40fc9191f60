use naname_rules::{
    Game, MoveError,
    Refusal::{self, *},
    Variant::{self, *},
};

use crate::{position, sorted};

const START: &str = "B:W21-32:B1-12";

const CASES: &[(Variant, &str, &str, Refusal)] = &[
    (English, "W:W29:B22,25", "29-25", GameOver),
    (English, START, "15-18", NoPiece),
    (English, START, "22-18", NotYourPiece),
    (English, START, "11-19", NotDiagonal),
    (English, START, "11-11", NotDiagonal),
    (English, START, "7-11", Occupied),
    (English, "W:W22:B15,18", "22x15", Occupied),
    (English, "W:W22,30:B18", "30-26", CaptureRequired),
    (English, "W:W22,30:B18", "22-17", CaptureRequired),
    (Russian, "W:WKa1:Bd4", "a1-b2", CaptureRequired),
    (English, "W:W22:B11,18", "22x15", MustContinue),
    (English, "W:W31:B11,19,27", "31x24x15", MustContinue),
    (English, "W:W31:B11,19,27", "31x15", MustContinue),
    (Russian, "W:Wb6:Bc7,f6", "b6xd8", MustContinue),
    (Brazilian, "W:Wb6:Bc7,e7", "b6xd8", MustContinue),
    (Brazilian, "W:Wa3,h2:Bd6,b4,g3", "h2xf4", LongerCapture),
    (International, "W:W12,45:B8,30,40", "12x3", LongerCapture),
    (English, "W:W18:B1", "18-22", ManMovesBackwards),
    (Russian, "W:Wd4:Bb8", "d4-c3", ManMovesBackwards),
    (English, "W:W18:B1,22", "18x25", ManCapturesBackwards),
    (English, "W:W22:B18,19", "22x15x24", ManCapturesBackwards),
    (English, START, "11-18", ManTooFar),
    (Russian, "W:Wa1:Bc3", "a1xd4", ManTooFar),
    (English, "W:WK29:B18", "29-22", KingDoesNotFly),
    (English, "W:WK29:B18", "29x15", KingDoesNotFly),
    (English, START, "8x15", JumpsOwnPiece),
    (Russian, "W:WKa1,c3:Bh6", "a1-e5", JumpsOwnPiece),
    (International, "W:WK46:B23,28", "46x19", JumpsTwoPieces),
    (English, "W:WK22:B18", "22x15x22", JumpsTwice),
    (International, "B:W27,28,38,39,42:BK25", "25x48x31x22x33x44", JumpsTwice),
    (Russian, "W:WKa1:Bf4,c3", "a1xd4", MustLandToContinue),
    (Russian, "W:WKa1:Bf4,c3", "a1xh8", MustLandToContinue),
    (Brazilian, "W:WKa1:Bf4,c3", "a1xf6", MustLandToContinue),
    (English, "W:W11:B6,7", "11x2x9", CrowningEndsMove),
    (English, "W:W11:B6,7", "11x9", CrowningEndsMove),
    (English, START, "11-15-18", NothingToJump),
    (English, "W:W22:B18", "22x15x11", NothingToJump),
    (English, "W:W22:B18", "22x14", NoSuchCapture),
    // Multiple captures that are given by their ends, or by some of their landing squares.
    (Russian, "W:WKa1,c1:Bb2,d4,g5,a7", "a1xg7", MustLandToContinue),
    (Russian, "W:WKa1,c1:Bb2,d4,g5,a7", "a1xc3xg7", MustLandToContinue),
    (International, "W:WK46:B41,32,24", "46x10", MustLandToContinue),
    (English, "B:W18,11,32:B22,1", "22x8", ManCapturesBackwards),
    (English, "B:W14,15,K32:B9,1", "9x11", ManCapturesBackwards),
    (English, "W:W18:B6,7,15", "18x9", CrowningEndsMove),
    (English, "W:WK29:B25,15", "29x11", KingDoesNotFly),
    (Brazilian, "W:Wb6:Bc7,f6", "b6xg5", ManTooFar),
    (International, "W:WK26:B9,12,13,23,24", "26x7", JumpsTwice),
    (English, "W:W22:B8,11,18", "22x15x8", Occupied),
    (English, "W:W22:B6,10,18", "22x6", Occupied),
    (English, "W:W22,10:B18", "22x6", JumpsOwnPiece),
    (Russian, "W:Wg1:Bf2,f4,g5", "g1xh6", JumpsTwoPieces),
    (Russian, "W:WKa1:Bh6", "a1-a3", NotDiagonal),
    // Going on past the end of the longest capture is not a short capture either.
    (Brazilian, "W:Wb6:Bc7,f6", "b6xd8xg5", ManTooFar),
    (Pool, "W:W9:B6,7", "9x2", MustContinue),
    (Italian, "W:W30:BK26", "30x21", ManCapturesKing),
    (Italian, "W:W31:B28,K20", "31x24x15", ManCapturesKing),
    (Italian, "W:W31:B28,K20", "31x15", ManCapturesKing),
    (Italian, "W:WK21,31:B10,18,27", "21x14x5", LongerCapture),
    (Italian, "W:WK23,31:B19,26,27", "23x14", LongerCapture),
    (Italian, "W:WK21,32:B18,28", "32x23", KingMustCapture),
    (Italian, "W:WK23:B19,K28", "23x14", MoreKings),
    (Italian, "W:WK30:B10,12,18,K20,K26,27", "30x23x16x7", KingsFirst),
    (Italian, "W:WK30:B10,12,18,K20,K26,27", "30x7", KingsFirst),
    (Italian, "W:WK30:B10,12,18,K20,K26,27", "30x23", KingsFirst),
    (Italian, "W:WK26:B13,K14,21,K22", "26x17x10x19x26", KingsFirst),
    (Italian, "W:WK26:B13,K14,21,K22", "26x17", KingsFirst),
    (Spanish, "W:W10:B13,K14", "10x17", MoreKings),
    (Spanish, "W:W10:BK13,14,23", "10x17", LongerCapture),
    (Spanish, "W:W14:B10,32", "14x5", ManCapturesBackwards),
    (Spanish, "W:W21:B26,27", "21x30x23", CrowningEndsMove),
    (Czech, "W:Wa3,Kf2:Bd6,b4,g3", "a3xe7", KingMustCapture),
    (Czech, "W:Wa3,Kf2:Bd6,b4,g3", "a3xc5", KingMustCapture),
];

#[test]
fn an_illegal_move_gets_the_reason_that_a_player_would_give() {
    for &(variant, fen, text, refusal) in CASES {
        let mut game = Game::new(position(variant, fen));
        let before = game.clone();
        assert_eq!(game.play_text(text), Err(MoveError::Illegal(refusal)), "{fen} {text}");
        assert_eq!(game, before, "a refused move changes nothing");
    }
}

#[test]
fn every_reason_has_a_case() {
    for refusal in Refusal::ALL {
        assert!(CASES.iter().any(|case| case.3 == *refusal), "no case of {refusal:?}");
    }
}

#[test]
fn the_codes_that_programs_rely_on_stay() {
    let codes = "game_over no_piece not_your_piece not_diagonal occupied capture_required \
        must_continue longer_capture man_moves_backwards man_captures_backwards man_too_far \
        king_does_not_fly jumps_own_piece jumps_two_pieces jumps_twice must_land_to_continue \
        crowning_ends_move nothing_to_jump no_such_capture man_captures_king king_must_capture \
        more_kings kings_first";
    assert_eq!(sorted(Refusal::ALL.iter().map(|refusal| refusal.code())), sorted(codes.split(' ')));
}
