//! Keeps the page's types the same as these.

use std::{env, fs};

use ts_rs::{Config, TS};

use super::*;

#[test]
fn the_page_has_these_types() {
    let config = Config::new().with_large_int("number");
    macro_rules! declarations {
        ($($name:ty)*) => { [$(format!("export {}\n", <$name>::decl(&config))),*].join("\n") };
    }
    let expected =
        "// Generated from crates/server/src/protocol: UPDATE=1 cargo test -p naname-server\n\n\
        import type { Variant } from \"../rules\";\n\n"
            .to_owned()
            + &declarations!(
                Side TimeControl OfferKind Phrase SideChoice NewGame Join Pairing MoveRequest Action
                SocketRequest Seated Seats Joined Status GameView Player Times Offer Answer
                Permission Allowed Said Presence ErrorDetail ErrorBody Push
                Outcome Score InTournament Challenge Challenges
                Features CopyLimits Token CopyVersion NewSubscription SubscriptionKeys Unsubscription
                System NewTournament NewPlayer NewRound TournamentAction TournamentRequest
                TournamentCreated Entered TournamentStatus Attendance TieBreak TournamentSummary
                TournamentView PairingView Standing Place GameSeat BoardView TournamentPush
            );
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../web/src/model/server/protocol.ts");
    if env::var_os("UPDATE").is_some() {
        fs::write(path, &expected).unwrap();
    }
    assert!(fs::read_to_string(path).unwrap() == expected, "run this test with UPDATE=1");
}
