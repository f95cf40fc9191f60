use naname_rules::Variant;
use serde_json::{Value, json};

use super::*;
use crate::{
    identity::{Seed, TokenHash, TournamentId},
    protocol::{
        Outcome,
        Side::{self, Black, White},
        Status, TimeControl,
    },
    push::Kind,
};

/// An English game, whose time and lag the test sets.
struct Fixture {
    game: OnlineGame,
    entries: Vec<Entry>,
    now: Millis,
    lag: Millis,
}

impl Fixture {
    fn new(clock: Option<(u32, u32)>) -> Self {
        Self::with(clock, |_| {})
    }

    fn with(clock: Option<(u32, u32)>, change: impl FnOnce(&mut Setup)) -> Self {
        let seat = |token| Seat { hash: TokenHash::of(token), name: None };
        let mut setup = Setup {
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
            days: None,
            score: None,
            tournament: None,
        };
        change(&mut setup);
        let first = Entry { seq: 1, at: 0, event: Event::Created(Box::new(setup)) };
        let game = OnlineGame::new(Seed::from_secret("").game_id(), &first).unwrap();
        Self { game, entries: vec![first], now: 0, lag: 0 }
    }

    /// Returns `stored`, `unchanged` or the code of the refusal.
    fn act(&mut self, side: Side, action: Value) -> &'static str {
        let (now, lag, secret) = (self.now, self.lag, Seed::from_secret(""));
        let context = ActionContext { now, lag, opponent_forfeits: true, secret };
        match self.game.decide_action(side, &serde_json::from_value(action).unwrap(), &context) {
            Ok(Some(event)) => {
                let entry = Entry { seq: self.game.seq + 1, at: now, event };
                self.game.apply(&entry).unwrap();
                self.entries.push(entry);
                "stored"
            }
            Ok(None) => "unchanged",
            Err(error) => error.code(),
        }
    }

    fn act_on_offer(&mut self, side: Side, verb: &str, kind: &str) -> &'static str {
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
    fn with_clock_running(clock: (u32, u32)) -> Self {
        let mut test = Self::new(Some(clock));
        test.play(0);
        test.play(0);
        test
    }

    fn left(&self) -> [Millis; 2] {
        let times = self.game.view(self.now).times.unwrap();
        [times.black, times.white]
    }

    /// What Black and White are told of the latest event, if neither has a socket.
    fn notifications(&self) -> [Option<Kind>; 2] {
        let entry = self.entries.last().unwrap();
        [Black, White].map(|side| self.game.notification_for(side, entry, false).map(|it| it.kind))
    }

    fn result(&self) -> (Status, Option<&'static str>) {
        (self.game.status, self.game.reason)
    }
}

#[test]
fn the_clock_starts_once_each_side_has_moved_and_adds_the_increment() {
    let mut test = Fixture::new(Some((60, 2)));
    test.play(500_000);
    assert_eq!(test.game.overdue(Millis::MAX / 2, 0), None);
    assert_eq!(test.act(Black, json!({"type": "claim"})), "not_allowed");
    test.play(500_000);
    assert_eq!(test.left(), [62_000, 62_000]);
    test.play(5000);
    test.now += 1000;
    assert_eq!(test.left(), [59_000, 61_000]);
}

