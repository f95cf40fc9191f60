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
            strangers: false,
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

    /// Both sides move at once, which starts Black's clock.
    fn begun(clock: (u32, u32)) -> Self {
        let mut table = Self::new(Some(clock));
        table.play(0);
        table.play(0);
        table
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
fn the_clock_starts_once_each_side_has_moved_and_adds_the_increment() {
    let mut table = Table::new(Some((60, 2)));
    table.play(500_000);
    assert_eq!(table.game.overdue(Millis::MAX / 2, 0), None);
    assert_eq!(table.act(Black, json!({"type": "claim"})), "not_allowed");
    table.play(500_000);
    assert_eq!(table.left(), [62_000, 62_000]);
    table.play(5000);
    table.now += 1000;
    assert_eq!(table.left(), [59_000, 61_000]);
}

#[test]
fn a_game_stored_by_schema_2_keeps_the_clock_that_its_first_move_started() {
    let mut table = Table::new(Some((60, 2)));
    let event = serde_json::from_str(r#"{"moved":["11-15",0]}"#).unwrap();
    table.game.apply(&Entry { seq: 2, at: 0, event }).unwrap();
    table.now = 5000;
    assert_eq!(table.left(), [62_000, 55_000]);
    table.about(Black, "offer", "takeback");
    table.about(White, "accept", "takeback");
    table.play(3000);
    assert_eq!(table.left(), [61_000, 55_000]);
}

#[test]
fn lag_is_forgiven_from_a_bounded_quota() {
    let mut table = Table::begun((100, 0));
    table.play(0);
    table.lag = 60_000;
    for expected in [94_000, 85_000, 76_000] {
        table.play(10_000);
        assert_eq!(table.left()[1], expected, "three seconds at first, and one more a move");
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
        let mut table = Table::begun((10, 0));
        table.play(0);
        table.lag = lag;
        table.play(10_100);
        assert_eq!(table.result(), expected);
    }
}

#[test]
fn a_draw_cannot_be_accepted_once_the_flag_has_fallen() {
    let mut table = Table::begun((10, 0));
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
    assert_eq!(table.left(), [59_000, 59_000], "time spent stays spent");
}

#[test]
fn either_side_may_abort_until_both_have_moved() {
    for side in Side::BOTH {
        let mut table = Table::new(Some((60, 0)));
        table.play(0);
        table.about(Black, "offer", "takeback");
        table.about(White, "accept", "takeback");
        assert!(!table.game.clock_runs());
        table.play(0);
        assert_eq!(table.act(side, json!({"type": "abort"})), "stored");
        assert_eq!(table.result(), (Status::Aborted, Some("aborted")));
        assert_eq!(Table::begun((60, 0)).act(side, json!({"type": "abort"})), "not_allowed");
    }
}

#[test]
fn an_untimed_game_is_claimed_only_from_a_stranger() {
    for (strangers, expected) in [(false, "not_allowed"), (true, "stored")] {
        let mut table = Table::new(None);
        table.game.setup.strangers = strangers;
        table.play(0);
        assert_eq!(table.act(Black, json!({"type": "claim"})), "not_allowed");
        table.play(0);
        assert_eq!(table.act(Black, json!({"type": "claim"})), expected);
        assert_eq!(table.game.rematch_setup(0).strangers, strangers);
    }
}

#[test]
fn a_withdrawal_is_no_answer() {
    let mut table = Table::begun((60, 0));
    table.about(Black, "offer", "takeback");
    table.about(Black, "decline", "takeback");
    assert_eq!(table.game.answer, None);
    for (verb, expected) in [("decline", (Black, false, 0)), ("accept", (Black, true, 2))] {
        table.about(Black, "offer", "takeback");
        table.about(White, verb, "takeback");
        assert_eq!(table.game.answer.map(|it| (it.side, it.accepted, it.plies)), Some(expected));
    }
}

#[test]
fn an_action_that_comes_late_never_touches_a_later_offer() {
    let draw = |verb, seq| json!({"type": verb, "kind": "draw", "seq": seq});
    let mut table = Table::new(None);
    assert_eq!(table.act(Black, draw("offer", 1)), "stored");
    assert_eq!(table.act(Black, draw("offer", 1)), "unchanged");
    assert_eq!(table.act(White, draw("decline", 2)), "stored");
    assert_eq!(table.act(Black, draw("offer", 1)), "outdated");
    assert_eq!(table.act(Black, draw("offer", 3)), "stored");
    assert_eq!(table.act(White, draw("decline", 2)), "unchanged");
    assert_eq!(table.act(White, draw("accept", 2)), "outdated");
    assert_eq!(table.act(Black, draw("decline", 3)), "stored");
    table.play(0);
    assert_eq!(table.act(White, draw("offer", 5)), "outdated", "the opponent has moved since");
    assert_eq!(table.act(Black, draw("offer", 5)), "stored", "one's own move does not count");
}

#[test]
fn the_view_allows_exactly_what_the_referee_would_store() {
    let offer = |kind| json!({"type": "offer", "kind": kind});
    let listed = [
        ("abort", json!({"type": "abort"})),
        ("resign", json!({"type": "resign"})),
        ("offer_draw", offer("draw")),
        ("offer_takeback", offer("takeback")),
        ("offer_rematch", offer("rematch")),
        ("say", json!({"type": "say", "phrase": "oops"})),
    ];
    let mut dice = fastrand::Rng::with_seed(1);
    for _ in 0..100 {
        let mut table = Table::new(None);
        for _ in 0..12 {
            let side = Side::BOTH[dice.usize(..2)];
            match dice.usize(..12) {
                index @ ..6 => _ = table.act(side, listed[index].1.clone()),
                6 | 7 => _ = table.about(side, "accept", "takeback"),
                _ if table.game.reason.is_none() => table.play(0),
                _ => {}
            }
            let allowed = json!(table.game.view(0).allowed)[side.name()].clone();
            for (name, action) in &listed {
                let mut trial = Table { game: table.game.clone(), entries: Vec::new(), ..table };
                // An offer that meets the opponent's is an answer, and so is not listed.
                let stored = trial.act(side, action.clone()) == "stored"
                    && trial.game.answer == table.game.answer;
                assert_eq!(allowed.as_array().unwrap().contains(&json!(name)), stored, "{name}");
            }
        }
    }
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
