use serde_json::{Value, json};

use super::*;
use crate::{
    identity::Seed,
    protocol::Side::{Black, White},
};

/// An English game, with a clock that the test turns by hand.
struct Table {
    game: OnlineGame,
    entries: Vec<Entry>,
    now: Millis,
    lag: Millis,
}

impl Table {
    fn new(clock: Option<(u32, u32)>) -> Self {
        let seat = |token| Seat { hash: TokenHash::of(token), name: None };
        let setup = Setup {
            variant: Variant::English,
            fen: None,
            clock: clock.map(|(base, increment)| TimeControl { base, increment }),
            created: 0,
            expiry: 0,
            paired: false,
            side: Black,
            host: seat("black"),
            guest: Some(seat("white")),
        };
        let first = Entry { seq: 1, at: 0, event: Event::Created(Box::new(setup)) };
        let game = OnlineGame::begin(Seed::from_secret("").game_id(), &first).unwrap();
        Self { game, entries: vec![first], now: 0, lag: 0 }
    }

    /// Gives `stored`, `unchanged` or the code of the refusal.
    fn act(&mut self, side: Side, action: Value) -> &'static str {
        let (now, lag, secret) = (self.now, self.lag, Seed::from_secret(""));
        let given = Circumstances { now, lag, opponent_forfeits: true, secret };
        match self.game.rule_on(side, &serde_json::from_value(action).unwrap(), &given) {
            Ok(Some(event)) => {
                let entry = Entry { seq: self.game.seq + 1, at: now, event };
                self.game.apply(&entry).unwrap();
                self.entries.push(entry);
                "stored"
            }
            Ok(None) => "unchanged",
            Err(problem) => problem.code(),
        }
    }

    fn about(&mut self, side: Side, verb: &str, kind: &str) -> &'static str {
        self.act(side, json!({"type": verb, "kind": kind}))
    }

    /// Plays the first legal move after thinking for `time`.
    fn play(&mut self, time: Millis) {
        self.now += time;
        let (position, ply) = (self.game.board.position(), self.game.board.ply());
        let text = position.move_text(position.legal_moves()[0]);
        let action = json!({"type": "move", "ply": ply, "move": text});
        assert_eq!(self.act(self.game.turn(), action), "stored");
    }

    fn left(&self) -> [Millis; 2] {
        let times = self.game.view(self.now).times.unwrap();
        [times.black, times.white]
    }

    fn result(&self) -> (Status, Option<&'static str>) {
        (self.game.status, self.game.reason)
    }
}

#[test]
fn the_clock_starts_with_the_first_move_and_adds_the_increment() {
    let mut table = Table::new(Some((60, 2)));
    table.play(500_000);
    assert_eq!(table.left(), [62_000, 60_000]);
    table.play(5000);
    table.now += 1000;
    assert_eq!(table.left(), [61_000, 57_000]);
}

#[test]
fn lag_is_forgiven_from_a_bounded_quota() {
    let mut table = Table::new(Some((100, 0)));
    table.play(0);
    table.lag = 60_000;
    for expected in [93_000, 84_000, 75_000] {
        table.play(10_000);
        assert_eq!(table.left()[1], expected, "three seconds at first, and then one a move");
        table.play(0);
    }
    assert_eq!(table.left()[0], 100_000, "nobody gains time");

    let mut table = Table::new(Some((100, 0)));
    (0..20).for_each(|_| table.play(0));
    table.lag = 60_000;
    table.play(10_000);
    assert_eq!(table.left()[0], 97_000, "seven seconds can be saved up");
}

#[test]
fn a_late_move_loses_unless_lag_explains_it() {
    for (lag, expected) in [(0, (Status::Black, Some("time"))), (400, (Status::Playing, None))] {
        let mut table = Table::new(Some((10, 0)));
        table.play(0);
        table.lag = lag;
        table.play(10_100);
        assert_eq!(table.result(), expected);
    }
}

#[test]
fn a_draw_cannot_be_accepted_once_the_flag_has_fallen() {
    let mut table = Table::new(Some((10, 0)));
    table.play(0);
    table.about(Black, "offer", "draw");
    assert_eq!(table.game.overdue(10_100, 0), None, "a move may be on its way");
    table.now = 11_000;
    table.about(White, "accept", "draw");
    assert_eq!(table.result(), (Status::Black, Some("time")));
}