#[test]
fn a_game_stored_by_schema_2_keeps_the_clock_that_its_first_move_started() {
    let mut test = Fixture::new(Some((60, 2)));
    let event = serde_json::from_str(r#"{"moved":["11-15",0]}"#).unwrap();
    test.game.apply(&Entry { seq: 2, at: 0, event }).unwrap();
    test.now = 5000;
    assert_eq!(test.left(), [62_000, 55_000]);
    test.act_on_offer(Black, "offer", "takeback");
    test.act_on_offer(White, "accept", "takeback");
    test.play(3000);
    assert_eq!(test.left(), [61_000, 55_000]);
}

#[test]
fn lag_is_forgiven_from_a_bounded_quota() {
    let mut test = Fixture::with_clock_running((100, 0));
    test.play(0);
    test.lag = 60_000;
    for expected in [94_000, 85_000, 76_000] {
        test.play(10_000);
        assert_eq!(test.left()[1], expected, "three seconds at first, and one more a move");
        test.play(0);
    }
    assert_eq!(test.left()[0], 100_000, "nobody gains time");

    let mut test = Fixture::new(Some((100, 0)));
    (0..20).for_each(|_| test.play(0));
    test.lag = 60_000;
    test.play(10_000);
    assert_eq!(test.left()[0], 97_000, "seven seconds can be saved up");
}

#[test]
fn a_late_move_loses_unless_lag_explains_it() {
    for (lag, expected) in [(0, (Status::Black, Some("time"))), (400, (Status::Playing, None))] {
        let mut test = Fixture::with_clock_running((10, 0));
        test.play(0);
        test.lag = lag;
        test.play(10_100);
        assert_eq!(test.result(), expected);
    }
}

#[test]
fn a_draw_cannot_be_accepted_once_the_flag_has_fallen() {
    let mut test = Fixture::with_clock_running((10, 0));
    test.play(0);
    test.act_on_offer(Black, "offer", "draw");
    assert_eq!(test.game.overdue(10_100, 0), None, "a move may be on its way");
    test.now = 11_000;
    test.act_on_offer(White, "accept", "draw");
    assert_eq!(test.result(), (Status::Black, Some("time")));
}

#[test]
fn an_offer_stands_until_it_is_answered_or_the_opponent_moves() {
    let mut test = Fixture::new(None);
    assert_eq!(test.act_on_offer(Black, "offer", "draw"), "stored");
    assert_eq!(test.act_on_offer(Black, "offer", "draw"), "unchanged");
    assert_eq!(test.act_on_offer(Black, "accept", "draw"), "not_allowed");
    test.play(0);
    assert_eq!(test.game.offers.len(), 1);
    test.play(0);
    assert_eq!(test.act_on_offer(White, "accept", "draw"), "not_allowed");
    test.act_on_offer(White, "offer", "draw");
    assert_eq!(test.act_on_offer(Black, "decline", "draw"), "stored");
    assert_eq!(test.act_on_offer(Black, "offer", "rematch"), "not_allowed");
    test.act_on_offer(White, "offer", "draw");
    test.act_on_offer(Black, "offer", "draw");
    assert_eq!(test.result(), (Status::Draw, Some("agreement")));
    assert_eq!(test.act(Black, json!({"type": "resign"})), "game_over");
}

#[test]
fn a_takeback_goes_back_to_the_askers_turn() {
    let mut test = Fixture::new(Some((60, 0)));
    test.play(0);
    assert_eq!(test.act_on_offer(White, "offer", "takeback"), "not_allowed");
    (0..3).for_each(|_| test.play(1000));
    for (asker, plies) in [(White, 3), (White, 1), (Black, 0)] {
        test.act_on_offer(asker, "offer", "takeback");
        assert_eq!(test.act_on_offer(!asker, "accept", "takeback"), "stored");
        assert_eq!(test.game.board.ply(), plies);
        assert_eq!(test.game.view(test.now).times.unwrap().running, Some(asker));
    }
    assert_eq!(test.left(), [59_000, 59_000], "time spent stays spent");
}

#[test]
fn either_side_may_abort_until_both_have_moved() {
    for side in Side::BOTH {
        let mut test = Fixture::new(Some((60, 0)));
        test.play(0);
        test.act_on_offer(Black, "offer", "takeback");
        test.act_on_offer(White, "accept", "takeback");
        assert!(!test.game.clock_runs());
        test.play(0);
        assert_eq!(test.act(side, json!({"type": "abort"})), "stored");
        assert_eq!(test.result(), (Status::Aborted, Some("aborted")));
        assert_eq!(
            Fixture::with_clock_running((60, 0)).act(side, json!({"type": "abort"})),
            "not_allowed"
        );
    }
}

#[test]
fn an_untimed_game_is_claimed_only_from_a_stranger() {
    for (strangers, expected) in [(false, "not_allowed"), (true, "stored")] {
        let mut test = Fixture::new(None);
        test.game.setup.strangers = strangers;
        test.play(0);
        assert_eq!(test.act(Black, json!({"type": "claim"})), "not_allowed");
        test.play(0);
        assert_eq!(test.act(Black, json!({"type": "claim"})), expected);
        assert_eq!(test.game.rematch_setup(0).strangers, strangers);
    }
}

#[test]
fn withdrawing_an_offer_does_not_count_as_an_answer() {
    let mut test = Fixture::with_clock_running((60, 0));
    test.act_on_offer(Black, "offer", "takeback");
    test.act_on_offer(Black, "decline", "takeback");
    assert_eq!(test.game.answer, None);
    for (verb, expected) in [("decline", (Black, false, 0)), ("accept", (Black, true, 2))] {
        test.act_on_offer(Black, "offer", "takeback");
        test.act_on_offer(White, verb, "takeback");
        assert_eq!(test.game.answer.map(|it| (it.side, it.accepted, it.plies)), Some(expected));
    }
}

#[test]
fn an_action_that_comes_late_never_touches_a_later_offer() {
    let draw = |verb, seq| json!({"type": verb, "kind": "draw", "seq": seq});
    let mut test = Fixture::new(None);
    assert_eq!(test.act(Black, draw("offer", 1)), "stored");
    assert_eq!(test.act(Black, draw("offer", 1)), "unchanged");
    assert_eq!(test.act(White, draw("decline", 2)), "stored");
    assert_eq!(test.act(Black, draw("offer", 1)), "outdated");
    assert_eq!(test.act(Black, draw("offer", 3)), "stored");
    assert_eq!(test.act(White, draw("decline", 2)), "unchanged");
    assert_eq!(test.act(White, draw("accept", 2)), "outdated");
    assert_eq!(test.act(Black, draw("decline", 3)), "stored");
    test.play(0);
    assert_eq!(test.act(White, draw("offer", 5)), "outdated", "the opponent has moved since");
    assert_eq!(test.act(Black, draw("offer", 5)), "stored", "one's own move does not count");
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
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..100 {
        let mut test = Fixture::new(None);
        for _ in 0..12 {
            let side = Side::BOTH[rng.usize(..2)];
            match rng.usize(..12) {
                index @ ..6 => _ = test.act(side, listed[index].1.clone()),
                6 | 7 => _ = test.act_on_offer(side, "accept", "takeback"),
                _ if test.game.reason.is_none() => test.play(0),
                _ => {}
            }
            let allowed = json!(test.game.view(0).allowed)[side.name()].clone();
            for (name, action) in &listed {
                let mut trial = Fixture { game: test.game.clone(), entries: Vec::new(), ..test };
                // An offer that meets the opponent's is an answer, and so is not listed.
                let stored = trial.act(side, action.clone()) == "stored"
                    && trial.game.answer == test.game.answer;
                assert_eq!(allowed.as_array().unwrap().contains(&json!(name)), stored, "{name}");
            }
        }
    }
}

#[test]
fn phrases_and_offers_are_limited_in_number() {
    let mut test = Fixture::new(None);
    for _ in 0..1000 {
        test.act(Black, json!({"type": "say", "phrase": "hello"}));
        test.act_on_offer(Black, "offer", "draw");
        test.act_on_offer(Black, "decline", "draw");
    }
    assert_eq!(test.game.seq, 1 + 50 + 2 * 200);
}

/// The heartbeat's search for overdue games relies on the deadline, and loading a game relies on
/// replay.
#[test]
fn in_random_play_no_flag_falls_before_its_deadline_and_replay_gives_the_same_game() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut flags = 0;
    for _ in 0..200 {
        let mut test = Fixture::new(Some((10, rng.u32(..2))));
        let mut latest_deadline = 0;
        while test.game.reason.is_none() {
            test.lag = rng.i64(0..800);
            let side = Side::BOTH[rng.usize(..2)];
            match rng.u8(..5) {
                0 => _ = test.act_on_offer(side, "offer", "takeback"),
                1 => _ = test.act_on_offer(side, "accept", "takeback"),
                _ => test.play(rng.i64(0..3000)),
            }
            latest_deadline =
                latest_deadline.max(test.game.index_row(test.now, 0).deadline.unwrap_or(0));
        }
        if test.game.reason == Some("time") {
            flags += 1;
            assert!(latest_deadline <= test.now);
        }
        let mut again = OnlineGame::new(test.game.id, &test.entries[0]).unwrap();
        for entry in &test.entries[1..] {
            let event =
                serde_json::from_str(&serde_json::to_string(&entry.event).unwrap()).unwrap();
            again.apply(&Entry { event, ..*entry }).unwrap();
        }
        assert_eq!(again, test.game);
    }
    assert!(flags > 100);
}

#[test]
fn a_game_of_days_gives_each_move_its_days_by_the_wall_clock() {
    let mut test = Fixture::with(None, |setup| setup.days = Some(3));
    assert_eq!(test.game.overdue(0, 3 * DAY + 1000), Some(Event::Expired));
    test.play(2 * DAY);
    test.play(2 * DAY);
    test.play(DAY);
    test.now += DAY;
    assert_eq!(test.left(), [3 * DAY, 2 * DAY]);
    let row = test.game.index_row(0, test.now);
    assert_eq!((row.deadline, row.expiry), (None, Some(8 * DAY)));
    assert_eq!(test.act(Black, json!({"type": "claim"})), "not_allowed");
    assert_eq!(test.game.overdue(99 * DAY, 8 * DAY - 1), None);
    assert_eq!(test.game.overdue(0, 8 * DAY + 1000), Some(Event::Flagged));
}

#[test]
fn in_a_tournament_each_first_move_has_a_deadline_and_nothing_is_called_off() {
    let id = TournamentId(Seed::from_secret("").game_id());
    let tag = TournamentTag { id, name: String::new(), round: 1, no_show: 60_000 };
    let mut test = Fixture::with(Some((10, 0)), |setup| setup.tournament = Some(Box::new(tag)));
    assert_eq!(test.game.index_row(0, 0).deadline, Some(10_000), "a flag could fall first");
    assert_eq!(test.act(White, json!({"type": "abort"})), "not_allowed");
    test.play(59_000);
    assert_eq!(test.act_on_offer(Black, "offer", "takeback"), "not_allowed");
    assert_eq!(test.game.overdue(118_999, 0), None);
    let mut absent = test.game.clone();
    let event = absent.overdue(119_000, 0).unwrap();
    absent.apply(&Entry { seq: absent.seq + 1, at: 119_000, event }).unwrap();
    assert_eq!((absent.status, absent.reason), (Status::Black, Some("no_show")));
    test.play(1000);
    assert_eq!(test.game.view(test.now).no_show, None);
    test.act(Black, json!({"type": "resign"}));
    assert_eq!(test.act_on_offer(Black, "offer", "rematch"), "not_allowed");
}