#[test]
fn an_offer_stands_until_it_is_answered_or_the_opponent_moves() {
    let mut table = Table::new(None);
    assert_eq!(table.about(Black, "offer", "draw"), "stored");
    assert_eq!(table.about(Black, "offer", "draw"), "unchanged");
    assert_eq!(table.about(Black, "accept", "draw"), "not_allowed");
    table.play(0);
    assert_eq!(table.game.offers.len(), 1);
    table.play(0);
    assert_eq!(table.about(White, "accept", "draw"), "not_allowed");
    table.about(White, "offer", "draw");
    assert_eq!(table.about(Black, "decline", "draw"), "stored");
    assert_eq!(table.about(Black, "offer", "rematch"), "not_allowed");
    table.about(White, "offer", "draw");
    table.about(Black, "offer", "draw");
    assert_eq!(table.result(), (Status::Draw, Some("agreement")));
    assert_eq!(table.act(Black, json!({"type": "resign"})), "game_over");
}

#[test]
fn a_takeback_goes_back_to_the_askers_turn() {
    let mut table = Table::new(Some((60, 0)));
    table.play(0);
    assert_eq!(table.about(White, "offer", "takeback"), "not_allowed");
    (0..3).for_each(|_| table.play(1000));
    for (asker, plies) in [(White, 3), (White, 1), (Black, 0)] {
        table.about(asker, "offer", "takeback");
        assert_eq!(table.about(!asker, "accept", "takeback"), "stored");
        assert_eq!(table.game.board.ply(), plies);
        assert_eq!(table.game.view(table.now).times.unwrap().running, Some(asker));
    }
    assert_eq!(table.left(), [59_000, 58_000], "time spent stays spent");
}

#[test]
fn only_a_player_who_has_not_moved_may_abort_and_only_timed_games_are_claimed() {
    let mut table = Table::new(None);
    table.play(0);
    assert_eq!(table.act(Black, json!({"type": "claim"})), "not_allowed");
    assert_eq!(table.act(Black, json!({"type": "abort"})), "not_allowed");
    assert_eq!(table.act(White, json!({"type": "abort"})), "stored");
    assert_eq!(table.result(), (Status::Aborted, Some("aborted")));
}

#[test]
fn talk_cannot_grow_a_game_for_ever() {
    let mut table = Table::new(None);
    for _ in 0..1000 {
        table.act(Black, json!({"type": "say", "phrase": "hello"}));
        table.about(Black, "offer", "draw");
        table.about(Black, "decline", "draw");
    }
    assert_eq!(table.game.seq, 1 + 50 + 2 * 200);
}

/// The sweep relies on the first, and every node on the second.
#[test]
fn whatever_is_done_no_flag_falls_early_and_the_stored_events_give_the_same_game() {
    let mut dice = fastrand::Rng::with_seed(1);
    let mut flags = 0;
    for _ in 0..200 {
        let mut table = Table::new(Some((10, dice.u32(..2))));
        let mut promised = 0;
        while table.game.reason.is_none() {
            table.lag = dice.i64(0..800);
            let side = Side::BOTH[dice.usize(..2)];
            match dice.u8(..5) {
                0 => _ = table.about(side, "offer", "takeback"),
                1 => _ = table.about(side, "accept", "takeback"),
                _ => table.play(dice.i64(0..3000)),
            }
            promised = promised.max(table.game.listing(table.now).deadline.unwrap_or(0));
        }
        if table.game.reason == Some("time") {
            flags += 1;
            assert!(promised <= table.now);
        }
        let mut again = OnlineGame::begin(table.game.id, &table.entries[0]).unwrap();
        for entry in &table.entries[1..] {
            let event =
                serde_json::from_str(&serde_json::to_string(&entry.event).unwrap()).unwrap();
            again.apply(&Entry { event, ..*entry }).unwrap();
        }
        assert_eq!(again, table.game);
    }
    assert!(flags > 100);
}