#[test]
fn a_player_who_is_away_is_told_of_an_end_that_they_did_not_bring_about() {
    let mut drawn = Fixture::new(None);
    drawn.act_on_offer(Black, "offer", "draw");
    drawn.act_on_offer(White, "accept", "draw");
    assert_eq!(drawn.notifications(), [Some(Kind::Ended), None]);

    let mut claimed = Fixture::with_clock_running((60, 0));
    claimed.act(Black, json!({"type": "claim"}));
    assert_eq!(claimed.notifications(), [None, Some(Kind::Ended)]);

    for event in [Event::Expired, Event::Adjudicated(Outcome::Draw)] {
        let mut test = Fixture::with(None, |setup| setup.days = Some(1));
        let entry = Entry { seq: 2, at: DAY, event };
        test.game.apply(&entry).unwrap();
        test.entries.push(entry);
        assert_eq!(test.notifications(), [Some(Kind::Ended); 2]);
    }
}

#[test]
fn a_player_who_is_away_is_told_when_their_rematch_begins_with_their_move() {
    // White has Black in the rematch, and so moves first.
    for (offerer, expected) in [(White, [None, Some(Kind::Move)]), (Black, [None, None])] {
        let mut test = Fixture::with(None, |setup| setup.days = Some(1));
        test.act(Black, json!({"type": "resign"}));
        test.act_on_offer(offerer, "offer", "rematch");
        assert_eq!(test.act_on_offer(!offerer, "accept", "rematch"), "stored");
        assert_eq!(test.notifications(), expected);
    }
}
